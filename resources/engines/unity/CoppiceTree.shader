// Draws a Coppice tree in the wind, in Unity's Universal Render Pipeline. CoppiceSetup.cs assigns it.
// Keep CoppiceWind.hlsl beside it. Do not mark the tree Batching Static, since the wind needs its own origin.
Shader "Coppice/Tree" {
    Properties {
        [MainTexture][NoScaleOffset] _BaseMap("Colour", 2D) = "white" {}
        [NoScaleOffset] _NormalMap("Normal", 2D) = "bump" {}
        [NoScaleOffset] _RoughnessMap("Translucency (R), roughness (G)", 2D) = "white" {}
        _Weather("Wind strength, direction, turbulence, gusts", Vector) = (0.2, 90, 0.4, 0.5)
        _Response("Lean, sway, flutter, pace", Vector) = (1, 1, 1, 1)
        _Cutoff("Alpha cutoff", Range(0, 1)) = 0
        [ToggleUI] _Impostor("Impostor", Float) = 0
        [Enum(UnityEngine.Rendering.CullMode)] _Cull("Cull", Float) = 2
    }
    SubShader {
        Tags { "RenderPipeline" = "UniversalPipeline" "Queue" = "AlphaTest" "DisableBatching" = "True" }
        Cull [_Cull]

        HLSLINCLUDE
        #include "Packages/com.unity.render-pipelines.universal/ShaderLibrary/Core.hlsl"
        #include "Packages/com.unity.render-pipelines.universal/ShaderLibrary/Lighting.hlsl"
        #include "CoppiceWind.hlsl"

        TEXTURE2D(_BaseMap); SAMPLER(sampler_BaseMap);
        TEXTURE2D(_NormalMap); SAMPLER(sampler_NormalMap);
        TEXTURE2D(_RoughnessMap); SAMPLER(sampler_RoughnessMap);
        CBUFFER_START(UnityPerMaterial)
            float4 _Weather, _Response;
            float _Cutoff, _Impostor;
        CBUFFER_END

        struct Corner {
            float3 position : POSITION;
            float3 normal : NORMAL;
            float4 tangent : TANGENT;
            float4 tint : COLOR;
            float2 uv : TEXCOORD0;
            float2 uv1 : TEXCOORD1;
            float2 uv2 : TEXCOORD2;
            float2 uv3 : TEXCOORD3;
            UNITY_VERTEX_INPUT_INSTANCE_ID
        };

        struct Placed {
            float4 screen : SV_POSITION;
            float2 uv : TEXCOORD0;
            float3 world : TEXCOORD1;
            float3 normal : TEXCOORD2;
            float4 tangent : TEXCOORD3;
            float4 tintAndFog : TEXCOORD4;
        };

        // `toLight` is zero except in a shadow pass, where an impostor turns to the light to cast its whole outline.
        Placed placeFor(Corner v, float3 toLight) {
            UNITY_SETUP_INSTANCE_ID(v);
            float4x4 worldFromTree = GetObjectToWorldMatrix();
            float shown = 1.0;
            if (_Impostor > 0.5) {
                // Its billboard opens toward the eye, and its crossed cards shrink to nothing. The importers mirror X,
                // and turn V into 1 - V.
                float3 mirror = float3(-1.0, 1.0, 1.0);
                float3 toCamera = GetWorldSpaceViewDir(TransformObjectToWorld(v.position));
                float3 eye = mirror * normalize(coppiceInTree(any(toLight) ? toLight : toCamera, worldFromTree));
                float2 cell = impostorCell(eye);
                float2 corner = float2(2.0 * v.uv.x - 1.0, 1.0 - 2.0 * v.uv.y);
                float2 uv = impostorUv(cell, corner);
                shown = step(v.normal.y, -0.5);
                v.position += mirror * billboardOffset(eye, cell, corner, float2(v.uv1.x, 1.0 - v.uv1.y));
                v.normal = mirror * eye;
                v.tangent.xyz = mirror * billboardRight(eye, cell);
                v.uv1 = float2(0.0, 1.0);
                v.uv3.x = v.uv.y;
                v.uv = float2(uv.x, 1.0 - uv.y);
            }
            Placed o;
            o.world = TransformObjectToWorld(
                shown * coppicePlace(v.position, v.uv1, v.uv2, v.uv3, worldFromTree, _Time.y, _Weather, _Response));
            o.screen = TransformWorldToHClip(o.world);
            o.uv = v.uv;
            o.normal = TransformObjectToWorldNormal(v.normal);
            o.tangent = float4(TransformObjectToWorldDir(v.tangent.xyz), v.tangent.w * GetOddNegativeScale());
            o.tintAndFog = float4(v.tint.rgb, ComputeFogFactor(o.screen.z));
            return o;
        }

        Placed place(Corner v) { return placeFor(v, float3(0.0, 0.0, 0.0)); }

        float3 cutOutColor(Placed i) {
            float4 color = SAMPLE_TEXTURE2D(_BaseMap, sampler_BaseMap, i.uv);
            clip(color.a - _Cutoff);
            return color.rgb * i.tintAndFog.rgb;
        }

        float4 depthOnly(Placed i) : SV_Target {
            cutOutColor(i);
            return i.screen.zzzz;
        }
        ENDHLSL

        Pass {
            Tags { "LightMode" = "UniversalForwardOnly" }
            HLSLPROGRAM
            #pragma vertex place
            #pragma fragment shade
            #pragma multi_compile _ _MAIN_LIGHT_SHADOWS _MAIN_LIGHT_SHADOWS_CASCADE
            #pragma multi_compile_fragment _ _SHADOWS_SOFT
            #pragma multi_compile_fog
            #pragma multi_compile_instancing

            float4 shade(Placed i) : SV_Target {
                float3 color = cutOutColor(i);
                float4 surface = SAMPLE_TEXTURE2D(_RoughnessMap, sampler_RoughnessMap, i.uv);
                // X is in red or in alpha, by how the map was imported; the other is 1.
                float4 texel = SAMPLE_TEXTURE2D(_NormalMap, sampler_NormalMap, i.uv);
                float2 tilt = 2.0 * float2(texel.r * texel.a, texel.g) - 1.0;
                // Back faces keep the normal, which is bent out of the crown.
                float3 bitangent = i.tangent.w * cross(i.normal, i.tangent.xyz);
                float3 normal = normalize(tilt.x * i.tangent.xyz + tilt.y * bitangent +
                                          sqrt(saturate(1.0 - dot(tilt, tilt))) * i.normal);

                Light sun = GetMainLight();
                // The card turned to the sun would shade half of the one turned to the eye.
                float lit = _Impostor > 0.5 ? 1.0 : lerp(MainLightRealtimeShadow(TransformWorldToShadowCoord(i.world)),
                                                         1.0, GetMainLightShadowFade(i.world));
                float toSun = dot(normal, sun.direction);
                float through = _Cutoff > 0.0 ? surface.r * saturate(-toSun) : 0.0;
                float3 halfway = normalize(sun.direction + GetWorldSpaceNormalizeViewDir(i.world));
                float gloss = 1.0 - surface.g;
                float shine = 0.2 * gloss * pow(saturate(dot(normal, halfway)), exp2(1.0 + 8.0 * gloss));
                color = color * SampleSH(normal) + sun.color * lit * ((color + shine) * saturate(toSun) + color * through);
                return float4(MixFog(color, i.tintAndFog.w), 1.0);
            }
            ENDHLSL
        }
        Pass {
            Tags { "LightMode" = "ShadowCaster" }
            ColorMask 0
            HLSLPROGRAM
            #pragma vertex placeShadow
            #pragma fragment depthOnly
            #pragma multi_compile_instancing

            float3 _LightDirection;

            Placed placeShadow(Corner v) {
                Placed o = placeFor(v, _LightDirection);
                o.screen = TransformWorldToHClip(ApplyShadowBias(o.world, o.normal, _LightDirection));
                #if UNITY_REVERSED_Z
                    o.screen.z = min(o.screen.z, UNITY_NEAR_CLIP_VALUE * o.screen.w);
                #else
                    o.screen.z = max(o.screen.z, UNITY_NEAR_CLIP_VALUE * o.screen.w);
                #endif
                return o;
            }
            ENDHLSL
        }
        Pass {
            Tags { "LightMode" = "DepthOnly" }
            ColorMask R
            HLSLPROGRAM
            #pragma vertex place
            #pragma fragment depthOnly
            #pragma multi_compile_instancing
            ENDHLSL
        }
        Pass {
            Tags { "LightMode" = "DepthNormalsOnly" }
            HLSLPROGRAM
            #pragma vertex place
            #pragma fragment normals
            #pragma multi_compile_instancing

            float4 normals(Placed i) : SV_Target {
                cutOutColor(i);
                return float4(normalize(i.normal), 0.0);
            }
            ENDHLSL
        }
    }
}
