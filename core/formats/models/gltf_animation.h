#pragma once

#include "core/formats/models/gltf_document.h"

namespace coppice {

/// Whether the primitive moves, and has few enough instances for each to be a joint.
bool isAnimatable(const Primitive& primitive);

/// Adds the primitive as a skinned mesh at the scene's root, with a joint for each instance, and their keyframes to the
/// file's one animation.
void addAnimated(GltfDocument& document, const Primitive& primitive, tinygltf::Primitive stored,
                 const std::string& name);

} // namespace coppice
