#include "core/plant/mesh/plant_mesh.h"

#include "core/plant/grow/grow.h"
#include "core/plant/mesh/plant_skin.h"

namespace coppice {

Result<PlantMesh> buildPlantMesh(const PlantSpec& plant, std::span<const CardShape> cardShapes,
                                 const CancelToken& cancel, std::span<const CardShape> flowerShapes,
                                 const ShaperModels& models) {
    Result<Skeleton> grown = growSkeleton(plant, cancel, models);
    if (!grown) {
        return grown.error();
    }
    PlantMesh mesh;
    mesh.skeleton = std::move(*grown);
    if (const Status skinned = addSkin(plant, cardShapes, flowerShapes, cancel, mesh); !skinned) {
        return skinned.error();
    }
    return mesh;
}

} // namespace coppice
