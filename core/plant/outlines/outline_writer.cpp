#include "core/base/path_data.h"
#include "core/base/text.h"
#include "core/plant/outlines/vector_formats.h"

namespace coppice {
namespace {

std::string pairText(Vec2 point) {
    return formatNumber(point.x + 0.0F) + " " + formatNumber(point.y + 0.0F);
}

std::string markersOf(const LeafOutline& outline, const std::string& prefix) {
    return fill(R"(%1stalk="%2" %1tip="%3")", {prefix, pairText(outline.stalk), pairText(outline.tip)}) +
           (outline.isMirrored ? " " + prefix + R"(mirror="true")" : "");
}

Bounds pageOf(std::span<const LeafOutline> outlines) {
    Bounds page;
    for (const LeafOutline& outline : outlines) {
        std::vector<Contour> contours = outline.contours;
        page.add(boundsOf(contours));
        if (outline.isMirrored) {
            std::ranges::for_each(contours, [&](Contour& contour) {
                transform(contour, [&](Vec2 point) { return outline.reflected(point); });
            });
            page.add(boundsOf(contours));
        }
    }
    return page.isEmpty() ? Bounds{Vec3(0), Vec3(100)} : Bounds{glm::floor(page.low), glm::ceil(page.high)};
}

std::string attribute(const char* name, const std::string& value) {
    return value.empty()
               ? ""
               : fill("\n     %1=\"%2\"", {name, QString::fromStdString(value).toHtmlEscaped().toStdString()});
}

} // namespace

std::string formatOutlines(std::span<const LeafOutline> outlines, VectorFormat format, const std::string& settings) {
    const Bounds page = pageOf(outlines);
    if (format == VectorFormat::Fxg) {
        // An FXG page begins at the origin, so it can be stated only for a drawing that lies beyond that.
        const std::string size =
            page.low.x < 0 || page.low.y < 0
                ? ""
                : fill(R"( viewWidth="%1" viewHeight="%2")", {formatNumber(page.high.x), formatNumber(page.high.y)});
        std::string text =
            fill("<Graphic version=\"2.0\" xmlns=\"http://ns.adobe.com/fxg/2008\" xmlns:coppice=\"urn:coppice\"%1%2>\n",
                 {size, attribute("coppice:settings", settings)});
        for (const LeafOutline& outline : outlines) {
            text += fill("  <Path winding=\"nonZero\" %1\n        data=\"%2\">\n    <fill><SolidColor "
                         "color=\"#4D7430\"/></fill>\n  </Path>\n",
                         {markersOf(outline, "coppice:"), formatPathData(outline.contours)});
        }
        return text + "</Graphic>\n";
    }
    std::string text = fill("<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"%1 %2\" fill=\"#4d7430\"%3>\n",
                            {pairText(page.low), pairText(page.size()), attribute("data-settings", settings)});
    int number = 0;
    for (const LeafOutline& outline : outlines) {
        const std::string id = "leaf" + std::to_string(++number);
        text += fill("  <path id=\"%1\" %2\n        d=\"%3\"/>\n",
                     {id, markersOf(outline, "data-"), formatPathData(outline.contours)});
        if (outline.isMirrored) {
            const Vec2 axis = glm::normalize(outline.tip - outline.stalk);
            text += fill("  <use href=\"#%1\" transform=\"matrix(%2 %3 %4)\"/>\n",
                         {id, pairText(2 * axis.x * axis - Vec2(1, 0)), pairText(2 * axis.y * axis - Vec2(0, 1)),
                          pairText(outline.reflected(Vec2(0)))});
        }
    }
    return text + "</svg>\n";
}

} // namespace coppice
