#include "core/formats/images/scan_images.h"

#include <glm/gtc/quaternion.hpp>

namespace coppice {

QImage ScanChannel::grey() const {
    QImage alone = image;
    if (!image.isNull() && image.format() != QImage::Format_Grayscale8) {
        const QImage source = image.convertToFormat(QImage::Format_ARGB32);
        const unsigned shift = std::array{16U, 8U, 0U, 24U}[std::max(place.channel, 0)];
        alone = QImage(image.size(), QImage::Format_Grayscale8);
        for (int y = 0; y < source.height(); ++y) {
            const auto* const row = reinterpret_cast<const QRgb*>(source.constScanLine(y));
            std::transform(row, row + source.width(), alone.scanLine(y), [&](QRgb texel) {
                return place.channel < 0 ? static_cast<uchar>(qGray(texel) * qAlpha(texel) / 255)
                                         : static_cast<uchar>(texel >> shift);
            });
        }
    }
    if (place.isInverted) {
        alone.invertPixels();
    }
    return alone;
}

ScanImages loadScan(const ScanSpec& scan, std::vector<std::string>& warnings, int side) {
    const auto load = [&](ScanMap map) {
        return ScanChannel{loadImageOrWarn(scan.*map, warnings, ImageUse::Numbers, side), channelOf(scan.*map, map)};
    };
    const QImage color = loadImageOrWarn(scan.color, warnings, ImageUse::Color, side);
    if (color.isNull()) {
        return {};
    }
    return {color,
            load(&ScanSpec::normal).image,
            load(&ScanSpec::opacity),
            load(&ScanSpec::roughness),
            load(&ScanSpec::height),
            load(&ScanSpec::occlusion),
            load(&ScanSpec::translucency)};
}

std::string scanStamp(const ScanSpec& scan) {
    std::string stamps;
    for (const ScanMap map : scanMaps) {
        stamps += fileStamp(scan.*map);
    }
    return stamps;
}

void adoptScanFiles(ScanSpec& scan, const ScanSpec& found, ScanOf owner) {
    for (const ScanMap map : scanMaps) {
        scan.*map = usesMap(owner, map) ? found.*map : "";
    }
    scan.normalsAreDirectX = found.normalsAreDirectX;
}

void findOtherMaps(ScanSpec& scan, const ScanSpec& before, ScanOf owner) {
    if (scan.color != before.color && !scan.color.empty()) {
        adoptScanFiles(scan, identifyScanFiles({QString::fromStdString(scan.color)}), owner);
    }
}

glm::mat3 correctionOf(const ScanSpec& scan) {
    constexpr Vec3 luminance(0.2126F, 0.7152F, 0.0722F);
    const glm::mat3 toGrey = glm::outerProduct(Vec3(1), luminance);
    const glm::mat3 turn = glm::mat3_cast(glm::angleAxis(radians(scan.hue), glm::normalize(Vec3(1))));
    // Only what parts a colour from its grey is turned, so that a change of hue keeps its luminance.
    return (toGrey + (glm::mat3(1) - toGrey) * turn * scan.saturation) * scan.brightness;
}

Image opaqueTexels(const QImage& image, QSize size) {
    if (image.isNull()) {
        return {};
    }
    const QImage scaled = image.convertToFormat(QImage::Format_RGB32)
                              .scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                              .convertToFormat(QImage::Format_RGBX8888);
    Image texels(size.width(), size.height());
    std::memcpy(&texels(0, 0), scaled.constBits(), texels.cells().size() * sizeof(Pixel));
    return texels;
}

Grid<std::uint8_t> texelsOf(const ScanChannel& map, QSize size) {
    if (!map) {
        return {};
    }
    const Image scaled = opaqueTexels(map.grey(), size);
    Grid<std::uint8_t> texels(size.width(), size.height());
    std::ranges::transform(scaled.cells(), &texels(0, 0), [](const Pixel& texel) { return texel[0]; });
    return texels;
}

Vec3 normalOfHeights(const Grid<std::uint8_t>& heights, glm::ivec2 at, float depth) {
    // Steps of a byte would show as terraces between next neighbours.
    const int reach = std::max(heights.width() / 512, 1);
    const Vec2 fall(heights.wrapped(at.x - reach, at.y) - heights.wrapped(at.x + reach, at.y),
                    heights.wrapped(at.x, at.y + reach) - heights.wrapped(at.x, at.y - reach));
    return {fall * (depth / static_cast<float>(2 * 255 * reach)), 1};
}

} // namespace coppice
