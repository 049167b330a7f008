#pragma once

#include "core/build/forest_asset.h"
#include "core/build/forest_models.h"
#include "core/export/packages/model_facts.h"
#include "core/forest/canopy.h"
#include "core/formats/export_job.h"

#include <QDir>

namespace coppice {

/// Where one model of one variation grows, in place of its plants.
struct CoverMap {
    std::size_t layer;
    std::size_t variation;
    std::size_t model;
    float cell; ///< Metres.
    Grid<std::uint8_t> counts;
    QString file;
};

/// A forest whose plants have been written, for those who write the rest of its folder.
struct Package {
    Package(ForestAsset placed, ForestModels named, std::vector<ModelFacts> built, const QDir& place);

    ForestAsset forest; ///< Its placements lack what `cover` holds.
    ForestModels models;
    std::vector<ModelFacts> facts; ///< By model.
    QDir folder;
    Canopy canopy;
    std::vector<CoverMap> cover;

    [[nodiscard]] ForestProfile profile() const { return forest.spec.exporting.profile; }

    /// Calls `visit(layer, plant, model)` for each that has something to show.
    template <class Visit>
    void forEachPlant(const Sector& sector, const Visit& visit) const {
        for (std::size_t layer = 0; layer < sector.layers.size(); ++layer) {
            for (const PlacedPlant& plant : sector.layers[layer]) {
                if (const std::size_t model = models.indexOf(layer, plant); !facts[model].lods.empty()) {
                    visit(layer, plant, model);
                }
            }
        }
    }
    template <class Visit>
    void forEachPlant(const Visit& visit) const {
        std::ranges::for_each(forest.placements->sectors, [&](const Sector& sector) { forEachPlant(sector, visit); });
    }

    /// `name` is from the package's folder.
    Status addImage(const QString& name, const Image& image, bool hasAlpha, ExportJob& job) const;
    Status addImage(const QString& name, const Grid<std::uint8_t>& greys, ExportJob& job) const;
};

} // namespace coppice
