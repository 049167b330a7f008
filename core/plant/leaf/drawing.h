#pragma once

#include "core/base/cancel.h"
#include "core/plant/spec/leaf_outline.h"

#include <QPainterPath>
#include <QPen>

#include <memory>
#include <optional>

namespace coppice {

/// One visible shape of a vector file.
struct DrawnShape {
    std::string name;
    std::vector<Contour> contours;
    QTransform transform; ///< From its contours to the page.
    Qt::FillRule rule = Qt::WindingFill;
    bool isFilled = false;
    QPen stroke{Qt::NoPen};
    std::optional<QRgb> color;                              ///< None for a gradient.
    std::vector<std::shared_ptr<const QPainterPath>> clips; ///< On the page.
    std::optional<LeafOutline> markers;                     ///< In files that Coppice wrote. Its contours are empty.
    bool isImage = false; ///< The outline of an embedded one, which may only be there to trace over.

    /// On the page, without its stroke.
    [[nodiscard]] QPainterPath path() const;
};

struct Drawing {
    std::vector<DrawnShape> shapes; ///< Later ones lie on top.
    std::optional<QRectF> page;
    std::string settings;                ///< PATH=VALUE pairs, parted by semicolons, that go with a library outline.
    std::vector<std::string> notes = {}; ///< What the file shows and the shapes do not.
};

/// Which shapes belong to the leaf: all but backdrops, frames and what lies off the page.
std::vector<bool> guessLeafShapes(const Drawing& drawing);

/// The outlines of a drawing that Coppice wrote, exactly as they were; none for any other drawing.
std::vector<LeafOutline> markedOutlines(const Drawing& drawing, const std::vector<bool>& chosen);

/// The union of the chosen shapes, scaled to lie between 0 and 100. A closed stroke counts as filled, and so do open
/// ones that enclose the leaf together. A single clean path keeps its own nodes; anything else is traced and fitted
/// with curves.
Result<std::vector<Contour>> silhouetteOf(const Drawing& drawing, const std::vector<bool>& chosen,
                                          const CancelToken& cancel);

} // namespace coppice
