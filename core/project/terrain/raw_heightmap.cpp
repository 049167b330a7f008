#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/base/try.h"
#include "core/formats/files.h"
#include "core/formats/images/stored_image.h"
#include "core/project/terrain/heightmap.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QtEndian>

namespace coppice {
namespace {

/// What is known of a file before its samples are looked at.
struct Hints {
    std::vector<int> depths{16, 8, 32}; ///< In bits, the likeliest first.
    int columns = 0;
};

Result<QJsonObject> readSideFile(const QString& path) {
    const Result<std::string> text = readTextFile(path);
    TRY(text);
    const QByteArray json = QByteArray::fromStdString(*text);
    QJsonParseError fault{};
    const QJsonObject side = QJsonDocument::fromJson(json, &fault).object();
    if (fault.error != QJsonParseError::NoError) {
        return Error::badInput(
                   fill(translate("coppice", "this is not valid JSON (%1); mend it, or give the heightmap's columns"),
                        {fault.errorString().toStdString()}))
            .at(shownPath(path) + ':' + std::to_string(json.left(fault.offset).count('\n') + 1));
    }
    return side;
}

Result<Hints> hintsFor(const TerrainSpec& spec, const QFileInfo& file) {
    Hints hints{.columns = std::max(spec.columns, 0)};
    if (const int bits = file.suffix().mid(1).toInt(); bits != 0) {
        hints.depths = {bits};
    }
    const QString sidePath = sideFileOf(file.filePath());
    if (QFileInfo(sidePath).isFile() && hints.columns == 0) {
        const Result<QJsonObject> read = readSideFile(sidePath);
        if (!read && !spec.isSquare) {
            return read.error();
        }
        const QJsonObject side = read ? *read : QJsonObject();
        const int columns = side["width"].toInt();
        const int rows = side["height"].toInt();
        const int bits = side["bbp"].toInt(side["bpp"].toInt(side["depth"].toInt())); // Unreal spells it "bbp".
        if (columns > 0 && rows > 0 && (bits == 8 || bits == 16 || bits == 32)) {
            if (file.size() % (qint64{columns} * bits / 8) != 0 || file.size() / (qint64{columns} * bits / 8) != rows) {
                return refusalOf(
                    file.filePath(),
                    fill(translate("coppice", "its %1 bytes are not the %2 by %3 samples of %4 bits that %5 gives"),
                         {std::to_string(file.size()), std::to_string(columns), std::to_string(rows),
                          std::to_string(bits), QFileInfo(sidePath).fileName().toStdString()}));
            }
            hints = {{bits}, columns};
        } else if (!spec.isSquare) {
            hints.columns = std::max(side["width"].toVariant().toInt(), 0);
        }
    }
    if (spec.sampleType != SampleType::Guess) {
        hints.depths = {spec.sampleType == SampleType::Bits8 ? 8 : (spec.sampleType == SampleType::Bits16 ? 16 : 32)};
    }
    return hints;
}

/// The size whose byte count is nearest to the file's.
struct Fit {
    qint64 columns;
    qint64 rows;
    qint64 bytes;
};

Fit nearestFit(qint64 bytes, int bits, int columns) {
    const double samples = static_cast<double>(bytes) / (bits / 8.0);
    const qint64 rows = std::max<qint64>(std::llround(columns > 0 ? samples / columns : std::sqrt(samples)), 2);
    const qint64 across = columns > 0 ? columns : rows;
    return {across, rows, across * rows * (bits / 8)};
}

Error wrongSize(const QFileInfo& file, const Hints& hints) {
    std::vector<std::string> fits;
    fits.reserve(hints.depths.size());
    for (const int bits : hints.depths) {
        const Fit fit = nearestFit(file.size(), bits, hints.columns);
        fits.push_back(fill(
            translate("coppice", "%1 by %2 samples of %3 bits take %4"),
            {std::to_string(fit.columns), std::to_string(fit.rows), std::to_string(bits), std::to_string(fit.bytes)}));
    }
    const std::string pattern =
        hints.columns > 0
            ? translate("coppice",
                        "its size, %1 bytes, makes no whole rows (%2); check the columns, or export it again")
            : translate(
                  "coppice",
                  "its size, %1 bytes, makes no square (%2); give the columns if it is oblong, or export it again");
    return refusalOf(file.filePath(), fill(pattern, {std::to_string(file.size()), join(fits)}));
}

template <class T>
void decodeRow(const QByteArray& bytes, bool isBigEndian, std::span<float> row) {
    for (std::size_t x = 0; x < row.size(); ++x) {
        const char* sample = bytes.constData() + x * sizeof(T);
        row[x] = isBigEndian ? qFromBigEndian<T>(sample) : qFromLittleEndian<T>(sample);
    }
}

bool readRow(QFile& file, const SampleLayout& layout, int y, std::span<float> row) {
    const qint64 length = qint64{layout.columns} * layout.bits / 8;
    const QByteArray bytes = file.seek(y * length) ? file.read(length) : QByteArray();
    if (bytes.size() != length) {
        return false;
    }
    (layout.isFloat ? decodeRow<float>
                    : (layout.bits == 16 ? decodeRow<quint16> : decodeRow<quint8>))(bytes, layout.isBigEndian, row);
    return true;
}

/// How much neighbours differ, over how much any samples do: near 0 for land and about 1 for noise, which is what a
/// wrong reading gives. Floats that no heightmap would hold count against it too.
double roughness(QFile& file, const SampleLayout& layout) {
    constexpr int rowsLookedAt = 48;
    std::vector<float> row(static_cast<std::size_t>(layout.columns));
    std::vector<float> below = row;
    std::vector<double> seen;
    double steps = 0;
    double sum = 0;
    double oddities = 0;
    double count = 0;
    for (int y = 0; y + 1 < layout.rows && readRow(file, layout, y, row) && readRow(file, layout, y + 1, below);
         y += std::max(layout.rows / rowsLookedAt, 1)) {
        for (std::size_t x = 0; x + 1 < row.size(); ++x) {
            const float here = heightOrNoData(row[x]);
            const float step = std::abs(heightOrNoData(row[x + 1]) - here) + std::abs(heightOrNoData(below[x]) - here);
            const float size = std::abs(row[x]);
            const bool isNone = std::isnan(row[x]) || size > 3e38F;
            // Little for no data, which real files have, but enough to settle a tie.
            oddities += isNone ? 0.05 : (size > 1e6F || (size > 0 && size < 1e-12F) ? 1 : 0);
            ++count;
            if (!std::isnan(step)) {
                steps += static_cast<double>(step) / 2;
                sum += seen.emplace_back(here);
            }
        }
    }
    double spread = 0;
    for (const double sample : seen) {
        spread += std::abs(sample - sum / static_cast<double>(seen.size()));
    }
    return seen.empty() ? 9 : steps / std::max(spread, 1e-30) + 2 * oddities / count;
}

Result<SampleLayout> guessLayout(QFile& file, const Hints& hints, ByteOrder order) {
    Result<SampleLayout> best = wrongSize(QFileInfo(file), hints);
    double least = std::numeric_limits<double>::infinity();
    for (const int bits : hints.depths) {
        const Fit fit = nearestFit(file.size(), bits, hints.columns);
        if (fit.bytes != file.size()) {
            continue;
        }
        if (const Status fits = checkTerrainSize(file.fileName(), fit.columns, fit.rows); !fits) {
            best = best ? best : fits.error();
            continue;
        }
        for (const ByteOrder tried : {ByteOrder::Little, ByteOrder::Big}) {
            if (order != ByteOrder::Guess && order != tried) {
                continue;
            }
            const SampleLayout layout{static_cast<int>(fit.columns), static_cast<int>(fit.rows), bits, bits == 32,
                                      tried == ByteOrder::Big};
            constexpr double clearlySmoother = 0.95;
            if (const double found = roughness(file, layout); found < least * clearlySmoother) {
                least = found;
                best = layout;
            }
        }
    }
    return best;
}

/// Whether the rows of a square jump where a narrower row would end. A plain slope is smoother as any narrower shape.
bool jumpsAt(QFile& file, const SampleLayout& square, int column) {
    std::vector<float> row(static_cast<std::size_t>(square.columns));
    double there = 0;
    double elsewhere = 0;
    for (int y = 0; y < square.rows && readRow(file, square, y, row); y += std::max(square.rows / 48, 1)) {
        for (int x = 1; x < square.columns; ++x) {
            const float step = std::abs(heightOrNoData(row[x]) - heightOrNoData(row[x - 1]));
            ((qint64{y} * square.columns + x) % column == 0 ? there : elsewhere) +=
                std::isnan(step) ? 0 : static_cast<double>(step);
        }
    }
    return there * column > 3 * elsewhere;
}

/// Refuses a square whose samples make clearly smoother ground as an oblong.
Status checkSquare(QFile& file, const SampleLayout& square) {
    SampleLayout best = square;
    double least = 0.7 * roughness(file, square);
    const qint64 samples = qint64{square.columns} * square.rows;
    for (int columns = std::max(square.columns / 8, 8); columns <= std::min(8 * square.columns, limits::imageSide);
         ++columns) {
        SampleLayout oblong = square;
        oblong.columns = columns;
        oblong.rows = static_cast<int>(samples / columns);
        const bool mayBe =
            samples % columns == 0 && oblong.rows >= 8 && (columns > square.columns || jumpsAt(file, square, columns));
        if (const double found = mayBe ? roughness(file, oblong) : least; found < least) {
            least = found;
            best = oblong;
        }
    }
    if (best.columns == square.columns) {
        return {};
    }
    return refusalOf(
        file.fileName(),
        fill(translate(
                 "coppice",
                 "its size fits %1 by %1 samples, but it looks like %2 by %3; give its columns in terrain.columns"),
             {std::to_string(square.columns), std::to_string(best.columns), std::to_string(best.rows)}));
}

} // namespace

QString sideFileOf(const QString& rawPath) {
    const QFileInfo file(rawPath);
    return file.dir().filePath(file.completeBaseName() + ".json");
}

Result<Heightmap> readRawHeightmap(const TerrainSpec& spec, const CancelToken& cancel) {
    QFile file(QString::fromStdString(spec.file));
    const auto unreadable = [&] {
        return refusalOf(file.fileName(),
                         fill(translate("coppice", "cannot read the file: %1"), {file.errorString().toStdString()}));
    };
    if (!QFileInfo(file).isFile()) {
        return refusalOf(file.fileName(), translate("coppice", "the heightmap is missing"));
    }
    if (!file.open(QIODevice::ReadOnly)) {
        return unreadable();
    }
    const Result<Hints> hints = hintsFor(spec, QFileInfo(file));
    const Result<SampleLayout> layout = hints ? guessLayout(file, *hints, spec.byteOrder) : hints.error();
    if (!layout) {
        return layout.error();
    }
    TRY(hints->columns == 0 && !spec.isSquare ? checkSquare(file, *layout) : Status());
    Heightmap map = layout->isFloat ? Heightmap::ofMetres(*layout)
                                    : Heightmap::ofUnsigned(layout->columns, layout->rows, layout->bits);
    map.layout = *layout;
    for (int y = 0; y < layout->rows; ++y) {
        const std::span row(&map.samples(0, y), static_cast<std::size_t>(layout->columns));
        if (cancel.isCancelled() || !readRow(file, *layout, y, row)) {
            return cancel.isCancelled() ? Error::cancelled() : unreadable();
        }
        std::ranges::transform(row, row.begin(), heightOrNoData);
    }
    return map;
}

} // namespace coppice
