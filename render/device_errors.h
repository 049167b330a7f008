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

} // namespace coppice
