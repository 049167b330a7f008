#include "core/base/path_data.h"
#include "core/base/text.h"
#include "core/plant/leaf/mask.h"
#include "core/plant/outlines/drawing_builder.h"
#include "core/plant/outlines/svg_image.h"
#include "core/plant/outlines/svg_style.h"
#include "core/plant/outlines/vector_formats.h"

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
    bool isMask = false; ///< Only what is light counts.
};

std::string_view valueOf(const Properties& properties, std::string_view key, std::string_view fallback = {}) {
    const auto found = properties.find(key);
    return found == properties.end() || found->second.empty() ? fallback : std::string_view(found->second);
}

std::optional<QRectF> viewBoxOf(pugi::xml_node element) {
    std::string_view text = attributeOf(element, "viewBox");
    std::array<float, 4> box{};
    std::ranges::generate(box, [&] { return takeNumber(text).value_or(0); });
    return box[2] > 0 && box[3] > 0
               ? std::optional(QRectF(toQt({box[0], box[1]}), toQt({box[0] + box[2], box[1] + box[3]})))
               : std::nullopt;
}

std::string_view linkOf(pugi::xml_node element) {
    return attributeOf(element, attributeOf(element, "href").empty() ? "xlink:href" : "href");
}

/// Takes the unit square to `box`.
QTransform ontoBox(const QRectF& box) {
    return {box.width(), 0, 0, box.height(), box.x(), box.y()};
}

