#include "render/frame_uniforms.h"

#include <glm/ext/matrix_transform.hpp>

namespace coppice {

FrameUniforms frameUniforms(const PlantAsset& plant, const View& view, const Daylight& light, const Bounds& casters) {
    FrameUniforms frame{};
    frame.clipFromWorld = view.camera.clipFromWorld(view.aspect());
    frame.eye = view.camera.eye();
    // Without the eye's offset the inverse stays exact far from the origin, and gives rays directly.
    frame.worldFromClip = glm::inverse(glm::translate(frame.clipFromWorld, frame.eye));

    frame.towardSun = directionAt(view.sunAzimuth, view.sunElevation);
    frame.shadowSpan = std::max(glm::length(casters.size()) * 1.02F, 0.1F);
    const glm::mat4 sunFromWorld =
        glm::lookAt(casters.centre(), casters.centre() - frame.towardSun, levelSide(frame.towardSun));
    frame.shadowFromWorld =
        glm::scale(glm::translate(glm::mat4(1), Vec3(0, 0, 0.5F)), Vec3(2, 2, 1) / frame.shadowSpan) * sunFromWorld;

    frame.sunlight = light.sun;
    frame.groundAlbedo = groundAlbedo;
    for (std::size_t i = 0; i < light.ambient.size(); ++i) {
        frame.ambient[i] = glm::vec4(light.ambient[i], 0);
    }
    const PlantMesh& mesh = *plant.mesh;
    frame.translucency = plant.spec.foliage.translucency;
    // A twig card has its undersides painted in.
    frame.underside = plant.spec.twig.content == CardContent::Blade ? plant.spec.leaf.underside : 0;
    frame.footRadius = mesh.wood.triangles() == 0 ? 0 : mesh.skeleton.nodes[0].radius;
    frame.crownCentre = mesh.foliage.bounds.centre();
    frame.crownRadius = std::max(0.22F * (mesh.foliage.bounds.size().x + mesh.foliage.bounds.size().z), 0.01F);
    const float leafArea = plant.twigs->shapes[0].leafArea * static_cast<float>(mesh.skeleton.cards.size());
    frame.crownCover =
        mesh.foliage.triangles() == 0 ? 0 : 1 - std::exp(-0.3F * leafArea / (pi * square(frame.crownRadius)));
    frame.mode = static_cast<std::int32_t>(view.mode);
    frame.grid = view.grid ? 1 : 0;
    frame.look = static_cast<std::int32_t>(plant.spec.look);
    frame.clock = plant.growth ? plant.growth->clock : GrowthClock();
    frame.oldAtJoin = plant.oldAtJoin;
    frame.youngAtJoin = plant.youngAtJoin;
    frame.youngRadius = plant.spec.wood.youngRadius;
    frame.inkDepth = 0.6F * plant.spec.clumpRadius() * lerp(0.2F, 1.0F, plant.spec.age);
    frame.inkPixels = std::max(static_cast<float>(view.height) / 450, 1.0F);
    frame.inkWidth = frame.inkPixels * radians(Camera::verticalField) / static_cast<float>(view.height);
    return frame;
}

} // namespace coppice
