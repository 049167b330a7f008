#pragma once

#include "core/base/cancel.h"
#include "core/base/result.h"
#include "core/model/model.h"
#include "core/plant/mesh/plant_mesh.h"
#include "core/plant/spec/export_spec.h"

namespace coppice {

/// Reads a model, stands it upright in metres, reduces it, and gives it wind weights and colliders. A file that is
/// missing gives a post in its place, and a warning.
Result<Model> importModel(const ModelSpec& spec, std::vector<std::string>& warnings, const CancelToken& cancel);

/// Makes foliage of each two-sided material that has no clear texels, if its pieces are modelled leaves. Blender has
/// trunks two-sided as well.
void recogniseSheets(Model& model);

/// All its wood and all its foliage, for figures and guides.
PlantMesh plantMeshOf(const Model& model);

} // namespace coppice
