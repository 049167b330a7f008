// The shade that leaves give to what lies just behind them, which the crown's light grid is too coarse for.

layout(set = 0, binding = 5) uniform sampler2D foliageDepths;

// Multiplies the light that comes from all round. It is about 1 on average, as it is in a draft.
float opennessHere() {
    if (draft || look != 0 || isOrthographic()) {
        return 1;
    }
    const int taps = 12;
    vec2 size = textureSize(foliageDepths, 0);
    float away = 1 / gl_FragCoord.w;
    float reach = 0.09 * frame.crownRadius + 0.008 * frame.height; // Metres.
    // The same in every pixel, since a turned pattern would show as a screen.
    vec2 spoke = vec2(min(1.5 * reach / away, 0.08) * size.y, 0);
    float hidden = 0;
    for (int i = 0; i < taps; ++i, spoke = goldenTurn * spoke) {
        float outward = pow((i + 1.0) / taps, 1.5);
        float depth = textureLod(foliageDepths, (gl_FragCoord.xy + spoke * outward) / size, 0).r;
        float rise = away * (1 - gl_FragCoord.z / max(depth, 1e-9)) / reach;
        hidden += clamp(1.5 * rise / (outward + 0.1) - 0.2, 0, 1) * (1 - smoothstep(2, 6, rise));
    }
    return 1.3 - 1.25 * hidden / taps;
}
