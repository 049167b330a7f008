#pragma once

#include "render/gpu/allocator.h"
#include "render/gpu/driver.h"

#include <optional>

namespace coppice::gpu {

/// The one Vulkan 1.3 device that all views draw with, its queue and its memory. For any thread.
class SharedDevice {
public:
    /// The one in use, or else a new one. It lasts for as long as anything holds it.
    static std::shared_ptr<SharedDevice> acquire();

    // As in render/devices.h.
    static void choose(const std::string& name);
    static int choices();
    static std::vector<std::string> passedOver();

    explicit SharedDevice(const std::string& wanted);

    [[nodiscard]] VkDevice handle() const { return m_device.get(); }
    [[nodiscard]] const Candidate& chosen() const { return m_chosen; }
    [[nodiscard]] const VkPhysicalDeviceFeatures& features() const { return m_features; }
    Allocator& allocator() { return *m_allocator; }

    /// Runs the commands and waits for them. After a failure the device may be lost, so `acquire` makes another.
    void submit(VkCommandBuffer commands);
    /// Mesa's software device makes shaders and reads queries on the context that its queue draws with.
    [[nodiscard]] std::unique_lock<std::mutex> lockContext();

private:
    void connect(const Candidate& candidate);

    Driver m_driver;
    Candidate m_chosen{};
    std::vector<std::string> m_passedOver;
    VkPhysicalDeviceFeatures m_features{};
    Handle<VkDevice> m_device;
    std::optional<Allocator> m_allocator;
    VkQueue m_queue = VK_NULL_HANDLE;
    std::mutex m_queueMutex;
};

} // namespace coppice::gpu
