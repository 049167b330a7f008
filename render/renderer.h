#pragma once

#include "core/build/forest_asset.h"
#include "render/forest_view.h"
#include "render/frame_figures.h"

namespace coppice {

/// Draws plants and forests with Vulkan, offscreen. The viewports, the commands and the tests all use it. It keeps the
/// last plant and the last forest on the device, so drawing either again costs only the frame. For one thread at a
/// time.
class Renderer {
public:
    /// Where there is no device, the error says how to get one.
    static Result<std::unique_ptr<Renderer>> create(Sampling sampling = Sampling::ForTheDevice);

    Renderer() = default;
    Renderer(const Renderer&) = delete;
    Renderer& operator=(const Renderer&) = delete;
    virtual ~Renderer() = default;

    /// An opaque sRGB picture.
    virtual Result<Image> render(const PlantAsset& plant, const View& view) = 0;
    /// The same of a forest that was built for `ForestUse::Drawing`.
    virtual Result<Image> render(const ForestAsset& forest, const ForestView& view, const CancelToken& cancel = {}) = 0;

    /// Of the last picture.
    [[nodiscard]] virtual FrameFigures figures() const = 0;
    /// How many meshes have gone to the device. A change of age or weather alone sends none.
    [[nodiscard]] virtual int meshUploads() const = 0;
    [[nodiscard]] virtual std::string deviceName() const = 0;
};

} // namespace coppice
