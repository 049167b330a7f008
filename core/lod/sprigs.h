#pragma once

#include "core/lod/coarse_wood.h"
#include "core/model/model.h"

namespace coppice {

/// A foliage card with the flowers and fruit that go with it: what a coarser LOD keeps or drops as one.
struct Sprig {
    struct Part {
        std::size_t primitive;
        Mesh mesh;
        std::size_t sides; ///< As its material has them.
    };

    std::vector<Part> parts;
    Vec3 middle{0};

    [[nodiscard]] const Vertex& first() const { return parts[0].mesh.vertices[0]; }
    [[nodiscard]] std::size_t triangles() const;
};

/// Whether a primitive is made of sprigs, and is not wood or the snow on it.
bool isSprigs(const Model& model, const Primitive& primitive);
/// Vertices belong to one sprig if they share an anchor and a random number.
std::vector<Sprig> sprigsOf(const Model& model, const Lod& lod);

/// `count` groups of neighbours, as indices into `sprigs`.
std::vector<std::vector<std::size_t>> clustersOf(std::span<const Sprig> sprigs, std::size_t count);

/// An even share of a LOD's sprigs, which `primitives` enlarges to make up for the rest. One whose branch has gone
/// moves onto the nearest wood that is left, or gets a stalk from there.
class ThinnedSprigs {
public:
    /// `wood` is null where there is no skeleton. Primitives may then be unlike, and those of larger sprigs are thinned
    /// less.
    ThinnedSprigs(const Model& model, const Lod& full, std::span<const Sprig> sprigs, const CoarseWood* wood,
                  std::size_t triangles);

    /// Of the sprigs that there were.
    [[nodiscard]] float share() const { return m_share; }
    /// Bare wood, to go with the tubes.
    [[nodiscard]] const Mesh& stalks() const { return m_stalks; }
    /// Each is scaled about a `pivot` that is 0 at its base and 1 at its middle.
    [[nodiscard]] std::vector<Primitive> primitives(float scale, float pivot = 0) const;

private:
    const Lod& m_full;
    std::vector<Sprig> m_kept;
    float m_share = 1;
    Mesh m_stalks;
    std::vector<float> m_mostScales; // For each primitive.
};

} // namespace coppice
