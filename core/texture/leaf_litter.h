#pragma once

#include "core/texture/ground_textures.h"

namespace coppice {

/// The forest floor: old leaves and moss, `side` texels across.
GroundTexture paintLeafLitter(int side);

} // namespace coppice
