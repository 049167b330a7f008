#pragma once

#include "core/asset/model.h"
#include "core/base/result.h"

#include <QString>

namespace coppice {

bool isModelFile(const QString& path);
/// As "*.glb *.obj", for file dialogs.
QString modelPatterns();

/// A glTF, OBJ or FBX file with its transforms applied, one piece to a material. Opaque materials are wood, and those
/// with clear texels are foliage. Meshes marked as collision become proxies, and lower levels of detail are left out.
/// Each image that cannot be read adds to `warnings`.
Result<Model> readModel(const QString& path, std::vector<std::string>& warnings);

} // namespace coppice
