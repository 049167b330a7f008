#include "core/formats/models/model_assembler.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/base/try.h"
#include "core/model/tangents.h"

#include <QRegularExpression>

#include <numeric>
#include <set>

namespace coppice {
namespace {

Error tooMuchModel() {
    return Error::badInput(fill(translate("coppice", "the model passes the limit of %1 triangles or %2 materials"),
                                {std::to_string(limits::triangles), std::to_string(limits::modelMaterials)}));
}

Vec3 unitOrUp(const Vec3& vector) {
    const float length = glm::length(vector);
    return length > 0 && std::isfinite(length) ? vector / length : up;
}

bool isFinite(const Mesh& mesh) {
    return std::ranges::all_of(
        mesh.vertices, [](const Vertex& v) { return glm::length(v.position) < 1e9F && glm::length(v.uv) < 1e5F; });
}

} // namespace

NodeRole NodeRole::under(const QString& name) const {
    static const QRegularExpression collision(
        R"(^U(CX|CP|BX|SP)_|[-_$](conv)?colonly$|(^|[-_ .])colli(der|sion)([-_ .\d]|$))",
        QRegularExpression::CaseInsensitiveOption);
    // "Tree_LOD1", "tree.lod_1", "Tree LOD 01" and "TreeLod1", but not "Clod2".
    static const QRegularExpression level(R"((?:(?<![A-Za-z])(?i:lod)|(?<![A-Z])L(?:OD|od))[-_ .]?(\d\d?)(?!\d))");
    NodeRole role{lod, collides || collision.match(name).hasMatch()};
    if (const QRegularExpressionMatch match = level.match(name); match.hasMatch() && !lod) {
        role.lod = match.captured(1).toInt();
    }
    return role;
}

void completeVertices(Mesh& mesh, GivenAttributes given) {
    if (!given.normals) {
        normalsFromFaces(mesh);
    }
    std::ranges::for_each(mesh.vertices, [](Vertex& vertex) { vertex.normal = unitOrUp(vertex.normal); });
    if (!given.normals || !given.tangents) {
        fitSignedTangents(mesh);
    }
}

Status ModelAssembler::expect(double triangles) {
    m_triangles += triangles;
    return m_triangles > static_cast<double>(limits::triangles) ? Status(tooMuchModel()) : Status();
}

void ModelAssembler::add(const Mesh& mesh, const glm::mat4& transform, NodeRole role, int material) {
    if (mesh.triangles() == 0) {
        return;
    }
    Mesh& whole = role.collides ? m_proxies.emplace_back() : m_meshes[role.lod][material];
    const std::size_t firstVertex = whole.vertices.size();
    const std::size_t firstIndex = whole.indices.size();
    append(whole, mesh);
    const glm::mat3 turn(transform);
    const bool reflects = glm::determinant(glm::dmat3(turn)) < 0;
    // The cofactors turn normals as the inverse's transpose does, and exist for a flattening scale too.
    const glm::mat3 ofNormals =
        glm::mat3(glm::cross(turn[1], turn[2]), glm::cross(turn[2], turn[0]), glm::cross(turn[0], turn[1])) *
        (reflects ? -1.0F : 1.0F);
    for (Vertex& vertex : std::span(whole.vertices).subspan(firstVertex)) {
        vertex.anchor = vertex.position = Vec3(transform * glm::vec4(vertex.position, 1));
        vertex.normal = unitOrUp(ofNormals * vertex.normal);
        vertex.tangent = perpendicular(unitOrUp(turn * vertex.tangent), vertex.normal);
        vertex.traits ^= reflects ? mirrorsImage : std::uint8_t{0};
    }
    for (std::size_t i = firstIndex; reflects && i < whole.indices.size(); i += 3) {
        std::swap(whole.indices[i + 1], whole.indices[i + 2]);
    }
}

void ModelAssembler::leaveOut(const std::string& what) {
    const std::string note = fill(translate("coppice", "left out: %1"), {what});
    if (std::ranges::count(m_reading.notes, note) == 0) {
        m_reading.notes.push_back(note);
    }
}

QImage ModelAssembler::imageFrom(const Result<QImage>& stored, ImageUse use) {
    if (!stored) {
        if (std::ranges::count(m_reading.warnings, stored.error().message) == 0) {
            m_reading.warnings.push_back(stored.error().message);
        }
        return {};
    }
    const int side = m_imageTexels > limits::modelTexels ? largestTextureSide / 4 : largestTextureSide;
    if (std::max(stored->width(), stored->height()) > side) {
        leaveOut(fill(translate("coppice", "the detail of images beyond %1 pixels a side"), {std::to_string(side)}));
    }
    // Shrinking would blacken what is clear, which an opaque material shows.
    QImage image = workingCopyOf(*stored, use, stored->hasAlphaChannel() ? 2 * side : side);
    m_imageTexels += qint64{image.width()} * image.height();
    return image;
}

Result<std::map<int, Material>> ModelAssembler::makeMaterials(const std::function<ImportedMaterial(int)>& describe) {
    std::set<int> worn;
    for (const auto& [lod, meshes] : m_meshes) {
        std::ranges::for_each(meshes, [&](const auto& mesh) { worn.insert(mesh.first); });
    }
    if (worn.size() > limits::modelMaterials) {
        return tooMuchModel();
    }
    std::vector<ImportedMaterial> sources;
    std::ranges::transform(worn, std::back_inserter(sources), describe);
    int side = largestTextureSide;
    const auto addTexels = [&side](qint64 sum, const ImportedMaterial& source) {
        return sum + qint64{source.textureSize(side).width()} * source.textureSize(side).height();
    };
    while (std::accumulate(sources.begin(), sources.end(), qint64{0}, addTexels) > limits::modelTexels / 2) {
        side /= 2;
    }
    if (side < largestTextureSide) {
        leaveOut(fill(translate("coppice", "the detail of images beyond %1 pixels a side"), {std::to_string(side)}));
    }
    std::map<int, Material> materials;
    for (const int number : worn) {
        ImportedMaterial& source = sources[materials.size()];
        source.name = source.name.empty() ? "material" + std::to_string(materials.size()) : source.name;
        materials[number] = materialOf(std::exchange(source, {}), side);
    }
    return materials;
}

Result<Model> ModelAssembler::finish(const std::function<ImportedMaterial(int material)>& describe) {
    if (m_meshes.size() > 1 && m_meshes.contains(std::nullopt)) {
        const auto shared = m_meshes.extract(std::nullopt);
        // Beside "Tree_LOD1", a plain "Tree" is the finest.
        if (!m_meshes.contains(0)) {
            m_meshes[0] = std::move(shared.mapped());
        } else {
            for (auto& [lod, meshes] : m_meshes) {
                for (const auto& [material, mesh] : shared.mapped()) {
                    append(meshes[material], mesh);
                }
            }
        }
    }
    while (m_meshes.size() > mostMeshLods) {
        leaveOut(fill(translate("coppice", "LOD %1, since a model has five and an impostor"),
                      {std::to_string(m_meshes.rbegin()->first.value_or(0))}));
        m_meshes.erase(std::prev(m_meshes.end()));
    }
    if (m_meshes.empty()) {
        return Error::badInput(translate("coppice", "the file has no triangles to draw"));
    }
    const auto areFinite = [](const auto& lod) {
        return std::ranges::all_of(lod.second, [](const auto& mesh) { return isFinite(mesh.second); });
    };
    if (!std::ranges::all_of(m_meshes, areFinite) || !std::ranges::all_of(m_proxies, isFinite)) {
        return Error::badInput(translate("coppice", "a vertex is not at a finite place; the file is damaged"));
    }
    Result<std::map<int, Material>> materials = makeMaterials(describe);
    TRY(materials);
    Model model;
    for (auto& [number, meshes] : m_meshes) {
        Lod& lod = model.lods.empty() ? model.lods.emplace_back() : model.authored.emplace_back();
        for (auto& [material, mesh] : meshes) {
            updateBounds(mesh);
            lod.primitives.push_back(
                {std::move(mesh),
                 {static_cast<std::size_t>(std::distance(materials->begin(), materials->find(material)))}});
        }
    }
    std::ranges::for_each(*materials, [&](auto& material) { model.materials.push_back(std::move(material.second)); });
    std::ranges::for_each(m_proxies, updateBounds);
    model.colliders.proxies = std::move(m_proxies);
    return model;
}

} // namespace coppice