/// Fits an element's view box, or else its `content`, into `size`.
void enterViewport(pugi::xml_node element, Vec2 size, Context& context, std::optional<QRectF> content = {}) {
    const std::optional<QRectF> box = content ? content : viewBoxOf(element);
    context.viewport = box ? Vec2(box->width(), box->height()) : size;
    if (!box) {
        return;
    }
    const std::string_view aspect = attributeOf(element, "preserveAspectRatio");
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
    SvgReader(const pugi::xml_document& document, const std::string& source, const CancelToken& cancel)
        : m_root(document.document_element()), m_sheet(document), m_builder(source, cancel) {
        for (const pugi::xml_node element : allElements(document)) {
            m_byId.try_emplace(attributeOf(element, "id"), element);
        }
    }

    Result<Drawing> run() {
        // The page keeps its own units, unless it is stretched.
        const Vec2 size(parseLength(attributeOf(m_root, "width"), 0), parseLength(attributeOf(m_root, "height"), 0));
        const QRectF page = viewBoxOf(m_root).value_or(QRectF(QPointF(), toQt(size)));
        Context context;
        if (attributeOf(m_root, "preserveAspectRatio") == "none" && size.x > 0 && size.y > 0) {
            enterViewport(m_root, size, context);
        } else if (!page.isEmpty()) {
            context.viewport = Vec2(page.width(), page.height());
        }
        visit(m_root, context, {});
        return m_builder.finish(context.transform.mapRect(page), attributeOf(m_root, "data-settings"));
    }

private:
    /// Finds "#id" or "url(#id)". Whatever lies in another file is not looked for.
    [[nodiscard]] pugi::xml_node referenced(std::string_view reference) const {
        const std::vector<std::string_view> words =
            split(reference.substr(reference.starts_with("url(") ? 4 : 0), "\"')");
        const auto found =
            words.empty() || words[0].size() < 2 || words[0][0] != '#' ? m_byId.end() : m_byId.find(words[0].substr(1));
        return found == m_byId.end() ? pugi::xml_node() : found->second;
    }

    void visitChildren(pugi::xml_node element, const Context& context) {
        for (const pugi::xml_node child : childElements(element)) {
            visit(child, context, {});
        }
    }

    /// `user` is the `use` that leads here, if one does.
    void visit(pugi::xml_node element, Context context, pugi::xml_node user) {
        if (!m_builder.enter(element, ++context.depth)) {
            return;
        }
        const std::string_view name = nameOf(element);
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
        const auto boxOfElement = [&] { return boxOf(element, context, user); };
        const bool isOwnBox = valueOf(own, "transform-box", "view-box") != "view-box";
        if (const std::string_view transform = valueOf(own, "transform"); !transform.empty()) {
            const QPointF origin = parseOrigin(valueOf(own, "transform-origin", "0 0"),
                                               isOwnBox ? boxOfElement() : QRectF(QPointF(), toQt(context.viewport)));
            context.transform = QTransform::fromTranslate(-origin.x(), -origin.y()) * parseTransform(transform) *
                                QTransform::fromTranslate(origin.x(), origin.y()) * context.transform;
        }
        if (name == "use" || (name == "svg" && element != m_root)) {
            const QPointF shift = toQt(pairOf(element, "x", "y", context));
            context.transform.translate(shift.x(), shift.y());
        }
        addClip(referenced(valueOf(own, "clip-path")), boxOfElement, context);
        addClip(referenced(valueOf(own, "mask")), boxOfElement, context);
        draw(element, context, user);
    }

    /// In the element's own space.
    QRectF boxOf(pugi::xml_node element, Context context, pugi::xml_node user) {
        context.transform = {};
        context.isClip = true;
        return m_builder.clipFrom([&] { draw(element, context, user); }, false)->boundingRect();
    }

    void draw(pugi::xml_node element, Context context, pugi::xml_node user) {
        const std::string_view name = nameOf(element);
        if (name == "g" || name == "a" || (name == "svg" && element == m_root)) {
            visitChildren(element, context);
        } else if (name == "svg" || (name == "symbol" && !user.empty())) {
            const pugi::xml_node sized = !user.empty() && !attributeOf(user, "width").empty() ? user : element;
            enterViewport(element, pairOf(sized, "width", "height", context, context.viewport), context);
            visitChildren(element, context);
        } else if (name == "use") {
            const pugi::xml_node original = referenced(linkOf(element));
            if (!original.empty()) {
                visit(original, context, element);
            }
        } else if (name == "switch") {
            const std::vector<pugi::xml_node> children = childElements(element);
            const auto chosen = std::ranges::find_if(children, [](pugi::xml_node child) {
                return attributeOf(child, "requiredExtensions").empty() && nameOf(child) != "foreignObject" &&
                       nameOf(child) != "title" && nameOf(child) != "desc";
            });
            if (chosen != children.end()) {
                visit(*chosen, context, {});
            }
        } else if (name == "image") {
            addImage(element, context);
        } else if (name == "text") {
            m_builder.leaveOut(translate("coppice", "text; turn it into paths"));
        } else {
            addShape(element, context);
        }
    }

    void addImage(pugi::xml_node element, Context context) {
        const auto [known, isNew] = m_images.try_emplace({element, context.isMask});
        if (isNew) {
            known->second = traceEmbeddedImage(linkOf(element), context.isMask);
        }
        const std::optional<TracedImage>& image = known->second;
        if (!image) {
            m_builder.leaveOut(
                translate("coppice", "an image that is linked or damaged; embed it, or import it by itself"));
            return;
        }
        const QPointF corner = toQt(pairOf(element, "x", "y", context));
        context.transform.translate(corner.x(), corner.y());
        enterViewport(element, pairOf(element, "width", "height", context, image->size), context,
                      QRectF(QPointF(), toQt(image->size)));
        m_builder.add(element,
                      {.contours = image->contours,
                       .transform = context.transform,
                       .rule = Qt::OddEvenFill,
                       .isFilled = true,
                       .clips = context.clips,
                       .isImage = true},
                      "data-");
        if (!context.isMask) {
            m_builder.leaveOut(
                translate("coppice", "the colours of an embedded image; import it by itself to wear it"));
        }
    }

    /// Figma and Sketch place an image as one tile of a pattern that fills a rectangle. A finer pattern counts as
    /// paint.
    void addPatternClip(pugi::xml_node pattern, const QRectF& box, const Context& context, DrawnShape& shape) {
        const bool isRelative = attributeOf(pattern, "patternUnits") != "userSpaceOnUse";
        Context inside{{},
                       parseTransform(attributeOf(pattern, "patternTransform")) * context.transform,
                       isRelative ? Vec2(1) : context.viewport,
                       1,
                       {},
                       context.depth};
        QRectF tile(toQt(pairOf(pattern, "x", "y", inside)),
                    QSizeF(toQt(pairOf(pattern, "width", "height", inside)).x(),
                           toQt(pairOf(pattern, "width", "height", inside)).y()));
        tile = isRelative ? ontoBox(box).mapRect(tile) : tile;
        if (tile.width() < 0.9 * box.width() || tile.height() < 0.9 * box.height()) {
            return;
        }
        inside.transform.translate(tile.x(), tile.y());
        enterViewport(pattern, Vec2(tile.width(), tile.height()), inside);
        if (attributeOf(pattern, "patternContentUnits") == "objectBoundingBox" && !viewBoxOf(pattern)) {
            inside.transform.scale(box.width(), box.height());
        }
        if (const auto area = m_builder.clipFrom([&] { visitChildren(pattern, inside); }, false); !area->isEmpty()) {
            shape.clips.push_back(area);
        }
    }

    void addClip(pugi::xml_node clip, const std::function<QRectF()>& boxOfClipped, Context& context) {
        if (nameOf(clip) != "clipPath" && nameOf(clip) != "mask") {
            return;
        }
        const bool isRelative =
            attributeOf(clip, nameOf(clip) == "mask" ? "maskContentUnits" : "clipPathUnits") == "objectBoundingBox";
        const bool byLight = nameOf(clip) == "mask" && valueOf(m_sheet.propertiesOf(clip), "mask-type") != "alpha";
        Context inside{{},
                       (isRelative ? ontoBox(boxOfClipped()) : QTransform()) *
                           parseTransform(attributeOf(clip, "transform")) * context.transform,
                       context.viewport,
                       1,
                       {},
                       context.depth,
                       nameOf(clip) == "clipPath",
                       byLight};
        inside.inherited["fill"] = valueOf(m_sheet.propertiesOf(clip), "fill", "black"); // Figma states it here.
        const auto area = m_builder.clipFrom([&] { visitChildren(clip, inside); }, byLight);
        if (!area->isEmpty()) { // A mask made of a linked image or of text is unknown, which is not the same as empty.
            context.clips.push_back(area);
        }
    }

    static Vec2 pairOf(pugi::xml_node element, const char* x, const char* y, const Context& context,
                       Vec2 fallback = Vec2(0)) {
        return {parseLength(attributeOf(element, x), context.viewport.x, fallback.x),
                parseLength(attributeOf(element, y), context.viewport.y, fallback.y)};
    }

    std::vector<Contour> contoursOf(pugi::xml_node element, const Context& context) {
        const std::string_view name = nameOf(element);
        const auto pair = [&](const char* x, const char* y, Vec2 fallback = Vec2(0)) {
            return pairOf(element, x, y, context, fallback);
        };
        if (name == "path") {
            return m_builder.pathOf(element, attributeOf(element, "d"));
        }
        if ((name == "polygon" || name == "polyline") && !attributeOf(element, "points").empty()) {
            return m_builder.pathOf(element,
                                    "M" + std::string(attributeOf(element, "points")) + (name == "polygon" ? "Z" : ""));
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

    void addShape(pugi::xml_node element, const Context& context) {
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
        shape.isFilled = nameOf(element) != "line" && (context.isClip || shows(fill, "fill-opacity"));
        shape.color = shape.isFilled ? fill.color : stroke.color;
        if (const float width = parseLength(style("stroke-width"), context.viewport.x, 1);
            width > 0 && shows(stroke, "stroke-opacity")) {
            const std::string_view cap = style("stroke-linecap");
            const std::string_view join = style("stroke-linejoin");
            shape.stroke = QPen(Qt::black, static_cast<qreal>(width), Qt::SolidLine,
                                cap == "round" ? Qt::RoundCap : (cap == "square" ? Qt::SquareCap : Qt::FlatCap),
                                join == "round" ? Qt::RoundJoin : (join == "bevel" ? Qt::BevelJoin : Qt::SvgMiterJoin));
        }
        if (const pugi::xml_node paint = referenced(style("fill"));
            nameOf(paint) == "pattern" && !context.isClip && shape.stroke.style() == Qt::NoPen) {
            addPatternClip(paint, toQt(shape.contours).boundingRect(), context, shape);
        }
        m_builder.add(element, std::move(shape), "data-");
    }

    pugi::xml_node m_root;
    StyleSheet m_sheet;
    DrawingBuilder m_builder;
    std::map<std::string_view, pugi::xml_node> m_byId;
    std::map<std::pair<pugi::xml_node, bool>, std::optional<TracedImage>> m_images; ///< Clones are traced once.
};

} // namespace

Result<Drawing> readSvg(const pugi::xml_document& document, const std::string& source, const CancelToken& cancel) {
    return SvgReader(document, source, cancel).run();
}

} // namespace coppice
