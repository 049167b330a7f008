// The passes of CoppicePlant.shader, for any pipeline. Each first includes its own library, and defines:
//   float3 absolutePlace(float3 world)                           Undoes camera-relative rendering
//   float4 shadowClip(float3 world, float3 normal)               With the pipeline's bias
//   Daylight daylightAt(float3 world, float3 normal, float2 pixel)
//   float3 throughAir(float3 light, float3 world)                Fog and exposure
#include "CoppiceRules.hlsl"

Texture2D _ColorMap, _NormalMap, _RoughnessMap, _OcclusionMap, _EmissionMap, _YearMap;
SamplerState sampler_ColorMap;
CBUFFER_START(UnityPerMaterial)
    float4 _ColorMap_TexelSize;
    float4 _Response, _EarlyColor, _LateColor, _YoungColor, _StemColor, _BlossomColor, _Glow, _Sheet;
    float _Cutoff;
CBUFFER_END
float4 _CoppiceBreeze, _CoppiceTiming, _CoppiceCalendar; // CoppiceWeather sets them.

UNITY_INSTANCING_BUFFER_START(PerTree)
    UNITY_DEFINE_INSTANCED_PROP(float4, _TreeInstanceColor) // A terrain gives each of its trees one.
UNITY_INSTANCING_BUFFER_END(PerTree)

// The importers mirror X, and turn V into 1 - V in every UV set.
static const float3 mirror = float3(-1.0, 1.0, 1.0);

float2 upright(float2 uv) {
    return float2(uv.x, 1.0 - uv.y);
}

struct Corner {
    float3 position : POSITION;
    float3 normal : NORMAL;
    float4 tangent : TANGENT;
    float4 tint : COLOR;
    float2 uv : TEXCOORD0;
    float2 uv1 : TEXCOORD1;
    float2 uv2 : TEXCOORD2;
    float2 uv3 : TEXCOORD3;
    float2 uv4 : TEXCOORD4;
    UNITY_VERTEX_INPUT_INSTANCE_ID
};

struct Placed {
    float4 screen : SV_POSITION;
    float4 place : TEXCOORD0; // Its UV, or its place on an impostor's billboard.
    float3 world : TEXCOORD1;
    float3 normal : TEXCOORD2;
    float4 tangent : TEXCOORD3; // An impostor has its size here.
    float3 tint : TEXCOORD4;
    float3 shade : TEXCOORD6;
    float3 facts : TEXCOORD5; // Its card's, or the way to an impostor's eye.
    UNITY_VERTEX_INPUT_INSTANCE_ID
    UNITY_VERTEX_OUTPUT_STEREO
};

Species ownSpecies() {
    return speciesOf(_EarlyColor, _LateColor, _YoungColor, _StemColor, _BlossomColor);
}

// A world vector along the axes that Coppice gave the plant, and back.
float3 inPlant(float3 v) {
    return mirror * mul(v, (float3x3)UNITY_MATRIX_M) / length(UNITY_MATRIX_M._m00_m10_m20);
}

float3 inWorld(float3 v) {
    return mul((float3x3)UNITY_MATRIX_M, mirror * v);
}

// In a shadow pass the eye is the light.
float3 towardEye(float3 world) {
    float3 inView = UNITY_MATRIX_P._m33 > 0.5 ? float3(0.0, 0.0, 1.0) : -mul(UNITY_MATRIX_V, float4(world, 1.0)).xyz;
    return normalize(mul(inView, (float3x3)UNITY_MATRIX_V));
}

float4 clipOf(float3 world, float3 normal) {
    #ifdef COPPICE_SHADOW_PASS
        return shadowClip(world, normal);
    #else
        return mul(UNITY_MATRIX_VP, float4(world, 1.0));
    #endif
}

