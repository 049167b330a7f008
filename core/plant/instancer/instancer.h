#pragma once

#include "core/plant/instancer/instanced.h"
#include "core/plant/mesh/wind_weights.h"
#include "core/plant/script/scripts.h"

namespace coppice {

/// Changes whenever a file that a part's mesh is made from does.
std::string bodyFileStamps(const PlantSpec& plant);

/// Puts meshes on the paths of one plant after another, and keeps the last one's bodies and scripts' results.
class Instancer {
public:
    /// `mesh` has the mature skeleton. An error in a script names its part and its line.
    Result<Instanced> build(const PlantSpec& plant, const PlantMesh& mesh, const CancelToken& cancel);

    /// Where the last part's stream of meshes ended, from which an imported plant's may run on.
    [[nodiscard]] CarryRandom lastRandom() const { return m_random; }

private:
    struct KeptBody {
        BodySpec spec;
        bool isPetal;
        std::optional<LeafSpec> leaf;
        std::string stamps;
        std::shared_ptr<const Body> body;
        std::vector<std::string> warnings;
    };

    Status addPart(const PlantSpec& plant, std::uint32_t index, const Skeleton& skeleton, std::span<const Limb> limbs,
                   Instanced& all, const CancelToken& cancel);
    std::shared_ptr<const Body> bodyFor(const LeafSpec& leaf, const BodySpec& spec, bool isPetal,
                                        std::vector<std::string>& warnings);

    /// Splits a part's batch by the materials that it wears.
    void addByMaterial(const PlantSpec& plant, const Skeleton& skeleton, Batch batch, Instanced& all);

    std::vector<KeptBody> m_bodies;
    std::vector<KeptBody> m_oldBodies;
    Scripts m_scripts;
    std::map<std::uint32_t, std::vector<Vertex>> m_petalSites; // By part.
    CarryRandom m_random;
};

/// As `buildPlantMesh`, with the parts of meshes.
Result<PlantMesh> growWholePlant(const PlantSpec& plant, const CardShapes& shapes, const ShaperModels& models,
                                 Instancer& instancer, const CancelToken& cancel);

} // namespace coppice
