// `Target` and `Extras` in render/scene/deferred_context.h.
layout(constant_id = 8) const int target = 0;
layout(constant_id = 9) const bool hasWater = false;
layout(constant_id = 10) const bool hasOverlay = false;
layout(constant_id = 11) const bool plays = false; // Or has burns.

layout(constant_id = 12) const int viewMode = 0;
layout(constant_id = 13) const bool hasGroundNormals = false;

// ViewMode's other values.
const int wireframeMode = 1;
const int skeletonMode = 2;
const int overdrawMode = 4;

const bool multisampled = target == 0;
const bool supersampled = target == 1;
const bool baking = target == 4; // An impostor's views.
