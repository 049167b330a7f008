#pragma once

#include "core/forest/placements.h"
#include "core/play/fire.h"
#include "core/terrain/brushes.h"

// What burn strokes and kept play have left, in a form that can be exported. Nothing need grow for it.
namespace coppice {

class CharMap {
public:
    CharMap(const ForestSpec& forest, Vec2 size);

    /// From 0 to 1.
    [[nodiscard]] float at(Vec2 place) const { return std::max(m_painted.at(place), m_fire.charAt(place)); }

private:
    PaintedDensity m_painted;
    Fire m_fire;
};

/// Whether anything in it is burnt, cut or sown.
bool hasAftermath(const ForestSpec& forest);

/// Moves each altered plant to a copy of its variation, which comes after the others and has its `fate`; a prop takes
/// its own. A felled tree becomes two plants: its stump, and what lies beside that.
void withAftermath(ForestSpec& forest, const std::shared_ptr<const Terrain>& terrain, Placements& placements);

/// For the user: what the view shows of this forest, and no export holds.
std::vector<std::string> describeViewAlone(const ForestSpec& forest);

} // namespace coppice
