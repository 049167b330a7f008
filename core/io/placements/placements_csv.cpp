#include "core/io/placements/placements_csv.h"

#include "core/forest/forest_schema.h"
#include "core/io/files.h"

#include <QFileInfo>

namespace coppice {
namespace {

/// Quoted where CSV needs it, and behind an apostrophe where a spreadsheet would take it for a formula.
std::string textField(const std::string& text) {
    QString field = QString::fromStdString(text);
    if (text.find_first_of("=+-@\t\r") == 0) {
        field.prepend(u'\'');
    }
    if (text.find_first_of(",;\"\t\r\n") != std::string::npos) {
        field = u'"' + field.replace(u'"', u"\"\""_qs) + u'"';
    }
    return field.toStdString();
}

/// The first two fields of a row, by layer and variation.
std::vector<std::vector<std::string>> rowStarts(const ForestSpec& forest) {
    const auto startOf = [](const std::string& layer, const std::string& plant) {
        return textField(layer) + ',' + textField(shortPlantName(plant)) + ',';
    };
    std::vector<std::vector<std::string>> starts;
    for (const ForestLayer& layer : forest.layers) {
        std::ranges::transform(layer.variations, std::back_inserter(starts.emplace_back()),
                               [&](const Variation& variation) { return startOf(layer.name, variation.plant); });
    }
    std::ranges::transform(forest.things, std::back_inserter(starts.emplace_back()),
                           [&](const Thing& thing) { return startOf(placedLayerName, thing.plant); });
    return starts;
}

void appendRow(const std::string& start, const PlacedPlant& plant, std::string& rows) {
    rows += start;
    rows += std::to_string(plant.variant);
    for (const float number : {plant.position.x, plant.position.y, plant.position.z, plant.yaw, plant.scale}) {
        rows += ',';
        rows += formatNumber(number);
    }
    rows += '\n';
}

} // namespace

std::string shortPlantName(const std::string& plant) {
    return QFileInfo(QString::fromStdString(plant)).completeBaseName().toStdString();
}

Status writePlacementsCsv(const ForestSpec& forest, const Placements& placements, const QString& path,
                          const CancelToken& cancel) {
    constexpr std::size_t pieceBytes = 1U << 20U;
    const std::vector<std::vector<std::string>> starts = rowStarts(forest);
    return writeFileInPieces(path, [&](const WritePiece& write) -> Status {
        std::string rows = "layer,plant,variant,x,y,z,yaw,scale\n";
        for (const Sector& sector : placements.sectors) {
            for (std::size_t layer = 0; layer < sector.layers.size() && !cancel.isCancelled(); ++layer) {
                for (const PlacedPlant& plant : sector.layers[layer]) {
                    appendRow(starts[layer][plant.variation], plant, rows);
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

} // namespace coppice
