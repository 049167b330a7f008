// Turns the impostor of a Coppice tree to the camera in Unreal 5. Paste all of this into a Custom node with output type
// Float 3, Transform its result from local to world space, and connect that to World Position Offset. Set the
// material's Opacity Mask Clip Value to 0.5. Give the node these inputs:
//   Position  Pre-Skinned Local Position
//   Facing    Pre-Skinned Local Normal
//   UV1       TexCoord 1
//   Eye       Camera Position through TransformPosition, from absolute world space to local (or instance) space

@IMPOSTOR_RULES@

// Unreal has Z up.
Rules rules;
float3 widened = rules.cardWidened(Position.xzy, UV1.y);
return rules.cardShown(Facing.xzy, Eye.xzy) * rules.cardTurned(widened, Facing.xzy, Eye.xzy).xzy - Position;
