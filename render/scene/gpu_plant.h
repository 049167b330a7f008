#pragma once

#include "core/build/plant_asset.h"
#include "render/scene/gpu_store.h"
#include "render/scene/guides.h"
#include "render/view.h"

#include <optional>

namespace coppice {

/// Keeps a plant's meshes, and the guides around it, on the device. It uploads only what has changed.
class GpuPlant {
public:
    struct Meshes {
        std::vector<GpuLod> lods;
        GpuLod falling; ///< For each foliage, its leaves and its flowers.
        GpuMesh figure;
        GpuMesh obstacles;
        GpuMesh lines;
        GpuMesh pathLines;
        GpuMesh colliders;
        Bounds figureBounds;
        Bounds obstacleBounds;
    };

    /// It keeps the branches' states bound in `frame`.
    GpuPlant(const gpu::Device& device, GpuStore& store, gpu::DescriptorSet& frame);

    /// Returns whether anything that casts a shadow is new.
    bool update(const PlantAsset& plant, const View& view);
    /// The places from which leaves fall.
    void uploadSources(const PlantAsset& plant);

    [[nodiscard]] const Meshes& meshes() const { return m_meshes; }
    [[nodiscard]] const PlantAsset& asset() const { return m_shown.plant; }

private:
    /// What the device holds. Keeping the pointers alive keeps their addresses from being reused.
    struct Shown {
        PlantAsset plant;
        std::optional<ViewMode> linesMode;
        std::optional<Vec3> figureFoot;
        std::vector<Shaper> shapers;
        ShaperModels shaperModels;
        std::optional<float> collidersFrom; ///< The limb radius.
        std::size_t linesLods = 0;          ///< A bit for each.
        bool hasSources = false;
    };

    [[nodiscard]] GpuMesh uploadMesh(const Mesh& mesh) const;
    [[nodiscard]] GpuMesh uploadLines(const std::vector<LineVertex>& lines) const;
    void uploadBranches(std::span<const BranchState> states);
    void uploadPlant(const PlantAsset& plant);
    void uploadGuides(const PlantAsset& plant, const View& view);

    const gpu::Device& m_device;
    GpuStore& m_store;
    gpu::DescriptorSet& m_frame;
    gpu::Buffer m_branches;
    Meshes m_meshes;
    Shown m_shown;
    bool m_hasNewCasters = false;
};

} // namespace coppice
