// Wind for a Coppice tree in Unreal 5. Paste all of this into a material's Custom node with output type Float 3, and
// connect that to World Position Offset. Give the node these inputs:
//   Position       Absolute World Position, excluding material offsets
//   Foot           (0, 0, 0) through TransformPosition, from local (or instance) space to absolute world space
//   UV1, UV2, UV3  TexCoord 1, 2 and 3
//   Seconds        Time
//   Weather        Four numbers: strength, yaw in degrees, turbulence and gusts, such as (0.2, 0, 0.4, 0.5)
//   Response       Four numbers: lean, sway, flutter and pace, from "wind" in the .tree.json

@WIND_RULES@

// Unreal has Z up and centimetres. Its glTF importer swaps Y with Z, and leaves V alone.
Wind breeze = {float3(cos(radians(Weather.y)), 0.0, sin(radians(Weather.y))), Weather.x, Seconds, Weather.z, Weather.w,
               0.0, 12.0, Response.x, Response.y, Response.z, Response.w};
float3 rest = 0.01 * (Position - Foot).xzy;
Rules rules;
return 100.0 * (rules.blown(breeze, 0.01 * Foot.xzy, rest, float4(UV1, UV2), UV3.x) - rest).xzy;
