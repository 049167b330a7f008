#include "core/export/packages/forest_usd.h"

#include "core/base/text.h"
#include "core/base/try.h"
#include "core/export/forests/terrain_surface.h"
#include "core/export/models/usd_prims.h"
#include "core/export/packages/package.h"
#include "core/export/packages/package_plants.h"
#include "core/forest/forest_schema.h"
#include "core/forest/scatter/ground_cover.h"

using namespace Qt::StringLiterals;

namespace coppice {
namespace {

class ForestUsd {
public:
    ForestUsd(const Package& package, const WritePiece& write)
        : m_package(package), m_forest(package.forest.spec),
          m_root(usdIdentifier(m_forest.name.empty() ? "Forest" : m_forest.name)),
          m_files("./" + package.folder.dirName().toStdString() + '/'), m_text(write, m_root) {}

    Status write(Vec2 imageSize, const CancelToken& cancel) {
        m_text.open("Xform", m_root, {}, {"kind = \"assembly\""});
        if (m_forest.exporting.hasTerrain) {
            writeTerrain(imageSize, cancel);
        }
        for (std::size_t layer = 0; layer <= m_forest.layers.size() && !cancel.isCancelled(); ++layer) {
            writeInstancer(layer);
        }
        writeMarkers();
        m_text.close();
        m_text.finish();
        return cancel.isCancelled() ? Error::cancelled() : Status();
    }

private:
    void writeSurface(const Mesh& mesh, const std::string& name, const char* material) {
        constexpr const char* atVertices = "interpolation = \"vertex\"";
        m_text.open("Mesh", name, {"MaterialBindingAPI"});
        m_text.line(fill("rel material:binding = </%1/Terrain/%2>", {m_root, material}));
        writeUsdTriangles(mesh, m_text);
        m_text.array(
            "normal3f[] normals", mesh.vertices,
            [](const Vertex& vertex) { return usdVector(glm::round(vertex.normal * 100.0F) / 100.0F); }, atVertices);
        m_text.array(
            "texCoord2f[] primvars:st", mesh.vertices,
            [](const Vertex& vertex) {
                return usdTuple({vertex.uv.x, 1 - vertex.uv.y});
            },
            atVertices);
        m_text.close();
    }

    void writeTerrain(Vec2 imageSize, const CancelToken& cancel) {
        const Terrain& terrain = *m_package.forest.terrain;
        m_text.open("Xform", "Terrain");
        for (int z = 0; z + 1 < terrain.heights.height() && !cancel.isCancelled(); z += chunkSquares) {
            for (int x = 0; x + 1 < terrain.heights.width(); x += chunkSquares) {
                if (const Mesh mesh = chunkMesh(terrain, {x, z}, imageSize); mesh.triangles() > 0) {
                    writeSurface(
                        mesh,
                        fill("Ground_%1_%2", {std::to_string(x / chunkSquares), std::to_string(z / chunkSquares)}),
                        "GroundMaterial");
                }
            }
        }
        Material ground;
        ground.files[MapKind::Color].name = m_files + "ground_color.png";
        writeUsdMaterial(ground, Vec3(1), fill("/%1/Terrain/GroundMaterial", {m_root}), m_text);
        if (m_forest.cover.hasWater) {
            writeSurface(waterMesh(terrain.size(), m_forest.cover.waterLevel), "Water", "WaterMaterial");
        }
        const Mesh inland = inlandWaterMesh(terrain);
        if (inland.triangles() > 0) {
            writeSurface(inland, "RiversAndLakes", "WaterMaterial");
        }
        if (m_forest.cover.hasWater || inland.triangles() > 0) {
            m_text.open("Material", "WaterMaterial");
            m_text.line(
                fill("token outputs:surface.connect = </%1/Terrain/WaterMaterial/surface.outputs:surface>", {m_root}));
            m_text.open("Shader", "surface");
            for (const char* line :
                 {"uniform token info:id = \"UsdPreviewSurface\"", "color3f inputs:diffuseColor = (0.02, 0.08, 0.11)",
                  "float inputs:opacity = 0.85", "float inputs:roughness = 0.1", "token outputs:surface"}) {
                m_text.line(line);
            }
            m_text.close();
            m_text.close();
        }
        m_text.close();
    }

