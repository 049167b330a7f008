// glTF's base colour, cut-out and normal map, under a sun and a sky. Light is summed in linear space.

in vec3 position;
in vec3 normal;
in vec4 tangent;
in vec2 uv;
in vec4 tint;

uniform sampler2D colorMap;
uniform sampler2D normalMap;
uniform vec4 colorFactor;
uniform float alphaCutoff;
uniform vec4 skyColor;
uniform float crownRadius;
uniform float reach;

out vec4 fragment;

const vec3 toSun = vec3(0.48, 0.64, 0.6);
const vec3 sunLight = vec3(1.3, 1.22, 1.05);
const vec3 skyLight = vec3(0.66, 0.72, 0.82);
const vec3 groundLight = vec3(0.46, 0.44, 0.38);

vec3 srgbFromLinear(vec3 color) {
    return mix(12.92 * color, 1.055 * pow(color, vec3(1.0 / 2.4)) - 0.055, step(0.0031308, color));
}

void main() {
    vec4 base = colorFactor * tint;
#ifdef COLOR_MAP
    base *= texture(colorMap, uv);
#endif
    vec3 facing = normalize(normal);
#ifdef NORMAL_MAP
    vec3 along = normalize(tangent.xyz);
    mat3 frame = mat3(along, cross(facing, along) * tangent.w, facing);
    facing = normalize(frame * (2.0 * texture(normalMap, uv).xyz - 1.0));
#endif
    if (base.a < alphaCutoff) {
        discard;
    }
    // glTF turns the normal on a back face, even one that was bent outward.
    facing = gl_FrontFacing ? facing : -facing;
    vec3 light = mix(groundLight, skyLight, 0.5 + 0.5 * facing.y) + sunLight * max(dot(facing, toSun), 0.0);
#ifdef GROUND
    float away = length(position.xz);
    light *= mix(0.45, 1.0, smoothstep(0.0, 1.2 * crownRadius, away));
    fragment = vec4(mix(srgbFromLinear(base.rgb * light), skyColor.rgb, smoothstep(0.2 * reach, reach, away)), 1.0);
#else
    fragment = vec4(srgbFromLinear(base.rgb * light), 1.0);
#endif
}
