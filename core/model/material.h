#pragma once

#include "core/image/atlas_layout.h"
#include "core/model/twig_atlas.h"

#include <map>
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

/// How a cut-out is seen from behind.
enum class Backs : std::uint8_t {
    Flipped,  ///< With its normals turned round, as any renderer draws it.
    Alike,    ///< With the front's normals, which are bent out of the crown. That takes a shader of ours.
    ToDouble, ///< The same for now, but its triangles count twice, since a file will have it `Doubled`.
    Doubled,  ///< It is one-sided, and its meshes have triangles for the back, with the front's normals.
};

/// What an engine's shader needs to take a baked summer through the year. Colours are linear.
struct YearResponse {
    Lifespan lifespan = Lifespan::Always; ///< Of each card or body as a whole.
    bool isDeciduous = false;
    float leafDelay = 0; ///< The share of the year by which leaves wait for the blossom.
    /// These five are as in `rules::LeafColors`.
    Vec3 early{0};
    float brightness = 1;
    Vec3 late{0};
    float cardShare = 0;
    Vec3 young{0};
    Vec3 stem{0}; ///< Of what a fallen leaf uncovers.
    Vec3 blossom{0};

    bool operator==(const YearResponse&) const = default;
};

/// The images that a material has in files. `Surface` is packed as glTF has it, and `Packed` as the artist chose.
enum class MapKind : std::uint8_t { Color, Normal, Surface, Occlusion, Emission, Year, Packed };

/// One of those, encoded.
struct MapFile {
    std::string name;                         ///< With its extension.
    std::shared_ptr<const std::string> bytes; ///< Null if the model is to link the file, and not hold it.

    bool operator==(const MapFile&) const = default;
};

/// The back of a leaf, in linear colour. render/shaders/leaf_paint.glsl has the same rule.
inline Vec3 undersideColor(const Vec3& upper, float paleness) {
    return lerp(upper, upper * 1.1F + 0.75F * upper.g, paleness);
}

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
    float opacity = 1;       ///< A script may give less. At 0 it is out of season, until an engine's shader shows it.
    Backs backs = Backs::Flipped;
    float translucency = 1; ///< Multiplies that of its images.
    float edgeFade = 0;     ///< How soon its cards fade as they turn edge-on.
    YearResponse year = {};
    glm::ivec2 impostors{1}; ///< The columns and rows of plants in an impostor's images.

    // An export gives it these two before it is written.
    std::string label = {};
    std::map<MapKind, MapFile> files = {};

    [[nodiscard]] bool isDrawnFromBehind() const {
        return isCutOut ? role != Role::Impostor && backs != Backs::Doubled : isTwoSided;
    }
    /// How many times its triangles count against a budget.
    [[nodiscard]] std::size_t sides() const { return backs == Backs::ToDouble ? 2 : 1; }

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
