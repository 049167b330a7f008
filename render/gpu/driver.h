#pragma once

#include "render/devices.h"
#include "render/gpu/handle.h"

namespace coppice::gpu {

struct Candidate {
    DeviceInfo info;
    VkPhysicalDevice physical;
    VkPhysicalDeviceProperties properties;
    std::uint32_t queueFamily = 0;
    std::uint32_t timestampBits = 0;
};

bool isNamed(const DeviceInfo& device, const std::string& part);

/// A device that is built on another API, as MoltenVK is on Metal, must be told that we know.
std::vector<const char*> requiredExtensions(VkPhysicalDevice physical);

/// The Vulkan instance. With COPPICE_VALIDATE set in the environment it requires the validation layers, and passes
/// their messages to qWarning.
class Driver {
public:
    Driver();

    /// From the best.
    [[nodiscard]] std::vector<Candidate> candidates() const;

private:
    Handle<VkInstance> m_instance;
    Handle<VkDebugUtilsMessengerEXT> m_messenger;
};

} // namespace coppice::gpu
