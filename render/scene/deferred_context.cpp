#include "render/scene/deferred_context.h"

#include "core/play/play_scene.h"
#include "core/terrain/patches.h"
#include "render/scene/instances.h"

namespace coppice {
namespace {

using gpu::imageType;

void addPlantInputs(gpu::Layer layer, bool isShadow, gpu::PipelineShape& shape) {
    const bool isSolid = gpu::isSolid(layer);
    shape.vertexShader = "plant.vert";
    shape.fragmentShader =
        isShadow ? (isSolid ? nullptr : "plant_shadow.frag") : (isSolid ? "plant_wood.frag" : "plant_leaves.frag");
    shape.culling = isSolid && !isShadow ? VK_CULL_MODE_BACK_BIT : VK_CULL_MODE_NONE;
    shape.bindings.push_back({1, sizeof(ForestInstance), VK_VERTEX_INPUT_RATE_INSTANCE});
    shape.attributes.push_back({10, 1, VK_FORMAT_R32G32B32A32_UINT, 0});
    shape.attributes.push_back({11, 1, VK_FORMAT_R32G32B32A32_UINT, offsetof(ForestInstance, turn)});
}

gpu::PipelineShape ofOnePlant(const gpu::Device& device, const Extras& extras) {
    return gpu::plantPipelineShape(device, {gpu::Pass::Lit, gpu::Layer::Wood, VK_SAMPLE_COUNT_4_BIT, true,
                                            extras.mixesFoliages, extras.look, extras.glows});
}

std::vector<std::uint32_t> constantsOf(const gpu::Device& device, Target target, gpu::Layer layer, const Extras& extras,
                                       bool plays) {
    const auto truthOf = [](bool holds) { return holds ? VK_TRUE : VK_FALSE; };
    std::vector<std::uint32_t> constants = ofOnePlant(device, extras).constants;
    constants[0] = truthOf(target == Target::Draft);
    constants[1] = truthOf(target == Target::Shadow);
    constants[3] = static_cast<std::uint32_t>(layer);
    // And those of shaders/forest/constants.glsl.
    constants.insert(constants.end(),
                     {static_cast<std::uint32_t>(target), truthOf(extras.hasWater), truthOf(extras.hasOverlay),
                      truthOf(plays), static_cast<std::uint32_t>(extras.mode), truthOf(extras.hasGroundNormals),
                      truthOf(extras.isDrySummer && !plays), truthOf(extras.fadesEdgeOn)});
    return constants;
}

gpu::PipelineShape shapeOf(const gpu::Device& device, Subject subject, Target target, gpu::Layer layer,
                           const Extras& extras, bool plays) {
    const bool isShadow = target == Target::Shadow;
    gpu::PipelineShape shape{
        .constants = constantsOf(device, target, layer, extras, plays),
        .hasDepthBias = isShadow,
        .samples = target == Target::Multisampled ? VK_SAMPLE_COUNT_4_BIT : VK_SAMPLE_COUNT_1_BIT,
        .colors = {surfaceFormats.begin(), isShadow ? surfaceFormats.begin() : surfaceFormats.end()},
        .depth = isShadow ? gpu::shadowFormat : gpu::depthFormat};
    switch (subject) {
    case Subject::Plant:
        shape.bindings = ofOnePlant(device, extras).bindings;
        shape.attributes = ofOnePlant(device, extras).attributes;
        addPlantInputs(layer, isShadow, shape);
        if (extras.phase == Phase::DepthOnly) {
            shape.fragmentShader = "plant_depth.frag";
            shape.blending = gpu::Blending::KeepOld;
        } else if (extras.phase == Phase::AfterDepth) {
            shape.fragmentShader = "plant_leaves_after_depth.frag";
            shape.depthTest = VK_COMPARE_OP_EQUAL;
            shape.writesDepth = false;
        }
        return shape;
    case Subject::Impostor:
        shape.vertexShader = "impostor.vert";
        shape.fragmentShader = isShadow ? "impostor_shadow.frag" : "impostor.frag";
        return shape;
    case Subject::Terrain:
        shape.vertexShader = "terrain.vert";
        shape.fragmentShader = isShadow ? nullptr : "terrain.frag";
        // Only slopes that face away from the sun cast shadows, so that lit ones cannot shade themselves.
        shape.culling = isShadow ? VK_CULL_MODE_FRONT_BIT : VK_CULL_MODE_BACK_BIT;
        shape.bindings = {{0, sizeof(Patch), VK_VERTEX_INPUT_RATE_INSTANCE}};
        shape.attributes = {{0, 0, VK_FORMAT_R32G32B32_SINT, 0},
                            {1, 0, VK_FORMAT_R32G32B32A32_SINT, offsetof(Patch, edgeSteps)}};
        return shape;
    case Subject::Particles:
        return {.vertexShader = "particle.vert",
                .fragmentShader = target == Target::Multisampled ? "particle_multisampled.frag" : "particle.frag",
                .constants = shape.constants,
                .bindings = {{0, sizeof(Particle), VK_VERTEX_INPUT_RATE_INSTANCE}},
                .attributes = {{0, 0, VK_FORMAT_R32G32B32A32_SFLOAT, 0},
                               {1, 0, VK_FORMAT_R32G32B32_SFLOAT, offsetof(Particle, opacity)},
                               {2, 0, VK_FORMAT_R32_UINT, offsetof(Particle, kind)}},
                .writesDepth = false,
                .blending = gpu::Blending::Over,
                .colors = {gpu::colorFormat}};
    case Subject::BareResolve:
        return {.vertexShader = "backdrop.vert",
                .fragmentShader = "bare_resolve.frag",
                .constants = shape.constants,
                .colors = {bareFormat}};
    case Subject::ImpostorResolve:
        break;
    }
    return {.vertexShader = "backdrop.vert",
            .fragmentShader = "impostor_resolve.frag",
            .constants = shape.constants,
            .colors = {impostorFormats.begin(), impostorFormats.end()}};
}

/// For the debug views but that of the normals, which the surfaces hold anyway.
gpu::PipelineShape inMode(gpu::PipelineShape shape, const gpu::Device& device, Subject subject, ViewMode mode) {
    if (mode == ViewMode::Shaded || mode == ViewMode::Normals) {
        return shape;
    }
    shape.fragmentShader = "plain.frag";
    if (mode == ViewMode::Overdraw) {
        shape.blending = gpu::Blending::Add;
        shape.writesDepth = false; // So only the ground hides anything.
    } else {
        shape.isWireframe = subject != Subject::Terrain && device.features().fillModeNonSolid == VK_TRUE;
    }
    if (mode == ViewMode::Overdraw && subject == Subject::Terrain) {
        shape.blending = gpu::Blending::KeepOld;
        shape.writesDepth = true;
    }
    return shape;
}

} // namespace

DeferredContext::DeferredContext(RenderContext& shared)
    : device(shared.device), bindings(shared.bindings), samplers(bindings.quickSamplers),
      sceneLayout(device,
                  {gpu::uniformType, gpu::storageType, imageType, imageType, imageType, imageType, imageType, imageType,
                   imageType, imageType, imageType, imageType, gpu::uniformType, imageType, imageType, imageType}),
      pictureLayout(device, {gpu::writtenImageType}),
      layout(gpu::pipelineLayoutOf({&bindings.frame, &bindings.material, &sceneLayout, &pictureLayout},
                                   sizeof(PassConstants))),
      scene(sceneLayout), store(shared.store), m_blankImage(device, {{1, 1}, VK_FORMAT_R8G8B8A8_UNORM}),
      m_blankBuffer(device, sizeof(ForestInstance),
                    VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT | VK_BUFFER_USAGE_STORAGE_BUFFER_BIT) {
    const Pixel clear{};
    m_blankImage.upload(device, std::array<std::span<const std::byte>, 1>{std::as_bytes(std::span(clear))});
}

gpu::DescriptorSet DeferredContext::blankSet(const gpu::SetLayout& of) const {
    gpu::DescriptorSet set(of);
    for (std::uint32_t binding = 0; binding < of.types.size(); ++binding) {
        if (of.types[binding] == imageType) {
            set.set(binding, m_blankImage, bindings.samplers.nearest);
        } else {
            set.set(binding, m_blankBuffer);
        }
    }
    return set;
}

void DeferredContext::beginPicture(ViewMode shown) {
    uploads = drawCalls = 0;
    mode = shown;
    m_pipelines.beginPicture();
    m_lightings.beginPicture();
}

void DeferredContext::use(VkCommandBuffer commands, Subject subject, Target target, gpu::Layer layer, Extras extras) {
    extras.mode = target == Target::Shadow || target == Target::ImpostorViews ? ViewMode::Shaded : mode;
    VkPipeline pipeline = m_pipelines.get({subject, target, layer, extras, plays}, [&] {
        return gpu::buildPipeline(
            device, layout.get(),
            inMode(shapeOf(device, subject, target, layer, extras, plays), device, subject, extras.mode));
    });
    drawCalls += 1;
    vkCmdBindPipeline(commands, VK_PIPELINE_BIND_POINT_GRAPHICS, pipeline);
    scene.bind(commands, layout.get(), 2);
}

void DeferredContext::useLighting(VkCommandBuffer commands, Target target, Extras extras) {
    extras.mode = mode;
    VkPipeline pipeline = m_lightings.get({target, extras, plays}, [&] {
        return gpu::buildComputePipeline(device, layout.get(),
                                         target == Target::Multisampled ? "deferred_lighting_multisampled.comp"
                                                                        : "deferred_lighting.comp",
                                         constantsOf(device, target, gpu::Layer::Wood, extras, plays));
    });
    drawCalls += 1;
    vkCmdBindPipeline(commands, VK_PIPELINE_BIND_POINT_COMPUTE, pipeline);
    scene.bind(commands, layout.get(), 2, VK_PIPELINE_BIND_POINT_COMPUTE);
}

void DeferredContext::addPass(const char* name, const gpu::Device::Recorder& recorder) const {
    device.record(name, recorder);
    if (drawsInSlices) {
        device.submit();
    }
}

void DeferredContext::push(VkCommandBuffer commands, const PassConstants& constants) const {
    vkCmdPushConstants(commands, layout.get(), gpu::allStages, 0, sizeof(constants), &constants);
}

} // namespace coppice
