#pragma once

#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>

namespace coppice {

/// A thread that runs jobs one at a time. A job that is still waiting when the next is posted never runs.
/// After a rest, what the jobs freed goes back to the system.
class NewestJobThread {
public:
    /// Either way it gives way to the interface, which must stay smooth on a machine with few cores.
    enum class Urgency { Plant, Preview };

    explicit NewestJobThread(Urgency urgency = Urgency::Preview);
    NewestJobThread(const NewestJobThread&) = delete;
    NewestJobThread& operator=(const NewestJobThread&) = delete;
    /// Waits for the running job.
    ~NewestJobThread();

    void post(std::function<void()> job);

private:
    void serve(Urgency urgency);

    std::mutex m_mutex;
    std::condition_variable m_wake;
    std::function<void()> m_waiting;
    bool m_stopping = false;
    std::thread m_thread;
};

} // namespace coppice
