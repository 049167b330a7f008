#pragma once

#include "core/base/rotation.h"
#include "core/model/mesh.h"

#include <optional>

namespace coppice {

/// Scales, then turns, then shifts.
struct Placing {
    Rotation turn = unturned;
    Vec3 shift{0};
    float scale = 1;

    [[nodiscard]] Vec3 of(const Vec3& point) const { return turn * point * scale + shift; }
    [[nodiscard]] Placing inverse() const;
    /// This, and then a turn about `pivot`.
    [[nodiscard]] Placing turnedAbout(const Vec3& pivot, const Rotation& more) const;

    bool operator==(const Placing&) const = default;
};

Mesh placed(Mesh mesh, const Placing& placing);

struct Plane {
    Vec3 point;
    Vec3 normal; ///< Of unit length.

    [[nodiscard]] Plane flipped() const { return {point, -normal}; }
};

/// Where a cut has crossed a triangle. It runs counter-clockwise about the plane's normal on a surface that faces out.
using CutEdge = std::array<Vertex, 2>;

struct Clipped {
    Mesh mesh;
    std::vector<CutEdge> rim;
};

/// What lies behind `plane`.
Clipped clipped(const Mesh& mesh, const Plane& plane);

/// Closes each loop of `rim` with a fan that faces along the plane's normal; an open arc is closed by its chord. Seen
/// along `grain`, each rim maps to the circle that fills an image, with the wood's axis in the middle.
Mesh faceOver(std::span<const CutEdge> rim, const Plane& plane, const Vec3& grain);

/// A face like those over each opening in `mesh`, such as where a limb has been taken off.
Mesh facesOverHoles(const Mesh& mesh);

struct Disc {
    Vec3 centre;
    float radius;
};

/// The circle around where the triangles of the branches that `counts` cross a height.
std::optional<Disc> sliceOf(const Mesh& wood, float height, const std::function<bool(std::uint32_t)>& counts);

} // namespace coppice
