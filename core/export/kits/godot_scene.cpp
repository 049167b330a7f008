#include "core/export/kits/godot_scene.h"

#include "core/base/text.h"
#include "core/base/try.h"
#include "core/export/kits/godot_text.h"
#include "core/export/kits/shader_inputs.h"
#include "core/formats/models/gltf_animation.h"
#include "core/formats/models/material_maps.h"

#include <QDir>

#include <set>

namespace coppice {
namespace {

std::string textureSettingsOf(const Material& material, MapKind kind) {
    // Block compression would mix these channels, which have nothing to do with each other.
    const bool isExact = kind == MapKind::Year || (kind == MapKind::Normal && material.role == Role::Impostor);
    return fill("compress/mode=%1\ncompress/normal_map=%2\nmipmaps/generate=true\nroughness/mode=1\n"
                "process/fix_alpha_border=false\ndetect_3d/compress_to=0\n",
                {isExact ? "3" : "2", kind == MapKind::Normal && !isExact ? "1" : "2"});
}

Status addGodotMaterial(const Material& material, const Model& model, const QDir& folder, ExportJob& job) {
    const QString path = folder.filePath(QString::fromStdString(material.label + ".tres"));
    if (job.files.paths().contains(path)) { // The set shares it.
        return {};
    }
    std::string links = externalResource("Shader", fill("coppice_%1.gdshader", {shaderKindOf(material)}), "shader");
    std::string values = fill("resource_name = %1\nshader = ExtResource(\"shader\")\n", {godotString(material.label)});
    for (const auto& [kind, file] : material.files) {
        if (kind != MapKind::Packed) {
            links += externalResource("Texture2D", file.name, nameOf(kind));
            values += fill("shader_parameter/%1_map = ExtResource(\"%1\")\n", {nameOf(kind)});
            TRY(addImportSettings(folder.filePath(QString::fromStdString(file.name)), "texture",
                                  textureSettingsOf(material, kind), job));
        }
    }
    for (const auto& [name, value] : shaderVectorsOf(material, model)) {
        values += fill("shader_parameter/%1 = Vector4(%2, %3)\n", {name, godotNumbers({value}), formatNumber(value.w)});
    }
    return job.files.add(path,
                         fill("[gd_resource type=\"ShaderMaterial\" format=3]\n\n%1\n[resource]\n%2", {links, values}));
}

/// One body holds all the shapes. The glTF brings it with the first proxy, if there is one.
struct GodotBody {
    std::string shapes;
    std::string nodes;

    GodotBody(const Colliders& colliders, const std::string& root) : m_path(fill("%1/%1_Trunk", {root})) {
        if (colliders.proxies.empty() && !colliders.capsules.empty()) {
            nodes += fill("\n[node name=\"%1_Trunk\" type=\"StaticBody3D\" parent=\"%1\"]\n", {root});
        }
        for (std::size_t i = 1; i < colliders.proxies.size(); ++i) {
            std::vector<std::string> points;
            std::ranges::transform(colliders.proxies[i].vertices, std::back_inserter(points),
                                   [](const Vertex& vertex) { return godotNumbers({vertex.position}); });
            add("Hull", "ConvexPolygonShape3D", fill("points = PackedVector3Array(%1)\n", {join(points)}), "");
        }
        for (const Capsule& capsule : colliders.capsules) {
            const glm::mat3 rows =
                glm::transpose(glm::mat3_cast(rotationBetween(up, unitOr(capsule.to - capsule.from, up))));
            add("Capsule", "CapsuleShape3D",
                fill("radius = %1\nheight = %2\n",
                     {formatNumber(capsule.radius),
                      formatNumber(glm::distance(capsule.from, capsule.to) + 2 * capsule.radius)}),
                fill("transform = Transform3D(%1)\n",
                     {godotNumbers({rows[0], rows[1], rows[2], (capsule.from + capsule.to) / 2.0F})}));
        }
    }

private:
    void add(const char* word, const char* type, const std::string& shape, const std::string& transform) {
        const std::string name = word + std::to_string(++m_count);
        shapes += fill("\n[sub_resource type=\"%1\" id=\"%2\"]\n%3", {type, name, shape});
        nodes += fill("\n[node name=\"%1\" type=\"CollisionShape3D\" parent=\"%2\"]\n%3shape = SubResource(\"%1\")\n",
                      {name, m_path, transform});
    }

