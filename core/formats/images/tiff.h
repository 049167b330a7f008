#pragma once

#include "core/formats/images/raster.h"

#include <memory>
#include <optional>

struct tiff;

// Qt's plug-in is not on every system, prints libtiff's warnings, and reads neither signed nor floating-point grey.

namespace coppice {

/// The first page of a file. It reads from the device, which must outlive it and its raster.
class TiffFile {
public:
    explicit TiffFile(QIODevice& device);

    /// Invalid if the file is damaged, or no TIFF.
    [[nodiscard]] QSize size() const;
    /// None for a palette, and for the other encodings that only pictures have.
    [[nodiscard]] std::optional<Raster> raster() const;
    /// Upright, and with its colour profile. Null if the file is damaged.
    [[nodiscard]] QImage image() const;

    /// For the tags that libtiff does not know, as GeoTIFF's are. Empty if there is none.
    [[nodiscard]] std::vector<double> numbersOf(std::uint32_t tag) const;
    [[nodiscard]] QByteArray textOf(std::uint32_t tag) const;

private:
    std::shared_ptr<tiff> m_tiff;
};

/// Of 16-bit grey.
QByteArray encodeTiff(const QImage& grey);

} // namespace coppice
