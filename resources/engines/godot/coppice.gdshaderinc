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
    // Godot imports TEXCOORD_1 as UV2, and packs TEXCOORD_2 and TEXCOORD_3 into CUSTOM0.
    vec4 weights = vec4(UV2, CUSTOM0.xy);
    float lean = CUSTOM0.z;
#ifdef COPPICE_IMPOSTOR
    // Its billboard opens toward the eye, and its crossed cards shrink to nothing. In a shadow pass the eye is the light.
    bool is_orthographic = PROJECTION_MATRIX[2][3] == 0.0;
    vec3 middle = (MODEL_MATRIX * vec4(VERTEX, 1.0)).xyz;
    vec3 eye = normalize(in_tree(is_orthographic ? INV_VIEW_MATRIX[2].xyz : INV_VIEW_MATRIX[3].xyz - middle, MODEL_MATRIX));
    vec2 cell = impostorCell(eye);
    vec2 corner = sign(UV - 0.5);
    bool is_billboard = NORMAL.y < -0.5;
    VERTEX = is_billboard ? VERTEX + billboardOffset(eye, cell, corner, UV2) : vec3(0.0);
    NORMAL = eye;
    TANGENT = billboardRight(eye, cell);
    BINORMAL = cross(NORMAL, TANGENT);
    UV = impostorUv(cell, corner);
    weights = vec4(0.0);
    lean = is_billboard ? 0.5 - 0.5 * corner.y : 0.0;
#endif
    float heading = radians(wind_direction);
    vec3 downwind = levelToward(in_tree(vec3(sin(heading), 0.0, cos(heading)), MODEL_MATRIX));
    Wind wind = Wind(downwind, wind_strength, TIME * wind_speed, wind_turbulence, wind_gusts, 0.0, 12.0,
                     response.x, response.y, response.z, response.w);
    VERTEX = blown(wind, in_tree(MODEL_MATRIX[3].xyz, MODEL_MATRIX), VERTEX, weights, lean);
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
