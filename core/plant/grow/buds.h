#pragma once

#include "core/base/random.h"
#include "core/plant/grow/skeleton.h"

#include <functional>

namespace coppice {

/// A place on a parent from which a branch or a card may grow.
struct Bud {
    Vec3 origin;
    Vec3 direction;
    Vec3 inward; ///< Across `direction`, on the side of the parent's tip.
    float onParent;
    float inZone;       ///< From 0 at the start of the part's zone to 1 at its end: where its curves are read.
    float parentLength; ///< For the arm of a fork, that of the whole path which it continues.
    float rank;         ///< The lowest density at which the bud exists.
    bool leads;         ///< It sits on its parent's tip, which would be bare without it.
    std::uint32_t parent;
    std::uint32_t slot;
    std::uint64_t place;
    std::uint64_t key; ///< Of its random streams.
    Standing standing = Standing::Own;
    std::uint32_t reroll = 0;
    RestPlace rest;
};

/// Finds one part's buds on each of its parents.
class BudPlacer {
public:
    BudPlacer(const PlantSpec& plant, const Part& part, const Skeleton& skeleton);

    /// No fewer than `place` gives, without doing its work. `parent` is `noBranch` for the ground.
    [[nodiscard]] double mostOn(std::uint32_t parent) const;
    /// Hands `use` the buds of each of `parents` in turn, until it returns false. They come a few at a time, since one
    /// parent may have millions.
    void place(std::span<const std::uint32_t> parents, const std::function<bool(std::span<const Bud>)>& use) const;

    [[nodiscard]] std::uint64_t partKey() const { return m_key; }

private:
    /// The stretch of one parent that the part's zone covers.
    struct Stretch {
        float from = 1; ///< Shares of the parent's own length.
        float to = 1;
        float counted = 0; ///< Nodes that `count` gives.
        float metres = 0;
    };

    /// What a bud's direction is worked out from.
    struct Aim {
        const Node* from; ///< The bud is `share` of the way from this node to the next.
        float share;
        float azimuth;
        float angle;
    };

    /// A place that the artist has marked on a model.
    struct Sprout {
        std::uint32_t slot;
        std::array<Node, 2> axis;
    };

    [[nodiscard]] Stretch stretchOn(const Branch& parent) const;
    [[nodiscard]] double mostNodesOn(const Stretch& stretch) const;
    [[nodiscard]] float azimuthOf(std::uint32_t node, int member, float phase, Random& random) const;
    [[nodiscard]] float angleOf(const Bud& bud, Random& random) const;
    /// These two append the buds of a run of nodes from `first` on, and return whether more nodes follow.
    bool placeOnGround(std::uint32_t first, std::vector<Bud>& buds, std::vector<Aim>& aims) const;
    bool placeOn(std::uint32_t parent, std::uint32_t first, std::vector<Bud>& buds, std::vector<Aim>& aims) const;
    void placeSprouts(std::vector<Bud>& buds, std::vector<Aim>& aims) const;
    void aim(std::span<Bud> buds, std::span<const Aim> aims) const;

    const AttachSpec& m_attach;
    const Skeleton& m_skeleton;
    std::uint64_t m_key;
    float m_amount; // The plant's density, for cards.
    float m_zoneStart;
    float m_zoneEnd;
    float m_densityPeak;
    int m_perNode;
    bool m_facesAnyWay; // A log lies along +X, so that a forest knows where it is.
    std::vector<Sprout> m_sprouts;
    std::array<float, 74> m_turns{}; // Radians, for each step of the spiral that a node can have.
};

/// The plant seed that a part follows: its locked one, or else the plant's.
int seedFor(const PlantSpec& plant, const Part& part);

} // namespace coppice
