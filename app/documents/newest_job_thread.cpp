#include "app/documents/newest_job_thread.h"

#include "core/base/system/process.h"

#include <utility>

#ifdef __linux__
#include <unistd.h>
#endif

namespace coppice {

NewestJobThread::NewestJobThread(Urgency urgency) : m_thread([this, urgency] { serve(urgency); }) {}

NewestJobThread::~NewestJobThread() {
    {
        const std::lock_guard lock(m_mutex);
        m_stopping = true;
    }
    m_wake.notify_one();
    m_thread.join();
}

void NewestJobThread::post(std::function<void()> job) {
    {
        const std::lock_guard lock(m_mutex);
        m_waiting = std::move(job);
    }
    m_wake.notify_one();
}

void NewestJobThread::serve([[maybe_unused]] Urgency urgency) {
#ifdef __linux__
    // Here niceness belongs to a thread, and passes to those that it starts, such as a software renderer's.
    [[maybe_unused]] const int niceness = nice(urgency == Urgency::Plant ? 5 : 9);
#endif
    const auto isWanted = [this] { return m_stopping || m_waiting; };
    for (bool hasWorked = false;; hasWorked = true) {
        std::unique_lock lock(m_mutex);
        // Not between the jobs of one drag, which would fetch the same pages again.
        if (hasWorked && !m_wake.wait_for(lock, std::chrono::seconds(2), isWanted)) {
            lock.unlock();
            returnFreedMemory();
            lock.lock();
        }
        m_wake.wait(lock, isWanted);
        if (m_stopping) {
            return;
        }
        const std::function<void()> job = std::exchange(m_waiting, {});
        lock.unlock();
        job();
    }
}

} // namespace coppice
