#pragma once

#include "core/image/atlas_layout.h"
#include "core/model/twig_atlas.h"

#include <memory>
#include <string>
#include <variant>

namespace coppice {

enum class Role : std::uint8_t { Wood, Foliage, Flower, Fruit, Impostor, Other };

/// When a mesh is on its plant. core/weather/season_rules.glsl has the same numbers.
enum class Lifespan : std::uint8_t { Always, Leaf, Summer, Blossom, Fruit };

// Each kind of shading holds what the shaders, or `MaterialBaker`, need to give a surface its season.

/// Its images hold all that it is, in any season.
struct Baked {
    bool operator==(const Baked&) const = default;
};

struct BarkShading {
    std::shared_ptr<const SurfaceMaps> young; ///< For thin wood.
    /// Tints that darken each to the colour that they share where they meet.
    Vec3 oldAtJoin{1};
    Vec3 youngAtJoin{1};
    float tallness = 1; ///< A tile's height against its width.

    bool operator==(const BarkShading&) const = default;
};

/// The leaves, or the flowers, of all foliages in one atlas. Each vertex names its foliage.
struct CardShading {
    AtlasLayout layout;
    std::vector<std::shared_ptr<const TwigAtlas>> tiles; ///< By foliage. Null for one that no card shows.

    bool operator==(const CardShading&) const = default;
};

struct FruitShading {
    bool operator==(const FruitShading&) const = default;
};

/// For a part of meshes.
struct BodyShading {
    Lifespan lifespan = Lifespan::Always;
    float brightness = 1; ///< Of its summer colour, on average.

    bool operator==(const BodyShading&) const = default;
};

struct Material {
    std::string name;
    Role role = Role::Other;
    std::shared_ptr<const SurfaceMaps> maps; ///< Unless it is baked, of a dry summer.
    bool isCutOut = false;                   ///< Alpha-tested, and but for an impostor seen from both sides.
    bool tiles = false;
    Vec3 emission{0}; ///< Linear.
    /// It is on wood or cards that a skeleton gave, which the reducer makes anew from that and need not decimate.
    bool isGrown = false;
    std::variant<Baked, BarkShading, CardShading, FruitShading, BodyShading> shading = Baked();
    std::size_t foliage = 0; ///< Whose year it follows, unless its vertices say.
    bool isTwoSided = false; ///< It is solid, but the file that it came from has it drawn from behind as well.
    float opacity = 1;       ///< Only a script gives less.

    /// Its emission, evened out over the image that says where it glows.
    [[nodiscard]] Vec3 meanEmission() const;

    template <class Shading>
    [[nodiscard]] bool is() const {
        return std::holds_alternative<Shading>(shading);
    }

    /// Images are compared by their addresses.
    bool operator==(const Material&) const = default;
};

} // namespace coppice
