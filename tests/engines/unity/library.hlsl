// Declares what the Coppice shaders use of Unity's shader libraries, so that they can be compiled without them.
#define CBUFFER_START(name) cbuffer name {
#define CBUFFER_END };
#define UNITY_VERTEX_INPUT_INSTANCE_ID
#define UNITY_VERTEX_OUTPUT_STEREO
#define UNITY_INSTANCING_BUFFER_START(name) cbuffer name {
#define UNITY_INSTANCING_BUFFER_END(name) };
#define UNITY_DEFINE_INSTANCED_PROP(type, name) type name;
#define UNITY_ACCESS_INSTANCED_PROP(buffer, name) name
#define UNITY_SETUP_INSTANCE_ID(input)
#define UNITY_TRANSFER_INSTANCE_ID(input, output)
#define UNITY_INITIALIZE_VERTEX_OUTPUT_STEREO(output)
#define UNITY_SETUP_STEREO_EYE_INDEX_POST_VERTEX(input)
#define UNITY_REVERSED_Z 1
#define UNITY_NEAR_CLIP_VALUE 1.0
float4x4 UNITY_MATRIX_M, UNITY_MATRIX_V, UNITY_MATRIX_P, UNITY_MATRIX_VP;
float4 _Time, _ScreenParams, unity_WorldTransformParams;

#if defined(Universal) || defined(HighDefinition)
float4 TransformWorldToHClip(float3 positionWS) { return mul(UNITY_MATRIX_VP, float4(positionWS, 1.0)); }
#endif

#if defined(Universal)
struct Light { float3 direction; float3 color; };
Light GetMainLight() { return (Light)0; }
float3 ApplyShadowBias(float3 positionWS, float3 normalWS, float3 lightDirection) { return positionWS; }
float4 TransformWorldToShadowCoord(float3 positionWS) { return positionWS.xyzz; }
float MainLightRealtimeShadow(float4 shadowCoord) { return 1.0; }
float GetMainLightShadowFade(float3 positionWS) { return 0.0; }
float3 SampleSH(float3 normalWS) { return normalWS; }
float ComputeFogFactor(float zPositionCS) { return 0.0; }
float3 MixFog(float3 color, float fogFactor) { return color; }
#elif defined(HighDefinition)
#define INV_PI 0.3183
struct DirectionalLightData { float3 forward; float3 color; int shadowIndex; };
struct HDShadowContext { int unused; };
StructuredBuffer<DirectionalLightData> _DirectionalLightDatas;
static float4 _AmbientProbeData[7];
uint _DirectionalLightCount;
int _DirectionalShadowIndex;
float3 GetAbsolutePositionWS(float3 positionRWS) { return positionRWS; }
float3 SampleSH9(float4 coefficients[7], float3 normal) { return normal; }
HDShadowContext InitShadowContext() { return (HDShadowContext)0; }
float GetDirectionalShadowAttenuation(HDShadowContext context, float2 positionSS, float3 positionWS, float3 normalWS, int index, float3 L) { return 1.0; }
float GetCurrentExposureMultiplier() { return 1.0; }
#else
#define SHADOWS_SCREEN
#define FOG_EXP
#define UNITY_CALC_FOG_FACTOR_RAW(coord) float unityFogFactor = exp2(-(coord))
float4 _WorldSpaceLightPos0, _LightColor0, unity_FogColor;
float3 _WorldSpaceCameraPos;
float4 UnityApplyLinearShadowBias(float4 clipPos) { return clipPos; }
float4 ComputeScreenPos(float4 pos) { return pos; }
float unitySampleShadow(float4 shadowCoord) { return 1.0; }
float3 ShadeSH9(float4 normal) { return normal.xyz; }
#endif
