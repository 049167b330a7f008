#include "core/export/forests/placements_csv.h"

#include "core/build/forest_models.h"
#include "core/forest/forest_schema.h"
#include "core/project/forests/forest_links.h"
#include "core/terrain/map_box.h"

#include <QFile>
#include <QFileInfo>

using namespace Qt::StringLiterals;

namespace coppice {
namespace {

/// Quoted where CSV needs it, and behind an apostrophe where a spreadsheet would take it for a formula.
std::string textField(const std::string& text) {
    QString field = QString::fromStdString(text);
    if (text.find_first_of("=+-@\t\r") == 0) {
        field.prepend(u'\'');
    }
    if (text.find_first_of(",;\"\t\r\n") != std::string::npos) {
        field = u'"' + field.replace(u'"', u"\"\""_s) + u'"';
    }
    return field.toStdString();
}

/// The first two fields of a row, by layer and variation.
std::vector<std::vector<std::string>> rowStarts(const ForestSpec& forest) {
    const std::map<std::string, std::string> names = plantNamesOf(forest);
    const auto startOf = [&](const std::string& layer, const std::string& plant) {
        return textField(layer) + ',' + textField(names.at(plant)) + ',';
    };
    std::vector<std::vector<std::string>> starts;
    for (const ForestLayer& layer : forest.layers) {
        std::ranges::transform(layer.variations, std::back_inserter(starts.emplace_back()),
                               [&](const Variation& variation) { return startOf(layer.name, variation.plant); });
    }
    std::ranges::transform(forest.props, std::back_inserter(starts.emplace_back()),
                           [&](const Prop& prop) { return startOf(placedLayerName, prop.plant); });
    return starts;
}

void appendRow(const std::string& start, const PlacedPlant& plant, const std::string& model, const Vec3& tint,
               std::string& rows) {
    const auto append = [&](std::initializer_list<float> numbers) {
        for (const float number : numbers) {
            rows += ',';
            rows += formatNumber(number);
        }
    };
    rows += start;
    rows += std::to_string(plant.variant);
    append({plant.position.x, plant.position.y, plant.position.z, plant.yaw, plant.scale});
    rows += ',';
    rows += model;
    const Rotation turn = plant.rotation();
    append({turn.x + 0.0F, turn.y + 0.0F, turn.z + 0.0F, turn.w}); // The sum has no negative zero.
    rows += ",#";
    for (const float channel : {tint.r, tint.g, tint.b}) {
        constexpr std::string_view digits = "0123456789abcdef";
        const std::uint8_t encoded = srgbFromLinear(channel);
        rows += {digits[encoded / 16], digits[encoded % 16]};
    }
    rows += '\n';
}

} // namespace

Status exportPlacementsCsv(const ForestAsset& forest, std::optional<glm::ivec2> /*sector*/, const QString& path,
                           ExportJob& job) {
    const CancelToken& cancel = job.cancel;
    constexpr std::size_t pieceBytes = 1U << 20U;
    const std::vector<std::vector<std::string>> starts = rowStarts(forest.spec);
    const ForestModels models(forest.spec, *forest.placements);
    return job.files.add(path, [&](const WritePiece& write) -> Status {
        std::string rows = "layer,plant,variant,x,y,z,yaw,scale,model,qx,qy,qz,qw,tint\n";
        for (const Sector& sector : forest.placements->sectors) {
            for (std::size_t layer = 0; layer < sector.layers.size() && !cancel.isCancelled(); ++layer) {
                for (const PlacedPlant& plant : sector.layers[layer]) {
                    appendRow(starts[layer][plant.variation], plant, models.all()[models.indexOf(layer, plant)].id,
                              tintOf(forest.spec, layer, plant), rows);
                    if (rows.size() >= pieceBytes) {
                        write(std::exchange(rows, {}));
                    }
                }
            }
        }
        write(rows);
        return cancel.isCancelled() ? Error::cancelled() : Status();
    });
}

bool csvHoldsSeveralSectors(const QString& path, float sectorSize) {
    constexpr float rounding = 1.01F;
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly)) {
        return false;
    }
    // Names may hold commas, so fields are counted from the end.
    const QList<QByteArray> heads = file.readLine().split(',');
    const qsizetype xFromEnd = std::max<qsizetype>(heads.size() - 3, 3);
    MapBox box;
    while (!file.atEnd() && file.error() == QFile::NoError) {
        const QList<QByteArray> fields = file.readLine().split(',');
        bool hasPlace = fields.size() > xFromEnd && fields.front() != placedLayerName;
        const float x = hasPlace ? fields[fields.size() - xFromEnd].toFloat(&hasPlace) : 0;
        const float z = hasPlace ? fields[fields.size() - xFromEnd + 2].toFloat(&hasPlace) : 0;
        if (hasPlace) {
            box.add({{x, z}, {x, z}});
        }
    }
    return !box.isEmpty() && std::max(box.high.x - box.low.x, box.high.y - box.low.y) > rounding * sectorSize;
}

} // namespace coppice
