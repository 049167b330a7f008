#include "core/project/terrain/geo_tags.h"

#include "core/project/terrain/heightmap.h"

#include <QXmlStreamReader>

namespace coppice {
namespace {

// The numbers of OGC GeoTIFF 1.1, and of GDAL.
constexpr std::uint32_t pixelScaleTag = 33550;
constexpr std::uint32_t tiePointTag = 33922;
constexpr std::uint32_t transformationTag = 34264;
constexpr std::uint32_t keyDirectoryTag = 34735;
constexpr std::uint32_t gdalMetadataTag = 42112;
constexpr std::uint32_t gdalNoDataTag = 42113;
constexpr int modelTypeKey = 1024;
constexpr int projectionKey = 3072;
constexpr int linearUnitKey = 3076;
constexpr int verticalUnitKey = 4099;
constexpr int geographicModel = 2;
constexpr int webMercator = 3857;

/// 0 if it is not stated.
int geoKey(const std::vector<double>& directory, int key) {
    for (std::size_t entry = 4; entry + 4 <= directory.size(); entry += 4) {
        if (directory[entry] == key && directory[entry + 1] == 0 && std::abs(directory[entry + 3]) < 1e6) {
            return static_cast<int>(directory[entry + 3]);
        }
    }
    return 0;
}

double metresInUnit(int unit) {
    constexpr int foot = 9002;
    constexpr int surveyFoot = 9003;
    return unit == foot ? 0.3048 : (unit == surveyFoot ? 1200.0 / 3937 : 1);
}

Vec2 spacingOf(const TiffFile& file, const std::vector<double>& keys) {
    std::vector<double> scale = file.numbersOf(pixelScaleTag);
    std::vector<double> tie = file.numbersOf(tiePointTag);
    scale.resize(2);
    tie.resize(5);
    if (const std::vector<double> matrix = file.numbersOf(transformationTag); matrix.size() == 16 && scale[0] == 0) {
        scale = {std::hypot(matrix[0], matrix[4]), std::hypot(matrix[1], matrix[5])};
        tie[4] = matrix[7];
    }
    const glm::dvec2 step = glm::abs(glm::dvec2(scale[0], scale[1]));
    if (!(step.x > 1e-12 && step.y > 1e-12 && step.x + step.y < 1e6)) {
        return Vec2(0);
    }
    const double middle = tie[4] - (file.size().height() / 2.0 - tie[1]) * step.y;
    const int model = geoKey(keys, modelTypeKey);
    if (model == geographicModel || (model == 0 && step.y < 0.005 && std::abs(middle) <= 90)) {
        return metresOfDegrees(step, std::isfinite(middle) ? middle : 0);
    }
    // Web Mercator's metres are true only on the equator.
    const double stretch =
        geoKey(keys, projectionKey) == webMercator && std::abs(middle) < 3e7 ? std::cosh(middle / 6378137) : 1;
    return Vec2(step * metresInUnit(geoKey(keys, linearUnitKey)) / stretch);
}

} // namespace

GeoTags geoTagsOf(const TiffFile& file) {
    const std::vector<double> keys = file.numbersOf(keyDirectoryTag);
    GeoTags tags{spacingOf(file, keys)};
    bool isNumber = false;
    const float none = file.textOf(gdalNoDataTag).toFloat(&isNumber);
    tags.noData = isNumber ? none : tags.noData;
    auto unit = static_cast<float>(metresInUnit(geoKey(keys, verticalUnitKey)));
    for (QXmlStreamReader items(file.textOf(gdalMetadataTag)); !items.atEnd();) {
        if (items.readNext() == QXmlStreamReader::StartElement && items.name() == u"Item" &&
            items.attributes().value("sample") == u"0") {
            const QString role = items.attributes().value("role").toString();
            const QString text = items.readElementText().toLower();
            tags.scale = role == u"scale" && text.toFloat() != 0 ? text.toFloat() : tags.scale;
            tags.offset = role == u"offset" ? text.toFloat() : tags.offset;
            unit = role == u"unittype" && (text.contains(u"ft") || text.contains(u"foot") || text.contains(u"feet"))
                       ? 0.3048F
                       : unit;
        }
    }
    tags.scale *= unit;
    tags.offset *= unit;
    return tags;
}

} // namespace coppice
