#include "core/export/packages/godot_forest.h"

#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/base/try.h"
#include "core/export/kits/godot_text.h"
#include "core/export/packages/frame_cost.h"
#include "core/export/packages/package_terrain.h"
#include "core/export/sets/name_template.h"

#include <bit>

using namespace Qt::StringLiterals;

namespace coppice {
namespace {

/// The plants of one model and variation in one square.
struct PlantCell {
    std::size_t model;
    const Variation* variation; ///< Null for props.
    std::vector<const PlacedPlant*> plants = {};
};

/// Five words, which coppice_kind.gd unpacks. They have the cache's steps, and `sky` has 5 bits.
std::array<std::int32_t, 5> wordsOf(const PlacedPlant& plant, float sky) {
    const glm::ivec3 foot(glm::round(plant.position * 1024.0F));
    const int yaw = roundToInt(10 * (std::remainder(plant.yaw, 360.0F) + 180));
    const auto scale = static_cast<std::int32_t>((std::bit_cast<std::uint32_t>(plant.scale) + 4096) >> 13U);
    return {foot.x, foot.y, foot.z, yaw << 16 | (plant.lean[0] + 128) << 8 | (plant.lean[1] + 128),
            scale << 13 | roundToInt(31 * sky) << 8 | plant.rank};
}

std::string textOf(PlantCell& cell, const Package& package) {
    // The script finds those near the camera by halving.
    std::ranges::stable_sort(cell.plants, {}, [](const PlacedPlant* plant) { return plant->position.z; });
    const std::size_t count = cell.plants.size();
    std::vector<std::int32_t> words(5 * count); // Word by word, which packs better than plant by plant.
    Bounds feet;
    float largest = 0;
    for (std::size_t i = 0; i < count; ++i) {
        const PlacedPlant& plant = *cell.plants[i];
        const float shade =
            package.canopy.shadeOn(onMap(plant.position), plant.scale * package.facts[cell.model].height).x;
        for (std::size_t at = i; const std::int32_t word : wordsOf(plant, 1 - shade)) {
            words[std::exchange(at, at + count)] = word;
        }
        feet.add(plant.position);
        largest = std::max(largest, plant.scale);
    }
    const Variation variation = cell.variation == nullptr ? Variation() : *cell.variation;
    return fill(
        R"({"model": "%1", "physique": Vector2(%2, %3), "tint": %4, "feet": AABB(%5), "largest": %6, "count": %7, "words": %8})",
        {package.models.all()[cell.model].id, formatNumber(variation.rotationPerForce),
         formatNumber(variation.restitution),
         cell.variation == nullptr ? "null" : '[' + godotNumbers({variation.tint.linear()}) + ']',
         godotNumbers({feet.low, feet.size()}), formatNumber(largest), std::to_string(count),
         godotBytes(std::as_bytes(std::span(words)))});
}

std::string plantsResourceOf(const Package& package) {
    const ForestSpec& forest = package.forest.spec;
    std::map<std::tuple<std::size_t, std::size_t, int, int, int>, PlantCell> byPlace;
    package.forEachPlant([&](std::size_t layer, const PlacedPlant& plant, std::size_t model) {
        const bool isProp = layer == forest.layers.size();
        const glm::ivec2 at(onMap(plant.position) / farCellOf(package.facts[model], package.forest.terrain->size()));
        const PlantCell empty{model, isProp ? nullptr : &forest.layers[layer].variations[plant.variation]};
        byPlace.try_emplace({model, layer, isProp ? 0 : plant.variation, at.y, at.x}, empty)
            .first->second.plants.push_back(&plant);
    });
    std::vector<PlantCell*> cells;
    std::ranges::transform(byPlace, std::back_inserter(cells), [](auto& entry) { return &entry.second; });
    std::vector<std::string> texts(cells.size());
    forEachChunk(cells.size(), 1, [&](Chunk chunk) { texts[chunk.index] = textOf(*cells[chunk.index], package); });
    return fill("[gd_resource type=\"Resource\" format=4]\n\n[resource]\nmetadata/cells = [\n%1\n]\n",
                {join(texts, ",\n")});
}

std::string heightsResourceOf(const Terrain& terrain) {
    std::vector<std::int32_t> holes{-1}; // Their samples' numbers, after one that keeps the list from being empty.
    for (std::size_t i = 0; i < terrain.holes.cells().size(); ++i) {
        holes.insert(holes.end(), terrain.holes.cells()[i] == 0 ? 0 : 1, static_cast<std::int32_t>(i));
    }
    return fill("[gd_resource type=\"Resource\" format=4]\n\n[resource]\nmetadata/heights = %1\nmetadata/holes = "
                "%2\nmetadata/hole_count = %3\n",
                {godotBytes(std::as_bytes(std::span(terrain.heights.cells()))),
                 godotBytes(std::as_bytes(std::span(holes))), std::to_string(holes.size() - 1)});
}

class ForestScene {
public:
    ForestScene(const Package& package, ExportJob& job) : m_package(package), m_job(job) {}

