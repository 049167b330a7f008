#pragma once

#include <vulkan/vulkan_core.h>

#include <functional>
#include <memory>
#include <stdexcept>

namespace coppice::gpu {

/// A failed Vulkan call. `Renderer` turns it into an `Error`; it never leaves render/.
struct Failure : std::runtime_error {
    using std::runtime_error::runtime_error;
};

void check(VkResult result, const char* call);

/// Owns one Vulkan object. Declare an object after those that it needs, so that it is destroyed before them.
template <class Object>
using Handle = std::unique_ptr<std::remove_pointer_t<Object>, std::function<void(Object)>>;

/// For the objects that have a `vkCreate...(device, info, allocator, &object)` and its `vkDestroy...`.
template <class Object, class Info>
Handle<Object> create(VkDevice device, VkResult (*make)(VkDevice, const Info*, const VkAllocationCallbacks*, Object*),
                      void (*destroy)(VkDevice, Object, const VkAllocationCallbacks*), const Info& info,
                      const char* what) {
    Object object = VK_NULL_HANDLE;
    check(make(device, &info, nullptr, &object), what);
    return {object, [device, destroy](Object owned) { destroy(device, owned, nullptr); }};
}

} // namespace coppice::gpu
