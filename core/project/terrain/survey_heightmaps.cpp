#include "core/base/text.h"
#include "core/base/try.h"
#include "core/formats/files.h"
#include "core/project/terrain/heightmap.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QTextStream>
#include <QtEndian>

#include <map>

namespace coppice {
namespace {

Status openSurvey(QFile& file) {
    if (!QFileInfo(file).isFile()) {
        return refusalOf(file.fileName(), translate("coppice", "the heightmap is missing"));
    }
    if (!file.open(QIODevice::ReadOnly)) {
        return refusalOf(file.fileName(),
                         fill(translate("coppice", "cannot read the file: %1"), {file.errorString().toStdString()}));
    }
    return {};
}

/// Reads word by word, since the rows of a grid need not be its lines.
class AsciiGridReader {
public:
    explicit AsciiGridReader(QFile& file) : m_file(file), m_stream(&file) { advance(); }

    Result<Heightmap> read(const CancelToken& cancel) {
        TRY(readHeader());
        const auto side = [&](const char* key) { return static_cast<int>(std::clamp(m_header[key], 0.0, 1e9)); };
        const SampleLayout layout{side("ncols"), side("nrows"), 32, true};
        TRY(checkTerrainSize(m_file.fileName(), layout.columns, layout.rows));
        const std::string count = std::to_string(qint64{layout.columns} * layout.rows);
        const std::string tooFew =
            fill(translate("coppice", "the file ends before its %1 heights, and may have been cut short"), {count});
        if (m_file.size() < 2 * qint64{layout.columns} * layout.rows) {
            return refusalOf(m_file.fileName(), tooFew);
        }
        Heightmap map = Heightmap::ofMetres(layout);
        const double none = m_header.contains("nodata_value") ? m_header["nodata_value"] : -9999;
        for (float& sample : std::span(&map.samples(0, 0), map.samples.cells().size())) {
            const Result<double> height = m_word.isEmpty() ? refuse(tooFew) : number();
            TRY(cancel.isCancelled() ? Error::cancelled() : height);
            sample = *height == none || std::abs(*height) > 1e30 ? noData : heightOrNoData(static_cast<float>(*height));
        }
        if (!m_word.isEmpty()) {
            return refuse(
                fill(translate("coppice", "there are more than the %1 heights that ncols and nrows give"), {count}));
        }
        map.spacing = spacing(layout.rows);
        map.isSurvey = true;
        return map;
    }

private:
    [[nodiscard]] Error refuse(const std::string& cause) const {
        return Error::badInput(cause).at(shownPath(m_file.fileName()) + ':' +
                                         std::to_string(std::max<qint64>(m_lineNumber, 1)));
    }

    /// Leaves the word empty at the end.
    void advance() {
        constexpr qint64 longestLine = qint64{64} << 20U;
        const auto isGap = [](QChar letter) { return letter.isSpace() || letter == u'\x1a' || letter == u'\u200b'; };
        while ((m_rest = {std::find_if_not(m_rest.begin(), m_rest.end(), isGap), m_rest.end()}).isEmpty() &&
               m_stream.readLineInto(&m_line, longestLine)) {
            m_rest = m_line;
            ++m_lineNumber;
        }
        m_word = {m_rest.begin(), std::find_if(m_rest.begin(), m_rest.end(), isGap)};
        m_rest = m_rest.mid(m_word.size());
    }

    Result<double> number() {
        bool isNumber = false;
        // Some programs write the decimal commas of their locale, and none parts its thousands.
        const double value = m_word.contains(u',') ? m_word.toString().replace(u',', u'.').toDouble(&isNumber)
                                                   : m_word.toDouble(&isNumber);
        if (!isNumber) {
            return refuse(
                fill(translate("coppice", "%1 is not a number"), {inQuotes(m_word.left(40).toString().toStdString())}));
        }
        advance();
        return value;
    }

    Status readHeader() {
        static const QStringList keys{"ncols",     "nrows",    "xllcorner", "yllcorner", "xllcenter",
                                      "yllcenter", "cellsize", "dx",        "dy",        "nodata_value"};
        while (keys.contains(m_word, Qt::CaseInsensitive)) {
            const QString key = m_word.toString().toLower();
            advance();
            const Result<double> value = number();
            TRY(value);
            m_header[key] = std::isfinite(*value) || key == u"nodata_value" ? *value : 0;
        }
        if (!m_header.contains("ncols") || !m_header.contains("nrows") ||
            !(step().x > 1e-9 && step().y > 1e-9 && step().x + step().y < 1e6)) {
            return refuse(
                translate("coppice", "this is not an Esri grid, which begins with ncols, nrows and cellsize"));
        }
        return {};
    }

    glm::dvec2 step() {
        return m_header.contains("cellsize") ? glm::dvec2(m_header["cellsize"])
                                             : glm::dvec2(m_header["dx"], m_header["dy"]);
    }

    /// The file names no unit. No survey has cells of a few millimetres, so such cells are degrees.
    Vec2 spacing(int rows) {
        const double latitude = m_header["yllcorner"] + m_header["yllcenter"] + step().y * rows / 2;
        return step().y < 0.02 && std::abs(latitude) <= 90 ? metresOfDegrees(step(), latitude) : Vec2(step());
    }

    QFile& m_file;
    QTextStream m_stream;
    QString m_line;
    QStringView m_rest;
    QStringView m_word;
    qint64 m_lineNumber = 0;
    std::map<QString, double> m_header;
};

} // namespace

Result<Heightmap> readAsciiGrid(const QString& path, const CancelToken& cancel) {
    QFile file(path);
    TRY(openSurvey(file));
    return AsciiGridReader(file).read(cancel);
}

Result<Heightmap> readSrtmTile(const QString& path, const CancelToken& cancel) {
    QFile file(path);
    TRY(openSurvey(file));
    const qint64 side = std::llround(std::sqrt(file.size() / 2));
    if (2 * side * side != file.size()) {
        return refusalOf(
            path,
            translate("coppice",
                      "its size makes no square of 16-bit heights; it may have been cut short, or still be zipped"));
    }
    TRY(checkTerrainSize(path, side, side));
    const QRegularExpressionMatch corner =
        QRegularExpression(R"(([NS])(\d\d)_?[EW]\d{3})").match(QFileInfo(path).fileName().toUpper());
    if (!corner.hasMatch()) {
        return refusalOf(
            path, translate("coppice",
                            "its size on the ground follows from its name; name it as it came, such as N46E007.hgt"));
    }
    Heightmap map = Heightmap::ofMetres({static_cast<int>(side), static_cast<int>(side), 16, false, true});
    for (int y = 0; y < side && !cancel.isCancelled(); ++y) {
        const QByteArray row = file.read(2 * side);
        for (int x = 0; x < row.size() / 2; ++x) {
            map.samples(x, y) = heightOrNoData(qFromBigEndian<qint16>(row.constData() + qsizetype{2} * x));
        }
    }
    map.spacing = metresOfDegrees(glm::dvec2(1.0 / static_cast<double>(side - 1)),
                                  corner.captured(2).toInt() * (corner.captured(1) == u"N" ? 1 : -1) + 0.5);
    map.isSurvey = true;
    return map;
}

} // namespace coppice
