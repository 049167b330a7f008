#pragma once

#include "core/plant/grow/skeleton.h"
#include "core/plant/spec/material_mix.h"

namespace coppice {

/// Shares a part's materials out among its cards, its wood or its meshes. Each has a place from 0 to 1, by chance, by
/// height or by shade, and the materials follow one another along that, each as far as its weight.
class MaterialMixer {
public:
    struct Spot {
        float height;
        float light;
        std::uint64_t key; ///< Of its random stream.
    };

    struct Join {
        MaterialId other;
        float nearness; ///< 1 at the join, and 0 past the blend.
    };

    /// `spots` are those of the mature part, which must wear something.
    MaterialMixer(const PlantSpec& plant, const Part& part, std::span<const Spot> spots);

    [[nodiscard]] float placeOf(const Spot& spot) const;
    [[nodiscard]] MaterialId at(float place) const { return m_worn[entryAt(place)].material; }
    /// For what is small and many. The blend scatters those that are near a join.
    [[nodiscard]] MaterialId pick(const Spot& spot) const;
    /// For a surface that runs on from one material into the next.
    [[nodiscard]] Join joinNear(float place) const;

private:
    [[nodiscard]] std::size_t entryAt(float place) const;

    MixBy m_by;
    float m_reach; // Of the blend, on either side of a join.
    std::vector<WornMaterial> m_worn;
    std::vector<float> m_ends; // Where each but the last gives way.
    Vec2 m_heights{never, -never};
    std::vector<float> m_lights; // In order, so that a weight is a true share of the part whatever its light.
};

/// Gives each card its foliage.
void assignFoliages(const PlantSpec& plant, Skeleton& skeleton);

/// The one that most cards wear.
std::size_t commonestFoliage(const Skeleton& skeleton);

} // namespace coppice
