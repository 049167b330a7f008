// The light on a leaf at `place`, in any look. `tint` is the vertex's share of its albedo.
vec3 foliageLight(Paint paint, vec3 tint, vec3 crownNormal, vec3 place, float openness) {
    if (look != 0) {
        // The shadow is looked up from the mass's sunny side, so that its own leaves do not speckle it.
        float open = filteredShadow(shadowPlace(place + frame.towardSun * 2.2 * frame.inkDepth), 14 * shadowTexel, 4);
        float lit = dot(look == toonLook ? crownNormal : paint.normal, frame.towardSun);
        vec3 evened = pow(max(tint, 0.01), vec3(-0.7)); // Soft tints would blur the bands.
        return paint.albedo * (look == toonLook ? evened * toonLight(lit - (open < 0.4 ? 0.45 : 0)) : washLight(lit, paint.sky, open));
    }
    float sun = crispShadow(shadowPlace(place + frame.towardSun * (3 * shadowTexel * frame.shadowSpan)));
    paint.albedo *= reliefInShade(paint.normal, crownNormal, sun);
    return mix(openness, 1, 0.6 * sun) * leafLight(paint, normalize(frame.eye - place), sun, layer == flowerLayer || layer == fallingFlowerLayer);
}
