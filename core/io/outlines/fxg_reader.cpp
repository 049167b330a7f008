#include "core/io/outlines/drawing_builder.h"
#include "core/io/outlines/svg_style.h"
#include "core/io/outlines/vector_formats.h"
#include "core/leaf/mask.h"

namespace coppice {
namespace {

struct Context {
    QTransform transform;
    float alpha = 1;
    std::vector<std::shared_ptr<const QPainterPath>> clips;
    int depth = 0;
};

Vec2 pairOf(const XmlElement& element, const char* x, const char* y, float fallback = 0) {
    return {parseLength(element.attribute(x), 0, fallback), parseLength(element.attribute(y), 0, fallback)};
}

float alphaOf(const XmlElement& element) {
    return parseLength(element.attribute("alpha"), 1, 1);
}

/// FXG wraps each value in an element named for its property, as in `<fill><SolidColor/></fill>`.
const XmlElement* propertyOf(const XmlElement* element, std::string_view name) {
    const XmlElement* const wrapper = element == nullptr ? nullptr : element->child(name);
    return wrapper == nullptr || wrapper->children.empty() ? nullptr : wrapper->children.front();
}

QTransform transformOf(const XmlElement& element) {
    if (const XmlElement* matrix = propertyOf(propertyOf(&element, "transform"), "matrix")) {
        const QPointF diagonal = toQt(pairOf(*matrix, "a", "d", 1));
        const QPointF shear = toQt(pairOf(*matrix, "b", "c"));
        const QPointF shift = toQt(pairOf(*matrix, "tx", "ty"));
        return {diagonal.x(), shear.x(), shear.y(), diagonal.y(), shift.x(), shift.y()};
    }
    const QPointF pivot = toQt(pairOf(element, "transformX", "transformY"));
    const QPointF shift = toQt(pairOf(element, "x", "y")) + pivot;
    const QPointF scale = toQt(pairOf(element, "scaleX", "scaleY", 1));
    return QTransform::fromTranslate(shift.x(), shift.y())
        .rotate(static_cast<qreal>(parseLength(element.attribute("rotation"), 0)))
        .scale(scale.x(), scale.y())
        .translate(-pivot.x(), -pivot.y());
}

class FxgReader {
public:
    FxgReader(const XmlTree& tree, const std::string& source, const CancelToken& cancel)
        : m_root(tree.front()), m_builder(source, cancel) {
        for (const XmlElement& element : tree) {
            if (element.name == "Definition") {
                m_symbols.try_emplace(element.attribute("name"), &element);
            }
        }
    }

    Result<Drawing> run() {
        visit(m_root, {});
        return m_builder.finish(QRectF(QPointF(), toQt(pairOf(m_root, "viewWidth", "viewHeight"))),
                                m_root.attribute("coppice:settings"));
    }

private:
    void visit(const XmlElement& element, Context context) {
        context.alpha *= alphaOf(element);
        if (!m_builder.enter(element, ++context.depth) || element.attribute("visible") == "false" ||
            context.alpha < faintestOpacity) {
            return;
        }
        context.transform = transformOf(element) * context.transform;
        if (const XmlElement* mask = propertyOf(&element, "mask")) {
            const auto area = m_builder.clipFrom(
                [&] {
                    visit(*mask, {context.transform, 1, {}, context.depth});
                },
                element.attribute("maskType") == "luminosity");
            if (!area->isEmpty()) {
                context.clips.push_back(area);
            }
        }
        // Symbols are placed by their name, which FXG 1 gives a prefix such as lib:.
        const auto symbol =
            m_symbols.find(std::string_view(element.name).substr(element.name.starts_with("lib:") ? 4 : 0));
        const bool isGroup = element.name == "Group" || element.name == "Graphic";
        if (isGroup || symbol != m_symbols.end()) {
            for (const XmlElement* child : (isGroup ? element : *symbol->second).children) {
                visit(*child, context);
            }
        } else {
            addShape(element, context);
        }
    }

    std::vector<Contour> contoursOf(const XmlElement& element) {
        if (element.name == "Path") {
            return m_builder.pathOf(element, element.attribute("data"));
        }
        if (element.name == "Line") {
            return {{{{pairOf(element, "xFrom", "yFrom")}, {pairOf(element, "xTo", "yTo")}}, false, true}};
        }
        const Vec2 size = pairOf(element, "width", "height");
        if ((element.name == "Rect" || element.name == "Ellipse") && size.x > 0 && size.y > 0) {
            const Vec2 radii = pairOf(element, "radiusX", "radiusY", pairOf(element, "radiusX", "radiusY").x);
            return {roundedBox(Vec2(0), size, element.name == "Rect" ? radii : size / 2.0F)};
        }
        return {};
    }

    void addShape(const XmlElement& element, const Context& context) {
        const auto shows = [&](const XmlElement* paint) {
            return paint != nullptr && alphaOf(*paint) * context.alpha >= faintestOpacity;
        };
        const XmlElement* const fill = propertyOf(&element, "fill");
        const XmlElement* const stroke = propertyOf(&element, "stroke");
        DrawnShape shape;
        shape.contours = contoursOf(element);
        shape.transform = context.transform;
        shape.clips = context.clips;
        shape.rule = element.attribute("winding") == "nonZero" ? Qt::WindingFill : Qt::OddEvenFill;
        shape.isFilled =
            shows(fill) || (&element == &m_root && stroke == nullptr); // A bare path is all that there is to see.
        if (fill != nullptr && fill->name == "SolidColor") {
            shape.color = parsePaint(fill->attribute("color").empty() ? "black" : fill->attribute("color")).color;
        }
        if (shows(stroke)) {
            const std::string_view caps = stroke->attribute("caps");
            const std::string_view joints = stroke->attribute("joints");
            shape.stroke =
                QPen(Qt::black, static_cast<qreal>(std::max(parseLength(stroke->attribute("weight"), 0, 1), 0.01F)),
                     Qt::SolidLine, caps == "none" ? Qt::FlatCap : (caps == "square" ? Qt::SquareCap : Qt::RoundCap),
                     joints == "miter" ? Qt::SvgMiterJoin : (joints == "bevel" ? Qt::BevelJoin : Qt::RoundJoin));
        }
        m_builder.add(element, std::move(shape), "coppice:");
    }

    const XmlElement& m_root;
    DrawingBuilder m_builder;
    std::map<std::string_view, const XmlElement*> m_symbols;
};

} // namespace

Result<Drawing> readFxg(const XmlTree& tree, const std::string& source, const CancelToken& cancel) {
    return FxgReader(tree, source, cancel).run();
}

} // namespace coppice
