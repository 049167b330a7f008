#include "core/plant/mesh/plant_mesh.h"

#include "core/plant/grow/grow.h"
#include "core/plant/mesh/plant_skin.h"

namespace coppice {

Result<PlantMesh> buildPlantMesh(const PlantSpec& plant, const CardShapes& shapes, const CancelToken& cancel,
                                 const ShaperModels& models) {
    Result<Skeleton> grown = growSkeleton(plant, cancel, models);
    if (!grown) {
        return grown.error();
    }
    PlantMesh mesh;
    mesh.skeleton = std::move(*grown);
    if (const Status skinned = addSkin(plant, shapes, cancel, mesh); !skinned) {
        return skinned.error();
    }
    return mesh;
}

} // namespace coppice
