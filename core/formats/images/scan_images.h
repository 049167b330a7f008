#pragma once

#include "core/formats/images/image_files.h"
#include "core/formats/images/scan_names.h"
#include "core/image/image.h"

#include <glm/mat3x3.hpp>

namespace coppice {

/// One map of a scan, in the image that holds it.
struct ScanChannel {
    QImage image; ///< Null if there is none.
    MapChannel place;

    explicit operator bool() const { return !image.isNull(); }
    /// By itself, as 8-bit grey. Brightness counts as far as it is opaque.
    [[nodiscard]] QImage grey() const;
};

/// The loaded images of a scan. They share their pixels with those that `loadImage` keeps.
struct ScanImages {
    QImage color; ///< As yet uncorrected.
    QImage normal;
    ScanChannel opacity;
    ScanChannel roughness;
    ScanChannel height;
    ScanChannel occlusion;
    ScanChannel translucency;
};

/// At most `side` pixels either way. One that cannot be read is left null, and adds a line to `warnings`.
ScanImages loadScan(const ScanSpec& scan, std::vector<std::string>& warnings, int side = usualImageSide);

/// Changes whenever one of its files does.
std::string scanStamp(const ScanSpec& scan);

/// Takes the files of `found`, and keeps the colour correction of `scan`.
void adoptScanFiles(ScanSpec& scan, const ScanSpec& found, ScanOf owner);

/// If `scan` has another colour image than it had `before`, it takes the maps that lie beside that.
void findOtherMaps(ScanSpec& scan, const ScanSpec& before, ScanOf owner);

/// Turns a linear colour by a scan's hue, saturation and brightness.
glm::mat3 correctionOf(const ScanSpec& scan);

/// The image at that size, with alpha dropped first, since scaling would premultiply by it. Empty for a null image.
Image opaqueTexels(const QImage& image, QSize size);
Grid<std::uint8_t> texelsOf(const ScanChannel& map, QSize size);

/// The slope of `heights` at a texel as a normal, where black to white is `depth` texels.
Vec3 normalOfHeights(const Grid<std::uint8_t>& heights, glm::ivec2 at, float depth);

} // namespace coppice
