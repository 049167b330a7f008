#pragma once

#include "core/base/math.h"

#include <array>
#include <cstdint>
#include <functional>
#include <span>
#include <vector>

namespace coppice {

constexpr std::uint32_t noBranch = 0xFFFFFFFFU;

/// `Vertex::shed` of whatever the mature plant has.
constexpr std::uint16_t lasting = 0xFFFF;

/// `Vertex::along` of a rock or a wall that is part of a plant.
constexpr float belowAnyCut = -1;

/// What wind needs to know of a vertex, in metres. Both sides of a joint get the same values, and so the same motion.
struct WindWeights {
    float sway;  ///< The distance from the trunk, along the wood.
    float pivot; ///< The height at which its limb leaves the trunk. No two limbs share one, so it also gives the phase.
    float flutter; ///< The distance along its card; 0 on wood.
};

// `Vertex::traits`. render/shaders/traits.glsl has the same numbers.
constexpr std::uint8_t ridesTip = 1;     ///< Its card stays on a growing tip.
constexpr std::uint8_t mirrorsImage = 2; ///< Only imported meshes do.
constexpr std::uint8_t isWelded = 4;     ///< It is of the stout wood, which is made anew for each age.
constexpr unsigned coatShift = 4;        ///< The bits from here up are its `Coat`.

/// What wood shows in place of its bark.
enum class Coat : std::uint8_t { Bark, Bare, EndGrain, Moss, Lichen, Fungus };
constexpr std::size_t coatCount = 6;

struct Vertex {
    Vec3 position;
    Vec3 normal;
    Vec3 tangent; ///< Along +u. The image's up is `cross(normal, tangent)`, or its opposite if it is mirrored.
    Vec2 uv;
    std::array<std::uint8_t, 3> tint; ///< Linear. Multiplies the texture.
    std::uint8_t sky;                 ///< The share of the sky that the vertex sees.
    std::uint32_t branch;             ///< The branch that it moves with, or `noBranch`.
    float along;                      ///< From 0 at that branch's base to 1 at its tip.
    Vec3 anchor;                      ///< Foliage: the base of its card. Wood: its point on the axis.
    WindWeights wind;
    float random; ///< The card's own number in [0, 1); 0 for wood.

    std::uint16_t shed;   ///< The time at which its card is gone, in 65535ths of 2.
    std::uint8_t traits;  ///< A sum of those above.
    std::uint8_t foliage; ///< Which of the plant's foliages its card wears; 0 for all else.

    // Leaves new vertices unwritten: meshes are sized first and filled on all cores.
    Vertex() {} // NOLINT(modernize-use-equals-default)
};

/// White, under open sky, on no branch and still in the wind.
Vertex plainVertex(const Vec3& position, const Vec3& normal = up, Vec2 uv = Vec2(0));

/// As glTF's tangents have it in w.
inline float handednessOf(const Vertex& vertex) {
    return (vertex.traits & mirrorsImage) != 0 ? -1.0F : 1.0F;
}

inline Coat coatOf(const Vertex& vertex) {
    return static_cast<Coat>(vertex.traits >> coatShift);
}

constexpr std::uint8_t traitOf(Coat coat) {
    return static_cast<std::uint8_t>(static_cast<unsigned>(coat) << coatShift);
}

/// Multiplies its tint.
void darken(Vertex& vertex, const Vec3& tint);

/// The vertex's share of the plant's height, by which the trunk's bend moves it.
inline float leanOf(const Vertex& vertex, float plantHeight) {
    return saturate(vertex.position.y / std::max(plantHeight, 1e-3F));
}

/// Triangles whose front faces are counter-clockwise.
struct Mesh {
    std::vector<Vertex> vertices;
    std::vector<std::uint32_t> indices;
    Bounds bounds;

    [[nodiscard]] std::size_t triangles() const { return indices.size() / 3; }
};

void append(Mesh& mesh, const Mesh& more);
void updateBounds(Mesh& mesh);

/// With a second triangle behind each, `gap` metres away, that faces the other way and has the same normals.
Mesh withBackFaces(const Mesh& front, float gap);
/// The same, in one place and with the normals turned round.
Mesh seenFromBothSides(const Mesh& front);

/// The triangles for whose corners `keep` holds, with only the vertices that they use.
Mesh trianglesOf(const Mesh& mesh, const std::function<bool(std::span<const std::uint32_t, 3>)>& keep);

} // namespace coppice
