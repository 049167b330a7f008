// Coppice's generator, for tools and build pipelines. It needs C++17, and no display or graphics device.
// Units are metres and degrees, +Y is up, and texts and paths are UTF-8. See sdk.md in the manual.

#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <stdexcept>
#include <string>
#include <vector>

#ifdef _WIN32
#ifdef coppice_library_EXPORTS
#define COPPICE_API __declspec(dllexport)
#else
#define COPPICE_API __declspec(dllimport)
#endif
#else
#define COPPICE_API __attribute__((visibility("default")))
#endif

namespace coppice::sdk {

/// What any function here throws for bad input or a file that cannot be written. `what` names the place and the cause.
class COPPICE_API Failure : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// What to do where a file that a plant or a forest names is missing or unreadable: throw, or go on with a stand-in.
enum class Missing { Refuse, Allow };

/// Red, green, blue and straight alpha, row by row from the top.
struct Bitmap {
    int width = 0;
    int height = 0;
    std::vector<std::uint8_t> pixels;
};

struct SurfaceVertex {
    std::array<float, 3> position;
    std::array<float, 3> normal;
    std::array<float, 3> tangent; ///< Along +u.
    std::array<float, 2> uv;      ///< From the top left of the images.
    std::array<float, 3> tint;    ///< Linear. It multiplies the colour.
};

/// The triangles of one material. Front faces are counter-clockwise.
struct Surface {
    std::string material;
    std::vector<SurfaceVertex> vertices;
    std::vector<std::uint32_t> indices;
    Bitmap color;          ///< sRGB.
    Bitmap normal;         ///< In tangent space as glTF has it, with the roughness in alpha.
    bool isCutOut = false; ///< Drawn from both sides, where the colour's alpha is at least a half.
};

/// Images are shared between materials, and between builds for as long as they stay the same.
struct AssetMaterial {
    std::string name;
    std::string role;                          ///< As a glTF's `extras.role`.
    std::shared_ptr<const Bitmap> color;       ///< sRGB.
    std::shared_ptr<const Bitmap> normal;      ///< In tangent space as glTF has it. An impostor's alpha is its depth.
    std::shared_ptr<const Bitmap> surface;     ///< Translucency in red, and roughness in green.
    std::shared_ptr<const Bitmap> occlusion;   ///< Null for most, as are the next two.
    std::shared_ptr<const Bitmap> emissionMap; ///< sRGB. It multiplies `emission`.
    std::shared_ptr<const Bitmap> year;        ///< See engines.md.
    std::array<float, 3> emission{};           ///< Linear.
    float opacity = 1;                         ///< 0 while it is out of season.
    bool isCutOut = false;                     ///< Drawn where the colour's alpha is at least a half.
    bool isTwoSided = false;
    bool repeats = false;
};

/// What moves a vertex. export.md describes the numbers.
struct WindData {
    float sway;
    float pivot;
    float flutter;
    float random;
    float lean;
    float sky;
    int branch;  ///< In `Asset::skeleton`, or -1.
    float along; ///< From 0 at that branch's base to 1 at its tip.
};

/// One draw call.
struct AssetMesh {
    std::size_t material = 0;
    std::vector<SurfaceVertex> vertices;
    std::vector<WindData> wind; ///< For each vertex.
    std::vector<std::uint32_t> indices;
    std::vector<std::array<float, 2>> lightmapUvs; ///< Likewise, with `export.lightmap_uvs`.
};

struct AssetLod {
    std::vector<AssetMesh> meshes;
    float from = 0; ///< The distance at which it takes over.
    bool isImpostor = false;
};

struct AssetBranch {
    std::string id;
    int parent = -1;                          ///< It comes first.
    std::vector<std::array<float, 4>> points; ///< Each has a radius too. None for one that is unborn or shed.
};

struct AssetCapsule {
    std::array<float, 3> from; ///< The centres of its round ends.
    std::array<float, 3> to;
    float radius;
    bool isTrunk;
};

struct AssetHull {
    std::vector<std::array<float, 3>> points;
    std::vector<std::uint32_t> indices;
};

/// All that an export for an engine has.
struct Asset {
    std::vector<AssetMaterial> materials;
    std::vector<AssetLod> lods;          ///< From the finest.
    AssetLod shadow;                     ///< It has meshes with `export.shadow_triangles`.
    std::array<float, 4> windResponse{}; ///< The species' lean, sway, flutter and pace.
    std::vector<AssetBranch> skeleton;   ///< Of the standing plant.
    std::vector<AssetCapsule> capsules;
    std::vector<AssetHull> hulls; ///< Convex.
    std::array<float, 3> crownLow{};
    std::array<float, 3> crownHigh{};
};

struct Placement {
    std::string layer; ///< Empty for what was placed by hand.
    std::string plant; ///< A preset's name or a file, as `Plant::open` takes it. Empty for a marker.
    std::array<float, 3> position;
    float yaw;                 ///< Counter-clockwise from above.
    std::array<float, 3> axis; ///< After the yaw, +Y tips to this by the shortest way.
    float scale;
};

/// A plant's settings. Copies are cheap, and a change to one leaves the others as they were.
class COPPICE_API Plant {
public:
    /// A `.tree`, a model, or a preset's name.
    static Plant open(const std::string& fileOrPreset);
    static std::vector<std::string> presets();

    /// The paths of its parameters, such as "crown.width".
    [[nodiscard]] std::vector<std::string> parameters() const;
    /// Values are texts, as in a `.tree` file.
    [[nodiscard]] std::string get(const std::string& path) const;
    void set(const std::string& path, const std::string& value);

    /// The level that `export.lod` names, or else the finest, within the budget of its export settings.
    [[nodiscard]] std::vector<Surface> build() const;
    [[nodiscard]] std::vector<Surface> build(Missing missing) const;
    /// With all its LODs. Either kind of build paints only the images whose settings have changed since the last.
    [[nodiscard]] Asset buildAsset(Missing missing = Missing::Refuse) const;
    /// As `coppice export` does; the extension chooses the format. All refuse what is missing unless told otherwise.
    void write(const std::string& path) const;
    void write(const std::string& path, Missing missing) const;

private:
    struct Contents;
    explicit Plant(std::shared_ptr<const Contents> contents);

    std::shared_ptr<const Contents> m_contents;
};

/// A forest's settings, which copy as a plant's do.
class COPPICE_API Forest {
public:
    /// A `.forest`, or a preset's name.
    static Forest open(const std::string& fileOrPreset);
    static std::vector<std::string> presets();

    [[nodiscard]] std::vector<std::string> parameters() const;
    [[nodiscard]] std::string get(const std::string& path) const;
    void set(const std::string& path, const std::string& value);

    /// A file that cannot be read does not stop this. It adds to `warnings`.
    [[nodiscard]] std::vector<Placement> place(std::vector<std::string>& warnings) const;
    /// As `coppice export` does. It refuses what is missing unless told otherwise, and then names it in `warnings`.
    void write(const std::string& path, std::vector<std::string>& warnings) const;
    void write(const std::string& path, std::vector<std::string>& warnings, Missing missing) const;

private:
    struct Contents;
    explicit Forest(std::shared_ptr<const Contents> contents);

    std::shared_ptr<const Contents> m_contents;
};

} // namespace coppice::sdk
