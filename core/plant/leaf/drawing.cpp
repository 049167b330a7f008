#include "core/plant/leaf/drawing.h"

#include "core/base/text.h"
#include "core/plant/leaf/mask.h"
#include "core/plant/leaf/outline_region.h"

#include <QPainter>

#include <numeric>

namespace coppice {
namespace {

constexpr int tracingPixels = 2000;
constexpr float drawingSize = 100;

qreal areaOf(const QRectF& box) {
    return box.width() * box.height();
}

QRectF boxOf(const DrawnShape& shape) {
    const qreal reach = shape.stroke.style() == Qt::NoPen ? 0 : shape.stroke.widthF() * 0.75;
    QRectF box = shape.path().boundingRect();
    const QRectF pen = shape.transform.mapRect(QRectF(0, 0, reach, reach));
    box.adjust(-pen.width(), -pen.height(), pen.width(), pen.height());
    for (const auto& clip : shape.clips) {
        box &= clip->boundingRect();
    }
    return box;
}

/// Whether a clip gives it another shape, and does not just crop it to a box.
bool isShapedByClip(const DrawnShape& shape) {
    QRectF box = boxOf(shape);
    box.adjust(box.width() / 20, box.height() / 20, -box.width() / 20, -box.height() / 20);
    return !std::ranges::all_of(shape.clips, [&](const auto& clip) { return clip->contains(box); });
}

/// A rectangle or a disc that spans the page, or that holds a drawing which is more than a few veins.
bool isBackdrop(const Drawing& drawing, std::size_t index, const std::vector<QRectF>& boxes) {
    const DrawnShape& shape = drawing.shapes[index];
    if (shape.markers || shape.contours.size() != 1 || shape.contours[0].nodes.size() > 16 || isShapedByClip(shape)) {
        return false;
    }
    const QRectF own = shape.path().boundingRect();
    const qreal fullness =
        std::abs(static_cast<qreal>(signedArea(shape.contours[0])) * shape.transform.determinant()) / areaOf(own);
    const bool isRectangle = fullness > 0.9;
    const bool isDisc =
        std::abs(fullness - std::numbers::pi / 4) < 0.006 && std::abs(own.width() / own.height() - 1) < 0.03;
    QRectF rest;
    qreal restFilled = 0;
    for (std::size_t other = shape.isFilled ? index + 1 : 0; other < boxes.size() && (isRectangle || isDisc); ++other) {
        if (other != index && boxes[other].intersects(own)) {
            rest |= boxes[other];
            restFilled += drawing.shapes[other].isFilled ? areaOf(boxes[other]) : 0;
        }
    }
    const bool spansPage = drawing.page && areaOf(boxes[index] & *drawing.page) > 0.7 * areaOf(*drawing.page);
    const bool holdsRest = areaOf(rest & own) > 0.9 * areaOf(rest);
    if (isRectangle) {
        return !rest.isEmpty() && (spansPage || (holdsRest && areaOf(rest) > 0.05 * areaOf(own)));
    }
    return isDisc && (spansPage || holdsRest) && restFilled > 0.12 * areaOf(own);
}

void paintShape(QPainter& painter, const DrawnShape& shape, const QTransform& toPixels) {
    painter.setTransform(toPixels);
    painter.setClipping(false);
    for (const auto& clip : shape.clips) {
        painter.setClipPath(*clip, painter.hasClipping() ? Qt::IntersectClip : Qt::ReplaceClip);
    }
    painter.setTransform(shape.transform * toPixels);
    std::vector<Contour> filled;
    std::ranges::copy_if(shape.contours, std::back_inserter(filled), [&](const Contour& contour) {
        const float gap = glm::distance(contour.nodes.front().point, contour.nodes.back().point);
        return shape.isFilled || !contour.isOpen || gap < static_cast<float>(shape.stroke.widthF());
    });
    painter.fillPath(toQt(filled, shape.rule), Qt::black);
    if (shape.stroke.style() != Qt::NoPen) {
        QPainterPath line;
        for (const Contour& contour : shape.contours) {
            line.addPath(toQt({contour}));
            if (!contour.isOpen) {
                line.closeSubpath();
            }
        }
        painter.strokePath(line, shape.stroke);
    }
}

/// Fills what open strokes enclose between them, if that is far more than all that is painted.
void fillBetweenStrokes(const Drawing& drawing, const std::vector<bool>& chosen, const PixelFrame& frame, Mask& mask) {
    constexpr std::size_t mostEnds = 200;
    std::vector<QPointF> ends;
    for (std::size_t i = 0; i < chosen.size(); ++i) {
        const DrawnShape& shape = drawing.shapes[i];
        for (const Contour& contour : shape.contours) {
            if (chosen[i] && !shape.isFilled && contour.isOpen && ends.size() < mostEnds) {
                const QTransform toPixels = shape.transform * frame.transform();
                ends.insert(ends.end(), {toPixels.map(toQt(contour.nodes.front().point)),
                                         toPixels.map(toQt(contour.nodes.back().point))});
            }
        }
    }
    if (ends.empty()) {
        return;
    }
    Mask closed = mask;
    QImage canvas = borrowedQImage(closed);
    QPainter painter(&canvas);
    painter.setPen(QPen(Qt::black, 3, Qt::SolidLine, Qt::RoundCap));
    const qreal widestGap = 0.05 * std::max(mask.width(), mask.height());
    for (std::size_t one = 0; one < ends.size(); ++one) {
        for (std::size_t other = 0; other < one; ++other) {
            if (const QLineF gap(ends[one], ends[other]); gap.length() < widestGap) {
                painter.drawLine(gap); // Strokes drawn by hand seldom meet.
            }
        }
    }
    std::vector<Ring> rings = traceMask(closed);
    std::erase_if(rings, [](const Ring& ring) { return signedArea(ring) < 0; });
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillPath(toQt(rings, Qt::WindingFill), Qt::black);
    painter.end();
    const auto sumOf = [](const Mask& coverage) {
        return std::accumulate(coverage.cells().begin(), coverage.cells().end(), 0.0);
    };
    if (sumOf(closed) > 2 * sumOf(mask)) {
        mask = std::move(closed);
    }
}

/// The shape's own contours in pixels, if they alone give the mask.
std::optional<std::vector<Contour>> ownContours(const DrawnShape& shape, const PixelFrame& frame, const Mask& mask,
                                                std::size_t rings) {
    if (shape.contours.size() != rings || rings > 50) {
        return std::nullopt;
    }
    std::vector<Contour> contours = shape.contours;
    for (Contour& contour : contours) {
        contour.isOpen = false;
        transform(contour, [toPixels = shape.transform * frame.transform()](Vec2 point) {
            return fromQt(toPixels.map(toQt(point)));
        });
        if (contour.nodes.size() > 400 || crossesItself(flatten(contour, 0.3F))) {
            return std::nullopt;
        }
    }
    std::ranges::stable_sort(contours, {}, [](const Contour& contour) { return -std::abs(signedArea(contour)); });
    Mask own(mask.width(), mask.height());
    QImage canvas = borrowedQImage(own);
    QPainter painter(&canvas);
    painter.setRenderHint(QPainter::Antialiasing);
    for (Contour& contour : contours) {
        const glm::ivec2 first(contour.pointAt(0, 0.5F));
        contour.isHole = own.clamped(first.x, first.y) >= 128;
        painter.setCompositionMode(contour.isHole ? QPainter::CompositionMode_DestinationOut
                                                  : QPainter::CompositionMode_SourceOver);
        painter.fillPath(toQt({contour}), Qt::black);
    }
    const auto sum = [&](const auto& measure) {
        return std::inner_product(mask.cells().begin(), mask.cells().end(), own.cells().begin(), 0.0, std::plus(),
                                  measure);
    };
    const bool isSame = sum([](int a, int b) { return std::abs(a - b); }) < 0.002 * sum([](int a, int) { return a; });
    return isSame ? std::optional(contours) : std::nullopt;
}

} // namespace

QPainterPath DrawnShape::path() const {
    return transform.map(toQt(contours, rule));
}

std::vector<bool> guessLeafShapes(const Drawing& drawing) {
    std::vector<QRectF> boxes;
    std::ranges::transform(drawing.shapes, std::back_inserter(boxes), boxOf);
    const auto isOnPage = [&](const QRectF& box) { return !drawing.page || box.intersects(*drawing.page); };
    const bool usesPage = std::ranges::any_of(boxes, isOnPage);
    std::vector<bool> chosen(boxes.size());
    bool isLowest = true;
    for (std::size_t i = 0; i < boxes.size(); ++i) {
        // A backdrop lies under all else. A frame has no fill, and may come last.
        const bool mayBeBackdrop = isLowest ? i < 8 : !drawing.shapes[i].isFilled && i + 1 == boxes.size();
        chosen[i] = (!usesPage || isOnPage(boxes[i])) && !(mayBeBackdrop && isBackdrop(drawing, i, boxes));
        isLowest = isLowest && (!chosen[i] || drawing.shapes[i].isImage);
    }
    // An image under a drawing of about its size was there to be traced.
    QRectF drawn;
    for (std::size_t i = 0; i < boxes.size(); ++i) {
        drawn |= chosen[i] && !drawing.shapes[i].isImage ? boxes[i] : QRectF();
    }
    const bool hasBlade = std::ranges::any_of(drawing.shapes, [&](const DrawnShape& shape) {
        return chosen[&shape - drawing.shapes.data()] && !shape.isImage &&
               (shape.isFilled || !std::ranges::all_of(shape.contours, &Contour::isOpen));
    });
    for (std::size_t i = 0; i < boxes.size(); ++i) {
        const DrawnShape& shape = drawing.shapes[i];
        chosen[i] = chosen[i] &&
                    !(shape.isImage && hasBlade && areaOf(drawn) > 0.1 * areaOf(boxes[i]) && !isShapedByClip(shape));
    }
    return chosen;
}

std::vector<LeafOutline> markedOutlines(const Drawing& drawing, const std::vector<bool>& chosen) {
    std::vector<LeafOutline> outlines;
    for (std::size_t i = 0; i < drawing.shapes.size(); ++i) {
        const DrawnShape& shape = drawing.shapes[i];
        if (!chosen[i] || (shape.markers && shape.markers->isMirrored && shape.transform.determinant() < 0)) {
            continue; // The second is the reflection that shows other programs the whole leaf.
        }
        if (!shape.markers || !shape.clips.empty()) {
            return {};
        }
        LeafOutline& outline = outlines.emplace_back(*shape.markers);
        outline.contours = shape.contours;
        markHoles(outline.contours);
        const auto onPage = [&](Vec2 point) { return fromQt(shape.transform.map(toQt(point))); };
        outline.stalk = onPage(outline.stalk);
        outline.tip = onPage(outline.tip);
        for (Contour& contour : outline.contours) {
            transform(contour, onPage);
        }
        // Another program may have moved the path and left the markers behind.
        const Bounds box = boundsOf(outline.contours);
        const auto isNear = [&](Vec2 marker) {
            return glm::distance(marker, glm::clamp(marker, Vec2(box.low), Vec2(box.high))) <=
                   0.5F * glm::length(box.size());
        };
        if (!isNear(outline.stalk) || !isNear(outline.tip)) {
            return {};
        }
        orientContours(outline);
    }
    return outlines;
}

Result<std::vector<Contour>> silhouetteOf(const Drawing& drawing, const std::vector<bool>& chosen,
                                          const CancelToken& cancel) {
    const Error blank = Error::badInput(translate(
        "coppice", "nothing is drawn; an outline needs a visible shape, and text and linked images do not count"));
    QRectF box;
    qreal painted = 0;
    const DrawnShape* largest = nullptr;
    std::optional<QRgb> backdropColor;
    for (std::size_t i = 0; i < chosen.size(); ++i) {
        const DrawnShape& shape = drawing.shapes[i];
        if (chosen[i]) {
            box |= boxOf(shape);
            painted += areaOf(boxOf(shape));
            largest = largest == nullptr || areaOf(boxOf(shape)) > areaOf(boxOf(*largest)) ? &shape : largest;
        } else if (largest == nullptr && shape.isFilled && (!drawing.page || boxOf(shape).intersects(*drawing.page))) {
            backdropColor = shape.color;
        }
    }
    if (box.isEmpty()) {
        return blank;
    }
    // Thousands of layers over the whole drawing would take minutes at the full size.
    const qreal coarsening = std::clamp(std::sqrt(painted / areaOf(box) / 300), 1.0, 5.0);
    const PixelFrame frame({Vec3(fromQt(box.topLeft()), 0), Vec3(fromQt(box.bottomRight()), 0)},
                           qRound(tracingPixels / coarsening));
    Mask mask(frame.size.x, frame.size.y);
    QImage canvas = borrowedQImage(mask);
    QPainter painter(&canvas);
    painter.setRenderHint(QPainter::Antialiasing);
    for (std::size_t i = 0; i < chosen.size() && !cancel.isCancelled(); ++i) {
        // What is painted over the leaf in the backdrop's colour looks like a bite out of it.
        const DrawnShape& shape = drawing.shapes[i];
        const bool erases = backdropColor && shape.color == backdropColor && shape.isFilled &&
                            shape.stroke.style() == Qt::NoPen && largest->color != backdropColor;
        painter.setCompositionMode(erases ? QPainter::CompositionMode_DestinationOut
                                          : QPainter::CompositionMode_SourceOver);
        if (chosen[i]) {
            paintShape(painter, shape, frame.transform());
        }
    }
    painter.end();
    if (cancel.isCancelled()) {
        return Error::cancelled();
    }
    fillBetweenStrokes(drawing, chosen, frame, mask);
    std::vector<Ring> rings = traceMask(mask);
    std::erase_if(rings, [](const Ring& ring) { return std::abs(signedArea(ring)) < 30; });
    if (rings.empty()) {
        return blank;
    }
    const Bounds extent = boundsOf(rings);
    const float scale = drawingSize / std::max(extent.size().x, extent.size().y);
    const auto normalised = [&](Vec2 pixel) { return (pixel - Vec2(extent.centre())) * scale + drawingSize / 2; };
    if (std::optional<std::vector<Contour>> own = ownContours(*largest, frame, mask, rings.size())) {
        for (Contour& contour : *own) {
            transform(contour, [&](Vec2 pixel) { return rounded(normalised(pixel)); });
        }
        return *own;
    }
    for (Ring& ring : rings) {
        std::ranges::transform(ring, ring.begin(), normalised);
    }
    return fitContours(rings, 1.4F * scale);
}

} // namespace coppice
