#pragma once

#include "core/build/forest_asset.h"

#include <QJsonArray>
#include <QJsonObject>

namespace coppice {

class CharMap;

/// Models and the places where they stand, in no format's terms. Every writer of surfaces reads one, and the forest
/// view makes its instances from one. A plant is a scene of one model.
struct Scene {
    static constexpr int none = -1;

    /// Made when it is asked for, since all of a forest's baked models would not fit into memory together. Null for one
    /// that has nothing to show.
    using LazyModel = std::function<Result<std::shared_ptr<const Model>>()>;

    /// What a node or a scattered plant shows: one LOD of a model, or else a collider.
    struct Shape {
        std::string name;
        int model = none;
        std::size_t lod = 0; ///< Among `Model::allLods`.
        Vec3 tint{1};        ///< Linear. It leaves a grown plant's wood, flowers and fruit alone.
        SharedMesh collider = {};
        QJsonObject extras = {};
    };

    struct Node {
        std::string name;
        int parent = none;
        int shape = none;
        std::optional<PlacedPlant> place = {}; ///< Without one it stands at the origin.
        QJsonObject extras = {};
    };

    /// The plants of the layer that has its number in `placements`.
    struct Layer {
        int node;                             ///< Their parent.
        std::vector<std::vector<int>> shapes; ///< By variation and variant.

        [[nodiscard]] int shapeOf(const PlacedPlant& plant) const { return shapes[plant.variation][plant.variant]; }
    };

    struct Ground {
        std::shared_ptr<const Terrain> terrain;
        std::shared_ptr<const GroundTextures> textures;
        std::optional<float> waterLevel;
        std::shared_ptr<const CharMap> burns = {}; ///< Null for none.
    };

    std::vector<LazyModel> models;
    std::vector<Shape> shapes;
    std::vector<Node> nodes; ///< The first is the root.
    /// If there are any, the nodes are the root's LODs, each with the share of the screen down to which it shows.
    std::vector<float> screenCoverage = {};
    /// If there are any, the root's children are its LODs, each with the distance in metres at which it takes over.
    std::vector<float> lodDistances = {};

    std::vector<Layer> layers = {};
    std::shared_ptr<const Placements> placements = {};
    float sectorSize = 0;
    std::optional<Ground> ground = {};

    Environment environment = {};
    bool usesInstancing = false;   ///< For a format that can write scattered plants either way.
    bool hasControls = false;      ///< For one that brings its own viewer.
    bool describesShading = false; ///< Its materials tell our shaders what they need.
    bool hasTangents = true;
    bool isAssembly = false; ///< For Nanite.
};

/// One LOD as the root.
Scene sceneOf(std::shared_ptr<const Model> model, std::size_t lod, const std::string& name);

Scene::Ground groundOf(const ForestAsset& forest);

/// Its models are the prototypes' own, in their order, and so not yet baked. It has no ground.
Scene sceneOf(const ForestAsset& forest);

/// What an engine's wind shader needs to know of a species.
QJsonObject windExtrasOf(const WindResponse& wind);

/// JSON would give a float all the digits of a double.
double roundedForText(float number, double steps = 1e4);
QJsonArray jsonOf(const Vec3& point);

} // namespace coppice
