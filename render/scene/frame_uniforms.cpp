#include "render/scene/frame_uniforms.h"

#include <glm/ext/matrix_transform.hpp>

namespace coppice {

namespace {

void addWeather(const PlantAsset& plant, const View& view, FrameUniforms& frame) {
    const PlantSpec& spec = plant.spec;
    frame.wind = windOn(spec, view.seconds);
    if (view.mode == ViewMode::Wireframe || view.mode == ViewMode::Skeleton) {
        frame.wind.strength = 0; // Their lines stand still.
    }
    frame.seconds = view.seconds;
    for (std::size_t i = 0; i < plant.materials.foliages.size(); ++i) {
        const FoliageMaterial& foliage = spec.foliages[i];
        const FoliageAsset& images = plant.materials.foliages[i];
        FoliageUniforms& own = frame.foliages[i];
        own.season = seasonOf(foliage, spec.environment);
        own.colors = leafColorsOf(foliage, images.twigs->brightness);
        own.stemColor = foliage.twig.stemColor.linear();
        own.fruitRadius = foliage.fruit.size / 2;
        own.looseSizes = {images.twigs->looseSize, images.blossom ? images.blossom->looseSize : Vec2(0)};
        own.shedding = sheddingOf(foliage, spec.environment);
        if (frame.wind.strength == 0 && !view.yearPasses) {
            own.shedding.leaves = own.shedding.flowers = 0;
        }
    }
    frame.season = frame.foliages[plant.leadingFoliage].season;
    frame.litter = frame.foliages[plant.leadingFoliage];
    frame.litter.shedding.litter *= frame.crownCover;
    frame.crownCover *= 1 - 0.8F * square(square(frame.season.fallen));
    frame.groundAlbedo = lerp(groundAlbedo * (1 - 0.4F * frame.season.wet), 0.85F * rules::snowColor(),
                              smoothStep(0, 0.7F, frame.season.snow));
    const glm::vec4 moreBounce = frame.ambient[1] * glm::vec4(0.6F * (frame.groundAlbedo / groundAlbedo - 1.0F), 0);
    frame.ambient[1] += moreBounce;
    frame.ambient[2] += moreBounce / 2.0F;
    frame.ambient[3] += moreBounce / 2.0F;
}

} // namespace

std::int32_t toneOf(const Environment& environment, bool isNatural) {
    return static_cast<std::int32_t>(isNatural ? environment.tone : Tone::Neutral);
}

FrameUniforms frameUniforms(const PlantAsset& plant, const View& view, const Daylight& light, const Bounds& casters) {
    FrameUniforms frame{};
    frame.clipFromWorld = view.camera.clipFromWorld(view.aspect());
    frame.eye = view.camera.eye();
    // Without the eye's offset the inverse stays exact far from the origin, and gives rays directly.
    frame.worldFromClip = glm::inverse(glm::translate(frame.clipFromWorld, frame.eye));

    frame.towardSun = directionAt(view.sunAzimuth, light.sunElevation);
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
    for (std::size_t i = 0; i < plant.spec.foliages.size(); ++i) {
        frame.foliages[i].underside = plant.spec.foliages[i].undersideOfCards();
    }
    const bool isRow =
        view.lods == LodView::SideBySide && plant.model->lods.size() > 1; // No plant stands in the middle.
    frame.footRadius =
        mesh.wood.triangles() == 0 || mesh.skeleton.nodes.empty() || isRow ? 0 : mesh.skeleton.nodes[0].radius;
    frame.crownCentre = mesh.foliage.bounds.centre();
    frame.crownRadius = std::max(0.22F * (mesh.foliage.bounds.size().x + mesh.foliage.bounds.size().z), 0.01F);
    const float leafArea = plant.materials.foliages[plant.leadingFoliage].twigs->shapes[0].leafArea *
                           static_cast<float>(mesh.skeleton.cards.size());
    frame.crownCover =
        mesh.foliage.triangles() == 0 || isRow ? 0 : 1 - std::exp(-0.3F * leafArea / (pi * square(frame.crownRadius)));
    frame.mode = static_cast<std::int32_t>(view.mode);
    frame.backdrop = (view.grid ? 1 : 0) + (view.backdrop ? 0 : 2);
    frame.tone = toneOf(plant.spec.environment, plant.spec.look == Look::Natural);
    frame.clock = plant.growth ? plant.growth->clock : GrowthClock();
    frame.youngRadius = plant.spec.wood.youngRadius;
    frame.inkDepth = 0.6F * plant.spec.clumpRadius() * lerp(0.2F, 1.0F, plant.spec.age);
    frame.inkPixels = std::max(static_cast<float>(view.height) / 450, 1.0F);
    frame.inkWidth = frame.inkPixels * radians(Camera::verticalField) / static_cast<float>(view.height);
    frame.height = std::max(mesh.height(), 1e-3F);
    frame.barkTilesPerMetre = plant.growth ? plant.growth->barkTilesPerMetre : 1;
    if (view.weather) {
        addWeather(plant, view, frame);
    }
    return frame;
}

} // namespace coppice
