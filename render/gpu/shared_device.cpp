#include "render/gpu/shared_device.h"

#include "core/base/text.h"

#include <algorithm>
#include <atomic>

namespace coppice::gpu {
namespace {

struct Registry {
    std::mutex mutex;
    std::weak_ptr<SharedDevice> current;
    std::string wanted;
    std::atomic<int> choices = 0;
    std::vector<std::string> passedOver;
};

Registry& registry() {
    static Registry one;
    return one;
}

} // namespace

std::shared_ptr<SharedDevice> SharedDevice::acquire() {
    const std::scoped_lock lock(registry().mutex);
    std::shared_ptr<SharedDevice> device = registry().current.lock();
    if (!device) {
        device = std::make_shared<SharedDevice>(registry().wanted);
        registry().current = device;
        registry().passedOver = device->m_passedOver;
    }
    return device;
}

void SharedDevice::choose(const std::string& name) {
    const std::scoped_lock lock(registry().mutex);
    registry().wanted = name;
    registry().current.reset();
    registry().choices += 1;
}

int SharedDevice::choices() {
    return registry().choices;
}

std::vector<std::string> SharedDevice::passedOver() {
    const std::scoped_lock lock(registry().mutex);
    return registry().passedOver;
}

SharedDevice::SharedDevice(const std::string& wanted) {
    std::vector<Candidate> candidates = m_driver.candidates();
    std::ranges::stable_partition(candidates,
                                  [&](const Candidate& candidate) { return isNamed(candidate.info, wanted); });
    std::vector<std::string> problems;
    for (Candidate& candidate : candidates) {
        try {
            if (candidate.info.problem.empty()) {
                connect(candidate);
                break;
            }
        } catch (const Failure& failure) {
            candidate.info.problem = failure.what();
        }
        problems.push_back(candidate.info.name + ": " + candidate.info.problem);
    }
    if (!m_device) {
        throw Failure(problems.empty() ? translate("coppice", "no device supports Vulkan 1.3") : join(problems, "; "));
    }
    if (m_chosen.info.kind == DeviceInfo::Kind::Software) {
        for (const std::string& problem : problems) {
            m_passedOver.push_back(
                fill(translate("coppice", "drawing in software, which is slow, and not on %1"), {problem}));
        }
    }
}

void SharedDevice::connect(const Candidate& candidate) {
    VkPhysicalDeviceFeatures offered{};
    vkGetPhysicalDeviceFeatures(candidate.physical, &offered);
    // Software renderers offer anisotropy too, at many times the cost of a frame.
    m_features = {.fillModeNonSolid = offered.fillModeNonSolid,
                  .wideLines = offered.wideLines,
                  .samplerAnisotropy =
                      candidate.info.kind == DeviceInfo::Kind::Software ? VK_FALSE : offered.samplerAnisotropy};
    const VkPhysicalDeviceVulkan13Features modern{.sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_3_FEATURES,
                                                  .synchronization2 = VK_TRUE,
                                                  .dynamicRendering = VK_TRUE,
                                                  .maintenance4 = VK_TRUE};
    const float priority = 1;
    const VkDeviceQueueCreateInfo queue{.sType = VK_STRUCTURE_TYPE_DEVICE_QUEUE_CREATE_INFO,
                                        .queueFamilyIndex = candidate.queueFamily,
                                        .queueCount = 1,
                                        .pQueuePriorities = &priority};
    const std::vector<const char*> extensions = requiredExtensions(candidate.physical);
    const VkDeviceCreateInfo info{.sType = VK_STRUCTURE_TYPE_DEVICE_CREATE_INFO,
                                  .pNext = &modern,
                                  .queueCreateInfoCount = 1,
                                  .pQueueCreateInfos = &queue,
                                  .enabledExtensionCount = static_cast<std::uint32_t>(extensions.size()),
                                  .ppEnabledExtensionNames = extensions.data(),
                                  .pEnabledFeatures = &m_features};
    VkDevice device = VK_NULL_HANDLE;
    check(vkCreateDevice(candidate.physical, &info, nullptr, &device), "vkCreateDevice");
    m_device = {device, [](VkDevice owned) { vkDestroyDevice(owned, nullptr); }};
    vkGetDeviceQueue(device, candidate.queueFamily, 0, &m_queue);

    m_allocator.emplace(candidate.physical, device);
    m_chosen = candidate;
}

void SharedDevice::submit(VkCommandBuffer commands) {
    const VkSubmitInfo submit{
        .sType = VK_STRUCTURE_TYPE_SUBMIT_INFO, .commandBufferCount = 1, .pCommandBuffers = &commands};
    try {
        const std::scoped_lock lock(m_queueMutex);
        check(vkQueueSubmit(m_queue, 1, &submit, VK_NULL_HANDLE), "vkQueueSubmit");
        check(vkQueueWaitIdle(m_queue), "vkQueueWaitIdle");
    } catch (const Failure&) {
        const std::scoped_lock lock(registry().mutex);
        if (registry().current.lock().get() == this) {
            registry().current.reset();
        }
        throw;
    }
}

std::unique_lock<std::mutex> SharedDevice::lockContext() {
    return m_chosen.info.kind == DeviceInfo::Kind::Software ? std::unique_lock(m_queueMutex)
                                                            : std::unique_lock<std::mutex>();
}

} // namespace coppice::gpu
