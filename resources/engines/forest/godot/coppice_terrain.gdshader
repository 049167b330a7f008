// The ground of a Coppice forest, in Godot 4.
shader_type spatial;

uniform sampler2D splat_map : filter_nearest, repeat_disable;
uniform sampler2D mean_map : filter_linear_mipmap, repeat_disable;
uniform sampler2D slope_map : filter_linear_mipmap, repeat_disable;
uniform sampler2D overhead_map : filter_linear, repeat_disable;
uniform sampler2D ground_map : filter_linear_mipmap, repeat_disable;
uniform sampler2D finish_map : filter_linear_mipmap, repeat_disable;
uniform vec4 atlas;
uniform vec4 grounds[256];
uniform vec3 lie;
uniform vec4 weather_calendar = vec4(0.46, 0.0, 0.0, 0.0);

@GROUND@
varying vec3 in_forest;

void vertex() {
    in_forest = VERTEX;
    NORMAL = groundNormal(textureLod(slope_map, (VERTEX.xz / lie.z + 0.5) / vec2(textureSize(slope_map, 0)), 0.0));
}

void fragment() {
    ShadedGround ground = shadedGround(in_forest, dFdx(in_forest), dFdy(in_forest), weather_calendar);
    if (ground.hole > 0.5) {
        discard;
    }
#if CURRENT_RENDERER == RENDERER_COMPATIBILITY
    ALBEDO = pow(ground.albedo, vec3(1.0 / 2.2));
#else
    ALBEDO = ground.albedo;
#endif
    NORMAL = normalize(mat3(VIEW_MATRIX) * (mat3(MODEL_MATRIX) * ground.normal));
    ROUGHNESS = ground.roughness;
    SPECULAR = 0.5 * (1.0 - ground.roughness);
    AO = ground.sky;
}
