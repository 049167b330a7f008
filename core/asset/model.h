#pragma once

#include "core/mesh/mesh.h"
#include "core/plant/yearly_spec.h"
#include "core/texture/image.h"

#include <memory>
#include <string>

namespace coppice {

enum class Role : std::uint8_t { Wood, Foliage, Flower, Fruit, Impostor, Other };

struct Material {
    std::string name;
    Role role = Role::Other;
    std::shared_ptr<const SurfaceMaps> maps;
    bool isCutOut = false; ///< Alpha-tested, and seen from both sides.
    bool tiles = false;
};

/// One draw call.
struct Piece {
    Mesh mesh;
    std::vector<std::size_t> materials; ///< One for each of the model's variants, or just one.
};

/// A plant as plain meshes and materials, with all that its shaders did baked in. The file writers read this.
struct Model {
    std::string name;
    float height = 0;
    WindResponse response;
    std::vector<std::string> variants; ///< The first is what a reader without variants shows. Empty for none.
    std::vector<Material> materials;
    std::vector<Piece> pieces;
};

} // namespace coppice
