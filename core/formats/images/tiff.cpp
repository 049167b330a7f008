#include "core/formats/images/tiff.h"

#include <QBuffer>
#include <QColorSpace>
#include <QFloat16>
#include <QTransform>
#include <QtEndian>

#include <tiffio.h>

namespace coppice {
namespace {

constexpr tmsize_t largestBlock = tmsize_t{1100} << 20U; // One strip of floats at the limit of size.

QIODevice& deviceOf(thandle_t handle) {
    return *static_cast<QIODevice*>(handle);
}

toff_t seekInTiff(thandle_t handle, toff_t offset, int whence) {
    QIODevice& device = deviceOf(handle);
    const auto base = static_cast<toff_t>(whence == SEEK_CUR ? device.pos() : (whence == SEEK_END ? device.size() : 0));
    const auto place = static_cast<qint64>(base + offset);
    const bool isWithin = place >= 0 && (place <= device.size() || device.isWritable());
    return static_cast<toff_t>(isWithin && device.seek(place) ? place : -1);
}

std::shared_ptr<TIFF> openTiff(QIODevice& device, const char* mode) {
    const std::unique_ptr<TIFFOpenOptions, decltype(&TIFFOpenOptionsFree)> options(TIFFOpenOptionsAlloc(),
                                                                                   TIFFOpenOptionsFree);
    const auto keepQuiet = [](TIFF*, void*, const char*, const char*, va_list) { return 1; };
    TIFFOpenOptionsSetErrorHandlerExtR(options.get(), keepQuiet, nullptr);
    TIFFOpenOptionsSetWarningHandlerExtR(options.get(), keepQuiet, nullptr);
    TIFFOpenOptionsSetMaxSingleMemAlloc(options.get(), largestBlock);
    TIFF* const opened = TIFFClientOpenExt(
        "", mode, &device,
        [](thandle_t from, void* bytes, tmsize_t count) -> tmsize_t {
            return deviceOf(from).read(static_cast<char*>(bytes), count);
        },
        [](thandle_t to, void* bytes, tmsize_t count) -> tmsize_t {
            return deviceOf(to).write(static_cast<char*>(bytes), count);
        },
        seekInTiff, [](thandle_t) { return 0; },
        [](thandle_t handle) { return static_cast<toff_t>(deviceOf(handle).size()); }, nullptr, nullptr, options.get());
    return opened == nullptr ? nullptr : std::shared_ptr<TIFF>(opened, TIFFClose);
}

template <class T>
T fieldOf(TIFF* file, std::uint32_t tag, T fallback = 0) {
    TIFFGetFieldDefaulted(file, tag, &fallback);
    return fallback;
}

/// Whether a count comes with a tag, and how wide it is, depends on libtiff's version.
template <class T>
std::span<const T> valuesOf(TIFF* file, std::uint32_t tag, TIFFDataType type) {
    const TIFFField* const field = TIFFFindField(file, tag, TIFF_ANY);
    const T* values = nullptr;
    if (field == nullptr || TIFFFieldDataType(field) != type) {
        return {};
    }
    if (TIFFFieldPassCount(field) == 0) {
        const bool isText = type == TIFF_ASCII && TIFFGetField(file, tag, &values) != 0;
        return {values, isText ? qstrlen(reinterpret_cast<const char*>(values)) : 0};
    }
    std::uint32_t wide = 0;
    std::uint16_t narrow = 0;
    static_cast<void>(TIFFFieldReadCount(field) == TIFF_VARIABLE2 ? TIFFGetField(file, tag, &wide, &values)
                                                                  : TIFFGetField(file, tag, &narrow, &values));
    return {values, values == nullptr ? 0 : wide + narrow};
}

using SampleDecoder = float (*)(const char*);

template <class T>
float decodeSample(const char* bytes) {
    return static_cast<float>(qFromUnaligned<T>(bytes));
}

SampleDecoder decoderOf(int format, int bits) {
    struct Kind {
        int format;
        int bits;
        SampleDecoder decoder;
    };
    constexpr std::array<Kind, 9> kinds{{{SAMPLEFORMAT_UINT, 8, decodeSample<quint8>},
                                         {SAMPLEFORMAT_UINT, 16, decodeSample<quint16>},
                                         {SAMPLEFORMAT_UINT, 32, decodeSample<quint32>},
                                         {SAMPLEFORMAT_INT, 8, decodeSample<qint8>},
                                         {SAMPLEFORMAT_INT, 16, decodeSample<qint16>},
                                         {SAMPLEFORMAT_INT, 32, decodeSample<qint32>},
                                         {SAMPLEFORMAT_IEEEFP, 16, decodeSample<qfloat16>},
                                         {SAMPLEFORMAT_IEEEFP, 32, decodeSample<float>},
                                         {SAMPLEFORMAT_IEEEFP, 64, decodeSample<double>}}};
    const auto found =
        std::ranges::find_if(kinds, [&](const Kind& kind) { return kind.format == format && kind.bits == bits; });
    return found == kinds.end() ? nullptr : found->decoder;
}

/// Reads tile by tile, or row by row.
class BlockReader {
public:
    BlockReader(TIFF* file, const Raster& raster, SampleDecoder decoder)
        : m_file(file), m_raster(raster), m_decoder(decoder), m_isTiled(TIFFIsTiled(file) != 0),
          m_across(m_isTiled ? qint64{fieldOf<std::uint32_t>(file, TIFFTAG_TILEWIDTH)} : raster.size.width()),
          m_down(m_isTiled ? qint64{fieldOf<std::uint32_t>(file, TIFFTAG_TILELENGTH)} : 1),
          m_isPlanar(fieldOf<std::uint16_t>(file, TIFFTAG_PLANARCONFIG) == PLANARCONFIG_SEPARATE),
          m_isInverted(raster.fullScale() > 0 &&
                       fieldOf<std::uint16_t>(file, TIFFTAG_PHOTOMETRIC, 1) == PHOTOMETRIC_MINISWHITE),
          m_stride(qint64{raster.bits / 8} * (m_isPlanar ? 1 : fieldOf<std::uint16_t>(file, TIFFTAG_SAMPLESPERPIXEL))) {
    }

