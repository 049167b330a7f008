#include "cutout.glsl"

// `tint` is the vertex's share of the albedo.
Paint leafPaint(out vec3 tint) {
    // Both faces keep the crown's outward normal: that is what lights it as one volume.
    vec3 crownNormal = normalize(vertexNormal);
    float bias = slantBias(uv);
    vec4 relief = texture(normalMap, uv, bias);
    vec4 paint = texture(colorMap, uv, bias); // On the plant, its alpha is the leaf's number.
    if (isDrySummer) {
        paint = texture(summerMap, uv, bias);
        paint *= paint;
    }
    const bool isLoose = layer >= fallingLeafLayer;
    if (isLoose && paint.a < 0.5) {
        discard;
    }
    vec3 albedo = paint.rgb;
    if (!gl_FrontFacing) {
        albedo = mix(albedo, albedo * 1.1 + 0.75 * albedo.g, FOLIAGE(ownNumber).underside);
    }
    tint = tintAndSky.rgb;
    float sky = clamp(tintAndSky.a, 0, 1);
    if (paintsSeason && layer == fallingLeafLayer) {
        // One of those that have turned.
        float moment = ownNumber * max(0.4, 0.9 * FOLIAGE(0).season.turned);
        albedo = leafInSeason(FOLIAGE(0).season, FOLIAGE(ownNumber).colors, albedo, moment, moment);
    }
    if (paintsSeason && layer == leafLayer) {
        Season season = FOLIAGE(ownNumber).season;
        albedo = mix(albedo, leafInSeason(season, FOLIAGE(ownNumber).colors, albedo, paint.a, randomIn(ownNumber)), leafShare(relief.b));
        albedo = wetLeaf(season, albedo);
        if (isGone(paint.a, ownNumber)) {
            albedo = wetBark(season, FOLIAGE(ownNumber).stemColor);
            relief = vec4(0.5, 0.5, 0, 0.85);
        }
        float snow = snowOnLeaves(season, snowExposure(crownNormal.y, sky), uv);
        albedo = mix(albedo, snowColor(), snow);
        relief.b *= 1 - snow;
        tint = mix(tint, vec3(1), max(season.fallen, 0.7 * snow));
        sky = mix(sky, 1, 0.75 * frame.season.fallen * frame.season.fallen);
    }
    albedo *= tint;
    if (paintsSeason && layer == cutOutLayer && material.isBody > 0) {
        albedo = bodyAlbedo(albedo, ownNumber, crownNormal.y * sky, 4 * (relief.r + relief.g - 1));
    }
    vec2 lean = relief.rg * 2 - 1;
    vec3 normal = mappedNormal(crownNormal, vec3(relief.rg, 0.5 + 0.5 * sqrt(max(1 - dot(lean, lean), 0.04))));
    return Paint(albedo, normal, sky, relief.a, frame.translucency * relief.b);
}