    Result<std::string> text(const QJsonObject& manifest) {
        std::vector<std::string> files;
        for (std::size_t i = 0; i < m_package.facts.size(); ++i) {
            if (const std::string& id = m_package.models.all()[i].id; !m_package.facts[i].lods.empty()) {
                files.push_back(fill("\"%1\": %2", {id, link("PackedScene", "plants/" + id + ".tscn")}));
            }
        }
        for (const CoverMap& map : m_package.cover) {
            TRY(addImportSettings(m_package.folder.filePath(map.file), "image", "", m_job));
            files.push_back(fill("\"%1\": %2", {map.file.toStdString(), link("Image", map.file.toStdString())}));
        }
        const std::string name = m_package.forest.spec.name.empty() ? "Forest" : asOneWord(m_package.forest.spec.name);
        const std::string facts = link("JSON", "manifest.json");
        std::string nodes = fill(
            "\n[node name=\"%1\" type=\"Node3D\"]\nscript = %2\nmanifest = %3\nplants = %4\nfiles = {\n%5\n}\n",
            {name, link("Script", "coppice_forest.gd"), facts, link("Resource", "plants.tres"), join(files, ",\n")});
        if (manifest.contains("terrain")) {
            const QJsonObject maps = manifest["terrain"]["shading"]["maps"].toObject();
            std::vector<std::string> links;
            for (const QString& map : maps.keys()) {
                TRY(addImportSettings(m_package.folder.filePath(maps[map].toString()), "texture",
                                      "compress/mode=0\ncompress/normal_map=2\nmipmaps/generate=true\nprocess/"
                                      "fix_alpha_border=false\ndetect_3d/compress_to=0\n",
                                      m_job));
                links.push_back(
                    fill("\"%1\": %2", {map.toStdString(), link("Texture2D", maps[map].toString().toStdString())}));
            }
            nodes += fill("\n[node name=\"Terrain\" type=\"Node3D\" parent=\".\"]\nscript = %1\nmanifest = %2\nsamples "
                          "= %3\nmaps = {\n%4\n}\n",
                          {link("Script", "coppice_terrain.gd"), facts, link("Resource", "terrain/heights.tres"),
                           join(links, ",\n")});
            if (const QString water = manifest["terrain"]["inlandWater"].toString(); !water.isEmpty()) {
                TRY(addImportSettings(
                    m_package.folder.filePath(water), "wavefront_obj",
                    "generate_tangents=false\ngenerate_lods=false\nforce_disable_mesh_compression=true\n", m_job));
                nodes += fill("inland_water = %1\n", {link("ArrayMesh", water.toStdString())});
            }
        }
        return fill("[gd_scene format=3]\n\n%1%2%3", {m_links, nodes, markers()});
    }

private:
    std::string link(const char* type, const std::string& file) {
        const std::string id = "file" + std::to_string(++m_count);
        m_links += externalResource(type, file, id);
        return fill("ExtResource(\"%1\")", {id});
    }

    [[nodiscard]] std::string markers() const {
        std::string text = "\n[node name=\"Markers\" type=\"Node3D\" parent=\".\"]\n";
        int count = 0;
        for (const Prop& prop : m_package.forest.spec.props) {
            if (prop.plant.empty()) {
                const glm::mat3 rows =
                    glm::transpose(glm::mat3_cast(rotationAbout(up, radians(prop.yaw)))) * prop.scale;
                const Vec3 place = m_package.forest.terrain->pointAt({prop.x, prop.z}) + up * prop.lift;
                text += fill("\n[node name=\"%1_%2\" type=\"Marker3D\" parent=\"Markers\"]\ntransform = "
                             "Transform3D(%3)\nmetadata/class = %4\n",
                             {prop.className.empty() ? "Marker" : asOneWord(prop.className), std::to_string(++count),
                              godotNumbers({rows[0], rows[1], rows[2], place}), godotString(prop.className)});
            }
        }
        return text;
    }

    const Package& m_package;
    ExportJob& m_job;
    std::string m_links;
    int m_count = 0;
};

} // namespace

Status addGodotForest(const Package& package, const QJsonObject& manifest, ExportJob& job) {
    TRY(job.files.add(package.folder.filePath(u"plants.tres"_s), plantsResourceOf(package)));
    if (manifest.contains("terrain")) {
        TRY(job.files.add(package.folder.filePath(u"terrain/heights.tres"_s),
                          heightsResourceOf(*drawnTerrainOf(package.forest))));
    }
    const Result<std::string> scene = ForestScene(package, job).text(manifest);
    TRY(scene);
    TRY(job.files.add(package.folder.filePath(u"forest.tscn"_s), *scene));
    return job.files.add(
        package.folder.filePath(u"walk.tscn"_s),
        fill("[gd_scene format=3]\n\n%1%2\n[node name=\"Walk\" type=\"Node3D\"]\n\n[node name=\"Forest\" parent=\".\" "
             "instance=ExtResource(\"forest\")]\n\n"
             "[node name=\"Walker\" type=\"CharacterBody3D\" parent=\".\"]\nscript = ExtResource(\"walker\")\n",
             {externalResource("PackedScene", "forest.tscn", "forest"),
              externalResource("Script", "coppice_walker.gd", "walker")}));
}

} // namespace coppice
