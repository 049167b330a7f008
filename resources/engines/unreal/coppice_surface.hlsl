// The base colour of a Coppice plant, and its other outputs, after coppice_rules.hlsl. An impostor's normal is in the
// world, and any other in tangent space.

float2 sides;
color_map.GetDimensions(sides.x, sides.y);
// Unreal's glTF importer stores vertex colours as sRGB.
float3 tint = TintIsEncoded > 0.5 ? pow(max(Tint, 0.0), 2.2) : Tint;
Texel texel;
Emission = float3(0.0, 0.0, 0.0);
Occlusion = 1.0;
if (IsImpostor > 0.5) {
    float2 size = sheet.z > 0.5 ? UV4 : UV1;
    float4 place = rules.billboardPlace(UV0, sheet.xy);
    float2 footprints = fwidth(place.xy);
    float footprint = min(footprints.x, footprints.y);
    float2 cell = rules.impostorCell(Eye, rules.impostorChance(place.xy, footprint));
    float4 ray = rules.impostorRay(Eye, rules.billboardOffset(Eye, place.xy, size), cell, size);
    float2 uv = (place.zw + rules.impostorUvAt(cell, ray, 0.5)) / sheet.xy;
    float depth = rules.depthInSeason(species, Calendar, Texture2DSampleLevel(normal_map, normal_mapSampler, uv, 1.0).a,
                                      Texture2DSampleLevel(year_map, year_mapSampler, uv, 2.0).a);
    uv = (place.zw + rules.impostorUvAt(cell, ray, depth)) / sheet.xy;
    float mip = log2(0.5 * footprint * sides.x / (sheet.x * rules.impostorViewsAcross())) - 0.35;
    texel = rules.texelOf(Texture2DSampleLevel(color_map, color_mapSampler, uv, mip), Texture2DSampleLevel(normal_map, normal_mapSampler, uv, mip - 1.0),
                          Texture2DSampleLevel(roughness_map, roughness_mapSampler, uv, mip - 1.0), 1.0);
    texel = rules.weathered(texel, Texture2DSampleLevel(year_map, year_mapSampler, uv, mip), tint * lerp(float3(1.0, 1.0, 1.0), Shade, rules.leafShare(texel.translucency)), species, Calendar,
                            float4(0.0, rules.impostorNormal(cell, texel.normal).y, 0.45, mip), 3.0 * place.xy, 3.0 * footprint);
    float3 own = rules.impostorNormal(cell, texel.normal);
    float3 across = normalize(AxisX);
    Normal = across * own.x + float3(0.0, 0.0, own.y) + cross(float3(0.0, 0.0, 1.0), across) * own.z;
} else {
    float2 texels = fwidth(UV0 * sides);
    texel = rules.texelOf(Texture2DSample(color_map, color_mapSampler, UV0), Texture2DSample(normal_map, normal_mapSampler, UV0),
                          Texture2DSample(roughness_map, roughness_mapSampler, UV0), 0.0);
    texel = rules.weathered(texel, Texture2DSample(year_map, year_mapSampler, UV0), tint * lerp(float3(1.0, 1.0, 1.0), Shade, rules.leafShare(texel.translucency)), species, Calendar,
                            float4(UV2.y, Facing.z, UV3.y, log2(min(texels.x, texels.y) + 0.01)), 2.0 * UV0, length(fwidth(UV0)));
    texel.alpha *= rules.keptOnSheet(rules.edgeFadeOf(sheet.w), Ray, ddx(Ray), ddy(Ray), UV0, fwidth(UV0));
    // Unreal's green points down. It flips the normal on back faces, but a card's is bent out of the crown and must stay so.
    Normal = texel.normal * float3(1.0, -1.0, 1.0) * (sheet.w > 0.5 ? Side : 1.0);
    Emission = glow.rgb * Texture2DSample(emission_map, emission_mapSampler, UV0).rgb;
    Occlusion = Texture2DSample(occlusion_map, occlusion_mapSampler, UV0).r;
}
Mask = texel.alpha;
Roughness = texel.roughness;
Through = texel.color * rules.lightThrough(texel, glow.w);
return texel.color;
