#include "core/plant/outlines/drawing_builder.h"

#include "core/base/limits.h"
#include "core/base/path_data.h"
#include "core/base/text.h"
#include "core/plant/leaf/mask.h"

namespace coppice {
namespace {

std::optional<Vec2> pointIn(std::string_view text) {
    const std::optional<float> x = takeNumber(text);
    const std::optional<float> y = takeNumber(text);
    return x && y ? std::optional(Vec2(*x, *y)) : std::nullopt;
}

} // namespace

void DrawingBuilder::refuse(pugi::xml_node element, const std::string& cause) {
    if (!m_error) {
        m_error = Error::badInput(cause).at(m_source + ":" + std::to_string(lineOf(element)));
    }
}

bool DrawingBuilder::enter(pugi::xml_node element, int depth) {
    for (const pugi::xml_attribute attribute : element.attributes()) {
        m_bytes += std::string_view(attribute.value()).size();
    }
    if (depth > limits::textNesting) {
        refuse(element,
               fill(translate("coppice", "a clone holds itself, or clones are nested deeper than the limit of %1"),
                    {std::to_string(limits::textNesting)}));
    } else if (++m_visits > limits::textValues || m_bytes > limits::textFileBytes || m_nodes > limits::drawingNodes ||
               m_shapes.size() >= limits::drawingShapes) {
        refuse(element, fill(translate("coppice", "with its clones expanded, the drawing passes the limit of %1 "
                                                  "shapes, %2 nodes or %3 MB; simplify it"),
                             {std::to_string(limits::drawingShapes), std::to_string(limits::drawingNodes),
                              std::to_string(limits::textFileBytes >> 20U)}));
    }
    return !m_error && !m_cancel.isCancelled();
}

std::vector<Contour> DrawingBuilder::pathOf(pugi::xml_node element, std::string_view data) {
    Result<std::vector<Contour>> contours = parsePathData(data == "none" ? "" : data);
    if (!contours) {
        refuse(element, contours.error().message);
        return {};
    }
    return std::move(*contours);
}

void DrawingBuilder::add(pugi::xml_node element, DrawnShape shape, const std::string& markerPrefix) {
    for (const Contour& contour : shape.contours) {
        m_nodes += contour.nodes.size();
    }
    const QRectF box = shape.transform.mapRect(QRectF(-1, -1, 2, 2));
    const bool isSane = shape.transform.determinant() != 0 &&
                        std::abs(box.left()) + std::abs(box.top()) + box.width() + box.height() < 1e15;
    if (shape.contours.empty() || !isSane || (!shape.isFilled && shape.stroke.style() == Qt::NoPen)) {
        return;
    }
    const std::string_view id = attributeOf(element, "id");
    shape.name = element.name() + (id.empty() ? "" : " " + std::string(id));
    const std::optional<Vec2> stalk = pointIn(attributeOf(element, markerPrefix + "stalk"));
    const std::optional<Vec2> tip = pointIn(attributeOf(element, markerPrefix + "tip"));
    if (stalk && tip) {
        shape.markers = {{}, *stalk, *tip, attributeOf(element, markerPrefix + "mirror") == "true"};
    }
    m_shapes.push_back(std::move(shape));
}

std::shared_ptr<const QPainterPath> DrawingBuilder::clipFrom(const std::function<void()>& draw, bool isMask) {
    std::vector<DrawnShape> shapes = std::exchange(m_shapes, {});
    draw();
    std::swap(shapes, m_shapes);
    QPainterPath area;
    for (const DrawnShape& shape : shapes) {
        QPainterPath path = shape.path();
        if (!shape.isFilled) {
            path = shape.transform.map(QPainterPathStroker(shape.stroke).createStroke(toQt(shape.contours)));
        }
        const bool isDark = isMask && shape.color && qGray(*shape.color) < 60;
        constexpr int mostForExactUnion = 2000; // Its cost grows with the square.
        if (area.elementCount() + path.elementCount() < mostForExactUnion) {
            area = isDark ? area.subtracted(path) : area.united(path);
        } else if (!isDark) {
            area.setFillRule(shape.rule);
            area.addPath(path);
        }
    }
    return std::make_shared<const QPainterPath>(area);
}

void DrawingBuilder::leaveOut(const std::string& what) {
    const std::string note = fill(translate("coppice", "left out: %1"), {what});
    if (std::ranges::count(m_notes, note) == 0) {
        m_notes.push_back(note);
    }
}

Result<Drawing> DrawingBuilder::finish(std::optional<QRectF> page, std::string_view settings) {
    if (m_error || m_cancel.isCancelled()) {
        return m_error.value_or(Error::cancelled());
    }
    return Drawing{std::move(m_shapes), page && !page->isEmpty() ? page : std::nullopt, std::string(settings),
                   std::move(m_notes)};
}

Contour roundedBox(Vec2 corner, Vec2 size, Vec2 radii) {
    constexpr float handle = 0.55228F; // Of a cubic that follows a quarter circle.
    radii = radii.x > 0 && radii.y > 0 ? glm::min(radii, size / 2.0F) : Vec2(0);
    Contour box;
    Vec2 heading(1, 0);
    for (const Vec2 share : {Vec2(1, 0), Vec2(1, 1), Vec2(0, 1), Vec2(0, 0)}) {
        const Vec2 apex = corner + size * share;
        const Vec2 next(-heading.y, heading.x);
        const Vec2 from = apex - heading * radii;
        const Vec2 to = apex + next * radii;
        if (radii.x > 0) {
            box.nodes.push_back({from, Segment::Cubic, lerp(from, apex, handle), lerp(to, apex, handle)});
        }
        if (glm::dot(glm::abs(next), size - 2.0F * radii) > 0) {
            box.nodes.push_back({to});
        }
        heading = next;
    }
    return box;
}

} // namespace coppice
