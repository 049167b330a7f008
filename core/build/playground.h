#pragma once

#include "core/build/forest_asset.h"
#include "core/model/model.h"
#include "core/play/stand.h"

#include <mutex>

// What play needs of the assets.
namespace coppice {

/// Makes a forest's stand when it is first asked for, on any thread, so that edits do not wait for it.
class LazyStand {
public:
    /// Its timbers are the prototypes, at the forest's age.
    explicit LazyStand(const ForestAsset& forest);

    [[nodiscard]] bool isOf(const ForestAsset& forest) const;
    [[nodiscard]] const std::shared_ptr<const Stand>& get() const;

private:
    std::shared_ptr<const Terrain> m_terrain;
    std::shared_ptr<const Placements> m_placements;
    std::shared_ptr<const Prototypes> m_prototypes;
    float m_age;
    mutable std::once_flag m_once;
    mutable std::shared_ptr<const Stand> m_stand;
};

/// A level meadow with one plant in its middle, to play with that plant in.
struct Playground {
    static constexpr Vec2 middle{128, 128};

    explicit Playground(const PlantSpec& plant);

    ForestSpec forest;
    EditedPlants edited;
};

/// What `plantAtAge` grows from. Null for a baked model.
std::shared_ptr<const PlantMesh> lifelongOf(const Prototype& plant);
/// `age` is a share of the plant's own.
PlantMesh plantAtAge(const Prototype& plant, const PlantMesh& lifelong, float age);

inline bool isSnow(const Material& material) {
    return material.role == Role::Other && material.isCutOut && material.tiles;
}

/// Whether a saw cuts a primitive. Where a model says which of its solids are wood, the others fall whole.
bool isTimber(const Model& model, const Primitive& primitive);
/// Whether cuts and coarse wood can go by its skeleton. Any other plant has only its surfaces.
bool hasGrownTimber(const PlantAsset& plant);
/// The mesh for such another plant's `Timber`.
std::shared_ptr<const PlantMesh> timberMeshOf(const Model& model);

/// For the faces of its cut wood.
Material endGrainOf(const PlantAsset& plant);

} // namespace coppice
