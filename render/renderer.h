#pragma once

#include "core/build/plant_asset.h"
#include "render/devices.h"
#include "render/view.h"

namespace coppice {

/// Draws plants with Vulkan, offscreen. The viewport, `coppice render` and the tests all use it. It keeps what it has
/// uploaded, so drawing the same asset again costs only the frame. For one thread at a time.
class Renderer {
public:
    /// Where there is no device, the error says how to get one.
    static Result<std::unique_ptr<Renderer>> create();

    Renderer() = default;
    Renderer(const Renderer&) = delete;
    Renderer& operator=(const Renderer&) = delete;
    virtual ~Renderer() = default;

    /// An opaque sRGB picture.
    virtual Result<Image> render(const PlantAsset& plant, const View& view) = 0;
    /// How often a plant's vertices have gone to the device. A change of age or weather alone sends none.
    [[nodiscard]] virtual int meshUploads() const = 0;
    /// Of the last picture, with its shadows if they were drawn again.
    [[nodiscard]] virtual int drawCalls() const = 0;
    /// Likewise.
    [[nodiscard]] virtual const PassTimes& passTimes() const = 0;
    [[nodiscard]] virtual std::string deviceName() const = 0;
};

} // namespace coppice
