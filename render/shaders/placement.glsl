// `Placement` in render/model_view.h.
layout(push_constant) uniform Placement {
    vec3 foot;
    float fadeFrom;
    float fadeTo;
} placement;
