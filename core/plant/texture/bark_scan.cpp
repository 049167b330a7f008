#include "core/plant/texture/bark_scan.h"

#include "core/base/parallel.h"

#include <bit>

namespace coppice {

SurfaceMaps barkFromScan(const BarkSpec& bark, const QImage& color, const QImage& normals) {
    const auto side = [&](int pixels) {
        return std::clamp(static_cast<int>(std::bit_ceil(static_cast<unsigned>(pixels))), 4,
                          pixelsOf(bark.textureSize));
    };
    const QSize size(side(color.width()), side(color.height()));
    const auto fitted = [&](const QImage& image) {
        return image.isNull() ? image
                              : image.convertToFormat(QImage::Format_RGB32)
                                    .scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    };
    const QImage photo = fitted(color);
    const QImage relief = fitted(normals);
    SurfaceMaps maps{Image(size.width(), size.height()), Image(size.width(), size.height())};
    const auto lightAt = [&](int x, int y) {
        return static_cast<float>(qGray(photo.pixel(x & (size.width() - 1), y & (size.height() - 1)))) / 255;
    };
    forEachRow(size.height(), [&](int y) {
        for (int x = 0; x < size.width(); ++x) {
            const Color texel = Color::fromHex(photo.pixel(x, y));
            maps.color(x, y) = {texel.red, texel.green, texel.blue, 255};
            // With no map, what is dark is taken to be deep.
            Vec3 normal(lightAt(x - 2, y) - lightAt(x + 2, y), lightAt(x, y + 2) - lightAt(x, y - 2), 0.4F);
            if (!relief.isNull()) {
                const Color stored = Color::fromHex(relief.pixel(x, y));
                normal =
                    normalOf({stored.red, stored.green, stored.blue, 0}) * Vec3(1, bark.normalsAreDirectX ? -1 : 1, 1);
            }
            maps.normal(x, y) = normalPixel(normal, bark.roughness);
        }
    });
    return maps;
}

} // namespace coppice
