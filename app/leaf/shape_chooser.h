#pragma once

#include <optional>
#include <vector>

class QWidget;

namespace coppice {

struct Drawing;

/// Asks which shapes of a drawing make up the leaf. None if the artist cancels.
std::optional<std::vector<bool>> chooseShapes(QWidget& parent, const Drawing& drawing, std::vector<bool> chosen);

} // namespace coppice
