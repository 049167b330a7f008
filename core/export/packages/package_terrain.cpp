#include "core/export/packages/package_terrain.h"

#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/base/try.h"
#include "core/export/forests/terrain_surface.h"
#include "core/export/packages/terrain_shading.h"
#include "core/export/sets/name_template.h"
#include "core/formats/byte_writer.h"
#include "core/formats/images/scan_images.h"
#include "core/project/terrain/terrain_files.h"
#include "core/terrain/map_shapes.h"
#include "core/terrain/resampling.h"
#include "core/terrain/texture/terrain_maps.h"

using namespace Qt::StringLiterals;

namespace coppice {
namespace {

constexpr int mostDrawnSamples = 4097;

glm::ivec2 sidesOf(const Terrain& terrain) {
    return {terrain.heights.width(), terrain.heights.height()};
}

/// Those of all grounds add up to 255.
Grid<std::uint8_t> weightsOf(std::size_t ground, std::size_t count, const Grid<Splat>& splats) {
    Grid<std::uint8_t> weights(splats.width(), splats.height());
    std::ranges::transform(splats.cells(), &weights(0, 0), [&](const Splat& splat) {
        return static_cast<std::uint8_t>((splat.first % count == ground ? 255 - splat.blend : 0) +
                                         (splat.second % count == ground ? splat.blend : 0));
    });
    return weights;
}

Result<QJsonArray> addLayers(const Package& package, const Terrain& terrain, ExportJob& job) {
    const ForestSpec& forest = package.forest.spec;
    const GroundTextures& grounds = *package.forest.grounds;
    QJsonArray layers;
    for (std::size_t i = 0; i < grounds.size(); ++i) {
        const std::string name =
            forest.cover.stack.empty() && i < forest.grounds.size() ? forest.grounds[i].name : "ground";
        const QString stem =
            QString::fromStdString(fill("terrain/%1_%2", {std::to_string(i), asOneWord(name).substr(0, 60)})).toLower();
        Grid<std::uint8_t> relief(grounds[i].color.width(), grounds[i].color.height());
        std::ranges::transform(grounds[i].color.cells(), &relief(0, 0), [](const Pixel& texel) { return texel[3]; });
        TRY(package.addImage(stem + "_color.png", grounds[i].color, false, job));
        TRY(package.addImage(stem + "_normal.png",
                             grounds[i].normal.cells().empty() ? normalsOfRelief(grounds[i].color, 0.008F)
                                                               : grounds[i].normal,
                             true, job));
        TRY(package.addImage(stem + "_height.png", relief, job));
        TRY(package.addImage(stem + "_weights.png", weightsOf(i, grounds.size(), terrain.splats), job));
        layers.append(QJsonObject{{"name", QString::fromStdString(name)},
                                  {"color", stem + "_color.png"},
                                  {"normal", stem + "_normal.png"},
                                  {"height", stem + "_height.png"},
                                  {"weights", stem + "_weights.png"},
                                  {"size", roundedForText(grounds[i].size)},
                                  {"mean", jsonOf(grounds[i].mean)}});
    }
    return layers;
}

/// Terrain3D's: a word for each sample, with room for 32 grounds.
std::string controlMapOf(const Terrain& terrain, std::size_t grounds) {
    ByteWriter out;
    for (std::size_t i = 0; i < terrain.splats.cells().size(); ++i) {
        const Splat& splat = terrain.splats.cells()[i];
        const bool isHole = !terrain.holes.cells().empty() && terrain.holes.cells()[i] != 0;
        out.integer(static_cast<std::int64_t>(splat.first % grounds % 32 << 27U | splat.second % grounds % 32 << 22U |
                                              std::size_t{splat.blend} << 14U | (isHole ? 4U : 0U)),
                    4);
    }
    return std::move(out.bytes);
}

/// What Unreal's dialog asks for, in its own units. There 32768 is zero, and a Z scale of 100 spans 512 m.
QJsonObject landscapeOf(Vec2 size, glm::ivec2 samples, Vec2 range) {
    const Vec2 scale = 100.0F * size / Vec2(samples - 1);
    const float scaleZ = std::max(range.y - range.x, 0.01F) * 12800 / 65535;
    return {
        {"scale", QJsonArray{roundedForText(scale.x, 1e5), roundedForText(scale.y, 1e5), roundedForText(scaleZ, 1e6)}},
        {"location", jsonOf({0, 0, 100 * range.x + 256 * scaleZ})},
        {"sectionSize", samples.x > 4033 ? 127 : 63}};
}

/// Whether so much of the rim is under it that the view shows it going on beyond.
bool isSea(const Terrain& terrain, float level) {
    constexpr int steps = 64;
    const glm::ivec2 last = sidesOf(terrain) - 1;
    int under = 0;
    for (int i = 0; i < steps; ++i) {
        const glm::ivec2 along = last * i / steps;
        for (const glm::ivec2 at : {glm::ivec2(along.x, 0), {along.x, last.y}, {0, along.y}, {last.x, along.y}}) {
            under += terrain.heights(at.x, at.y) < level ? 1 : 0;
        }
    }
    return under > steps;
}

/// Every engine imports a Wavefront mesh.
std::string waterObjOf(const Mesh& mesh) {
    const auto number = [](float value) { return formatNumber(std::round(value * 1000) / 1000); };
    std::string text = "o RiversAndLakes\nvn 0 1 0\n";
    for (const Vertex& vertex : mesh.vertices) {
        text += fill("v %1 %2 %3\nvt %4 0\n", {number(vertex.position.x), number(vertex.position.y),
                                               number(vertex.position.z), number(vertex.uv.x)});
    }
    for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
        const auto corner = [&](std::size_t offset) { return std::to_string(mesh.indices[i + offset] + 1); };
        text += fill("f %1/%1/1 %2/%2/1 %3/%3/1\n", {corner(0), corner(1), corner(2)});
    }
    return text;
}

QJsonArray roadsOf(const ForestSpec& forest, const Terrain& terrain) {
    QJsonArray roads;
    for (const Road& road : forest.roads) {
        QJsonArray points;
        for (const Vec2 place : curveThrough(road.points, false)) {
            points.append(jsonOf(terrain.pointAt(place)));
        }
        roads.append(QJsonObject{{"name", QString::fromStdString(road.name)},
                                 {"width", roundedForText(road.width)},
                                 {"layer", road.ground},
                                 {"points", points}});
    }
    return roads;
}

} // namespace

