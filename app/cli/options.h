#pragma once

#include "core/build/plant_asset.h"
#include "core/plant/edit/mutation.h"
#include "core/plant/outlines/leaf_import.h"

#include <functional>
#include <optional>
#include <set>

namespace coppice::cli {

struct Options {
    std::string plant; ///< A file or a preset's name.
    std::string output;
    std::optional<std::string> seed;
    std::optional<std::string> age;
    std::optional<std::string> look;
    std::optional<std::string> season;
    std::optional<std::string> wind;
    std::optional<std::string> wet;
    std::optional<std::string> profile;
    std::optional<std::string> state;
    std::optional<std::string> lod;
    std::optional<std::string> triangles;
    std::optional<std::string> variants;
    std::optional<std::string> textures;
    /// The lists of an export set, each as one text.
    std::optional<std::string> setAges;
    std::optional<std::string> setSeasons;
    std::optional<std::string> setStates;
    std::optional<std::string> setTargets;
    std::optional<std::string> library;
    bool isDryRun = false;
    bool allSeasons = false;
    std::string bark;                   ///< A plant whose bark to take, or a scan.
    std::vector<std::string> materials; ///< Each is NAME=KIND or NAME=PLANT:MATERIAL.
    std::vector<std::string> settings;  ///< Each is PATH=VALUE.
    std::vector<std::string> prunes;    ///< Branch ids.
    std::optional<int> mutation;
    float mutationAmount = usualMutation;
    bool leavesOutChance = false;
    std::string device;
    bool json = false;
    bool allowsMissing = false;
    std::set<std::string, std::less<>> given; ///< The long name of each option on the line.

    std::string leaf; ///< A file or a name from the library.
    bool asCard = false;
    std::string opacity;
    std::string normal;
    std::vector<int> shapes;
    bool maps = false;

    std::string size = "1024x1024";
    std::string view = "shaded";
    float yaw = 0;
    std::optional<float> pitch;
    std::optional<float> distance;
    std::optional<float> targetHeight;
    std::optional<float> sunAzimuth;
    std::optional<float> sunElevation;
    std::string levels;
    bool colliders = false;
    float time = 0;
    std::optional<int> frames;
    std::string animate = "wind";
    float framesPerSecond = 30;
    bool grid = false;
    bool isOrthographic = false;
    bool usesSavedCamera = false;
    bool figure = false;

    // For forests and terrains.
    std::string terrain;
    std::optional<std::string> extent;
    std::string heights; ///< LOW,HIGH
    std::string sector;  ///< X,Z
    std::string at;      ///< X,Z
    std::vector<std::string> biomes;
    std::vector<std::string> removals; ///< These two are lists of X,Z.
    std::vector<std::string> pins;
    bool eyeLevel = false;
    int benchCorrections = 0;
    bool benchesNatural = false;
    int benchPlants = 100'000;
    int benchTrees = 100'000;
    int walk = 0;
    bool isMoving = false;

    // For play.
    std::string script;
    std::string save;
    std::optional<float> until;

    // For the gallery.
    std::vector<std::string> plants;
    std::vector<std::string> seeds;
    std::vector<std::string> ages;
    std::vector<std::string> looks;
    std::vector<std::string> seasons;
    std::vector<std::string> lods;
    std::optional<int> columns;
    bool numbered = false;
};

/// The leaf that `fileOrName` names, with `--opacity`, `--normal` and `--shapes`.
Result<ImportedLeaf> leafFrom(const Options& options, const std::string& fileOrName);

/// Takes a season's name, or a fraction of the year.
Status setSeason(PlantSpec& plant, std::string_view text);

using ParameterSetter = std::function<Status(std::string_view path, std::string_view text)>;

/// Applies the options that stand for one parameter of plants and forests alike, and then each `--set`.
Status applySettings(const Options& options, const ParameterSetter& set);

/// The plant that a `--material` copies from, if it does.
std::optional<std::string> plantOfMaterial(std::string_view option);
/// Applies `--leaf`, `--bark`, each `--material`, the options that stand for one parameter, each `--set`, `--mutate`
/// and then each
/// `--prune`.
Status applyOverrides(const Options& options, PlantSpec& plant);

/// The plant that the options name, with their overrides.
Result<PlantSpec> plantFrom(const Options& options, std::vector<std::string>* importNotes = nullptr);
/// Built, for a command that writes nothing. Prints its warnings.
Result<PlantAsset> assetFrom(const Options& options);

} // namespace coppice::cli