    bool read(int channels, const Raster::TakeRun& take) {
        const tmsize_t bytes = m_isTiled ? TIFFTileSize(m_file) : TIFFScanlineSize(m_file);
        if (bytes <= 0 || bytes > largestBlock || bytes / std::max<qint64>(m_across * m_stride, 1) < m_down) {
            return false;
        }
        m_block.resize(static_cast<std::size_t>(bytes));
        for (int first = 0; first < (m_isPlanar ? channels : 1); ++first) {
            for (qint64 top = 0; top < m_raster.size.height(); top += m_down) {
                for (qint64 left = 0; left < m_raster.size.width(); left += m_across) {
                    if (!readBlock({static_cast<int>(left), static_cast<int>(top)}, first, m_isPlanar ? 1 : channels,
                                   take)) {
                        return false;
                    }
                }
            }
        }
        return true;
    }

private:
    bool readBlock(QPoint corner, int first, int channels, const Raster::TakeRun& take) {
        const auto left = static_cast<std::uint32_t>(corner.x());
        const auto top = static_cast<std::uint32_t>(corner.y());
        const auto plane = static_cast<std::uint16_t>(first);
        if ((m_isTiled ? TIFFReadTile(m_file, m_block.data(), left, top, 0, plane)
                       : TIFFReadScanline(m_file, m_block.data(), top, plane)) < 0) {
            return false;
        }
        std::vector<float> run(
            static_cast<std::size_t>(std::min<qint64>(m_across, m_raster.size.width() - corner.x())));
        for (int y = 0; y < std::min<qint64>(m_down, m_raster.size.height() - corner.y()); ++y) {
            for (int channel = 0; channel < channels; ++channel) {
                const char* const row = &m_block[y * m_across * m_stride + channel * m_raster.bits / 8];
                for (qint64 x = 0; x < std::ssize(run); ++x) {
                    const float number = m_decoder(row + x * m_stride);
                    run[x] = m_isInverted && first + channel == 0 ? m_raster.fullScale() - number : number;
                }
                if (!take(corner + QPoint(0, y), first + channel, run)) {
                    return false;
                }
            }
        }
        return true;
    }

