#pragma once

#include "core/terrain/texture/ground_textures.h"

namespace coppice {

/// The forest floor: old leaves and moss, `side` texels across.
GroundTexture paintLeafLitter(int side);

} // namespace coppice
