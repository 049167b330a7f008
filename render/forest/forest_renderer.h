#pragma once

#include "core/build/forest_asset.h"
#include "render/devices.h"
#include "render/forest/forest_view.h"

namespace coppice {

struct ForestFrameFigures {
    std::size_t plants = 0;    ///< In view, at any LOD.
    std::size_t meshes = 0;    ///< Of those, the ones that are not impostors.
    std::size_t triangles = 0; ///< Of plants, without their shadows.
    int uploads = 0;           ///< Meshes, terrains and placements that went to the device for this picture.
    int drawCalls = 0;         ///< With those for shadows and for impostors that were out of date.
    PassTimes passes = {};
};

/// How a fine picture gets four samples to a pixel. With multisampling, Mesa's software device paints even what is
/// hidden, so there drawing at twice the size is the quicker.
enum class Sampling : std::uint8_t { ForTheDevice, Multisampled, Supersampled };

/// Draws forests with Vulkan, offscreen, and keeps what it has uploaded. For one thread at a time.
class ForestRenderer {
public:
    /// Where there is no device, the error says how to get one.
    static Result<std::unique_ptr<ForestRenderer>> create(Sampling sampling = Sampling::ForTheDevice);

    ForestRenderer() = default;
    ForestRenderer(const ForestRenderer&) = delete;
    ForestRenderer& operator=(const ForestRenderer&) = delete;
    virtual ~ForestRenderer() = default;

    /// An opaque sRGB picture of a forest that was built for `ForestUse::Drawing`.
    virtual Result<Image> render(const ForestAsset& forest, const ForestView& view, const CancelToken& cancel = {}) = 0;

    /// Of the last picture.
    [[nodiscard]] virtual ForestFrameFigures figures() const = 0;
    [[nodiscard]] virtual std::string deviceName() const = 0;
};

} // namespace coppice
