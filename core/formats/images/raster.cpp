#include "core/formats/images/raster.h"

#include "core/base/math.h"

#include <QColorSpace>

namespace coppice {
namespace {

/// Maps `range` to all that a sample of the image holds, and widens `seen` to the numbers that there are.
template <class Sample>
bool readInto(QImage& image, const Raster& raster, Vec2 range, Vec2& seen) {
    constexpr auto most = static_cast<float>(std::numeric_limits<Sample>::max());
    const std::size_t stride = raster.channels == 1 ? 1 : 4;
    return raster.read(raster.channels, [&](QPoint start, int channel, std::span<const float> samples) {
        const bool isAlpha = raster.channels % 2 == 0 && channel == raster.channels - 1;
        const Vec2 own = isAlpha ? Vec2(0, std::max(raster.fullScale(), 1.0F)) : range;
        Sample* texel = reinterpret_cast<Sample*>(image.scanLine(start.y())) + start.x() * stride;
        for (const float sample : samples) {
            const bool isNumber = std::abs(sample) < 1e30F;
            seen = isNumber && !isAlpha ? Vec2(std::min(seen.x, sample), std::max(seen.y, sample)) : seen;
            const float share = isNumber ? saturate((sample - own.x) / (own.y - own.x)) : 0;
            std::fill_n(texel + (isAlpha ? 3 : channel), raster.channels == 2 && !isAlpha ? 3 : 1,
                        static_cast<Sample>(roundToInt(share * most)));
            texel += stride;
        }
        return true;
    });
}

QImage::Format formatFor(const Raster& raster, bool isDeep) {
    if (raster.channels == 1) {
        return isDeep ? QImage::Format_Grayscale16 : QImage::Format_Grayscale8;
    }
    if (raster.channels == 3) {
        return isDeep ? QImage::Format_RGBX64 : QImage::Format_RGBX8888;
    }
    if (raster.isPremultiplied) {
        return isDeep ? QImage::Format_RGBA64_Premultiplied : QImage::Format_RGBA8888_Premultiplied;
    }
    return isDeep ? QImage::Format_RGBA64 : QImage::Format_RGBA8888;
}

} // namespace

float Raster::fullScale() const {
    return kind == NumberKind::Unsigned ? std::ldexp(1.0F, bits) - 1 : 0;
}

QImage imageOf(const Raster& raster) {
    const bool isDeep = raster.bits > 8;
    QImage image(raster.size, formatFor(raster, isDeep));
    image.fill(Qt::white);
    const auto read = isDeep ? readInto<quint16> : readInto<quint8>;
    Vec2 seen(0, 0);
    if (image.isNull() || !read(image, raster, {0, std::max(raster.fullScale(), 1.0F)}, seen)) {
        return {};
    }
    const bool isBeyond = raster.fullScale() == 0 && raster.channels < 3 && (seen.x < -0.05F || seen.y > 1.5F);
    if (isBeyond && !read(image, raster, seen, seen)) {
        return {};
    }
    if (raster.kind == NumberKind::Float) {
        image.setColorSpace(QColorSpace::SRgbLinear);
    }
    return image;
}

} // namespace coppice
