#include "core/export/packages/godot_forest.h"

#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/base/try.h"
#include "core/export/kits/godot_text.h"
#include "core/export/packages/frame_cost.h"
#include "core/export/packages/package_terrain.h"
#include "core/export/sets/name_template.h"

#include <QJsonArray>

namespace coppice {
namespace {

/// As a MultiMesh's buffer has it: three rows of its matrix, its colour, and its custom data.
using MultiMeshRow = std::array<glm::vec4, 5>;

/// The plants of one model and physique in one square.
struct PlantCell {
    std::size_t model;
    Vec2 physique;
    std::vector<std::pair<const PlacedPlant*, std::size_t>> plants = {}; ///< Each with its layer.
};

/// Short numbers pack well, and a half float holds the custom data of each exactly.
MultiMeshRow rowOf(const PlacedPlant& plant, const Vec3& tint, float sky, const ModelFacts& model) {
    const auto inSteps = [](const Vec3& vector, float steps) { return glm::round(vector * steps) / steps; };
    const glm::mat3 rows = glm::transpose(glm::mat3_cast(plant.rotation()));
    const float step = std::exp2(12 - std::ceil(std::log2(std::max(plant.scale, 1e-6F))));
    const Vec3 foot = inSteps(plant.position, 1024);
    return {{{inSteps(rows[0] * plant.scale, step), foot.x},
             {inSteps(rows[1] * plant.scale, step), foot.y},
             {inSteps(rows[2] * plant.scale, step), foot.z},
             {1, 1, 1, std::round(32 * sky) / 32},
             {inSteps(1.0F - tint, 256), std::min(std::ceil(model.lods.back().from * plant.scale), 2048.0F)}}};
}

std::string textOf(PlantCell& cell, const Package& package) {
    // The script finds those near the camera by halving.
    std::ranges::stable_sort(cell.plants, {}, [](const auto& each) { return each.first->position.z; });
    std::vector<MultiMeshRow> rows;
    rows.reserve(cell.plants.size());
    Bounds feet;
    float largest = 0;
    for (const auto& [plant, layer] : cell.plants) {
        const ModelFacts& model = package.facts[cell.model];
        const float shade = package.canopy.shadeOn(onMap(plant->position), plant->scale * model.height).x;
        rows.push_back(rowOf(*plant, tintOf(package.forest.spec, layer, *plant), 1 - shade, model));
        feet.add(plant->position);
        largest = std::max(largest, plant->scale);
    }
    return fill(
        R"({"model": "%1", "physique": Vector2(%2, %3), "feet": AABB(%4), "largest": %5, "count": %6, "rows": %7})",
        {package.models.all()[cell.model].id, formatNumber(cell.physique.x), formatNumber(cell.physique.y),
         godotNumbers({feet.low, feet.size()}), formatNumber(largest), std::to_string(rows.size()),
         godotBytes(std::as_bytes(std::span(rows)))});
}

std::string plantsResourceOf(const Package& package) {
    const ForestSpec& forest = package.forest.spec;
    std::map<std::tuple<std::size_t, float, float, int, int>, PlantCell> byPlace;
    package.forEachPlant([&](std::size_t layer, const PlacedPlant& plant, std::size_t model) {
        static const Variation placed;
        const Variation& variation =
            layer < forest.layers.size() ? forest.layers[layer].variations[plant.variation] : placed;
        const Vec2 physique(variation.rotationPerForce, variation.restitution);
        const glm::ivec2 at(onMap(plant.position) / farCellOf(package.facts[model], package.forest.terrain->size()));
        byPlace.try_emplace({model, physique.x, physique.y, at.y, at.x}, PlantCell{model, physique})
            .first->second.plants.emplace_back(&plant, layer);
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
    TRY(job.files.add(package.folder.filePath(u"plants.tres"_qs), plantsResourceOf(package)));
    if (manifest.contains("terrain")) {
        TRY(job.files.add(package.folder.filePath(u"terrain/heights.tres"_qs),
                          heightsResourceOf(*drawnTerrainOf(package.forest))));
    }
    const Result<std::string> scene = ForestScene(package, job).text(manifest);
    TRY(scene);
    TRY(job.files.add(package.folder.filePath(u"forest.tscn"_qs), *scene));
    return job.files.add(
        package.folder.filePath(u"walk.tscn"_qs),
        fill("[gd_scene format=3]\n\n%1%2\n[node name=\"Walk\" type=\"Node3D\"]\n\n[node name=\"Forest\" parent=\".\" "
             "instance=ExtResource(\"forest\")]\n\n"
             "[node name=\"Walker\" type=\"CharacterBody3D\" parent=\".\"]\nscript = ExtResource(\"walker\")\n",
             {externalResource("PackedScene", "forest.tscn", "forest"),
              externalResource("Script", "coppice_walker.gd", "walker")}));
}

} // namespace coppice
