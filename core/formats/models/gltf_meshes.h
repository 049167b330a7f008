#pragma once

#include "core/formats/models/gltf_source.h"
#include "core/formats/models/model_assembler.h"

namespace coppice {

/// Which coordinates a material's images use, and how they are moved.
struct UvSource {
    int set = 0;
    glm::mat3 transform{1};

    bool operator==(const UvSource&) const = default;
};

/// What the node that shows a mesh makes of it.
struct MeshPose {
    QJsonArray morphWeights;
    std::vector<glm::mat4> joints; ///< From the mesh to the world. Empty without a skin.
};

/// From the JSON alone. 0 for points and lines.
double trianglesIn(const GltfSource& source, const QJsonValue& primitive);

/// Whether it is stored plainly, quantised, or packed by meshoptimizer or Draco.
Result<Mesh> readGltfPrimitive(GltfSource& source, const QJsonValue& primitive, const UvSource& uvs,
                               const MeshPose& pose);

} // namespace coppice
