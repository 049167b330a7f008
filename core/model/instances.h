#pragma once

#include "core/base/rotation.h"
#include "core/model/mesh.h"

#include <memory>

namespace coppice {

struct Pose {
    Vec3 position;
    Rotation rotation;
    Vec3 scale;
    std::array<std::uint8_t, 3> tint; ///< Linear.
    std::uint8_t sky;

    [[nodiscard]] Vec3 operator()(const Vec3& point) const { return position + rotation * (point * scale); }
};

/// One copy of a shape. The device reads these as they are.
struct Instance {
    Pose pose;
    float sway; ///< As in `WindWeights`, at its base.
    float pivot;
    float swayGain; ///< What each metre along it adds to the sway and to the flutter.
    float flutterGain;
    float random;
    std::uint32_t branch;
    float along; ///< Where its segment begins and ends on the branch.
    float alongEnd;
};

/// The poses of some instances, frame after frame.
struct Clip {
    std::size_t instances = 0;
    float framesPerSecond = 30;
    std::vector<Pose> poses;

    [[nodiscard]] std::size_t frames() const { return poses.size() / instances; }
    /// It loops.
    [[nodiscard]] std::size_t frameAt(float seconds) const {
        return static_cast<std::size_t>(seconds * framesPerSecond + 1e-3F) % frames();
    }
    [[nodiscard]] std::span<const Pose> frame(std::size_t number) const {
        return std::span(poses).subspan(number * instances, instances);
    }
};

/// Some of a mesh's copies, and their share of its clip.
struct Copies {
    std::vector<Instance> instances;
    std::shared_ptr<const Clip> clip;
};

/// Those for which `keep` holds. `clip` may be null.
Copies copiesOf(std::span<const Instance> instances, const Clip* clip,
                const std::function<bool(const Instance&)>& keep);

/// All the copies as one mesh. A sheet's front is turned to the sky, since not every reader lights both of its sides.
/// With `numbersCopies`, `Vertex::branch` holds the number of its instance.
Mesh flattened(const Mesh& shape, std::span<const Instance> instances, bool isSheet, bool numbersCopies = false);

void addToBounds(const Mesh& shape, const Pose& pose, Bounds& bounds);

} // namespace coppice
