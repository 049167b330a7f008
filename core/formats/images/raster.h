#pragma once

#include <QImage>

#include <functional>
#include <span>

namespace coppice {

enum class NumberKind : std::uint8_t { Unsigned, Signed, Float };

/// An open TIFF or EXR image, whose samples may be heights as well as colours.
struct Raster {
    /// Gets some neighbours in a row of one channel. False stops the reading.
    using TakeRun = std::function<bool(QPoint start, int channel, std::span<const float> samples)>;

    QSize size;
    int channels = 1; ///< Grey or RGB, and then perhaps alpha.
    int bits = 32;
    NumberKind kind = NumberKind::Float;
    bool isPremultiplied = false;
    /// Reads the first `count` channels. False if the file is damaged, or if `take` says so.
    std::function<bool(int count, const TakeRun& take)> read;

    /// The largest unsigned integer, or 0 for numbers of other kinds.
    [[nodiscard]] float fullScale() const;
};

/// Null if it is damaged. Floats are linear light from 0 to 1, but greys that go well beyond are stretched to that.
QImage imageOf(const Raster& raster);

} // namespace coppice
