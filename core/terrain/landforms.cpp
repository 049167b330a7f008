#include "core/terrain/landforms.h"

#include "core/base/parallel.h"
#include "core/terrain/map_noise.h"

namespace coppice {
namespace {

class Relief {
public:
    Relief(const TerrainSpec& spec, int seed, float spacing)
        : m_spec(spec), m_key(subKey(keyOfText("terrain"), static_cast<std::uint64_t>(seed))),
          m_octaves(std::clamp(roundToInt(std::log2(spec.hillSize / spacing)) - 1, 1, 8)) {}

    /// `share` is of the whole terrain. The result has no unit.
    [[nodiscard]] float at(Vec2 place, Vec2 share) const {
        Vec2 hills = place / m_spec.hillSize;
        const Vec2 wander = mapNoise(m_key, hills * 0.9F);
        hills += 0.16F * wander;
        switch (m_spec.landform) {
        case Landform::Hills:
            return rolling(hills);
        case Landform::Mountain: {
            // It rises toward the far side, so that the home view looks up the slope.
            const float massif = smoothStep(1, 0, glm::length((share - Vec2(0.5F, 0.18F)) * Vec2(0.75F, 1.15F)));
            return massif * (0.62F + 0.38F * ridges(hills)) + 0.05F * rolling(hills);
        }
        case Landform::Coast: {
            const float inland = 0.66F - share.y + 0.1F * wander.y + 0.035F * rolling(hills * 1.7F);
            return 0.5F * smoothStep(-0.22F, 0.2F, inland) +
                   smoothStep(-0.02F, 0.4F, inland) * (0.4F + 0.22F * rolling(hills)) + 0.02F * rolling(hills * 2.3F);
        }
        case Landform::Flat:
            break;
        }
        return 0;
    }

private:
    [[nodiscard]] float persistence() const { return lerp(0.26F, 0.56F, m_spec.roughness); }

    [[nodiscard]] float rolling(Vec2 place) const {
        float sum = 0;
        float weight = 1;
        for (int octave = 0; octave < m_octaves; ++octave, weight *= persistence(), place *= 2.07F) {
            sum += weight * mapNoise(m_key + 1 + static_cast<std::uint64_t>(octave), place).x;
        }
        return sum;
    }

    /// Crests carry the finer crests, and valleys stay smooth (Musgrave's ridged multifractal).
    [[nodiscard]] float ridges(Vec2 place) const {
        float sum = 0;
        float weight = 0.6F;
        for (int octave = 0; octave < m_octaves; ++octave, place *= 2.07F) {
            const float noise = mapNoise(m_key + 11 + static_cast<std::uint64_t>(octave), place).x;
            const float crest = square(saturate(1 - 0.8F * std::sqrt(square(noise) + 0.003F)));
            sum += weight * crest;
            weight *= persistence() * (0.6F + 0.7F * crest);
        }
        return sum;
    }

    const TerrainSpec& m_spec;
    std::uint64_t m_key;
    int m_octaves;
};

} // namespace

Terrain generateTerrain(const TerrainSpec& spec, int seed, const CancelToken& cancel) {
    const int samples = std::max(spec.samples, 2);
    const auto squares = static_cast<float>(samples - 1);
    Terrain terrain{.heights = {samples, samples}, .spacing = spec.extent > 0 ? spec.extent / squares : 1};
    const Relief relief(spec, seed, terrain.spacing);
    forEachRow(samples, [&](int z) {
        for (int x = 0; x < samples && !cancel.isCancelled(); ++x) {
            terrain.heights(x, z) = relief.at(Vec2(x, z) * terrain.spacing, Vec2(x, z) / squares);
        }
    });
    const Vec2 range = terrain.heightRange();
    forEachRow(samples, [&](int z) {
        for (int x = 0; x < samples; ++x) {
            float& height = terrain.heights(x, z);
            height = lerp(spec.low, spec.high, (height - range.x) / std::max(range.y - range.x, 1e-9F));
        }
    });
    return terrain;
}

} // namespace coppice
