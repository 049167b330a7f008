// What CoppicePlant.hlsl needs of the Universal Render Pipeline.
#include "Packages/com.unity.render-pipelines.universal/ShaderLibrary/Core.hlsl"
#include "Packages/com.unity.render-pipelines.universal/ShaderLibrary/Lighting.hlsl"

struct Daylight {
    float3 towardSun;
    float3 sun; // With its shadow.
    float3 ambient;
};

float3 _LightDirection;

float3 absolutePlace(float3 world) {
    return world;
}

float4 shadowClip(float3 world, float3 normal) {
    float4 screen = TransformWorldToHClip(ApplyShadowBias(world, normal, _LightDirection));
    #if UNITY_REVERSED_Z
        screen.z = min(screen.z, UNITY_NEAR_CLIP_VALUE * screen.w);
    #else
        screen.z = max(screen.z, UNITY_NEAR_CLIP_VALUE * screen.w);
    #endif
    return screen;
}

Daylight daylightAt(float3 world, float3 normal, float2 pixel) {
    Light light = GetMainLight();
    Daylight day;
    day.towardSun = light.direction;
    day.sun = light.color * lerp(MainLightRealtimeShadow(TransformWorldToShadowCoord(world)), 1.0, GetMainLightShadowFade(world));
    day.ambient = SampleSH(normal);
    return day;
}

float3 throughAir(float3 light, float3 world) {
    return MixFog(light, ComputeFogFactor(TransformWorldToHClip(world).z));
}

#include "CoppicePlant.hlsl"
