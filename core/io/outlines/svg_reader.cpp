#include "core/base/path_data.h"
#include "core/base/text.h"
#include "core/io/outlines/drawing_builder.h"
#include "core/io/outlines/svg_style.h"
#include "core/io/outlines/vector_formats.h"
#include "core/leaf/mask.h"

#include <array>

namespace coppice {
namespace {

/// What an element takes over from those around it.
struct Context {
    Properties inherited;
    QTransform transform;
    Vec2 viewport{100};
    float opacity = 1;
    std::vector<std::shared_ptr<const QPainterPath>> clips;
    int depth = 0;
    bool isClip = false; ///< Only geometry counts.
};

std::string_view valueOf(const Properties& properties, std::string_view key, std::string_view fallback = {}) {
    const auto found = properties.find(key);
    return found == properties.end() || found->second.empty() ? fallback : std::string_view(found->second);
}

std::optional<QRectF> viewBoxOf(const XmlElement& element) {
    std::string_view text = element.attribute("viewBox");
    std::array<float, 4> box{};
    std::ranges::generate(box, [&] { return takeNumber(text).value_or(0); });
    return box[2] > 0 && box[3] > 0
               ? std::optional(QRectF(toQt({box[0], box[1]}), toQt({box[0] + box[2], box[1] + box[3]})))
               : std::nullopt;
}

/// Fits an element's view box into `size`.
void enterViewport(const XmlElement& element, Vec2 size, Context& context) {
    const std::optional<QRectF> box = viewBoxOf(element);
    context.viewport = box ? Vec2(box->width(), box->height()) : size;
    if (!box) {
        return;
    }
    const std::string_view aspect = element.attribute("preserveAspectRatio");
    const auto says = [&](const char* word) { return aspect.find(word) != std::string_view::npos; };
    Vec2 scale = size / context.viewport;
    if (!says("none")) {
        scale = Vec2(says("slice") ? std::max(scale.x, scale.y) : std::min(scale.x, scale.y));
    }
    const Vec2 alignment(says("xMin") ? 0 : (says("xMax") ? 1 : 0.5), says("YMin") ? 0 : (says("YMax") ? 1 : 0.5));
    const QPointF shift = toQt((size - context.viewport * scale) * alignment);
    context.transform.translate(shift.x(), shift.y())
        .scale(toQt(scale).x(), toQt(scale).y())
        .translate(-box->x(), -box->y());
}

class SvgReader {
public:
    SvgReader(const XmlTree& tree, const std::string& source, const CancelToken& cancel)
        : m_root(tree.front()), m_sheet(tree), m_builder(source, cancel) {
        for (const XmlElement& element : tree) {
            m_byId.try_emplace(element.attribute("id"), &element);
        }
    }

    Result<Drawing> run() {
        // The page keeps its own units, unless it is stretched.
        const Vec2 size(parseLength(m_root.attribute("width"), 0), parseLength(m_root.attribute("height"), 0));
        const QRectF page = viewBoxOf(m_root).value_or(QRectF(QPointF(), toQt(size)));
        Context context;
        if (m_root.attribute("preserveAspectRatio") == "none" && size.x > 0 && size.y > 0) {
            enterViewport(m_root, size, context);
        } else if (!page.isEmpty()) {
            context.viewport = Vec2(page.width(), page.height());
        }
        visit(m_root, context, nullptr);
        return m_builder.finish(context.transform.mapRect(page), m_root.attribute("data-settings"));
    }

private:
    /// Finds "#id" or "url(#id)". Whatever lies in another file is not looked for.
    [[nodiscard]] const XmlElement* referenced(std::string_view reference) const {
        const std::vector<std::string_view> words =
            split(reference.substr(reference.starts_with("url(") ? 4 : 0), "\"')");
        const auto found =
            words.empty() || words[0].size() < 2 || words[0][0] != '#' ? m_byId.end() : m_byId.find(words[0].substr(1));
        return found == m_byId.end() ? nullptr : found->second;
    }

    void visitChildren(const XmlElement& element, const Context& context) {
        for (const XmlElement* child : element.children) {
            visit(*child, context, nullptr);
        }
    }

    /// `user` is the `use` that leads here, if one does.
    void visit(const XmlElement& element, Context context, const XmlElement* user) {
        if (!m_builder.enter(element, ++context.depth)) {
            return;
        }
        const std::string& name = element.name;
        const Properties own = m_sheet.propertiesOf(element);
        context.opacity *= context.isClip ? 1 : parseLength(valueOf(own, "opacity"), 1, 1);
        if (sameKey(valueOf(own, "display"), "none") || context.opacity < faintestOpacity) {
            return;
        }
        for (const char* key : {"fill", "fill-opacity", "fill-rule", "clip-rule", "stroke", "stroke-opacity",
                                "stroke-width", "stroke-linecap", "stroke-linejoin", "visibility"}) {
            if (const std::string_view value = valueOf(own, key, "inherit"); value != "inherit") {
                context.inherited[key] = value;
            }
        }
        context.transform = parseTransform(valueOf(own, "transform")) * context.transform;
        if (name == "use" || (name == "svg" && &element != &m_root)) {
            const QPointF shift = toQt(pairOf(element, "x", "y", context));
            context.transform.translate(shift.x(), shift.y());
        }
        addClip(referenced(valueOf(own, "clip-path")), context);
        addClip(referenced(valueOf(own, "mask")), context);

        if (name == "g" || name == "a" || (name == "svg" && &element == &m_root)) {
            visitChildren(element, context);
        } else if (name == "svg" || (name == "symbol" && user != nullptr)) {
            const XmlElement& sized = user != nullptr && !user->attribute("width").empty() ? *user : element;
            enterViewport(element, pairOf(sized, "width", "height", context, context.viewport), context);
            visitChildren(element, context);
        } else if (name == "use") {
            if (const XmlElement* original =
                    referenced(element.attribute(element.attribute("href").empty() ? "xlink:href" : "href"))) {
                visit(*original, context, &element);
            }
        } else if (name == "switch") {
            const auto chosen = std::ranges::find_if(element.children, [](const XmlElement* child) {
                return child->attribute("requiredExtensions").empty() && child->name != "foreignObject" &&
                       child->name != "title" && child->name != "desc";
            });
            if (chosen != element.children.end()) {
                visit(**chosen, context, nullptr);
            }
        } else {
            addShape(element, context);
        }
    }

