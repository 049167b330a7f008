#pragma once

#include "core/forest/candidates.h"
#include "core/forest/neighbours.h"
#include "core/terrain/brushes.h"
#include <memory>

namespace coppice {

/// Candidates on free ground, as a layer's rules see them.
struct Sites {
    std::span<const Candidate> candidates;
    std::span<const float> heights;
    std::span<const Vec3> normals;
    /// The placed things, and then each earlier layer's plants, complete within `LayerRules::reach`.
    std::span<const Neighbours> earlier;
};

struct Verdict {
    static constexpr int byGroves = -1;

    float probability = 1;
    int variation = byGroves;
    float scale = 1;
};

/// The one place where a layer asks how likely a plant is, and of which variation. The answer for a site must not
/// depend on the batch that it comes in. For any thread.
class LayerRules {
public:
    LayerRules() = default;
    LayerRules(const LayerRules&) = delete;
    LayerRules& operator=(const LayerRules&) = delete;
    virtual ~LayerRules() = default;

    /// `verdicts` has a default one for each site.
    virtual void judge(const Sites& sites, std::span<Verdict> verdicts) const = 0;
    /// How far from a site it looks at earlier plants.
    [[nodiscard]] virtual float reach() const = 0;
};

/// The rules that a layer's own settings and its painted density make. `forest` and `layer` must outlive them.
std::unique_ptr<LayerRules> rulesOf(const ForestSpec& forest, const ForestLayer& layer, std::uint64_t key, Vec2 size,
                                    const CancelToken& cancel);

} // namespace coppice
