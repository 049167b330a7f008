// What the three Coppice shaders share. Keep it beside them; coppice_import.gd assigns them.
// To change the wind on every tree, edit the defaults of the wind_ uniforms, or make them global uniforms.

@WIND_RULES@
@IMPOSTOR_RULES@

uniform sampler2D color_map : source_color, filter_linear_mipmap_anisotropic;
uniform sampler2D normal_map : hint_normal, filter_linear_mipmap_anisotropic;
uniform sampler2D roughness_map : hint_default_white, filter_linear_mipmap; // Red is translucency.
uniform vec4 response = vec4(1.0); // The species' lean, sway, flutter and pace.
uniform float wind_strength : hint_range(0.0, 1.0) = 0.2;
uniform float wind_direction : hint_range(0.0, 360.0) = 90.0; // Degrees from +Z toward +X.
uniform float wind_speed : hint_range(0.0, 4.0) = 1.0;
uniform float wind_turbulence : hint_range(0.0, 1.0) = 0.4;
uniform float wind_gusts : hint_range(0.0, 1.0) = 0.5;

vec3 in_tree(vec3 v, mat4 from_tree) {
    return (vec4(v, 0.0) * from_tree).xyz / length(from_tree[0].xyz);
}

void vertex() {
    float shown = 1.0;
#ifdef COPPICE_IMPOSTOR
    // In a shadow pass the eye is the light, so the impostor casts its whole outline.
    bool is_orthographic = PROJECTION_MATRIX[2][3] == 0.0;
    vec3 to_camera = is_orthographic ? INV_VIEW_MATRIX[2].xyz : INV_VIEW_MATRIX[3].xyz - MODEL_MATRIX[3].xyz;
    vec3 eye = in_tree(to_camera, MODEL_MATRIX);
    vec3 facing = NORMAL;
    shown = cardShown(facing, eye);
    VERTEX = cardTurned(cardWidened(VERTEX, UV2.y), facing, eye);
    NORMAL = cardTurned(NORMAL, facing, eye);
    TANGENT = cardTurned(TANGENT, facing, eye);
    BINORMAL = cardTurned(BINORMAL, facing, eye);
#endif
    float heading = radians(wind_direction);
    vec3 downwind = levelToward(in_tree(vec3(sin(heading), 0.0, cos(heading)), MODEL_MATRIX));
    Wind wind = Wind(downwind, wind_strength, TIME * wind_speed, wind_turbulence, wind_gusts, 0.0, 12.0,
                     response.x, response.y, response.z, response.w);
    // Godot imports TEXCOORD_1 as UV2, and packs TEXCOORD_2 and TEXCOORD_3 into CUSTOM0.
    VERTEX = shown * blown(wind, in_tree(MODEL_MATRIX[3].xyz, MODEL_MATRIX), VERTEX, vec4(UV2, CUSTOM0.xy), CUSTOM0.z);
}

void fragment() {
    vec4 base = texture(color_map, UV);
    vec4 surface = texture(roughness_map, UV);
    ALBEDO = base.rgb * COLOR.rgb;
    ROUGHNESS = surface.g;
    NORMAL_MAP = texture(normal_map, UV).rgb;
#ifdef COPPICE_LEAVES
    ALPHA = base.a;
    ALPHA_SCISSOR_THRESHOLD = 0.5;
    SPECULAR = 0.3;
    BACKLIGHT = vec3(surface.r);
    // Godot flips the normal on back faces, but these are bent out of the crown and must stay so.
    NORMAL = FRONT_FACING ? NORMAL : -NORMAL;
#endif
}
