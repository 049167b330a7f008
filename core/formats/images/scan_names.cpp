#include "core/formats/images/scan_names.h"

#include "core/formats/images/image_files.h"

#include <QDir>
#include <QRegularExpression>

namespace coppice {
namespace {

struct MapWord {
    const char* pattern;
    std::vector<ScanMap> maps; ///< One, or one to a channel with null for what is of no use.
    bool isInverted = false;
};

/// Where two files offer the same map, the earlier word wins. Single letters count only in Unreal's names, which
/// begin with "T_": elsewhere leaf_a and leaf_b are two leaves.
const std::vector<MapWord>& mapWords() {
    using S = ScanSpec;
    static const std::vector<MapWord> words{
        {"base[-_ ]?colou?r|colou?r|albedo|diffuse|diff|col|alb|bc|bco|b-o|d|b|c", {&S::color}},
        {"opacity[-_ ]?mask|opacity|alpha|mask|o", {&S::opacity}},
        {"(?:normal|nor|nrm)[-_ ]?(?:gl|opengl)", {&S::normal}},
        {"(?:normals?|nor|nrm|norm)(?![-_ ](?:dx|directx))", {&S::normal}},
        {"(?:normal|nor|nrm)[-_ ]?(?:dx|directx)|n", {&S::normal}},
        {"roughness|rough|r", {&S::roughness}},
        {"glossiness|gloss|smoothness", {&S::roughness}, true},
        {"displacement|disp|height|dp|h", {&S::height}},
        {"bump", {&S::height}},
        {"ambient[-_ ]?occlusion|mixed_ao|occlusion|ao", {&S::occlusion}},
        {"translucency|translucent|transmission|subsurface|scattering|sss|t", {&S::translucency}},
        {"orm|arm|occlusionroughnessmetallic", {&S::occlusion, &S::roughness}},
        {"ordp?|ard", {&S::occlusion, &S::roughness, &S::height}},
        {"ort|art", {&S::occlusion, &S::roughness, &S::translucency}},
        {"rma", {&S::roughness, nullptr, &S::occlusion}},
        {"dprf?|dr", {&S::height, &S::roughness}},
        {"mr|metallicroughness", {nullptr, &S::roughness}},
        {"specular|spec|cavity|metalness|metallic|metal|fuzz|curvature|thickness|preview", {}}};
    return words;
}

struct MapName {
    std::size_t word = 0; ///< A name with none is of a colour image.
    QString stem;         ///< Without that word, as the maps of one scan share it.
};

MapName parseMapName(const QString& path) {
    static const QRegularExpression anyWord = [] {
        QStringList groups;
        for (const MapWord& word : mapWords()) {
            groups << u'(' + QString(word.pattern) + u')';
        }
        return QRegularExpression("(?:^|[-_ .])(?:" + groups.join(u'|') + R"()(?:_lod0)?(?=$|[-_ .]))");
    }();
    const QString name = QFileInfo(path).completeBaseName().toLower();
    MapName parsed{0, name};
    for (const QRegularExpressionMatch& match : anyWord.globalMatch(name)) {
        const QString word = match.captured(match.lastCapturedIndex());
        const bool isLast = match.capturedEnd() == name.size();
        if (word.size() > 1 || (isLast && (name.startsWith(u"t_") || word == u"n" || word == u"d"))) {
            parsed = {static_cast<std::size_t>(match.lastCapturedIndex() - 1),
                      QString(name).remove(match.capturedStart(), match.capturedLength())};
        }
    }
    return parsed;
}

/// Fills the maps that are still empty.
void takeMaps(QStringList paths, ScanSpec& scan) {
    std::ranges::stable_sort(paths, {}, [](const QString& path) { return parseMapName(path).word; });
    for (const QString& path : std::as_const(paths)) {
        for (const ScanMap map : mapWords()[parseMapName(path).word].maps) {
            if (map != nullptr && (scan.*map).empty()) {
                scan.*map = QFileInfo(path).absoluteFilePath().toStdString();
            }
        }
    }
}

} // namespace

ScanSpec identifyScanFiles(const QStringList& paths) {
    ScanSpec scan;
    takeMaps(paths, scan);
    const QFileInfo first(scan.color.empty() ? paths.value(0) : QString::fromStdString(scan.color));
    const QString stem = parseMapName(first.fileName()).stem;
    QStringList neighbours;
    for (const QFileInfo& neighbour : first.dir().entryInfoList(QDir::Files, QDir::Name)) {
        if (hasImageExtension(neighbour.fileName()) && parseMapName(neighbour.fileName()).stem == stem) {
            neighbours << neighbour.filePath();
        }
    }
    takeMaps(neighbours, scan);
    if (scan.color.empty()) {
        return {first.absoluteFilePath().toStdString()};
    }
    scan.normalsAreDirectX = isNamedDirectX(scan.normal);
    return scan;
}

MapChannel channelOf(const std::string& path, ScanMap map) {
    const MapWord& word = mapWords()[parseMapName(QString::fromStdString(path)).word];
    const auto found = std::ranges::find(word.maps, map);
    if (found == word.maps.end()) {
        return {};
    }
    return {word.maps.size() > 1 ? static_cast<int>(found - word.maps.begin()) : -1, word.isInverted};
}

bool isNamedDirectX(const std::string& path) {
    static const QRegularExpression marks(R"((nor|normal|nrm)[-_ ]?(dx|directx)|^t_.*_n$)",
                                          QRegularExpression::CaseInsensitiveOption);
    return QFileInfo(QString::fromStdString(path)).completeBaseName().contains(marks);
}

} // namespace coppice
