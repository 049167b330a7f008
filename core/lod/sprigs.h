#pragma once

#include "core/model/model.h"
#include "core/plant/mesh/coarse_wood.h"
#include <optional>

namespace coppice {

/// A foliage card with the flowers and fruit that go with it: what a coarser LOD keeps or drops as one.
struct Sprig {
    struct Part {
        std::size_t primitive;
        Mesh mesh;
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

/// One triangle from `footing` to `end`, which stands for the wood that was dropped between them.
void addStalk(Vertex footing, Vertex end, float width, Vec2 uv, Mesh& mesh);

/// An even share of a LOD's sprigs, which `primitives` enlarges to make up for the rest.
class ThinnedSprigs {
public:
    /// `wood` is null where there is no skeleton. Primitives may then be unlike, and those of larger sprigs are thinned
    /// less.
    ThinnedSprigs(const Model& model, const Lod& full, std::span<const Sprig> sprigs, const CoarseWood* wood,
                  std::size_t triangles);

    /// Of the sprigs that there were.
    [[nodiscard]] float share() const { return m_share; }
    /// Each is scaled about a `pivot` that is 0 at its base and 1 at its middle.
    [[nodiscard]] std::vector<Primitive> primitives(float scale, float pivot = 0) const;

private:
    [[nodiscard]] bool needsStalk(const Sprig& sprig) const;

    const Lod& m_full;
    const CoarseWood* m_wood;
    std::vector<Sprig> m_kept;
    float m_share = 1;
    std::vector<std::optional<Vec2>> m_stemTexels; // For each primitive.
    std::vector<float> m_mostScales;               // Likewise.
};

} // namespace coppice
