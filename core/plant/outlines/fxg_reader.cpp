#include "core/plant/leaf/mask.h"
#include "core/plant/outlines/drawing_builder.h"
#include "core/plant/outlines/svg_style.h"
#include "core/plant/outlines/vector_formats.h"

namespace coppice {
namespace {

struct FxgContext {
    QTransform transform;
    float alpha = 1;
    std::vector<std::shared_ptr<const QPainterPath>> clips;
    int depth = 0;
};

Vec2 pairOf(pugi::xml_node element, const char* x, const char* y, float fallback = 0) {
    return {parseLength(attributeOf(element, x), 0, fallback), parseLength(attributeOf(element, y), 0, fallback)};
}

float alphaOf(pugi::xml_node element) {
    return parseLength(attributeOf(element, "alpha"), 1, 1);
}

/// FXG wraps each value in an element named for its property, as in `<fill><SolidColor/></fill>`.
pugi::xml_node propertyOf(pugi::xml_node element, const char* name) {
    return element.child(name).find_child([](pugi::xml_node child) { return child.type() == pugi::node_element; });
}

QTransform transformOf(pugi::xml_node element) {
    if (const pugi::xml_node matrix = propertyOf(propertyOf(element, "transform"), "matrix"); !matrix.empty()) {
        const QPointF diagonal = toQt(pairOf(matrix, "a", "d", 1));
        const QPointF shear = toQt(pairOf(matrix, "b", "c"));
        const QPointF shift = toQt(pairOf(matrix, "tx", "ty"));
        return {diagonal.x(), shear.x(), shear.y(), diagonal.y(), shift.x(), shift.y()};
    }
    const QPointF pivot = toQt(pairOf(element, "transformX", "transformY"));
    const QPointF shift = toQt(pairOf(element, "x", "y")) + pivot;
    const QPointF scale = toQt(pairOf(element, "scaleX", "scaleY", 1));
    return QTransform::fromTranslate(shift.x(), shift.y())
        .rotate(static_cast<qreal>(parseLength(attributeOf(element, "rotation"), 0)))
        .scale(scale.x(), scale.y())
        .translate(-pivot.x(), -pivot.y());
}

class FxgReader {
public:
    FxgReader(const pugi::xml_document& document, const std::string& source, const CancelToken& cancel)
        : m_root(document.document_element()), m_builder(source, cancel) {
        for (const pugi::xml_node element : allElements(document)) {
            if (nameOf(element) == "Definition") {
                m_symbols.try_emplace(attributeOf(element, "name"), element);
            }
        }
    }

    Result<Drawing> run() {
        visit(m_root, {});
        return m_builder.finish(QRectF(QPointF(), toQt(pairOf(m_root, "viewWidth", "viewHeight"))),
                                attributeOf(m_root, "coppice:settings"));
    }

private:
    void visit(pugi::xml_node element, FxgContext context) {
        context.alpha *= alphaOf(element);
        if (!m_builder.enter(element, ++context.depth) || attributeOf(element, "visible") == "false" ||
            context.alpha < faintestOpacity) {
            return;
        }
        context.transform = transformOf(element) * context.transform;
        if (const pugi::xml_node mask = propertyOf(element, "mask"); !mask.empty()) {
            const auto area = m_builder.clipFrom(
                [&] {
                    visit(mask, {context.transform, 1, {}, context.depth});
                },
                attributeOf(element, "maskType") == "luminosity");
            if (!area->isEmpty()) {
                context.clips.push_back(area);
            }
        }
        // Symbols are placed by their name, which FXG 1 gives a prefix such as lib:.
        const auto symbol = m_symbols.find(nameOf(element).substr(nameOf(element).starts_with("lib:") ? 4 : 0));
        const bool isGroup = nameOf(element) == "Group" || nameOf(element) == "Graphic";
        if (isGroup || symbol != m_symbols.end()) {
            for (const pugi::xml_node child : childElements(isGroup ? element : symbol->second)) {
                visit(child, context);
            }
        } else {
            addShape(element, context);
        }
    }

    std::vector<Contour> contoursOf(pugi::xml_node element) {
        if (nameOf(element) == "Path") {
            return m_builder.pathOf(element, attributeOf(element, "data"));
        }
        if (nameOf(element) == "Line") {
            return {{{{pairOf(element, "xFrom", "yFrom")}, {pairOf(element, "xTo", "yTo")}}, false, true}};
        }
        const Vec2 size = pairOf(element, "width", "height");
        if ((nameOf(element) == "Rect" || nameOf(element) == "Ellipse") && size.x > 0 && size.y > 0) {
            const Vec2 radii = pairOf(element, "radiusX", "radiusY", pairOf(element, "radiusX", "radiusY").x);
            return {roundedBox(Vec2(0), size, nameOf(element) == "Rect" ? radii : size / 2.0F)};
        }
        return {};
    }

    void addShape(pugi::xml_node element, const FxgContext& context) {
        const auto shows = [&](pugi::xml_node paint) {
            return !paint.empty() && alphaOf(paint) * context.alpha >= faintestOpacity;
        };
        const pugi::xml_node fill = propertyOf(element, "fill");
        const pugi::xml_node stroke = propertyOf(element, "stroke");
        DrawnShape shape;
        shape.contours = contoursOf(element);
        shape.transform = context.transform;
        shape.clips = context.clips;
        shape.rule = attributeOf(element, "winding") == "nonZero" ? Qt::WindingFill : Qt::OddEvenFill;
        shape.isFilled =
            shows(fill) || (element == m_root && stroke.empty()); // A bare path is all that there is to see.
        if (nameOf(fill) == "SolidColor") {
            shape.color = parsePaint(attributeOf(fill, "color").empty() ? "black" : attributeOf(fill, "color")).color;
        }
        if (shows(stroke)) {
            const std::string_view caps = attributeOf(stroke, "caps");
            const std::string_view joints = attributeOf(stroke, "joints");
            shape.stroke =
                QPen(Qt::black, static_cast<qreal>(std::max(parseLength(attributeOf(stroke, "weight"), 0, 1), 0.01F)),
                     Qt::SolidLine, caps == "none" ? Qt::FlatCap : (caps == "square" ? Qt::SquareCap : Qt::RoundCap),
                     joints == "miter" ? Qt::SvgMiterJoin : (joints == "bevel" ? Qt::BevelJoin : Qt::RoundJoin));
        }
        m_builder.add(element, std::move(shape), "coppice:");
    }

    pugi::xml_node m_root;
    DrawingBuilder m_builder;
    std::map<std::string_view, pugi::xml_node> m_symbols;
};

} // namespace

Result<Drawing> readFxg(const pugi::xml_document& document, const std::string& source, const CancelToken& cancel) {
    return FxgReader(document, source, cancel).run();
}

} // namespace coppice
