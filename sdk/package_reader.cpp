#include "sdk/package_reader.h"

#include "core/base/limits.h"
#include "core/terrain/resampling.h"
#include "sdk/coppice_props.h"

#include <nlohmann/json.hpp>
#include <png.h>

#include <map>

namespace coppice::play {
namespace {

using Json = nlohmann::json;
using Path = std::filesystem::path;

void require(bool holds, const char* cause) {
    if (!holds) {
        throw std::domain_error(cause);
    }
}

/// Gives `parse` the file's bytes, and puts its name before any complaint.
template <class Parse>
auto parsed(const Path& path, const Parse& parse) {
    try {
        std::ifstream file(path, std::ios::binary);
        require(file && std::filesystem::is_regular_file(path), "the file cannot be read");
        std::string bytes(std::filesystem::file_size(path), 0);
        file.read(bytes.data(), std::ssize(bytes));
        return parse(bytes);
    } catch (const std::runtime_error&) { // It is of a file that this one names.
        throw;
    } catch (const std::exception& problem) {
        const std::u8string name = path.u8string();
        throw std::runtime_error(std::string(name.begin(), name.end()) + ": " + problem.what());
    }
}

Path fileNamed(const Json& name, const Path& folder) {
    const auto text = name.get<std::string>();
    return folder / std::u8string(text.begin(), text.end());
}

float numberIn(const Json& value, float least, float most = 1e7F) {
    require(value.get<double>() >= static_cast<double>(least) && value.get<double>() <= static_cast<double>(most),
            "a number is out of its range");
    return value.get<float>();
}

Vec3 pointOf(const Json& numbers) {
    return {numberIn(numbers.at(0), -1e7F), numberIn(numbers.at(1), -1e7F), numberIn(numbers.at(2), -1e7F)};
}

Grid<std::uint8_t> holesOf(const std::string& bytes, glm::ivec2 samples) {
    png_image image{.version = PNG_IMAGE_VERSION};
    const bool fits = png_image_begin_read_from_memory(&image, bytes.data(), bytes.size()) != 0 &&
                      glm::ivec2(image.width, image.height) == samples;
    Grid<std::uint8_t> holes(samples.x, samples.y);
    image.format = PNG_FORMAT_GRAY;
    const bool isRead = fits && png_image_finish_read(&image, nullptr, &holes(0, 0), 0, nullptr) != 0;
    png_image_free(&image);
    require(isRead, "the image is damaged, or not of the terrain's size");
    std::ranges::transform(holes.cells(), &holes(0, 0),
                           [](std::uint8_t grey) { return static_cast<std::uint8_t>(grey / 128); });
    return holes;
}

Terrain terrainOf(const Json& facts, const Path& folder) {
    const glm::ivec2 samples(numberIn(facts.at("columns"), 2, limits::imageSide),
                             numberIn(facts.at("rows"), 2, limits::imageSide));
    const Vec2 range(numberIn(facts.at("low"), -1e7F), numberIn(facts.at("high"), -1e7F));
    const Vec2 size(numberIn(facts.at("extent"), 0.001F), numberIn(facts.at("depth"), 0.001F));
    Terrain terrain{.spacing = size.x / static_cast<float>(samples.x - 1)};
    terrain.heights = parsed(fileNamed(facts.at("heights"), folder), [&](const std::string& bytes) {
        require(bytes.size() == std::size_t{2} * samples.x * samples.y,
                "its size is not that of the terrain's samples");
        Grid<float> heights(samples.x, samples.y);
        const auto byteAt = [&](std::size_t at) { return static_cast<float>(static_cast<std::uint8_t>(bytes[at])); };
        for (std::size_t i = 0; float& height : std::span(&heights(0, 0), heights.cells().size())) {
            height = lerp(range.x, range.y, (byteAt(i) + 256 * byteAt(i + 1)) / 65535);
            i += 2;
        }
        return heights;
    });
    if (facts.contains("holes")) {
        terrain.holes = parsed(fileNamed(facts.at("holes"), folder),
                               [&](const std::string& bytes) { return holesOf(bytes, samples); });
    }
    // Unity and Unreal get a square of samples whatever the terrain's shape, and ours lie evenly.
    const float rows = std::round(size.y / terrain.spacing) + 1;
    require(rows >= 2 && rows <= 4 * limits::imageSide, "the terrain is too narrow");
    if (static_cast<int>(rows) != samples.y) {
        terrain.heights = resampled(std::move(terrain.heights), samples.x, static_cast<int>(rows));
        terrain.holes = nearestAt(terrain.holes, {samples.x, static_cast<int>(rows)});
    }
    return terrain;
}

Timber timberOf(const std::string& text) {
    const Json facts = Json::parse(text);
    std::vector<Bole> boles;
    for (const Json& bole : facts.at("boles")) {
        Bole& own = boles.emplace_back(Bole{noBranch, {}, std::max(numberIn(bole.at("length"), 0), 1e-4F), 0});
        for (const Json& node : bole.at("nodes")) {
            own.nodes.push_back({pointOf(node), numberIn(node.at(3), 0), up, {1, 0, 0}});
        }
        require(own.nodes.size() >= 2, "a bole has fewer than two nodes");
    }
    return {numberIn(facts.at("height"), 0.001F),
            numberIn(facts.at("crownRadius"), 0),
            {pointOf(facts.at("hip")), numberIn(facts.at("hip").at(3), 0)},
            std::move(boles),
            facts.at("burns").get<bool>()};
}

ForestSpec rulesOf(const Json& manifest) {
    const Json& play = manifest.at("play");
    ForestSpec forest{.seed = play.at("seed").get<int>(),
                      .play = {numberIn(play.at("cutHeight"), 0), numberIn(play.at("logLength"), 0),
                               numberIn(play.at("fireSpeed"), 1e-4F), numberIn(play.at("burnTime"), 1e-4F),
                               numberIn(play.at("fireReach"), 0), numberIn(play.at("fireCell"), 0.01F),
                               play.at("groundBurns").get<bool>()}};
    for (const Json& water : manifest.at("terrain").value("water", Json::array())) {
        forest.cover = {.hasWater = true, .waterLevel = numberIn(water.at("level"), -1e7F)};
    }
    for (const Json& road : manifest.at("terrain").at("roads")) {
        Road& own = forest.roads.emplace_back(Road{.width = numberIn(road.at("width"), 0)});
        std::ranges::transform(road.at("points"), std::back_inserter(own.points),
                               [](const Json& point) { return onMap(pointOf(point)); });
    }
    for (const Json& area : manifest.at("areas")) {
        Area& own = forest.areas.emplace_back(
            Area{.kind = area.at("isClearing").get<bool>() ? AreaKind::Clearing : AreaKind::Region});
        for (const Json& point : area.at("points")) {
            own.points.emplace_back(numberIn(point.at(0), -1e7F), numberIn(point.at(1), -1e7F));
        }
    }
    return forest;
}

std::vector<props::Plant> plantsIn(const std::string& bytes) {
    props::Reader cache;
    const props::Fault fault = cache.openMemory(bytes.data(), bytes.size());
    require(fault == props::Fault::None, describe(fault));
    std::vector<props::Plant> all;
    std::vector<props::Plant> some;
    for (const props::Sector& sector : cache.sectors()) {
        require(cache.read(sector, some) == props::Fault::None, "a sector is damaged");
        all.insert(all.end(), some.begin(), some.end());
    }
    return all;
}

PackageContents contentsOf(const Json& manifest, const Path& folder) {
    require(manifest.is_object() && manifest.value("coppiceForest", 0) == 1,
            "this is no manifest of a package, or it is of a later version");
    require(manifest.contains("terrain"), "the package was exported without its terrain");
    PackageContents contents{rulesOf(manifest)};
    std::vector<Timber> timbers;
    std::map<std::string, std::uint16_t> numbers;
    for (const auto& [id, model] : manifest.at("models").items()) {
        if (model.contains("timber")) {
            numbers[id] = static_cast<std::uint16_t>(timbers.size());
            timbers.push_back(parsed(fileNamed(model.at("timber"), folder), timberOf));
            contents.models.push_back(id);
            contents.areTrees.push_back(model.at("solids").at("hulls").empty());
        }
    }
    std::vector<StandPlant> plants;
    const Json& layers = manifest.at("layers");
    for (const props::Plant& plant : parsed(fileNamed(manifest.at("placements"), folder), plantsIn)) {
        const Json& id =
            plant.layer < layers.size()
                ? layers.at(plant.layer).at("variations").at(plant.variation).at("models").at(plant.variant)
                : manifest.at("props").at(plant.variant).at("model");
        if (const auto timber = numbers.find(id.get<std::string>()); timber != numbers.end()) {
            const auto steps = [](float lean) { return static_cast<std::int8_t>(roundToInt(127 * lean)); };
            plants.push_back({{.position = {plant.x, plant.y, plant.z},
                               .yaw = plant.yaw,
                               .scale = plant.scale,
                               .lean = {steps(plant.leanX), steps(plant.leanZ)}},
                              plant.layer,
                              timber->second});
        }
    }
    contents.plants = static_cast<std::uint32_t>(plants.size());
    contents.stand =
        std::make_shared<const Stand>(std::make_shared<const Terrain>(terrainOf(manifest.at("terrain"), folder)),
                                      std::move(timbers), std::move(plants));
    return contents;
}

} // namespace

PackageContents readPackage(const Path& folder) {
    return parsed(folder / "manifest.json",
                  [&](const std::string& text) { return contentsOf(Json::parse(text), folder); });
}

} // namespace coppice::play
