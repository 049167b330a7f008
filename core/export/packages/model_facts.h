#pragma once

#include "core/build/plant_asset.h"

#include <QJsonObject>

// What a package says of each model. docs/packages.md describes it.
namespace coppice {

struct ModelFacts {
    struct Level {
        float from;
        std::size_t triangles;
        std::size_t draws;
    };

    /// From a manifest's entry. One with no LODs is of a model that has nothing to show.
    explicit ModelFacts(QJsonObject entry = {});

    /// The distance at which a kit stops drawing it, at scale 1. Only small plants ever come to that.
    [[nodiscard]] float reach() const;

    QJsonObject json;
    std::vector<Level> lods;
    float height;
    float radius;
    bool isCover;
    bool hasImpostor = false;
};

/// The part of that entry that needs the grown plant, and the part that needs the labels of its materials.
QJsonObject shapeFactsOf(const PlantAsset& plant, const Model& model);
QJsonObject lodFactsOf(const Model& model);

/// What the play library needs to fell it.
std::string timberJsonOf(const PlantAsset& plant, const Model& model);

} // namespace coppice
