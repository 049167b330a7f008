#pragma once

#include "core/formats/models/imported_material.h"
#include "core/formats/models/model_reader.h"

#include <map>
#include <optional>

namespace coppice {

/// What a node's name, and those above it, say of its meshes.
struct NodeRole {
    std::optional<int> lod; ///< None for what every LOD has.
    bool collides = false;

    [[nodiscard]] NodeRole under(const QString& name) const;
};

/// Which of a mesh's attributes its file gave.
struct GivenAttributes {
    bool normals = false;
    bool tangents = false;
};

/// Gives a mesh the normals and tangents that it lacks.
void completeVertices(Mesh& mesh, GivenAttributes given);

/// What the readers of all formats share: it gathers placed meshes by LOD and material, within the limits.
class ModelAssembler {
public:
    explicit ModelAssembler(ModelReading& reading) : m_reading(reading) {}

    /// Call it for all meshes before any is decoded.
    Status expect(double triangles);
    void add(const Mesh& mesh, const glm::mat4& transform, NodeRole role, int material);

    /// Adds to the notes, once. `what` is such as "animation".
    void leaveOut(const std::string& what);
    /// Null, with a warning, if it cannot be read.
    QImage imageFrom(const Result<QImage>& stored, ImageUse use);

    /// `describe` is asked for the materials that triangles wear.
    Result<Model> finish(const std::function<ImportedMaterial(int material)>& describe);

private:
    [[nodiscard]] Result<std::map<int, Material>> makeMaterials(const std::function<ImportedMaterial(int)>& describe);

    ModelReading& m_reading;
    double m_triangles = 0;
    qint64 m_imageTexels = 0;
    std::map<std::optional<int>, std::map<int, Mesh>> m_meshes; ///< By LOD, and then by material.
    std::vector<Mesh> m_proxies;
};

} // namespace coppice
