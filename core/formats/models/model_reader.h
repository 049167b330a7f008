#pragma once

#include "core/base/result.h"
#include "core/formats/file_parts.h"
#include "core/model/model.h"
#include "core/model/up_axis.h"

#include <glm/mat3x3.hpp>
#include <glm/mat4x4.hpp>
#include <glm/matrix.hpp>

namespace coppice {

/// A `.blend` counts, so that it gets its message.
bool isModelFile(const QString& path);
/// As "*.glb *.obj", for file dialogs.
QString modelPatterns();

/// What reading a model found out beside its meshes.
struct ModelReading {
    std::vector<FilePart>
        parts; ///< The file, and then the buffers, materials and images that it names. Some may be missing.
    std::vector<std::string> warnings; ///< One for each image or material library that cannot be read.
    std::vector<std::string> notes;    ///< What the file has and the model lacks.
    glm::mat3 upright{1};              ///< Turns the file's up to +Y.
};

/// A glTF, OBJ or FBX file with its transforms applied, one piece to a material. Meshes marked as collision become
/// proxies, and coarser LODs are `Model::authored`. The last file is kept until it or one of its parts changes.
Result<Model> readModel(const QString& path, std::vector<std::string>& warnings, UpAxis upAxis = UpAxis::AsFile);

ModelReading examineModel(const QString& path);

/// Changes each vertex of every LOD and proxy.
void changeVertices(Model& model, const std::function<void(Vertex&)>& change);

} // namespace coppice
