#pragma once

#include "core/plant/mesh/colliders.h"
#include "core/play/timber.h"

// Places here are from the tree's foot, along the world's axes.
namespace coppice {

constexpr int ticksASecond = 60;
constexpr float tickSeconds = 1.0F / ticksASecond;
constexpr float gravity = 9.81F;

/// Where one tree stands.
struct Site {
    Placing placing; ///< From the plant's own space. It has no shift.
    std::function<float(Vec2)> groundAt = [](Vec2) { return 0.0F; };
};

/// Where and how one of a forest's trees was felled, so that its model can lie just as it does in the view.
struct FallSite {
    Site standing;
    float bearing;
    float notch;
    Placing lying; ///< From the model's space, whose ground is the slope under the trunk.
};

/// A level cut through the stem, and the notch in it. The notch's face rises at 45° from the hinge.
struct Cut {
    Vec3 centre;
    float radius;
    Vec3 toward; ///< Level: the side of the notch, and of the fall.
    float notch; ///< The share of the way through.

    [[nodiscard]] Vec3 hinge() const { return centre + toward * (radius * (1 - 2 * notch)); }
    [[nodiscard]] Vec3 frontEdge() const { return centre + toward * radius; }
    bool operator==(const Cut&) const = default;
};

/// `height` is above the ground on the uphill side; a small plant is cut lower. `bearing` is in degrees from +Z toward
/// +X.
Cut cutOf(const Timber& timber, const Site& site, float height, float bearing, float notch);

/// A felled tree's way down. It tips about its hinge as a rod does, until its trunk or a big limb meets the ground.
/// Then the butt slides off the stump and drops.
class Fall {
public:
    Fall(const Timber& timber, const Site& site, const Cut& cut);

    /// Of the standing tree, so many ticks after the cut.
    [[nodiscard]] Placing at(int ticks) const;
    /// How far the crown has slumped by then, from 0 to 1.
    [[nodiscard]] float slumpAt(int ticks) const;
    [[nodiscard]] int landing() const { return static_cast<int>(m_angles.size()) - 1; }
    [[nodiscard]] int stillness() const { return landing() + settlingTicks; }
    [[nodiscard]] Vec3 impact() const { return m_impact; }
    [[nodiscard]] const Placing& rest() const { return m_rest; }
    /// Its trunk and big limbs, as they lie.
    [[nodiscard]] const std::vector<Capsule>& capsules() const { return m_capsules; }

private:
    static constexpr int settlingTicks = 66;

    [[nodiscard]] Placing tippedBy(float angle) const;
    [[nodiscard]] Placing restingAt(float angle, float roll, std::span<const Disc> supports, const Site& site) const;

    Cut m_cut;
    std::vector<float> m_angles;
    Vec3 m_impact{0};
    Placing m_rest;
    std::vector<Capsule> m_capsules;
};

struct Log {
    std::uint32_t branch;
    std::array<float, 2> shares; ///< Of the branch's length, at its ends.
    std::array<Vec3, 2> ends;    ///< These two are on the standing tree.
    std::array<Vec3, 2> tangents;
    Placing placing; ///< From there to where it lies.
    Capsule capsule; ///< As it lies.

    bool operator==(const Log& other) const { return shares == other.shares && placing == other.placing; }
};

/// The trunk and the big limbs in lengths, from the butt up, each on the ground where it fell and clear of the others.
std::vector<Log> logsOf(const Timber& timber, const Site& site, const Cut& cut, const Fall& fall, float length);

} // namespace coppice
