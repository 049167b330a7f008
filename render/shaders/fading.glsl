#include "placement.glsl"

// Two LODs that cross-fade share the pixels between them.
bool isFadedOut() {
    float noise = fract(52.9829189 * fract(dot(gl_FragCoord.xy, vec2(0.06711056, 0.00583715))));
    return isBaked && (noise < placement.fadeFrom || noise >= placement.fadeTo);
}
