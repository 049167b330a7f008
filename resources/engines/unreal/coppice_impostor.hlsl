// Turns the impostor of a Coppice tree to the camera in Unreal 5. Paste all of this into a Custom node with output type
// Float 3, Transform its result from local to world space, and connect that to World Position Offset. Set the
// material's Opacity Mask Clip Value to 0.5. Give the node these inputs:
//   Position  Pre-Skinned Local Position
//   Facing    Pre-Skinned Local Normal
//   UV1       TexCoord 1
//   Eye       Camera Position through TransformPosition, from absolute world space to local (or instance) space

// World Position Offset cannot change UVs or normals, so this shows the crossed card that best faces the eye, and the
// level one from over 40 degrees up. Unreal has Z up.
float2 bearing = length(Eye.xy) > 0.00001 ? normalize(Eye.xy) : float2(0.0, 1.0);
// Rounding the bearing first leaves no angle with two cards or none. 0.3827 is the sine of 22.5 degrees.
float2 best = normalize(sign(bearing) * step(0.3827, abs(bearing)));
bool isLevel = Facing.z > 0.5;
float shown = isLevel ? step(0.643 * length(Eye), Eye.z) : step(0.9, dot(Facing.xy, best));
float2 wide = Position.xy * UV1.y; // The cards are stored narrower.
float c = dot(Facing.xy, bearing);
float s = Facing.x * bearing.y - Facing.y * bearing.x;
float2 turned = isLevel ? wide : float2(c * wide.x - s * wide.y, s * wide.x + c * wide.y);
return shown * float3(turned, Position.z) - Position;
