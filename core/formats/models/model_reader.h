#pragma once

#include "core/base/result.h"
#include "core/model/model.h"

#include "core/formats/file_parts.h"

namespace coppice {

bool isModelFile(const QString& path);
/// As "*.glb *.obj", for file dialogs.
QString modelPatterns();

/// A glTF, OBJ or FBX file with its transforms applied, one piece to a material. Opaque materials are wood, and those
/// with clear texels are foliage. Meshes marked as collision become proxies, and lower LODs are left out.
/// Each image or material library that cannot be read adds to `warnings`.
Result<Model> readModel(const QString& path, std::vector<std::string>& warnings);

/// The file, and then the buffers, materials and images that it names. Some may be missing.
std::vector<FilePart> partsOfModel(const QString& path);

} // namespace coppice