Placed place(Corner v) {
    Placed o = (Placed)0;
    UNITY_SETUP_INSTANCE_ID(v);
    UNITY_TRANSFER_INSTANCE_ID(v, o);
    UNITY_INITIALIZE_VERTEX_OUTPUT_STEREO(o);
    float3 foot = UNITY_MATRIX_M._m03_m13_m23;
    float3 position = mirror * v.position;
    float4 weights = float4(upright(_Sheet.z > 0.5 ? v.uv4 : v.uv1), upright(v.uv2));
    #ifdef _IMPOSTOR
        // Its billboard opens toward the eye, and its crossed cards shrink to nothing.
        o.normal = towardEye(foot + inWorld(position));
        o.facts = normalize(inPlant(o.normal));
        o.place = billboardPlace(upright(v.uv), _Sheet.xy);
        o.tangent.xy = weights.xy;
        position += billboardOffset(o.facts, o.place.xy, weights.xy);
        weights = float4(0.0, 0.0, 0.0, 0.0);
        float lean = 0.5 - 0.5 * o.place.y;
        float shown = step(v.normal.y, -0.5);
    #else
        o.normal = normalize(inWorld(mirror * v.normal));
        o.facts = float3(weights.w, o.normal.y, 1.0 - v.uv3.y);
        o.place.xy = v.uv;
        o.tangent = float4(normalize(inWorld(mirror * v.tangent.xyz)), v.tangent.w * unity_WorldTransformParams.w);
        float lean = v.uv3.x;
        float shown = presence(ownSpecies(), _CoppiceCalendar, weights.w);
        #ifndef COPPICE_SHADOW_PASS
            float4 inClip = mul(UNITY_MATRIX_VP, float4(foot + inWorld(position), 1.0));
            float pixel = 2.0 * inClip.w / abs(UNITY_MATRIX_P._m11 * _ScreenParams.y);
            position += mirror * v.normal * limbSwelling(max(pixel, 0.0) / length(inWorld(float3(0.0, 1.0, 0.0))), position.y / max(lean, 0.02), weights);
        #endif
    #endif
    float heading = radians(_CoppiceBreeze.y);
    float4 timing = _CoppiceTiming + float4(_CoppiceTiming.w * _Time.y, 0.0, 0.0, 0.0);
    o.world = foot + inWorld(shown * swayed(_CoppiceBreeze, timing, _Response, inPlant(float3(sin(heading), 0.0, cos(heading))),
                                            inPlant(absolutePlace(foot)), position, weights, lean));
    o.screen = clipOf(o.world, o.normal);
    o.tint = v.tint.rgb;
    float4 shade = UNITY_ACCESS_INSTANCED_PROP(PerTree, _TreeInstanceColor);
    o.shade = shade.a > 0.0 ? shade.rgb : float3(1.0, 1.0, 1.0);
    return o;
}

struct PlantPoint {
    Texel texel;
    float3 world;
    float3 normal;
    float occlusion;
    float3 emission;
};

