#pragma once

#include "core/play/carving.h"

namespace coppice {

/// A plant that can no longer be drawn as the others of its kind are.
struct Alteration {
    std::uint32_t plant = 0;
    std::optional<Cut> cut = {};
    std::optional<Placing> fall = {};
    float slump = 0;
    std::optional<std::vector<Log>> logs = {};
    std::optional<float> age = {}; ///< Of a seedling, as a share of the age that the plant had.
    std::vector<int> picked = {};

    /// False where only fruit is missing.
    [[nodiscard]] bool replacesPlant() const { return cut || age; }
    bool operator==(const Alteration&) const = default;
};

/// Makes what is left of each mesh of a tree that has been cut. They come and go in the plant's own space.
class Remains {
public:
    /// `alteration` must have a cut, and outlive it.
    Remains(const Timber& timber, Site site, const Alteration& alteration);

    /// The notched tree, the falling one or its logs, without the stump.
    [[nodiscard]] CutWood ofWood(const Mesh& wood) const;
    [[nodiscard]] Mesh ofCards(const Mesh& cards) const;
    [[nodiscard]] CutWood stumpOf(const Mesh& wood) const;

private:
    [[nodiscard]] CutWood inOwnSpace(CutWood wood) const;

    Site m_site;
    const Alteration& m_alteration;
    Cut m_cut;
    Carver m_carver;
    Stuff m_wood;
};

/// The timber's fruit, less those that are picked.
Mesh fruitLeft(const Timber& timber, std::span<const int> picked);

} // namespace coppice
