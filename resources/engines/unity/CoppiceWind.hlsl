// Wind and impostor for a Coppice tree in Unity. Keep it beside CoppiceTree.shader, which includes it.
// For another pipeline, include it in a shader of your own and call coppicePlace on each vertex.
#ifndef COPPICE_WIND_INCLUDED
#define COPPICE_WIND_INCLUDED

@WIND_RULES@
@IMPOSTOR_RULES@

// A world vector along the tree's own axes.
float3 coppiceInTree(float3 v, float4x4 worldFromTree) {
    return mul(v, (float3x3)worldFromTree) / length(mul((float3x3)worldFromTree, float3(1.0, 0.0, 0.0)));
}

// `weather` is strength, degrees from +Z toward +X, turbulence and gusts. `response` is lean, sway, flutter and pace.
float3 coppicePlace(float3 position, float2 uv1, float2 uv2, float2 uv3, float4x4 worldFromTree, float seconds,
                    float4 weather, float4 response) {
    // The glTF importers mirror X, and turn V into 1 - V in every UV set.
    float3 mirror = float3(-1.0, 1.0, 1.0);
    float4 weights = float4(uv1.x, 1.0 - uv1.y, uv2.x, 1.0 - uv2.y);
    float heading = radians(weather.y);
    Wind wind = {mirror * levelToward(coppiceInTree(float3(sin(heading), 0.0, cos(heading)), worldFromTree)),
                 weather.x, seconds, weather.z, weather.w, 0.0, 12.0, response.x, response.y, response.z, response.w};
    float3 foot = coppiceInTree(mul(worldFromTree, float4(0.0, 0.0, 0.0, 1.0)).xyz, worldFromTree);
    return mirror * blown(wind, mirror * foot, mirror * position, weights, uv3.x);
}

#endif
