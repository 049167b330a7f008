// Draws a Coppice plant in its weather, in URP, HDRP and the built-in pipeline, by the main light and the sky's.
// Do not mark a plant Batching Static, since the wind needs its own origin.
Shader "Coppice/Plant" {
    Properties {
        [MainTexture][NoScaleOffset] _ColorMap("Colour", 2D) = "white" {}
        [NoScaleOffset] _NormalMap("Normal", 2D) = "linearGray" {}
        [NoScaleOffset] _RoughnessMap("Translucency (R), roughness (G)", 2D) = "white" {}
        [NoScaleOffset] _OcclusionMap("Occlusion", 2D) = "white" {}
        [NoScaleOffset] _EmissionMap("Emission", 2D) = "white" {}
        [NoScaleOffset] _YearMap("Year", 2D) = "white" {}
        _Response("Lean, sway, flutter, pace", Vector) = (1, 1, 1, 1)
        _EarlyColor("Early autumn", Vector) = (0, 0, 0, 1)
        _LateColor("Late autumn", Vector) = (0, 0, 0, 0)
        _YoungColor("Spring", Vector) = (0, 0, 0, 0)
        _StemColor("Bare twigs", Vector) = (0, 0, 0, 0)
        _BlossomColor("Blossom", Vector) = (0, 0, 0, 0)
        _Glow("Emission, translucency", Vector) = (0, 0, 0, 1)
        _Sheet("Layout", Vector) = (1, 1, 0, 0)
        [HideInInspector] _TreeInstanceColor("Tint", Vector) = (1, 1, 1, 1)
        _Cutoff("Alpha cutoff", Range(0, 1)) = 0
        [Toggle(_IMPOSTOR)] _Impostor("Impostor", Float) = 0
        [Enum(UnityEngine.Rendering.CullMode)] _Cull("Cull", Float) = 2
    }
    SubShader {
        PackageRequirements { "com.unity.render-pipelines.universal" }
        Tags { "RenderPipeline" = "UniversalPipeline" "Queue" = "AlphaTest" "DisableBatching" = "True" }
        Cull [_Cull]
        Pass {
            Tags { "LightMode" = "UniversalForwardOnly" }
            HLSLPROGRAM
            #pragma target 3.5
            #pragma vertex place
            #pragma fragment shade
            #pragma shader_feature_local _IMPOSTOR
            #pragma multi_compile_instancing
            #pragma multi_compile _ _MAIN_LIGHT_SHADOWS _MAIN_LIGHT_SHADOWS_CASCADE _MAIN_LIGHT_SHADOWS_SCREEN
            #pragma multi_compile_fragment _ _SHADOWS_SOFT
            #pragma multi_compile_fog
            #define COPPICE_LIT_PASS
            #include "CoppiceUniversal.hlsl"
            ENDHLSL
        }
        Pass {
            Tags { "LightMode" = "ShadowCaster" }
            ColorMask 0
            HLSLPROGRAM
            #pragma target 3.5
            #pragma vertex place
            #pragma fragment depthOnly
            #pragma shader_feature_local _IMPOSTOR
            #pragma multi_compile_instancing
            #define COPPICE_SHADOW_PASS
            #include "CoppiceUniversal.hlsl"
            ENDHLSL
        }
        Pass {
            Tags { "LightMode" = "DepthOnly" }
            ColorMask R
            HLSLPROGRAM
            #pragma target 3.5
            #pragma vertex place
            #pragma fragment depthOnly
            #pragma shader_feature_local _IMPOSTOR
            #pragma multi_compile_instancing
            #include "CoppiceUniversal.hlsl"
            ENDHLSL
        }
        Pass {
            Tags { "LightMode" = "DepthNormalsOnly" }
            HLSLPROGRAM
            #pragma target 3.5
            #pragma vertex place
            #pragma fragment normalsOnly
            #pragma shader_feature_local _IMPOSTOR
            #pragma multi_compile_instancing
            #include "CoppiceUniversal.hlsl"
            ENDHLSL
        }
    }
    SubShader {
        PackageRequirements { "com.unity.render-pipelines.high-definition" }
        Tags { "RenderPipeline" = "HDRenderPipeline" "Queue" = "AlphaTest" "DisableBatching" = "True" }
        Cull [_Cull]
        Pass {
            Tags { "LightMode" = "ForwardOnly" }
            HLSLPROGRAM
            #pragma target 4.5
            #pragma vertex place
            #pragma fragment shade
            #pragma shader_feature_local _IMPOSTOR
            #pragma multi_compile_instancing
            #define COPPICE_LIT_PASS
            #include "CoppiceHighDefinition.hlsl"
            ENDHLSL
        }
        Pass {
            Tags { "LightMode" = "ShadowCaster" }
            ColorMask 0 ZClip [_ZClip]
            HLSLPROGRAM
            #pragma target 4.5
            #pragma vertex place
            #pragma fragment depthOnly
            #pragma shader_feature_local _IMPOSTOR
            #pragma multi_compile_instancing
            #define COPPICE_SHADOW_PASS
            #include "CoppiceHighDefinition.hlsl"
            ENDHLSL
        }
        Pass {
            Tags { "LightMode" = "DepthForwardOnly" }
            ColorMask 0
            HLSLPROGRAM
            #pragma target 4.5
            #pragma vertex place
            #pragma fragment depthOnly
            #pragma shader_feature_local _IMPOSTOR
            #pragma multi_compile_instancing
            #include "CoppiceHighDefinition.hlsl"
            ENDHLSL
        }
    }
    SubShader {
        Tags { "Queue" = "AlphaTest" "DisableBatching" = "True" }
        Cull [_Cull]
        Pass {
            Tags { "LightMode" = "ForwardBase" }
            CGPROGRAM
            #pragma target 3.5
            #pragma vertex place
            #pragma fragment shade
            #pragma shader_feature_local _IMPOSTOR
            #pragma multi_compile_instancing
            #pragma multi_compile_fwdbase nolightmap nodirlightmap nodynlightmap novertexlight
            #pragma multi_compile_fog
            #define COPPICE_LIT_PASS
            #include "CoppiceBuiltIn.hlsl"
            ENDCG
        }
        Pass {
            Tags { "LightMode" = "ShadowCaster" }
            CGPROGRAM
            #pragma target 3.5
            #pragma vertex place
            #pragma fragment depthOnly
            #pragma shader_feature_local _IMPOSTOR
            #pragma multi_compile_instancing
            #pragma multi_compile_shadowcaster
            #define COPPICE_SHADOW_PASS
            #include "CoppiceBuiltIn.hlsl"
            ENDCG
        }
    }
}
