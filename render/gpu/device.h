#pragma once

#include "render/gpu/handle.h"

#include <string>

namespace coppice::gpu {

/// The best Vulkan 1.3 device of the machine, with one queue. For one thread at a time.
///
/// With COPPICE_VALIDATE set in the environment it requires the validation layers, and passes their messages to
/// qWarning.
class Device {
public:
    Device();

    [[nodiscard]] VkDevice handle() const { return m_device.get(); }
    [[nodiscard]] const VkPhysicalDeviceProperties& properties() const { return m_properties; }
    [[nodiscard]] const VkPhysicalDeviceFeatures& features() const { return m_features; }

    /// Memory with all of `required`, and with `preferred` too if there is any.
    [[nodiscard]] Handle<VkDeviceMemory> allocate(const VkMemoryRequirements& needs, VkMemoryPropertyFlags required,
                                                  VkMemoryPropertyFlags preferred) const;

    /// Records commands, runs them and waits for them, so nothing is ever in use between calls.
    void run(const std::function<void(VkCommandBuffer)>& record) const;

private:
    void createInstance();
    void chooseDevice();
    void createDevice();

    Handle<VkInstance> m_instance;
    Handle<VkDebugUtilsMessengerEXT> m_messenger;
    VkPhysicalDevice m_physical = VK_NULL_HANDLE;
    VkPhysicalDeviceProperties m_properties{};
    VkPhysicalDeviceFeatures m_features{};
    std::uint32_t m_queueFamily = 0;
    Handle<VkDevice> m_device;
    VkQueue m_queue = VK_NULL_HANDLE;
    Handle<VkCommandPool> m_pool;
    VkCommandBuffer m_commands = VK_NULL_HANDLE;
};

} // namespace coppice::gpu
