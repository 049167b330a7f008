#pragma once

#include "app/preview/repack.h"

#include <QColor>

namespace Qt3DCore {
class QEntity;
}

namespace coppice::preview {

inline constexpr QColor skyColor(166, 200, 236);

/// Swaps the material that Qt3D imported, which cuts nothing out and ignores COLOR_0, for one with the same textures.
void replaceMaterial(Qt3DCore::QEntity& entity, const Surface& surface);

/// Bare earth at height 0, shaded under a crown of that radius, and fading into the sky at `reach` metres.
void addGround(Qt3DCore::QEntity& parent, float crownRadius, float reach);

} // namespace coppice::preview
