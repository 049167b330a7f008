#include "render/passes/forward_passes.h"

#include "render/scene/falling.h"

#include <bit>
#include <cstring>

namespace coppice {
namespace {

using gpu::Layer;
using gpu::Pass;

/// Of two LODs that cross-fade, the one with more pixels.
bool castsShadow(const Placement& placement) {
    return placement.fadeFrom <= 0.5F && placement.fadeTo > 0.5F;
}

/// All that a shadow map depends on but the plant's meshes and images.
std::vector<float> shadowKey(const FrameUniforms& frame, const View& view, std::span<const PlacedLod> placed) {
    std::vector<float> key(&frame.shadowFromWorld[0][0], &frame.shadowFromWorld[0][0] + 16);
    key.insert(key.end(), {view.figure ? 1.0F : 0.0F, view.foliage ? 1.0F : 0.0F, frame.season.blossom,
                           frame.season.fruit, frame.season.fruitFallen});
    for (const FoliageUniforms& foliage : frame.foliages) {
        key.push_back(foliage.season.fallen);
    }
    for (const PlacedLod& each : placed) {
        key.push_back(castsShadow(each.placement) ? static_cast<float>(each.lod) : -1);
    }
    if (frame.wind.strength > 0) {
        std::ranges::copy(std::bit_cast<std::array<float, sizeof(Wind) / sizeof(float)>>(frame.wind),
                          std::back_inserter(key));
    }
    return key;
}

} // namespace

ForwardPasses::ForwardPasses(RenderContext& context)
    : m_device(context.device), m_bindings(context.bindings),
      m_layout(gpu::pipelineLayoutOf({&m_bindings.frame, &m_bindings.material}, sizeof(Placement))),
      m_frame(m_bindings.frame), m_figure(context.store.upload(figureMaterial())), m_instances(m_device),
      m_shadow(m_device), m_uniforms(m_device, sizeof(FrameUniforms), VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT),
      m_plant(m_device, context.store, m_frame) {
    m_frame.set(gpu::Bindings::Uniforms, m_uniforms);
    m_frame.set(gpu::Bindings::ShadowMap, m_shadow.texture(), m_bindings.samplers.comparing);
    m_frame.set(gpu::Bindings::ShadowDepths, m_shadow.texture(), m_bindings.samplers.nearest);
}

void ForwardPasses::upload(const PlantAsset& plant, const View& view) {
    const bool hasNewMeshes = m_plant.update(plant, view);
    if (m_instances.update(*plant.model, view) || hasNewMeshes) {
        m_shadowKey.clear();
    }
    if (m_sky.update(m_device, view.sunElevation, plant.spec.sky)) {
        m_frame.set(gpu::Bindings::Sky, m_sky.texture(), m_bindings.samplers.clamped);
    }
}

Image ForwardPasses::draw(const PlantAsset& plant, const View& view) {
    upload(plant, view);
    m_drawCalls = 0;
    Bounds casters = shownBounds(plant, view);
    const std::vector<PlacedLod> placed = placedLods(plant, view);
    if (view.weather && plant.spec.environment.wind > 0) { // Room to sway in.
        const Vec3 room = Vec3(1, 0, 1) * (0.1F * plant.mesh->height() * plant.spec.environment.wind *
                                           (1 + plant.spec.environment.front));
        casters = {casters.low - room, casters.high + room};
    }
    if (view.figure) {
        casters.add(m_plant.meshes().figureBounds);
    }
    casters.add(m_plant.meshes().obstacleBounds);
    const FrameUniforms uniforms = frameUniforms(plant, view, m_sky.daylight(), casters);
    if (sheds(uniforms)) {
        m_plant.uploadSources(plant);
    }
    std::memcpy(m_uniforms.data(), &uniforms, sizeof(uniforms));

    const VkSampleCountFlagBits samples = view.draft ? VK_SAMPLE_COUNT_1_BIT : VK_SAMPLE_COUNT_4_BIT;
    std::optional<gpu::FrameTarget>& kept = m_targets[view.draft ? 0 : 1];
    const VkExtent2D size = gpu::extentOf(view.width, view.height);
    gpu::FrameTarget& target = kept && kept->hasSize(size) ? *kept : kept.emplace(m_device, size, samples);
    // A draft reads none, but the binding must hold an image.
    m_frame.set(gpu::Bindings::FoliageDepths, view.draft ? m_shadow.texture() : target.prepassDepth(),
                m_bindings.samplers.nearest);
    m_pipelines.beginPicture();
    m_device.record([&](VkCommandBuffer commands) {
        push(commands, {});
        m_frame.bind(commands, m_layout.get(), 0);
    });
    if (std::vector<float> shadow = shadowKey(uniforms, view, placed); shadow != m_shadowKey) {
        m_device.record("shadows", [&](VkCommandBuffer commands) {
            m_shadow.record(commands, [&] { drawShadows({commands, VK_SAMPLE_COUNT_1_BIT, view, uniforms, placed}); });
        });
        m_shadowKey = std::move(shadow);
    }
    m_device.record("scene", [&](VkCommandBuffer commands) {
        const Recording into{commands, samples, view, uniforms, placed};
        target.record(
            commands, [&] { drawPrepass(into); }, [&] { drawScene(into); });
    });
    m_device.submit();
    return target.picture();
}

/// False for what the view hides, or the season.
bool ForwardPasses::shows(const GpuPrimitive& primitive, const Recording& into) {
    const Role role = primitive.material->source().role;
    return isInSeason(primitive, into.frame) &&
           (into.view.foliage || (role != Role::Foliage && role != Role::Flower && role != Role::Fruit));
}

void ForwardPasses::push(VkCommandBuffer commands, const Placement& placement) const {
    vkCmdPushConstants(commands, m_layout.get(), gpu::allStages, 0, sizeof(placement), &placement);
}

void ForwardPasses::draw(const Recording& into, Pass pass, std::initializer_list<Layer> layers) {
    for (const Layer layer : layers) {
        for (const auto& [lod, placement] : into.placed) {
            if (pass != Pass::Shadow || castsShadow(placement)) {
                push(into.commands, placement);
                draw(into, pass, layer, m_plant.meshes().lods[lod]);
            }
        }
    }
}

void ForwardPasses::draw(const Recording& into, Pass pass, Layer layer, const GpuLod& primitives) {
    for (std::size_t i = 0; i < primitives.size(); ++i) {
        if (const GpuPrimitive& primitive = primitives[i]; primitive.layer == layer && shows(primitive, into)) {
            use(into, pass, layer, *primitive.material);
            primitive.mesh->draw(into.commands, layer == Layer::Instances ? m_instances.bind(into.commands, i) : 1);
        }
    }
}

void ForwardPasses::draw(const Recording& into, Pass pass, const GpuMesh& guide) {
    if (guide.count > 0) {
        use(into, pass, Layer::Wood, *m_figure);
        guide.draw(into.commands, 1);
    }
}

/// For one draw call.
void ForwardPasses::use(const Recording& into, Pass pass, Layer layer, const GpuMaterial& material) {
    const bool mixesFoliages = layer != Layer::Wood && m_plant.asset().spec.foliages.size() > 1;
    const gpu::PipelineKey key{pass,          layer,
                               into.samples,  into.view.weather,
                               mixesFoliages, pass == Pass::Lit ? m_plant.asset().spec.look : Look::Natural};
    vkCmdBindPipeline(into.commands, VK_PIPELINE_BIND_POINT_GRAPHICS, m_pipelines.get(key, [&] {
        return gpu::buildPipeline(m_device, m_layout.get(), gpu::plantPipelineShape(m_device, key));
    }));
    material.bind(into.commands, m_layout.get());
    ++m_drawCalls;
}

void ForwardPasses::drawShadows(const Recording& into) {
    draw(into, Pass::Shadow,
         {Layer::Wood, Layer::Fruit, Layer::Solid, Layer::Leaves, Layer::Flowers, Layer::CutOut, Layer::Impostor});
    draw(into, Pass::Shadow, {Layer::Instances});
    draw(into, Pass::Shadow, m_plant.meshes().obstacles);
    if (into.view.figure) {
        draw(into, Pass::Shadow, m_plant.meshes().figure);
    }
}

void ForwardPasses::drawPrepass(const Recording& into) {
    if (into.view.mode == ViewMode::Shaded || into.view.mode == ViewMode::Normals) {
        draw(into, Pass::Depth, {Layer::Flowers, Layer::Leaves, Layer::CutOut});
    }
}

void ForwardPasses::drawScene(const Recording& into) {
    drawPlant(into);
    if (into.view.colliders) {
        draw(into, Pass::SkeletonLines, m_plant.meshes().colliders);
    }
}

void ForwardPasses::drawPlant(const Recording& into) {
    const View& view = into.view;
    const GpuMesh groundAndSky{{}, {}, 6};
    if (view.mode == ViewMode::Overdraw) {
        draw(into, Pass::Overdraw, {Layer::Instances});
        draw(into, Pass::Overdraw,
             {Layer::Wood, Layer::Fruit, Layer::Solid, Layer::Leaves, Layer::Flowers, Layer::CutOut, Layer::Impostor});
        return;
    }
    if (view.figure) {
        draw(into, Pass::Lit, m_plant.meshes().figure);
    }
    if (view.mode == ViewMode::Shaded || view.mode == ViewMode::Normals) {
        draw(into, Pass::Lit, m_plant.meshes().obstacles);
        draw(into, Pass::Lit, {Layer::Instances});
        draw(into, Pass::Lines, m_plant.meshes().pathLines);
        draw(into, Pass::Lit,
             {Layer::Wood, Layer::Fruit, Layer::Leaves, Layer::Flowers, Layer::Solid, Layer::CutOut, Layer::Impostor});
        draw(into, Pass::Lit, Layer::FallingLeaves, m_plant.meshes().falling);
        draw(into, Pass::Lit, Layer::FallingFlowers, m_plant.meshes().falling);
        if (m_plant.asset().spec.look == Look::Toon && view.mode == ViewMode::Shaded) {
            draw(into, Pass::Ink, {Layer::Wood, Layer::Leaves, Layer::Flowers, Layer::CutOut});
        }
        draw(into, Pass::Backdrop, groundAndSky);
        return;
    }
    draw(into, Pass::Backdrop, groundAndSky);
    if (view.mode == ViewMode::Wireframe) {
        draw(into, Pass::Occluder, {Layer::Instances});
        draw(into, Pass::Occluder, {Layer::Wood, Layer::Leaves, Layer::Solid, Layer::CutOut});
    }
    draw(into, view.mode == ViewMode::Wireframe ? Pass::Lines : Pass::SkeletonLines, m_plant.meshes().lines);
}

} // namespace coppice
