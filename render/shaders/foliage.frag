#version 450
#extension GL_GOOGLE_include_directive : require

#include "surface.glsl"
#include "cutout.glsl"

void main() {
    // Both faces keep the crown's outward normal: that is what lights it as one volume.
    vec3 crownNormal = normalize(vertexNormal);
    float bias = slantBias(uv);
    vec4 relief = texture(normalMap, uv, bias);
    vec4 paint = texture(colorMap, uv, bias); // On the plant, its alpha is the leaf's number.
    const bool isLoose = layer >= fallingLeafLayer;
    if (isLoose && paint.a < 0.5) {
        discard;
    }
    vec3 albedo = paint.rgb;
    if (!gl_FrontFacing) {
        albedo = mix(albedo, albedo * 1.1 + 0.75 * albedo.g, frame.underside);
    }
    vec3 tint = tintAndSky.rgb;
    float sky = clamp(tintAndSky.a, 0, 1);
    if (weather && layer == fallingLeafLayer) {
        albedo = leafInSeason(frame.season, frame.leafColors, albedo, 0.4 * ownNumber, 0.4 * ownNumber);
    }
    if (weather && layer == leafLayer) {
        Season season = frame.season;
        albedo = mix(albedo, leafInSeason(season, frame.leafColors, albedo, paint.a, ownNumber), leafShare(relief.b));
        albedo = wetLeaf(season, albedo);
        if (isGone(paint.a, ownNumber)) {
            albedo = wetBark(season, frame.stemColor);
            relief = vec4(0.5, 0.5, 0, 0.85);
        }
        float snow = snowOnLeaves(season, snowExposure(crownNormal.y, sky), uv);
        albedo = mix(albedo, snowColor(), snow);
        relief.b *= 1 - snow;
        tint = mix(tint, vec3(1), max(season.fallen, 0.7 * snow));
        sky = mix(sky, 1, 0.75 * season.fallen * season.fallen);
    }
    albedo *= tint;
    vec2 lean = relief.rg * 2 - 1;
    vec3 normal = mappedNormal(crownNormal, vec3(relief.rg, 0.5 + 0.5 * sqrt(max(1 - dot(lean, lean), 0.04))));
    if (frame.mode == normalsMode) {
        color = vec4(normal * 0.5 + 0.5, 1);
        return;
    }
    vec3 toEye = normalize(frame.eye - position);
    if (frame.look != 0) {
        // The shadow is looked up from the mass's sunny side, so that its own leaves do not speckle it.
        float open = filteredShadow(shadowPlace(position + frame.towardSun * 2.2 * frame.inkDepth), 14 * shadowTexel, 4);
        float lit = dot(frame.look == toonLook ? crownNormal : normal, frame.towardSun);
        vec3 wash = frame.ambient[0].rgb * (0.45 + 0.6 * sky) + frame.sunlight * vec3(0.04, 0.08, 0.09) +
                    frame.sunlight * mix(vec3(0.6, 0.75, 0.6), vec3(1.3, 1.12, 0.7), max(lit, 0)) * smoothstep(-0.15, 1.05, lit) * mix(0.3, 1, open);
        vec3 evened = pow(max(tint, 0.01), vec3(-0.7)); // Soft tints would blur the bands.
        color = toneMapped(albedo * (frame.look == toonLook ? evened * toonLight(lit - (open < 0.4 ? 0.45 : 0)) : wash));
        return;
    }
    float sun = filteredShadow(shadowPlace(position + frame.towardSun * (3 * shadowTexel * frame.shadowSpan)), 2 * shadowTexel, 3);
    float facing = dot(normal, frame.towardSun);
    if (layer == impostorLayer) { // A flat card cannot shade itself, so it goes by how much sun the plant got when baked.
        sun = pow(max(ownNumber, 0.01), 1.25 * sqrt(0.5 - 0.499 * dot(toEye, frame.towardSun)) + 0.35); // From the sun, no shadow shows.
    }
    float againstSun = max(dot(-toEye, frame.towardSun), 0);

    // Light that has passed through a leaf is yellower, and mostly keeps its direction.
    const bool isPetal = layer == flowerLayer || layer == fallingFlowerLayer;
    vec3 glow = albedo * (isPetal ? vec3(1.2, 1, 1) : vec3(1.25, 1.2, 0.45)) * frame.translucency * relief.b * 1.2;
    vec3 direct = albedo * clamp(facing * 0.8 + 0.2, 0, 1) +
                  glow * (0.5 * clamp(0.3 - facing, 0, 1) + 1.1 * againstSun * againstSun * againstSun) +
                  0.45 * highlight(normal, toEye, relief.a) * (1 - againstSun * againstSun);
    // Sunlit neighbours pass some of their light on.
    vec3 scattered = glow * frame.sunlight * (0.04 + 0.1 * sky);
    vec3 sheen = frame.ambient[0].rgb * (0.03 * sky * max(normal.y, 0));
    vec3 ambient = albedo * ambientLight(normalize(normal + vec3(0, 0.5, 0))) * (0.26 + 0.78 * sky);
    color = toneMapped(frame.sunlight * direct * sun + scattered + ambient + sheen);
}
