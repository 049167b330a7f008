#include "render/gpu/device.h"

#include <utility>

namespace coppice::gpu {
namespace {

constexpr std::uint32_t mostPasses = 32; ///< In one submission. Any more go untimed.

} // namespace

Device::Device() : m_shared(SharedDevice::acquire()) {
    m_pool = create(
        handle(), vkCreateCommandPool, vkDestroyCommandPool,
        {.sType = VK_STRUCTURE_TYPE_COMMAND_POOL_CREATE_INFO, .queueFamilyIndex = m_shared->chosen().queueFamily},
        "vkCreateCommandPool");
    const VkCommandBufferAllocateInfo commands{
        .sType = VK_STRUCTURE_TYPE_COMMAND_BUFFER_ALLOCATE_INFO, .commandPool = m_pool.get(), .commandBufferCount = 1};
    check(vkAllocateCommandBuffers(handle(), &commands, &m_commands), "vkAllocateCommandBuffers");
    if (m_shared->chosen().timestampBits > 0) {
        m_timestamps = create(handle(), vkCreateQueryPool, vkDestroyQueryPool,
                              {.sType = VK_STRUCTURE_TYPE_QUERY_POOL_CREATE_INFO,
                               .queryType = VK_QUERY_TYPE_TIMESTAMP,
                               .queryCount = 2 * mostPasses},
                              "vkCreateQueryPool");
    }
}

void Device::record(const Recorder& recorder) const {
    if (!m_recording.isOpen) {
        check(vkResetCommandPool(handle(), m_pool.get(), 0), "vkResetCommandPool");
        const VkCommandBufferBeginInfo begin{.sType = VK_STRUCTURE_TYPE_COMMAND_BUFFER_BEGIN_INFO,
                                             .flags = VK_COMMAND_BUFFER_USAGE_ONE_TIME_SUBMIT_BIT};
        check(vkBeginCommandBuffer(m_commands, &begin), "vkBeginCommandBuffer");
        m_recording.isOpen = true;
    }
    recorder(m_commands);
}

void Device::record(const char* pass, const Recorder& recorder) const {
    if (!m_timestamps || m_recording.passes.size() == mostPasses) {
        record(recorder);
        return;
    }
    const auto first = static_cast<std::uint32_t>(2 * m_recording.passes.size());
    m_recording.passes.push_back(pass);
    record([&](VkCommandBuffer commands) {
        vkCmdResetQueryPool(commands, m_timestamps.get(), first, 2);
        vkCmdWriteTimestamp(commands, VK_PIPELINE_STAGE_BOTTOM_OF_PIPE_BIT, m_timestamps.get(), first);
        recorder(commands);
        vkCmdWriteTimestamp(commands, VK_PIPELINE_STAGE_BOTTOM_OF_PIPE_BIT, m_timestamps.get(), first + 1);
    });
}

void Device::keep(std::shared_ptr<const void> resource) const {
    m_recording.kept.push_back(std::move(resource));
}

void Device::submit() const {
    if (!m_recording.isOpen) {
        return;
    }
    check(vkEndCommandBuffer(m_commands), "vkEndCommandBuffer");
    m_shared->submit(m_commands);
    addPassTimes();
    abandon();
}

void Device::run(const Recorder& recorder) const {
    record(recorder);
    submit();
}

void Device::abandon() const {
    m_recording = {.times = std::move(m_recording.times)};
}

void Device::addPassTimes() const {
    if (m_recording.passes.empty()) {
        return;
    }
    std::vector<std::uint64_t> ticks(2 * m_recording.passes.size());
    const std::unique_lock lock = m_shared->lockContext();
    check(vkGetQueryPoolResults(handle(), m_timestamps.get(), 0, static_cast<std::uint32_t>(ticks.size()),
                                ticks.size() * sizeof(ticks[0]), ticks.data(), sizeof(ticks[0]),
                                VK_QUERY_RESULT_64_BIT | VK_QUERY_RESULT_WAIT_BIT),
          "vkGetQueryPoolResults");
    const std::uint64_t validBits = ~std::uint64_t{0} >> (64 - m_shared->chosen().timestampBits);
    for (std::size_t i = 0; i < m_recording.passes.size(); ++i) {
        const auto passed = static_cast<double>((ticks[2 * i + 1] - ticks[2 * i]) & validBits);
        m_recording.times[m_recording.passes[i]] +=
            passed * static_cast<double>(properties().limits.timestampPeriod) / 1e6;
    }
}

PassTimes Device::takePassTimes() const {
    return std::exchange(m_recording.times, {});
}

} // namespace coppice::gpu
