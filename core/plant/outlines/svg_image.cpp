#include "core/plant/outlines/svg_image.h"

#include "core/plant/leaf/outline_region.h"
#include "core/plant/leaf/scan_split.h"
#include "core/plant/outlines/drawing_builder.h"

namespace coppice {

std::optional<TracedImage> traceEmbeddedImage(std::string_view address, bool isMask) {
    if (!address.starts_with("data:")) {
        return std::nullopt;
    }
    address.remove_prefix(address.find(',') + 1);
    const Result<QImage> stored =
        decodeImage(QByteArray::fromBase64(QByteArray::fromPercentEncoding({address.data(), std::ssize(address)})));
    if (!stored) {
        return std::nullopt;
    }
    const QImage image = workingCopyOf(*stored, ImageUse::Color, 1024);
    TracedImage traced{{}, Vec2(stored->width(), stored->height())};
    const Result<Mask> mask = coverageOf({.color = image, .opacity = {isMask ? image : QImage(), {}}});
    std::vector<Ring> rings = mask ? traceMask(*mask) : std::vector<Ring>();
    std::erase_if(rings, [](const Ring& ring) { return std::abs(signedArea(ring)) < 6; });
    const float scale = traced.size.x / static_cast<float>(image.width());
    for (Ring& ring : rings) {
        std::ranges::transform(ring, ring.begin(), [scale](Vec2 pixel) { return pixel * scale; });
    }
    traced.contours =
        rings.empty() ? std::vector{roundedBox(Vec2(0), traced.size, Vec2(0))} : fitContours(rings, 0.6F * scale);
    return traced;
}

} // namespace coppice