    void addClip(const XmlElement* clip, Context& context) {
        const auto isRelative = [&](const char* key) { return clip->attribute(key) == "objectBoundingBox"; };
        if (clip == nullptr || (clip->name != "clipPath" && clip->name != "mask") || isRelative("clipPathUnits") ||
            isRelative("maskContentUnits")) {
            return;
        }
        const Context inside{{},
                             parseTransform(clip->attribute("transform")) * context.transform,
                             context.viewport,
                             1,
                             {},
                             context.depth,
                             clip->name == "clipPath"};
        const bool byLight = clip->name == "mask" && valueOf(m_sheet.propertiesOf(*clip), "mask-type") != "alpha";
        const auto area = m_builder.clipFrom([&] { visitChildren(*clip, inside); }, byLight);
        if (!area->isEmpty()) { // A mask made of an image or of text is unknown, which is not the same as empty.
            context.clips.push_back(area);
        }
    }

    static Vec2 pairOf(const XmlElement& element, const char* x, const char* y, const Context& context,
                       Vec2 fallback = Vec2(0)) {
        return {parseLength(element.attribute(x), context.viewport.x, fallback.x),
                parseLength(element.attribute(y), context.viewport.y, fallback.y)};
    }

    std::vector<Contour> contoursOf(const XmlElement& element, const Context& context) {
        const std::string& name = element.name;
        const auto pair = [&](const char* x, const char* y, Vec2 fallback = Vec2(0)) {
            return pairOf(element, x, y, context, fallback);
        };
        if (name == "path") {
            return m_builder.pathOf(element, element.attribute("d"));
        }
        if ((name == "polygon" || name == "polyline") && !element.attribute("points").empty()) {
            return m_builder.pathOf(element,
                                    "M" + std::string(element.attribute("points")) + (name == "polygon" ? "Z" : ""));
        }
        if (name == "line") {
            return {{{{pair("x1", "y1")}, {pair("x2", "y2")}}, false, true}};
        }
        const Vec2 stated = pair("rx", "ry");
        const Vec2 radii = name == "circle" ? Vec2(pair("r", "r").x) : pair("rx", "ry", {stated.y, stated.x});
        const bool isRound = name == "circle" || name == "ellipse";
        const Vec2 size = isRound ? 2.0F * radii : pair("width", "height");
        if ((isRound || name == "rect") && size.x > 0 && size.y > 0) {
            return {roundedBox(isRound ? pair("cx", "cy") - radii : pair("x", "y"), size, radii)};
        }
        return {};
    }

    void addShape(const XmlElement& element, const Context& context) {
        const auto style = [&](std::string_view key, std::string_view fallback = {}) {
            return valueOf(context.inherited, key, fallback);
        };
        if (style("visibility") == "hidden" || style("visibility") == "collapse") {
            return;
        }
        const SvgPaint fill = parsePaint(style("fill", "black"));
        const SvgPaint stroke = parsePaint(style("stroke", "none"));
        const auto shows = [&](const SvgPaint& paint, const char* opacity) {
            return paint.opacity * parseLength(style(opacity), 1, 1) * context.opacity >= faintestOpacity;
        };
        DrawnShape shape;
        shape.contours = contoursOf(element, context);
        shape.transform = context.transform;
        shape.clips = context.clips;
        shape.rule = style(context.isClip ? "clip-rule" : "fill-rule") == "evenodd" ? Qt::OddEvenFill : Qt::WindingFill;
        shape.isFilled = element.name != "line" && (context.isClip || shows(fill, "fill-opacity"));
        shape.color = shape.isFilled ? fill.color : stroke.color;
        if (const float width = parseLength(style("stroke-width"), context.viewport.x, 1);
            width > 0 && shows(stroke, "stroke-opacity")) {
            const std::string_view cap = style("stroke-linecap");
            const std::string_view join = style("stroke-linejoin");
            shape.stroke = QPen(Qt::black, static_cast<qreal>(width), Qt::SolidLine,
                                cap == "round" ? Qt::RoundCap : (cap == "square" ? Qt::SquareCap : Qt::FlatCap),
                                join == "round" ? Qt::RoundJoin : (join == "bevel" ? Qt::BevelJoin : Qt::SvgMiterJoin));
        }
        m_builder.add(element, std::move(shape), "data-");
    }

    const XmlElement& m_root;
    StyleSheet m_sheet;
    DrawingBuilder m_builder;
    std::map<std::string_view, const XmlElement*> m_byId;
};

} // namespace

Result<Drawing> readSvg(const XmlTree& tree, const std::string& source, const CancelToken& cancel) {
    return SvgReader(tree, source, cancel).run();
}

} // namespace coppice
