#version 450
#extension GL_GOOGLE_include_directive : require

#include "surface.glsl"

layout(location = 1) in vec3 position;
layout(location = 0) out vec4 color;

void main() {
    float bias = slantBias(uv);
    vec4 texel = texture(colorMap, uv, bias);
    vec4 relief = texture(normalMap, uv, bias); // A sheet's blue is its translucency.
    // Nothing is sorted, so what is partly clear leaves out that share of its pixels.
    float dither = fract(dot(floor(gl_FragCoord.xy), vec2(0.754878, 0.569840)) + ownNumber);
    if (texel.a < 0.5 || position.y < 0 || dither >= material.opacity) {
        discard;
    }
    vec3 smoothNormal = normalize(vertexNormal) * (gl_FrontFacing ? 1 : -1);
    vec2 lean = relief.rg * 2 - 1;
    vec3 normal = normalize(mappedNormal(smoothNormal, vec3(relief.rg, 0.5 + 0.5 * sqrt(max(1 - dot(lean, lean), 0.04)))));
    if (frame.mode == normalsMode) {
        color = vec4(normal * 0.5 + 0.5, 1);
        return;
    }
    Paint paint = Paint(texel.rgb * tintAndSky.rgb, normal, clamp(tintAndSky.a, 0, 1), relief.a, material.isSheet * relief.b);
    if (weather) {
        paint.albedo = bodyAlbedo(paint.albedo, ownNumber, smoothNormal.y * paint.sky, 2 * (lean.x + lean.y));
    }
    float facing = dot(smoothNormal, frame.towardSun);
    // A sheet's shadow is looked up from its sunny side, so that light comes through it.
    vec3 lifted = position + smoothNormal * (material.isSheet > 0 && facing < 0 ? -3 : 3) * shadowTexel * frame.shadowSpan;
    float sun = softShadow(lifted, 6) * (material.isSheet > 0 ? 1 : smoothstep(-0.08, 0.15, facing));
    vec3 toEye = normalize(frame.eye - position);
    float band = toonLook == look ? facing - (sun < 0.5 ? 0.6 : 0) : 0;
    vec3 toon = paint.albedo * toonLight(band);
    vec3 natural = material.isSheet > 0 ? leafLight(paint, toEye, sun, material.isPetal > 0) : woodLight(paint, toEye, sun);
    // Petals pass light among themselves, so their shade keeps their colour.
    natural += material.isPetal * paint.albedo * paint.albedo * frame.sunlight * 0.22 * (1 - sun * max(facing, 0));
    color = toneMapped((look == toonLook ? toon : natural) + material.emission);
}
