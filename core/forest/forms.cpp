#include "core/forest/forms.h"

namespace coppice {
namespace {

/// Raises the crown's base by `lift` of its depth. A broad crown gives up more of its width than a slender one.
void drawUp(PlantSpec& plant, float lift) {
    const float crowding = 3 * lift * plant.growth.crowding;
    const float taller = (1 + 0.4F * lift) * (1 + 0.15F * crowding);
    const float slimmer = (1 - 0.85F * lift) * (1 - 0.45F * crowding);
    plant.height *= taller;
    plant.crown.width *= (1 - lift * std::min(0.75F * plant.crown.width, 1.0F)) * (1 - 0.35F * crowding) / taller;
    plant.crown.base = lerp(plant.crown.base, 1.0F, lift);
    plant.wood.thickness *= slimmer;
    plant.wood.diameter *= slimmer;
    for (Part& stem : plant.parts) {
        if (!stem.onGround()) {
            continue;
        }
        stem.forks.start = lerp(stem.forks.start, 1.0F, 0.8F * lift);
        stem.forks.end = lerp(stem.forks.end, 1.0F, 0.8F * lift);
        stem.forks.angle.value *= 1 - lift;
        for (Part& limb : plant.parts) {
            if (limb.parent == stem.name) {
                limb.attach.start = std::max(limb.attach.start,
                                             std::min(lerp(limb.attach.start, 1.0F, lift), plant.crown.base + 0.05F));
                limb.attach.end = std::max(limb.attach.end, limb.attach.start);
            }
        }
    }
}

} // namespace

PlantSpec inForm(PlantSpec plant, Form form) {
    if (form == Form::Stand) {
        drawUp(plant, 0.34F);
    } else if (form == Form::Edge) {
        drawUp(plant, 0.1F);
        if (plant.crown.sweep == 0) { // One that the wind has shaped stays so.
            plant.crown.sweep = 0.22F;
            plant.crown.sweepDirection = 90;
        }
    }
    return plant;
}

void sinkFoot(Mesh& wood, float tilesPerMetre) {
    constexpr float steepest = 1.4F; // The tangent of 54 degrees.
    for (Vertex& vertex : wood.vertices) {
        if (vertex.along == 0 && vertex.anchor.y <= 0.001F) {
            const float depth = steepest * glm::length(Vec2(vertex.position.x, vertex.position.z));
            vertex.position.y -= depth;
            vertex.anchor.y -= depth;
            vertex.uv.y += depth * tilesPerMetre;
            wood.bounds.add(vertex.position);
        }
    }
}

} // namespace coppice