// Cuts out what is clear.
PlantPoint plantPointAt(Placed i, bool isFront) {
    Species species = ownSpecies();
    PlantPoint at;
    #ifdef _IMPOSTOR
        float3 eye = i.facts;
        float2 size = i.tangent.xy;
        float2 footprints = fwidth(i.place.xy);
        float footprint = min(footprints.x, footprints.y);
        float3 offset = billboardOffset(eye, i.place.xy, size);
        float2 cell = impostorCell(eye, impostorChance(i.place.xy, footprint));
        float4 ray = impostorRay(eye, offset, cell, size);
        float2 tile = round(i.place.zw);
        float2 uv = upright((tile + impostorUvAt(cell, ray, 0.5)) / _Sheet.xy);
        float depth = depthInSeason(species, _CoppiceCalendar, _NormalMap.SampleLevel(sampler_ColorMap, uv, 1.0).a, _YearMap.SampleLevel(sampler_ColorMap, uv, 2.0).a);
        uv = upright((tile + impostorUvAt(cell, ray, depth)) / _Sheet.xy);
        float mip = log2(0.5 * footprint * _ColorMap_TexelSize.z / (_Sheet.x * impostorViewsAcross())) - 0.35;
        float4 relief = _NormalMap.SampleLevel(sampler_ColorMap, uv, mip - 1.0);
        float4 year = _YearMap.SampleLevel(sampler_ColorMap, uv, mip);
        at.texel = texelOf(_ColorMap.SampleLevel(sampler_ColorMap, uv, mip), relief, _RoughnessMap.SampleLevel(sampler_ColorMap, uv, mip - 1.0), 1.0);
        at.texel = weathered(at.texel, year, i.tint * lerp(float3(1.0, 1.0, 1.0), i.shade, leafShare(at.texel.translucency)), species, _CoppiceCalendar, float4(0.0, impostorNormal(cell, at.texel.normal).y, 0.45, mip), 3.0 * i.place.xy, 3.0 * footprint);
        // It is lit, and casts its shadow, from where the texel was on the plant.
        float lift = impostorLift(eye, offset, cell, size, depthInSeason(species, _CoppiceCalendar, relief.a, year.a));
        #ifdef COPPICE_SHADOW_PASS
            lift -= impostorShadowBias(size);
        #endif
        at.world = i.world + inWorld(eye * lift);
        at.normal = normalize(inWorld(impostorNormal(cell, at.texel.normal)));
        at.occlusion = 1.0;
        at.emission = float3(0.0, 0.0, 0.0);
    #else
        float2 uv = i.place.xy;
        float2 texels = fwidth(uv * _ColorMap_TexelSize.zw);
        at.texel = texelOf(_ColorMap.Sample(sampler_ColorMap, uv), _NormalMap.Sample(sampler_ColorMap, uv), _RoughnessMap.Sample(sampler_ColorMap, uv), 0.0);
        at.texel = weathered(at.texel, _YearMap.Sample(sampler_ColorMap, uv), i.tint * lerp(float3(1.0, 1.0, 1.0), i.shade, leafShare(at.texel.translucency)), species, _CoppiceCalendar, float4(i.facts, log2(min(texels.x, texels.y) + 0.01)), 2.0 * uv, length(fwidth(uv)));
        at.world = i.world;
        float3 ray = mul(UNITY_MATRIX_V, float4(i.world, 1.0)).xyz;
        // The sun's view has no perspective, and there no card fades.
        at.texel.alpha *= keptOnSheet(UNITY_MATRIX_P._m33 > 0.5 ? 0.0 : edgeFadeOf(_Sheet.w), ray, ddx(ray), ddy(ray), uv, fwidth(uv));
        // A card's normal is bent out of the crown, and stays so on its back.
        float3x3 frame = float3x3(i.tangent.xyz, i.tangent.w * cross(i.normal, i.tangent.xyz), i.normal);
        at.normal = normalize(mul(at.texel.normal, frame)) * (isFront || _Sheet.w > 0.5 ? 1.0 : -1.0);
        at.occlusion = _OcclusionMap.Sample(sampler_ColorMap, uv).r;
        at.emission = _Glow.rgb * _EmissionMap.Sample(sampler_ColorMap, uv).rgb;
    #endif
    clip(at.texel.alpha - _Cutoff);
    return at;
}

struct Shaded {
    float4 color : SV_Target;
    #ifdef _IMPOSTOR
        float depth : SV_Depth;
    #endif
};

Shaded shadedAs(float4 color, PlantPoint at) {
    Shaded o;
    o.color = color;
    #ifdef _IMPOSTOR
        float4 screen = clipOf(at.world, at.normal);
        o.depth = UNITY_NEAR_CLIP_VALUE < 0.0 ? 0.5 + 0.5 * screen.z / screen.w : screen.z / screen.w;
    #endif
    return o;
}

Shaded depthOnly(Placed i, bool isFront : SV_IsFrontFace) {
    UNITY_SETUP_INSTANCE_ID(i);
    UNITY_SETUP_STEREO_EYE_INDEX_POST_VERTEX(i);
    return shadedAs(i.screen.zzzz, plantPointAt(i, isFront));
}

Shaded normalsOnly(Placed i, bool isFront : SV_IsFrontFace) {
    UNITY_SETUP_INSTANCE_ID(i);
    UNITY_SETUP_STEREO_EYE_INDEX_POST_VERTEX(i);
    PlantPoint at = plantPointAt(i, isFront);
    return shadedAs(float4(at.normal, 0.0), at);
}

#ifdef COPPICE_LIT_PASS
Shaded shade(Placed i, bool isFront : SV_IsFrontFace) {
    UNITY_SETUP_INSTANCE_ID(i);
    UNITY_SETUP_STEREO_EYE_INDEX_POST_VERTEX(i);
    PlantPoint at = plantPointAt(i, isFront);
    Daylight day = daylightAt(at.world, at.normal, i.screen.xy);
    float facing = dot(at.normal, day.towardSun);
    float gloss = 1.0 - at.texel.roughness;
    float shine = 0.2 * gloss * pow(saturate(dot(at.normal, normalize(day.towardSun + towardEye(at.world)))), exp2(1.0 + 8.0 * gloss));
    float3 direct = (at.texel.color + shine) * saturate(facing) + at.texel.color * lightThrough(at.texel, _Glow.w) * saturate(0.3 - facing);
    return shadedAs(float4(throughAir(at.texel.color * day.ambient * at.occlusion + day.sun * direct, at.world) + at.emission, 1.0), at);
}
#endif
