#pragma once

#include "core/forest/rules/terrain_fields.h"
#include "core/forest/scatter/candidates.h"
#include "core/forest/scatter/neighbours.h"
#include "core/terrain/brushes.h"

namespace coppice {

struct RuleContext;

/// Candidates on free ground, as a layer's rules see them.
struct Sites {
    std::span<const Candidate> candidates;
    std::span<const float> heights;
    std::span<const Vec3> normals;
    /// The placed props, and then each earlier layer's plants, complete within `LayerRules::reach`.
    std::span<const Neighbours> earlier;
};

struct Verdict {
    static constexpr int byGroves = -1;

    float probability = 1;
    int variation = byGroves;
    float scale = 1;
    float age = -1; ///< Below 0, chance picks the seed.
};

/// How far from a site its rules look, in metres.
struct Reach {
    static constexpr float everywhere = 1e9F;

    float plants = 0; ///< Of earlier layers.
    float props = 0;
    float shapes = 0; ///< Roads and areas.
    float ground = 0;
    std::set<std::string> masks; ///< The names of the paint that they read.
};

/// The one place where a layer asks how likely a plant is, and of which variation. The answer for a site must not
/// depend on the batch that it comes in. For any thread.
class LayerRules {
public:
    LayerRules() = default;
    LayerRules(const LayerRules&) = delete;
    LayerRules& operator=(const LayerRules&) = delete;
    virtual ~LayerRules() = default;

    /// `verdicts` has a default one for each site. The ids of nodes that give NaN join `faults`.
    virtual void judge(const Sites& sites, std::span<Verdict> verdicts, std::set<std::string>& faults) const = 0;
    [[nodiscard]] virtual const Reach& reach() const = 0;
};

/// The rules that a layer's own settings and its painted density make, with its biome's share of the ground.
class SettingRules final : public LayerRules {
public:
    explicit SettingRules(const RuleContext& context);

    void judge(const Sites& sites, std::span<Verdict> verdicts, std::set<std::string>& faults) const override;
    [[nodiscard]] const Reach& reach() const override { return m_reach; }
    /// A sentence for each setting that rules out the first site.
    [[nodiscard]] std::vector<std::string> obstaclesAt(const Sites& sites) const;

private:
    [[nodiscard]] bool allowsSlope(const Vec3& normal) const {
        return normal.y >= m_steepest && normal.y <= m_flattest;
    }
    [[nodiscard]] bool isNearEnough(Vec2 place, std::span<const Neighbours> earlier) const;
    /// Its spacing holds against the plants of other biomes too.
    [[nodiscard]] bool hasRoom(Vec2 place, std::span<const Neighbours> earlier) const;
    [[nodiscard]] float biomeShareAt(Vec2 place) const;
    /// As the limits count it.
    [[nodiscard]] float heightOf(const Sites& sites, std::size_t site) const;
    /// For a place `depth` metres inside a height limit.
    [[nodiscard]] float inside(float depth) const;
    [[nodiscard]] float outsideGaps(Vec2 place) const;
    [[nodiscard]] float insideBorder(Vec2 place) const;

    const ForestLayer& m_layer;
    std::uint64_t m_key;
    Vec2 m_size;
    PaintedDensity m_painted;
    float m_steepest; // These two are cosines.
    float m_flattest;
    float m_gapLevel;
    Reach m_reach;
    const Grid<std::uint8_t>* m_biomeShares;
    std::vector<std::pair<std::size_t, float>> m_rivals; // Where they are in `earlier`, and how far to keep from them.
    Vec2 m_heightRange{0};
    std::shared_ptr<const WaterField> m_water;
};

} // namespace coppice
