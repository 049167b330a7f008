#include "render/gpu/handle.h"

#include "core/base/text.h"

namespace coppice::gpu {

void check(VkResult result, const char* call) {
    if (result == VK_ERROR_OUT_OF_DEVICE_MEMORY || result == VK_ERROR_OUT_OF_HOST_MEMORY) {
        throw Failure(translate("coppice", "the graphics device is out of memory"));
    }
    if (result < 0) {
        throw Failure(fill(translate("coppice", "%1 failed with Vulkan error %2"), {call, std::to_string(result)}));
    }
}

} // namespace coppice::gpu
