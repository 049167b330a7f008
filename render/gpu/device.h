#pragma once

#include "render/gpu/shared_device.h"

namespace coppice::gpu {

/// One renderer's hold on the shared device, with the commands that it is recording. For one thread at a time.
class Device {
public:
    using Recorder = std::function<void(VkCommandBuffer)>;

    Device();

    [[nodiscard]] SharedDevice& shared() const { return *m_shared; }
    [[nodiscard]] VkDevice handle() const { return m_shared->handle(); }
    [[nodiscard]] const VkPhysicalDeviceProperties& properties() const { return m_shared->chosen().properties; }
    [[nodiscard]] const VkPhysicalDeviceFeatures& features() const { return m_shared->features(); }
    [[nodiscard]] DeviceInfo::Kind kind() const { return m_shared->chosen().info.kind; }
    [[nodiscard]] bool isSoftware() const { return kind() == DeviceInfo::Kind::Software; }

    /// Adds to the commands that the next `submit` runs.
    void record(const Recorder& recorder) const;
    /// The same between two timestamps. Passes of one name add up.
    void record(const char* pass, const Recorder& recorder) const;
    /// Holds something that those commands read until they have run.
    void keep(std::shared_ptr<const void> resource) const;
    /// Runs all that has been recorded and waits for it, so nothing is in use afterwards.
    void submit() const;
    /// Records and submits.
    void run(const Recorder& recorder) const;
    /// After a failure, drops what has been recorded.
    void abandon() const;

    /// Of the passes since the last call.
    [[nodiscard]] PassTimes takePassTimes() const;

private:
    /// What changes as commands are recorded, which makes it no other device.
    struct Recording {
        bool isOpen = false;
        std::vector<const char*> passes;
        std::vector<std::shared_ptr<const void>> kept;
        PassTimes times;
    };

    void addPassTimes() const;

    std::shared_ptr<SharedDevice> m_shared;
    Handle<VkCommandPool> m_pool;
    VkCommandBuffer m_commands = VK_NULL_HANDLE;
    Handle<VkQueryPool> m_timestamps;
    mutable Recording m_recording;
};

} // namespace coppice::gpu
