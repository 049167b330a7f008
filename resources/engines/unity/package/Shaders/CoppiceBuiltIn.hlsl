// What CoppicePlant.hlsl needs of the built-in pipeline.
#include "UnityCG.cginc"
#include "UnityLightingCommon.cginc"
#include "AutoLight.cginc"

struct Daylight {
    float3 towardSun;
    float3 sun; // With its shadow.
    float3 ambient;
};

float3 absolutePlace(float3 world) {
    return world;
}

float4 shadowClip(float3 world, float3 normal) {
    return UnityApplyLinearShadowBias(mul(UNITY_MATRIX_VP, float4(world, 1.0)));
}

Daylight daylightAt(float3 world, float3 normal, float2 pixel) {
    Daylight day;
    day.towardSun = _WorldSpaceLightPos0.xyz;
    day.sun = _LightColor0.rgb;
    #if defined(SHADOWS_SCREEN) && defined(UNITY_NO_SCREENSPACE_SHADOWS)
        day.sun *= unitySampleShadow(mul(unity_WorldToShadow[0], float4(world, 1.0)));
    #elif defined(SHADOWS_SCREEN)
        day.sun *= unitySampleShadow(ComputeScreenPos(mul(UNITY_MATRIX_VP, float4(world, 1.0))));
    #endif
    day.ambient = ShadeSH9(float4(normal, 1.0));
    return day;
}

float3 throughAir(float3 light, float3 world) {
    #if defined(FOG_LINEAR) || defined(FOG_EXP) || defined(FOG_EXP2)
        UNITY_CALC_FOG_FACTOR_RAW(distance(world, _WorldSpaceCameraPos));
        light = lerp(unity_FogColor.rgb, light, saturate(unityFogFactor));
    #endif
    return light;
}

#include "CoppicePlant.hlsl"
