#include "core/formats/panorama.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/base/try.h"
#include "core/formats/files.h"
#include "core/formats/images/exr.h"
#include "core/formats/images/image_files.h"

#include <QFile>

#include <cstring>
#include <mutex>

#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_STATIC
#define STBI_ONLY_HDR
#define STBI_NO_STDIO
#include <stb_image.h>

namespace coppice {
namespace {

constexpr int widestPanorama = 2048;

struct RadianceSource {
    std::span<const uchar> left;
    bool isCutShort = false;
};

/// Past the end stb_image would read empty runs for ever, so it gets full ones.
int readRuns(void* user, char* into, int wanted) {
    auto& source = *static_cast<RadianceSource*>(user);
    if (source.left.empty()) {
        source.isCutShort = true;
        std::fill_n(into, wanted, '\xff');
        return wanted;
    }
    const std::size_t count = std::min<std::size_t>(wanted, source.left.size());
    std::memcpy(into, source.left.data(), count);
    source.left = source.left.subspan(count);
    return static_cast<int>(count);
}

/// The file is mapped, and must outlive the raster.
std::optional<Raster> openRadiance(QFile& file) {
    const auto size = static_cast<int>(std::min<qint64>(file.size(), std::numeric_limits<int>::max()));
    const uchar* const bytes = file.map(0, size);
    Raster raster{.size = {}, .channels = 3, .read = {}};
    if (bytes == nullptr ||
        stbi_info_from_memory(bytes, size, &raster.size.rwidth(), &raster.size.rheight(), nullptr) == 0) {
        return std::nullopt;
    }
    raster.read = [bytes, size](int count, const Raster::TakeRun& take) {
        constexpr stbi_io_callbacks callbacks{
            readRuns, nullptr,
            [](void* user) { return static_cast<int>(static_cast<RadianceSource*>(user)->isCutShort); }};
        RadianceSource source{{bytes, static_cast<std::size_t>(size)}};
        glm::ivec2 sides(0);
        const std::unique_ptr<float, decltype(&stbi_image_free)> texels(
            stbi_loadf_from_callbacks(&callbacks, &source, &sides.x, &sides.y, nullptr, count), stbi_image_free);
        std::vector<float> row(static_cast<std::size_t>(sides.x));
        for (int i = 0; texels && i < sides.y * count; ++i) {
            for (std::size_t x = 0; x < row.size(); ++x) {
                row[x] = texels.get()[(i / count * row.size() + x) * count + i % count];
            }
            take({0, i / count}, i % count, row);
        }
        return texels && !source.isCutShort;
    };
    return raster;
}

Result<Panorama> readPanorama(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        return refusalOf(path, file.errorString().toStdString());
    }
    const std::optional<Raster> raster = file.peek(2) == "#?" ? openRadiance(file) : openExr(file);
    if (!raster || raster->channels < 3) {
        return refusalOf(path, translate("coppice", "this is no HDR panorama in colour; use a .hdr or .exr file"));
    }
    const QSize size = raster->size;
    if (size.width() > limits::imageSide || size.height() < 4 || std::abs(size.width() - 2 * size.height()) > 2) {
        return refusalOf(
            path,
            fill(translate("coppice", "it is %1 by %2 pixels; a panorama is twice as wide as high, and at most %3"),
                 {std::to_string(size.width()), std::to_string(size.height()), std::to_string(limits::imageSide)}));
    }
    const int step = (size.width() - 1) / widestPanorama + 1;
    Panorama panorama(size.width() / step, size.height() / step, Vec3(0));
    const bool isWhole = raster->read(3, [&](QPoint start, int channel, std::span<const float> samples) {
        const int end = std::min(start.x() + static_cast<int>(samples.size()), panorama.width() * step);
        for (int x = start.x(); x < end && start.y() / step < panorama.height(); ++x) {
            // A sun that is too bright for half floats is stored as infinity.
            const float sample = samples[x - start.x()];
            panorama(x / step, start.y() / step)[channel] +=
                (sample > 0 ? std::min(sample, 1e7F) : 0) / static_cast<float>(step * step);
        }
        return true;
    });
    if (!isWhole) {
        return refusalOf(path, translate("coppice", "the panorama is damaged or cut short"));
    }
    return panorama;
}

} // namespace

Result<std::shared_ptr<const Panorama>> loadPanorama(const QString& path) {
    if (path.isEmpty()) {
        return std::shared_ptr<const Panorama>();
    }
    static std::mutex mutex;
    static std::string keptStamp;
    static std::shared_ptr<const Panorama> kept;
    const std::string stamp = fileStamp(path.toStdString());
    const std::scoped_lock lock(mutex);
    if (!kept || stamp != keptStamp) {
        Result<Panorama> read = readPanorama(path);
        TRY(read);
        kept = std::make_shared<const Panorama>(std::move(*read));
        keptStamp = stamp;
    }
    return kept;
}

} // namespace coppice
