#include "render/gpu_store.h"

namespace coppice {
namespace {

gpu::Layer layerOf(const Piece& piece, const Material& material) {
    using enum gpu::Layer;
    if (piece.instances) {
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

std::shared_ptr<const GpuMesh> GpuStore::upload(const Piece& piece) {
    std::weak_ptr<const HeldMesh>& kept = m_meshes[&*piece.mesh];
    std::shared_ptr<const HeldMesh> held = kept.lock();
    if (!held) {
        held = std::make_shared<const HeldMesh>(HeldMesh{piece.mesh, GpuMesh::of(m_device, piece.mesh)});
        kept = held;
        m_meshUploads += piece.instances ? 0 : 1;
    }
    return {held, &held->mesh};
}

GpuLevel GpuStore::upload(const Model& model, const Level& level) {
    std::erase_if(m_meshes, [](const auto& entry) { return entry.second.expired(); });
    GpuLevel pieces;
    for (const Piece& piece : level.pieces) {
        const Material& material = model.materialOf(piece);
        pieces.push_back({layerOf(piece, material), upload(material), upload(piece)});
    }
    return pieces;
}

std::vector<GpuLevel> GpuStore::upload(const Model& model) {
    std::vector<GpuLevel> levels(model.levels.size());
    std::ranges::transform(model.levels, levels.begin(), [&](const Level& level) { return upload(model, level); });
    return levels;
}

} // namespace coppice
