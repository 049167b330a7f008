#pragma once

#include "app/viewport/projection.h"
#include "core/plant/grow/skeleton.h"

#include <QColor>

class QPainter;

namespace coppice {

/// Lights up a branch from the share `from` on, and more faintly all that it carries there, through whatever hides it.
void paintBranch(QPainter& painter, const Projection& view, const Skeleton& skeleton, std::uint32_t branch, float from,
                 QColor color);

/// Whether each branch is that one or stands on it beyond `from`.
std::vector<bool> carriedBy(const Skeleton& skeleton, std::uint32_t branch, float from = 0);

} // namespace coppice
