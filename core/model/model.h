#pragma once

#include "core/image/image.h"
#include "core/model/collider_shapes.h"
#include "core/model/wind_response.h"

#include <memory>
#include <string>

namespace coppice {

struct Clip;

enum class Role : std::uint8_t { Wood, Foliage, Flower, Fruit, Impostor, Other };

struct Material {
    std::string name;
    Role role = Role::Other;
    std::shared_ptr<const SurfaceMaps> maps;
    bool isCutOut = false; ///< Alpha-tested, and but for an impostor seen from both sides.
    bool tiles = false;
    Vec3 emission{0}; ///< Linear.
};

/// One draw call.
struct Piece {
    Mesh mesh;
    std::vector<std::size_t> materials; ///< One for each of the model's variants, or just one.
    /// Null unless it moves. Each vertex's `branch` is then its instance, and it stands as in the first frame.
    std::shared_ptr<const Clip> clip = {};
};

struct Level {
    std::vector<Piece> pieces;
    float from = 0; ///< The distance in metres at which it takes over.

    [[nodiscard]] std::size_t triangles() const;
    [[nodiscard]] Bounds bounds() const;
};

constexpr std::size_t impostorLevel = 3;

/// A plant as plain meshes and materials, with all that its shaders did baked in. The file writers read this.
struct Model {
    std::string name;
    float height = 0;
    WindResponse response;
    std::vector<std::string> variants; ///< The first is what a reader without variants shows. Empty for none.
    std::vector<Material> materials;
    std::vector<Level> levels; ///< The finest alone, or three and then the impostor.
    Colliders colliders;
    float fullArea = 0; ///< Of its silhouette before any budget.
    Mesh lines = {};    ///< They go with the finest level. Each two indices are one line.

    [[nodiscard]] std::size_t variantCount() const { return std::max<std::size_t>(variants.size(), 1); }
    [[nodiscard]] const Material& materialOf(const Piece& piece, std::size_t variant = 0) const {
        return materials[piece.materials[variant]];
    }
    /// Adds `material` unless there is its like, and returns its number. `suffix` parts it from another of its name.
    std::size_t add(Material material, const std::string& suffix = "2");
    /// The same for each variant.
    std::vector<std::size_t> addForEachVariant(const std::function<Material(std::size_t)>& materialIn);
};

} // namespace coppice