    TIFF* m_file;
    const Raster& m_raster;
    SampleDecoder m_decoder;
    bool m_isTiled;
    qint64 m_across;
    qint64 m_down;
    bool m_isPlanar;
    bool m_isInverted;
    qint64 m_stride;
    std::vector<char> m_block;
};

} // namespace

TiffFile::TiffFile(QIODevice& device) : m_tiff(device.seek(0) ? openTiff(device, "rm") : nullptr) {}

QSize TiffFile::size() const {
    const auto side = [&](std::uint32_t tag) {
        return static_cast<int>(std::min<std::uint32_t>(fieldOf<std::uint32_t>(m_tiff.get(), tag), INT_MAX));
    };
    return m_tiff ? QSize(side(TIFFTAG_IMAGEWIDTH), side(TIFFTAG_IMAGELENGTH)) : QSize();
}

std::optional<Raster> TiffFile::raster() const {
    TIFF* const file = m_tiff.get();
    const int format = fieldOf<std::uint16_t>(file, TIFFTAG_SAMPLEFORMAT);
    const int bits = fieldOf<std::uint16_t>(file, TIFFTAG_BITSPERSAMPLE);
    const int photometric = fieldOf<std::uint16_t>(file, TIFFTAG_PHOTOMETRIC, PHOTOMETRIC_MINISBLACK);
    const SampleDecoder decoder = decoderOf(format, bits);
    if (decoder == nullptr || photometric > PHOTOMETRIC_RGB) {
        return std::nullopt;
    }
    std::uint16_t extraCount = 0;
    const std::uint16_t* extras = nullptr;
    TIFFGetField(file, TIFFTAG_EXTRASAMPLES, &extraCount, &extras);
    const Raster layout{.size = size(),
                        .channels = std::clamp<int>(fieldOf<std::uint16_t>(file, TIFFTAG_SAMPLESPERPIXEL), 1,
                                                    photometric == PHOTOMETRIC_RGB ? 4 : 2),
                        .bits = bits,
                        .kind = format == SAMPLEFORMAT_IEEEFP
                                    ? NumberKind::Float
                                    : (format == SAMPLEFORMAT_INT ? NumberKind::Signed : NumberKind::Unsigned),
                        .isPremultiplied = extraCount > 0 && extras[0] == EXTRASAMPLE_ASSOCALPHA};
    Raster raster = layout;
    raster.read = [kept = m_tiff, layout, decoder](int count, const Raster::TakeRun& take) {
        return BlockReader(kept.get(), layout, decoder).read(count, take);
    };
    return raster;
}

QImage TiffFile::image() const {
    TIFF* const file = m_tiff.get();
    const int orientation = std::clamp<int>(fieldOf<std::uint16_t>(file, TIFFTAG_ORIENTATION), 1, 8);
    QImage image;
    if (const std::optional<Raster> samples = raster()) {
        image = imageOf(*samples);
    } else {
        const bool hasAlpha = fieldOf<std::uint16_t>(file, TIFFTAG_MATTEING) != 0;
        image = QImage(size(), hasAlpha ? QImage::Format_RGBA8888_Premultiplied : QImage::Format_RGBX8888);
        // Asked for the orientation that it has, libtiff leaves the rows as they are.
        if (image.isNull() ||
            TIFFReadRGBAImageOriented(file, static_cast<std::uint32_t>(image.width()),
                                      static_cast<std::uint32_t>(image.height()),
                                      reinterpret_cast<std::uint32_t*>(image.bits()), orientation, 1) == 0) {
            return {};
        }
    }
    if (const std::span profile = valuesOf<char>(file, TIFFTAG_ICCPROFILE, TIFF_UNDEFINED); !profile.empty()) {
        image.setColorSpace(QColorSpace::fromIccProfile({profile.data(), std::ssize(profile)}));
    }
    if (orientation >= ORIENTATION_LEFTTOP) {
        image = image.transformed(QTransform(0, 1, 1, 0, 0, 0));
    }
    const int corner = (orientation - 1) % 4; // Of the first sample, clockwise from the top left.
    return std::move(image).mirrored(corner == 1 || corner == 2, corner >= 2);
}

std::vector<double> TiffFile::numbersOf(std::uint32_t tag) const {
    const std::span shorts = valuesOf<std::uint16_t>(m_tiff.get(), tag, TIFF_SHORT);
    const std::span doubles = valuesOf<double>(m_tiff.get(), tag, TIFF_DOUBLE);
    return shorts.empty() ? std::vector(doubles.begin(), doubles.end())
                          : std::vector<double>(shorts.begin(), shorts.end());
}

QByteArray TiffFile::textOf(std::uint32_t tag) const {
    const std::span text = valuesOf<char>(m_tiff.get(), tag, TIFF_ASCII);
    return {text.data(), std::ranges::find(text, '\0') - text.begin()};
}

QByteArray encodeTiff(const QImage& grey) {
    QBuffer buffer;
    buffer.open(QIODevice::ReadWrite);
    std::shared_ptr<TIFF> file = openTiff(buffer, "w");
    for (const auto& [tag, value] :
         std::initializer_list<std::pair<std::uint32_t, int>>{{TIFFTAG_IMAGEWIDTH, grey.width()},
                                                              {TIFFTAG_IMAGELENGTH, grey.height()},
                                                              {TIFFTAG_BITSPERSAMPLE, 16},
                                                              {TIFFTAG_SAMPLESPERPIXEL, 1},
                                                              {TIFFTAG_ROWSPERSTRIP, 16},
                                                              {TIFFTAG_PLANARCONFIG, PLANARCONFIG_CONTIG},
                                                              {TIFFTAG_PHOTOMETRIC, PHOTOMETRIC_MINISBLACK}}) {
        TIFFSetField(file.get(), tag, value);
    }
    for (int y = 0; y < grey.height(); ++y) {
        QByteArray row(reinterpret_cast<const char*>(grey.constScanLine(y)), qsizetype{2} * grey.width());
        TIFFWriteScanline(file.get(), row.data(), static_cast<std::uint32_t>(y));
    }
    file.reset();
    return buffer.data();
}

} // namespace coppice
