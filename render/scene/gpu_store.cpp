#include "render/scene/gpu_store.h"

namespace coppice {
namespace {

gpu::Layer layerOf(const Primitive& primitive, const Material& material) {
    using enum gpu::Layer;
    if (primitive.instances) {
        return Instances;
    }
    if (material.is<BarkShading>()) {
        return Wood;
    }
    if (material.is<CardShading>()) {
        return material.role == Role::Flower ? Flowers : Leaves;
    }
    if (material.is<FruitShading>()) {
        return Fruit;
    }
    if (material.role == Role::Impostor) {
        return Impostor;
    }
    return material.isCutOut ? CutOut : Solid;
}

} // namespace

std::shared_ptr<const GpuMaterial> GpuStore::upload(const Material& material) {
    std::erase_if(m_materials, [](const auto& held) { return held.expired(); });
    for (const std::weak_ptr<const GpuMaterial>& held : m_materials) {
        if (held.lock()->source() == material) {
            return held.lock();
        }
    }
    auto uploaded = std::make_shared<const GpuMaterial>(m_device, m_bindings, material);
    m_materials.push_back(uploaded);
    return uploaded;
}

std::shared_ptr<const GpuMesh> GpuStore::upload(const Primitive& primitive, bool needsBacks) {
    std::weak_ptr<const HeldMesh>& kept = m_meshes[&*primitive.mesh];
    std::shared_ptr<const HeldMesh> held = kept.lock();
    if (!held) {
        const SharedMesh drawn = needsBacks ? SharedMesh(seenFromBothSides(primitive.mesh)) : primitive.mesh;
        held = std::make_shared<const HeldMesh>(HeldMesh{primitive.mesh, GpuMesh::of(m_device, drawn)});
        kept = held;
        m_meshUploads += primitive.instances ? 0 : 1;
    }
    return {held, &held->mesh};
}

GpuLod GpuStore::upload(const Model& model, const Lod& lod) {
    std::erase_if(m_meshes, [](const auto& entry) { return entry.second.expired(); });
    GpuLod primitives;
    for (const Primitive& primitive : lod.primitives) {
        const Material& material = model.materialOf(primitive);
        if (material.opacity == 0 && material.is<Baked>()) { // It is out of season.
            continue;
        }
        const gpu::Layer layer = layerOf(primitive, material);
        // The pipelines for solids cull their backs.
        primitives.push_back({layer, upload(material), upload(primitive, material.isTwoSided && gpu::isSolid(layer))});
    }
    return primitives;
}

std::vector<GpuLod> GpuStore::upload(const Model& model) {
    std::vector<GpuLod> lods(model.lods.size());
    std::ranges::transform(model.lods, lods.begin(), [&](const Lod& lod) { return upload(model, lod); });
    return lods;
}

} // namespace coppice
