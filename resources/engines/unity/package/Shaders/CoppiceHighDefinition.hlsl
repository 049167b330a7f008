// What CoppicePlant.hlsl needs of the High Definition Render Pipeline, which adds its fog afterwards.
#define SHADOW_MEDIUM
#define PUNCTUAL_SHADOW_MEDIUM
#define DIRECTIONAL_SHADOW_MEDIUM
#define AREA_SHADOW_MEDIUM
#include "Packages/com.unity.render-pipelines.core/ShaderLibrary/Common.hlsl"
#include "Packages/com.unity.render-pipelines.core/ShaderLibrary/CommonLighting.hlsl"
#include "Packages/com.unity.render-pipelines.core/ShaderLibrary/EntityLighting.hlsl"
#include "Packages/com.unity.render-pipelines.high-definition/Runtime/Material/Builtin/BuiltinData.hlsl"
#include "Packages/com.unity.render-pipelines.high-definition/Runtime/ShaderLibrary/ShaderVariables.hlsl"
#include "Packages/com.unity.render-pipelines.high-definition/Runtime/Lighting/LightLoop/HDShadow.hlsl"
#include "Packages/com.unity.render-pipelines.high-definition/Runtime/Lighting/LightLoop/LightLoopDef.hlsl"

struct Daylight {
    float3 towardSun;
    float3 sun; // With its shadow.
    float3 ambient;
};

float3 absolutePlace(float3 world) {
    return GetAbsolutePositionWS(world);
}

float4 shadowClip(float3 world, float3 normal) {
    return TransformWorldToHClip(world);
}

Daylight daylightAt(float3 world, float3 normal, float2 pixel) {
    Daylight day;
    day.towardSun = float3(0.0, 1.0, 0.0);
    day.sun = float3(0.0, 0.0, 0.0);
    day.ambient = SampleSH9(_AmbientProbeData, normal);
    if (_DirectionalLightCount > 0) {
        DirectionalLightData light = _DirectionalLightDatas[max(_DirectionalShadowIndex, 0)];
        day.towardSun = -light.forward;
        day.sun = light.color * INV_PI;
        if (_DirectionalShadowIndex >= 0 && light.shadowIndex >= 0) {
            HDShadowContext shadows = InitShadowContext();
            day.sun *= GetDirectionalShadowAttenuation(shadows, pixel, world, normal, light.shadowIndex, day.towardSun);
        }
    }
    return day;
}

float3 throughAir(float3 light, float3 world) {
    return light * GetCurrentExposureMultiplier();
}

#include "CoppicePlant.hlsl"
