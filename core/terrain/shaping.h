#pragma once

#include "core/base/cancel.h"
#include "core/terrain/terrain.h"
#include "core/terrain/terrain_spec.h"
#include "core/terrain/waters.h"

#include <functional>
#include <memory>
#include <span>

namespace coppice {

/// Applies the strokes that change heights and holes. While a stroke only grows, each new dab is applied once.
class Sculptor {
public:
    /// Valid until the next call. After a cancelled call it is incomplete.
    const Terrain& sculpted(const std::shared_ptr<const Terrain>& base, std::span<const Stroke> strokes,
                            const CancelToken& cancel = {});

private:
    [[nodiscard]] bool continues(std::span<const Stroke> strokes) const;

    std::shared_ptr<const Terrain> m_base;
    std::vector<Stroke> m_applied;
    Terrain m_terrain;
};

struct Dressing {
    CoverSpec cover;
    std::vector<GroundKind> kinds; ///< Of each ground.
    std::vector<Road> roads;
    std::vector<Stroke> strokes;
    std::vector<River> rivers = {};
    std::vector<Lake> lakes = {};

    bool operator==(const Dressing&) const = default;
};

/// Levels the roads, carves the waters, covers a terrain that has no splats by its slope and height, and paints the
/// strokes and the roads. `paintLayers` comes before the rock, sand and snow of that cover. Returns any warnings.
std::vector<std::string> dress(Terrain& terrain, const Dressing& dressing, const CancelToken& cancel = {},
                               const std::function<void(Terrain&)>& paintLayers = {});

} // namespace coppice