    void writeInstancer(std::size_t layer) {
        std::vector<const PlacedPlant*> plants;
        std::map<std::size_t, std::size_t> prototypes; // Their numbers here, by model.
        m_package.forEachPlant([&](std::size_t own, const PlacedPlant& plant, std::size_t model) {
            if (own == layer) {
                plants.push_back(&plant);
                prototypes[model] = 0;
            }
        });
        if (plants.empty()) {
            return;
        }
        std::vector<std::string> ids;
        for (auto& [model, number] : prototypes) {
            number = ids.size();
            ids.push_back(m_package.models.all()[model].id);
        }
        const std::string title = layer < m_forest.layers.size() ? m_forest.layers[layer].name : placedLayerName;
        const std::string name = usdIdentifier(fill("Layer%1_%2", {std::to_string(layer), title}));
        m_text.open("PointInstancer", name, {}, {"displayName = " + usdString(title)});
        m_text.array("rel prototypes", ids, [&](const std::string& id) {
            return fill("</%1/%2/Prototypes/_%3>", {m_root, name, id});
        });
        m_text.array("int[] protoIndices", plants, [&](const PlacedPlant* plant) {
            return std::to_string(prototypes[m_package.models.indexOf(layer, *plant)]);
        });
        m_text.array("point3f[] positions", plants,
                     [](const PlacedPlant* plant) { return usdVector(plant->position); });
        m_text.array("quath[] orientations", plants, [](const PlacedPlant* plant) {
            const Rotation turn = plant->rotation();
            return usdTuple({turn.w, turn.x, turn.y, turn.z});
        });
        m_text.array("float3[] scales", plants, [](const PlacedPlant* plant) { return usdVector(Vec3(plant->scale)); });
        m_text.array(
            "color3f[] primvars:tint", plants,
            [&](const PlacedPlant* plant) {
                return usdVector(glm::round(tintOf(m_forest, layer, *plant) * 1000.0F) / 1000.0F);
            },
            "interpolation = \"vertex\"");
        m_text.open("Scope", "Prototypes");
        for (const std::string& id : ids) {
            m_text.open("Xform", "_" + id, {}, {"prepend references = " + usdAsset(m_files + id + ".usda")});
            m_text.close();
        }
        m_text.close();
        m_text.close();
    }

    void writeMarkers() {
        int count = 0;
        for (const Prop& prop : m_forest.props) {
            if (prop.plant.empty()) {
                m_text.open("Xform", "Marker_" + std::to_string(++count));
                m_text.line("custom string userProperties:class = " + usdString(prop.className));
                m_text.line("float3 xformOp:translate = " +
                            usdVector(m_package.forest.terrain->pointAt({prop.x, prop.z}) + up * prop.lift));
                m_text.line("float xformOp:rotateY = " + formatNumber(prop.yaw));
                m_text.line(R"(uniform token[] xformOpOrder = ["xformOp:translate", "xformOp:rotateY"])");
                m_text.close();
            }
        }
    }

    const Package& m_package;
    const ForestSpec& m_forest;
    std::string m_root;
    std::string m_files;
    UsdText m_text;
};

} // namespace

Status exportForestUsd(const ForestSpec& forest, const QString& path, ExportJob& job) {
    TRY(job.files.check(path));
    job.files.spareUnchanged();
    Result<ForestAsset> asset = ForestAssetBuilder().build(
        forest, {.use = ForestUse::Package, .showsAftermath = true, .missing = &job.missing}, job.cancel);
    TRY(asset);
    job.note(asset->warnings);
    job.note(describeUnlistedCover(asset->spec));
    const QDir folder(path.left(path.lastIndexOf('.')) + "_files");
    ForestModels models(asset->spec, *asset->placements);
    PackageRecord record(folder, job);
    Result<std::vector<ModelFacts>> facts =
        addPlants(asset->spec, models, {folder, Profile::Generic, u"usda"_s, false}, 0.8F, record, job);
    TRY(facts);
    const Package package{std::move(*asset), std::move(models), std::move(*facts), folder};
    const Image colors =
        forest.exporting.hasTerrain ? groundColors(groundOf(package.forest), forest.environment) : Image();
    TRY(forest.exporting.hasTerrain ? package.addImage(u"ground_color.png"_s, colors, false, job) : Status());
    TRY(record.finish());
    return job.files.add(path, [&](const WritePiece& write) {
        return ForestUsd(package, write).write(Vec2(colors.width(), colors.height()), job.cancel);
    });
}

} // namespace coppice