std::shared_ptr<const Terrain> drawnTerrainOf(const ForestAsset& forest) {
    const glm::ivec2 own = sidesOf(*forest.terrain);
    return std::max(own.x, own.y) <= mostDrawnSamples
               ? forest.terrain
               : std::make_shared<const Terrain>(withFewerSamples(*forest.terrain, mostDrawnSamples));
}

glm::ivec2 samplesFor(ForestProfile profile, glm::ivec2 own) {
    const auto firstToHold = [&](std::initializer_list<int> sizes) {
        // A sample or two more is not worth four times the memory.
        const auto* const found =
            std::ranges::find_if(sizes, [&](int size) { return 1.03 * size >= std::max(own.x, own.y); });
        return glm::ivec2(found == sizes.end() ? *std::prev(found) : *found);
    };
    if (profile == ForestProfile::Unity) {
        return firstToHold({33, 65, 129, 257, 513, 1025, 2049, 4097});
    }
    return profile == ForestProfile::Unreal ? firstToHold({127, 253, 505, 1009, 2017, 4033, 8129}) : own;
}

Result<QJsonObject> addTerrain(const Package& package, ExportJob& job) {
    const ForestAsset& forest = package.forest;
    const ForestProfile profile = package.profile();
    const bool isDrawnByKit = profile == ForestProfile::Godot || profile == ForestProfile::Web;
    const std::shared_ptr<const Terrain> own = isDrawnByKit ? drawnTerrainOf(forest) : forest.terrain;
    const glm::ivec2 samples = samplesFor(profile, sidesOf(*own));
    // Its samples may lie farther apart along one axis than the other, so it has no one spacing.
    const Terrain terrain{resampled(own->heights, samples.x, samples.y), nearestAt(own->holes, samples),
                          nearestAt(own->splats, samples)};
    if (samples.x < 0.97 * forest.terrain->heights.width() || samples.y < 0.97 * forest.terrain->heights.height()) {
        job.note(std::array{fill(translate("coppice", "the engine takes no more than %1 by %2 samples, so the ground "
                                                      "is coarser than the one that the plants stand on"),
                                 {std::to_string(samples.x), std::to_string(samples.y)})});
    }
    job.files.makeFolder(package.folder.filePath(u"terrain"_s));
    const QString heights = profile == ForestProfile::Unity ? u"terrain/heights.raw"_s : u"terrain/heights.r16"_s;
    TRY(exportHeights(terrain, package.folder.filePath(heights), job.files));
    // Unreal and our own reader take a raw file's sides from this.
    TRY(job.files.add(package.folder.filePath(u"terrain/heights.json"_s),
                      fill("{\"width\": %1, \"height\": %2, \"bbp\": 16}\n",
                           {std::to_string(samples.x), std::to_string(samples.y)})));
    const Result<QJsonArray> layers = addLayers(package, terrain, job);
    TRY(layers);
    const Scene::Ground ground = groundOf(forest);
    TRY(package.addImage(u"terrain/color.png"_s, groundColors(ground, forest.spec.environment), false, job));
    const Vec2 range = terrain.heightRange();
    QJsonObject entry{{"heights", heights},
                      {"columns", samples.x},
                      {"rows", samples.y},
                      {"extent", roundedForText(own->size().x)},
                      {"depth", roundedForText(own->size().y)},
                      {"low", roundedForText(range.x)},
                      {"high", roundedForText(range.y)},
                      {"layers", *layers},
                      {"color", "terrain/color.png"},
                      {"roads", roadsOf(forest.spec, *forest.terrain)}};
    if (ground.waterLevel) {
        entry["water"] = QJsonArray{
            QJsonObject{{"level", roundedForText(*ground.waterLevel)}, {"isSea", isSea(terrain, *ground.waterLevel)}}};
    }
    if (const Mesh inland = inlandWaterMesh(*own); inland.triangles() > 0) {
        TRY(job.files.add(package.folder.filePath(u"terrain/water.obj"_s), waterObjOf(inland)));
        entry["inlandWater"] = "terrain/water.obj";
    }
    if (std::ranges::count(terrain.holes.cells(), 1) > 0) {
        Grid<std::uint8_t> holes(samples.x, samples.y);
        std::ranges::transform(terrain.holes.cells(), &holes(0, 0), [](std::uint8_t hole) { return toByte(hole); });
        TRY(package.addImage(u"terrain/holes.png"_s, holes, job));
        entry["holes"] = "terrain/holes.png";
    }
    if (isDrawnByKit) {
        const Result<QJsonObject> shading = addTerrainShading(package, *own, ground.burns.get(), job);
        TRY(shading);
        entry["shading"] = *shading;
    }
    if (profile == ForestProfile::Godot) {
        TRY(job.files.add(package.folder.filePath(u"terrain/control.r32"_s),
                          controlMapOf(terrain, forest.grounds->size())));
        entry["control"] = "terrain/control.r32";
    } else if (profile == ForestProfile::Unreal) {
        entry["landscape"] = landscapeOf(own->size(), samples, range);
    }
    return entry;
}

} // namespace coppice
