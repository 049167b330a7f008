// World Position Offset for a Coppice plant, after coppice_rules.hlsl. Unreal has centimetres, and its Y and Z are
// Coppice's Z and Y. AxisX and AxisY are the plant's own in the world, with its scale.

float scale = length(AxisX);
float3x3 axes = float3x3(AxisX, cross(AxisX, AxisY) / scale, AxisY) / scale;
float3 rest = 0.01 * mul(axes, Position - Foot) / scale;
float3 opened = rest;
float4 weights = float4(sheet.z > 0.5 ? UV4 : UV1, UV2);
float lean = UV3.x;
float shown = rules.presence(species, Calendar, weights.w);
// In a shadow pass the eye is the light.
Eye = normalize(mul(axes, ResolvedView.ViewToClip[3][3] < 1.0 ? Camera - Position : -ResolvedView.ViewForward));
if (IsImpostor > 0.5) {
    // Its billboard opens toward the eye, and its crossed cards shrink to nothing.
    float2 corner = rules.billboardPlace(UV0, sheet.xy).xy;
    opened += rules.billboardOffset(Eye, corner, weights.xy);
    shown = step(0.000001, weights.x);
    weights = float4(0.0, 0.0, 0.0, 0.0);
    lean = 0.5 - 0.5 * corner.y;
} else if (ResolvedView.ViewToClip[3][3] < 1.0) {
    float pixel = 0.02 * distance(Camera, Position) / (scale * ResolvedView.ViewToClip[1][1] * Screen.y);
    opened += mul(axes, Facing) * rules.limbSwelling(pixel, rest.y / max(lean, 0.02), weights);
}
float heading = radians(Breeze.y);
float4 timing = float4(Seconds * Timing.x, Timing.y, Timing.z * Timing.x, 0.0);
float3 moved = rules.swayed(Breeze, timing, response, mul(axes, float3(cos(heading), sin(heading), 0.0)), 0.01 * mul(axes, Foot), opened, weights, lean);
return 100.0 * scale * mul(shown * moved - rest, axes);
