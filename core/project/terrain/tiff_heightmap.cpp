#include "core/base/text.h"
#include "core/formats/images/stored_image.h"
#include "core/project/terrain/heightmap.h"

#include <QFileInfo>
#include <QFloat16>
#include <QtEndian>

#include <tiffio.h>

// Qt's plugin brings signed and floating-point grey down to 8 or 16 unsigned bits, so libtiff reads these.

namespace coppice {
namespace {

constexpr tmsize_t largestBlock = tmsize_t{1100} << 20U; // One strip of floats at the limit of size.

using Tiff = std::unique_ptr<TIFF, decltype(&TIFFClose)>;
using Decoder = float (*)(const char*);

Tiff openTiff(const QString& path) {
    const std::unique_ptr<TIFFOpenOptions, decltype(&TIFFOpenOptionsFree)> options(TIFFOpenOptionsAlloc(),
                                                                                   TIFFOpenOptionsFree);
    const auto keepQuiet = [](TIFF*, void*, const char*, const char*, va_list) { return 1; };
    TIFFOpenOptionsSetErrorHandlerExtR(options.get(), keepQuiet, nullptr);
    TIFFOpenOptionsSetWarningHandlerExtR(options.get(), keepQuiet, nullptr);
    TIFFOpenOptionsSetMaxSingleMemAlloc(options.get(), largestBlock);
    // Not mapped ("m"), since another program may be writing the file.
#ifdef _WIN32
    return {TIFFOpenWExt(path.toStdWString().c_str(), "rm", options.get()), TIFFClose};
#else
    return {TIFFOpenExt(QFile::encodeName(path).constData(), "rm", options.get()), TIFFClose};
#endif
}

template <class T>
T fieldOf(TIFF* tiff, std::uint32_t tag, T fallback = 0) {
    TIFFGetFieldDefaulted(tiff, tag, &fallback);
    return fallback;
}

/// GDAL's tag holds the number as text. Whether a count comes with it depends on libtiff's version.
float noDataValue(TIFF* tiff) {
    constexpr std::uint32_t tag = 42113;
    const TIFFField* field = TIFFFindField(tiff, tag, TIFF_ANY);
    if (field == nullptr || TIFFFieldDataType(field) != TIFF_ASCII) {
        return noData;
    }
    std::uint32_t count = 0;
    const char* text = nullptr;
    const bool isCounted = TIFFFieldPassCount(field) != 0;
    if ((isCounted ? TIFFGetField(tiff, tag, &count, &text) : TIFFGetField(tiff, tag, &text)) == 0) {
        return noData;
    }
    bool isNumber = false;
    const float number =
        QByteArray(text, static_cast<qsizetype>(isCounted ? qstrnlen(text, count) : qstrlen(text))).toFloat(&isNumber);
    return isNumber ? number : noData;
}

template <class T>
float decode(const char* bytes) {
    return static_cast<float>(qFromUnaligned<T>(bytes));
}

Decoder decoderOf(int format, int bits) {
    struct Kind {
        int format;
        int bits;
        Decoder decoder;
    };
    constexpr std::array<Kind, 9> kinds{{{SAMPLEFORMAT_UINT, 8, decode<quint8>},
                                         {SAMPLEFORMAT_UINT, 16, decode<quint16>},
                                         {SAMPLEFORMAT_UINT, 32, decode<quint32>},
                                         {SAMPLEFORMAT_INT, 8, decode<qint8>},
                                         {SAMPLEFORMAT_INT, 16, decode<qint16>},
                                         {SAMPLEFORMAT_INT, 32, decode<qint32>},
                                         {SAMPLEFORMAT_IEEEFP, 16, decode<qfloat16>},
                                         {SAMPLEFORMAT_IEEEFP, 32, decode<float>},
                                         {SAMPLEFORMAT_IEEEFP, 64, decode<double>}}};
    const auto found =
        std::ranges::find_if(kinds, [&](const Kind& kind) { return kind.format == format && kind.bits == bits; });
    return found == kinds.end() ? nullptr : found->decoder;
}

/// Tile by tile, or row by row. False if the file is damaged, or on cancelling.
bool readSamples(TIFF* tiff, Decoder decoder, Heightmap& map, const CancelToken& cancel) {
    const bool isTiled = TIFFIsTiled(tiff) != 0;
    const qint64 across = isTiled ? qint64{fieldOf<std::uint32_t>(tiff, TIFFTAG_TILEWIDTH)} : map.layout.columns;
    const qint64 down = isTiled ? qint64{fieldOf<std::uint32_t>(tiff, TIFFTAG_TILELENGTH)} : 1;
    const bool isInterleaved = fieldOf<std::uint16_t>(tiff, TIFFTAG_PLANARCONFIG) != PLANARCONFIG_SEPARATE;
    const qint64 stride =
        map.layout.bits / 8 * (isInterleaved ? fieldOf<std::uint16_t>(tiff, TIFFTAG_SAMPLESPERPIXEL) : 1);
    const tmsize_t bytes = isTiled ? TIFFTileSize(tiff) : TIFFScanlineSize(tiff);
    if (bytes <= 0 || bytes > largestBlock || bytes / std::max<qint64>(across * stride, 1) < down) {
        return false;
    }
    const float none = noDataValue(tiff);
    const bool isInverted =
        map.fullScale > 0 &&
        fieldOf<std::uint16_t>(tiff, TIFFTAG_PHOTOMETRIC, PHOTOMETRIC_MINISBLACK) == PHOTOMETRIC_MINISWHITE;
    const auto sampleOf = [&](float number) {
        if (number == none) {
            return noData;
        }
        return isInverted ? map.fullScale - number : (map.fullScale > 0 ? number : heightOrNoData(number));
    };
    std::vector<char> block(static_cast<std::size_t>(bytes));
    for (qint64 top = 0; top < map.layout.rows; top += down) {
        for (qint64 left = 0; left < map.layout.columns; left += across) {
            const glm::uvec2 corner(left, top);
            if (cancel.isCancelled() || (isTiled ? TIFFReadTile(tiff, block.data(), corner.x, corner.y, 0, 0)
                                                 : TIFFReadScanline(tiff, block.data(), corner.y, 0)) < 0) {
                return false;
            }
            for (qint64 y = 0; y < std::min(down, map.layout.rows - top); ++y) {
                for (qint64 x = 0; x < std::min(across, map.layout.columns - left); ++x) {
                    map.samples(static_cast<int>(left + x), static_cast<int>(top + y)) =
                        sampleOf(decoder(&block[(y * across + x) * stride]));
                }
            }
        }
    }
    return true;
}

} // namespace

Result<Heightmap> readTiffHeightmap(const QString& path, const CancelToken& cancel) {
    const Tiff tiff = QFileInfo(path).isFile() ? openTiff(path) : Tiff(nullptr, TIFFClose);
    const Error damage =
        refusalOf(path, translate("coppice", "the image is damaged, and may have been cut short; save it again"));
    if (!tiff) {
        return QFileInfo(path).isFile() ? damage : refusalOf(path, translate("coppice", "the image is missing"));
    }
    const auto columns = fieldOf<std::uint32_t>(tiff.get(), TIFFTAG_IMAGEWIDTH);
    const auto rows = fieldOf<std::uint32_t>(tiff.get(), TIFFTAG_IMAGELENGTH);
    if (const Status fits = checkTerrainSize(path, columns, rows); !fits) {
        return fits.error();
    }
    const int format = fieldOf<std::uint16_t>(tiff.get(), TIFFTAG_SAMPLEFORMAT);
    const SampleLayout layout{static_cast<int>(columns), static_cast<int>(rows),
                              fieldOf<std::uint16_t>(tiff.get(), TIFFTAG_BITSPERSAMPLE), format == SAMPLEFORMAT_IEEEFP};
    const Decoder decoder = decoderOf(format, layout.bits);
    if (decoder == nullptr || fieldOf<std::uint16_t>(tiff.get(), TIFFTAG_PHOTOMETRIC) > PHOTOMETRIC_RGB) {
        return readImageHeightmap(path); // A palette, or some other picture's encoding.
    }
    Heightmap map = format == SAMPLEFORMAT_UINT ? Heightmap::ofUnsigned(layout.columns, layout.rows, layout.bits)
                                                : Heightmap::ofMetres(layout);
    if (!readSamples(tiff.get(), decoder, map, cancel)) {
        return cancel.isCancelled() ? Error::cancelled() : damage;
    }
    return map;
}

} // namespace coppice
