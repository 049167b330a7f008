// Which pixel a fragment is, or with COMPUTES, an invocation.

#ifndef PIXEL_GLSL
#define PIXEL_GLSL

vec2 pixelCentre() {
#ifdef COMPUTES
    return vec2(gl_GlobalInvocationID.xy) + 0.5;
#else
    return gl_FragCoord.xy;
#endif
}

// Interleaved gradient noise (Jimenez, 2014).
float pixelNoise() {
    return fract(52.9829189 * fract(dot(pixelCentre(), vec2(0.06711056, 0.00583715))));
}

#endif
