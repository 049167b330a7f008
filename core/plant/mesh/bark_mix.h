#pragma once

#include "core/model/mesh.h"
#include "core/plant/grow/material_mixer.h"

#include <map>
#include <memory>

namespace coppice {

/// A plant's barks are numbered first, and then its plain surfaces.
inline std::size_t barkNumberOf(const PlantSpec& plant, MaterialId material) {
    return material.index + (material.kind == MaterialKind::Surface ? plant.barks.size() : 0);
}

/// Which bark lies where on a plant's wood. It goes by branch and place, and so serves the wood at any age or LOD.
class BarkMix {
public:
    /// The mean colour of a bark on wood of a radius.
    using ColorOf = std::function<Vec3(std::size_t bark, float radius)>;

    /// Null if all the wood wears the first bark.
    static std::shared_ptr<const BarkMix> of(const PlantSpec& plant, const Skeleton& skeleton, const Mesh& wood);

    /// One mesh for each bark. Where two meet along a branch, each is tinted toward the colour that they share.
    [[nodiscard]] std::vector<Mesh> split(const PlantSpec& plant, const Mesh& wood, const ColorOf& colorOf) const;

private:
    struct Member {
        std::uint32_t part;
        std::uint64_t key; ///< The arms of a fork share it.
    };

    [[nodiscard]] MaterialMixer::Spot spotOf(const Vertex& vertex) const;
    [[nodiscard]] const MaterialMixer& mixerOf(const Vertex& vertex) const;

    std::vector<Member> m_branches;
    std::map<std::uint32_t, MaterialMixer> m_mixers; // By part.
};

} // namespace coppice
