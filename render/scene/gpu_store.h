#pragma once

#include "render/scene/gpu_material.h"
#include "render/scene/gpu_mesh.h"

namespace coppice {

/// One draw call.
struct GpuPrimitive {
    gpu::Layer layer;
    std::shared_ptr<const GpuMaterial> material;
    std::shared_ptr<const GpuMesh> mesh;
};

using GpuLod = std::vector<GpuPrimitive>;

/// Sends each mesh and each material to the device once, for as long as anything holds it.
class GpuStore {
public:
    /// Both must outlive all that it gives.
    GpuStore(const gpu::Device& device, const gpu::Bindings& bindings) : m_device(device), m_bindings(bindings) {}

    std::shared_ptr<const GpuMaterial> upload(const Material& material);
    GpuLod upload(const Model& model, const Lod& lod);
    std::vector<GpuLod> upload(const Model& model);

    /// Of meshes that are not repeated.
    [[nodiscard]] int meshUploads() const { return m_meshUploads; }

private:
    /// Holding the source keeps its address from being reused.
    struct HeldMesh {
        SharedMesh source;
        GpuMesh mesh;
    };

    std::shared_ptr<const GpuMesh> upload(const Primitive& primitive, bool needsBacks);

    const gpu::Device& m_device;
    const gpu::Bindings& m_bindings;
    std::vector<std::weak_ptr<const GpuMaterial>> m_materials;
    std::map<const Mesh*, std::weak_ptr<const HeldMesh>> m_meshes;
    int m_meshUploads = 0;
};

} // namespace coppice