    std::string m_path;
    int m_count = 0;
};

/// Ranges are measured to the middle of each node's box, so all share one box and change over together.
std::string meshNodesOf(const Scene& scene, const Model& model, std::set<std::size_t>& materials) {
    std::vector<const Scene::Shape*> lods;
    bool hasShadow = false;
    for (const Scene::Shape& shape : scene.shapes) {
        if (shape.model != Scene::none) {
            lods.push_back(&shape);
            hasShadow = hasShadow || shape.lod == model.lods.size();
        }
    }
    const Bounds box = model.lods[0].bounds();
    const Vec3 room(0.15F * glm::length(box.size()));
    const std::size_t shown = lods.size() - (hasShadow ? 1 : 0);
    std::string text;
    for (std::size_t i = 0; i < lods.size(); ++i) {
        const Lod& lod = *model.allLods()[lods[i]->lod];
        const bool isImpostor = model.materialOf(lod.primitives[0]).role == Role::Impostor;
        const float ofShadow = model.hasImpostor() ? model.lods.back().from : 0;
        const float until = i == shown ? ofShadow : (i + 1 < shown ? model.lods[lods[i + 1]->lod].from : 0);
        text += fill("\n[node name=\"%1\" parent=\"%2\"]\ncast_shadow = %3\ncustom_aabb = "
                     "AABB(%4)\nvisibility_range_begin = %5\nvisibility_range_end = %6\n",
                     {lods[i]->name, scene.nodes[0].name, i == shown ? "3" : (hasShadow && !isImpostor ? "0" : "1"),
                      godotNumbers({box.low - room, box.size() + 2.0F * room}), formatNumber(i == 0 ? 0 : lod.from),
                      formatNumber(until)});
        int surface = 0;
        for (const Primitive& primitive : lod.primitives) {
            if (lods.size() == 1 && isAnimatable(primitive)) { // It has a node of its own.
                continue;
            }
            text += fill("surface_material_override/%1 = ExtResource(\"material%2\")\n",
                         {std::to_string(surface++), std::to_string(primitive.materials[0])});
            materials.insert(primitive.materials[0]);
        }
    }
    return text;
}

} // namespace

Status exportGodotScene(const Scene& scene, const Model& model, const QString& path, ExportJob& job) {
    const QFileInfo file(path);
    // Its own LODs would tear the cards, and its compression would move them off their limbs.
    TRY(addImportSettings(path, "scene",
                          "meshes/generate_lods=false\nmeshes/create_shadow_meshes=false\nmeshes/"
                          "force_disable_compression=true\ngltf/naming_version=1\n",
                          job));
    std::set<std::size_t> materials;
    const std::string meshes = meshNodesOf(scene, model, materials);
    std::string links = externalResource("PackedScene", file.fileName().toStdString(), "model") +
                        externalResource("Script", "coppice_tree.gd", "tree");
    std::vector<std::string> listed;
    for (const std::size_t number : materials) {
        TRY(addGodotMaterial(model.materials[number], model, file.dir(), job));
        links +=
            externalResource("Material", model.materials[number].label + ".tres", "material" + std::to_string(number));
        listed.push_back(fill("ExtResource(\"material%1\")", {std::to_string(number)}));
    }
    const std::string& root = scene.nodes[0].name;
    const GodotBody body(model.colliders, root);
    return job.files.add(file.dir().filePath(file.completeBaseName() + ".tscn"),
                         fill("[gd_scene format=3]\n\n%1%2\n[node name=\"%3\" instance=ExtResource(\"model\")]\nscript "
                              "= ExtResource(\"tree\")\nmaterials = Array[ShaderMaterial]([%4])\n%5%6",
                              {links, body.shapes, root, join(listed), meshes, body.nodes}));
}

} // namespace coppice
