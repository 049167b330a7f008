#pragma once

#include "core/base/result.h"
#include "core/base/text.h"
#include "render/gpu/device.h"

namespace coppice {

inline Error noDevice(const gpu::Failure& failure) {
    return Error::failure(
        fill(translate("coppice", "Pictures need a Vulkan 1.3 device (%1). Update the graphics driver, or "
                                  "install Mesa's software device (mesa-vulkan-drivers on Debian). "
                                  "Editing and exporting work without one."),
             {failure.what()}));
}

/// For a picture that is first drawn at `scale` times its size.
inline Status checkPictureSize(const gpu::Device& device, int width, int height, int scale = 1) {
    const VkPhysicalDeviceLimits& limits = device.properties().limits;
    const auto largest = static_cast<int>(std::min(limits.maxFramebufferWidth, limits.maxFramebufferHeight)) / scale;
    if (std::max(width, height) > largest) {
        return Error::badInput(
            fill(translate("coppice", "the picture is too large; this device's limit is %1 pixels a side"),
                 {std::to_string(largest)}));
    }
    return {};
}

} // namespace coppice
