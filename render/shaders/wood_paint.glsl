layout(set = 1, binding = 2) uniform sampler2D youngColorMap;
layout(set = 1, binding = 3) uniform sampler2D youngNormalMap;

Paint woodPaint(vec3 smoothNormal) {
    float bias = (anisotropic ? 0 : slantBias(uv)) + (look == 0 ? (draft ? 0 : -0.5) : 1.5);
    // As in `woodByAge`, a whole triangle takes the bark of its first corner.
    float ratio = radius / max(frame.youngRadius, 1e-9);
    vec4 relief;
    vec3 albedo = tintAndSky.rgb;
    if (layer == fruitLayer) {
        relief = texture(normalMap, uv);
        albedo *= fruitInSeason(frame.season, texture(colorMap, uv).rgb);
    } else if (isBaked) {
        relief = texture(normalMap, uv, bias);
        albedo *= texture(colorMap, uv, bias).rgb;
    } else if (ownNumber < frame.youngRadius) {
        relief = texture(youngNormalMap, uv, bias);
        albedo *= texture(youngColorMap, uv, bias).rgb * mix(vec3(1), material.youngAtJoin, smoothstep(0.6, 1, ratio));
    } else {
        relief = texture(normalMap, uv, bias);
        albedo *= texture(colorMap, uv, bias).rgb * mix(material.oldAtJoin, vec3(1), smoothstep(1, 1.7, ratio));
    }
    float sky = clamp(tintAndSky.a, 0, 1);
    if (paintsSeason && layer == solidLayer && material.isBody > 0) {
        albedo = bodyAlbedo(albedo, ownNumber, smoothNormal.y * sky, 4 * (relief.r + relief.g - 1));
    }
    if (paintsSeason && layer == woodLayer) {
        float snow = snowOnWood(frame.season, smoothNormal.y, clamp(4 * (relief.g + relief.r - 1), -1, 1));
        albedo = mix(wetBark(frame.season, albedo), snowColor(), snow);
        relief = mix(vec4(relief.rgb, wetRoughness(frame.season, relief.a)), vec4(0.5, 0.5, 1, 0.8), 0.85 * snow);
        sky = mix(sky, 1, 0.75 * frame.season.fallen * frame.season.fallen);
    }
    return Paint(albedo, mappedNormal(smoothNormal, relief.rgb), sky, relief.a, 0);
}
