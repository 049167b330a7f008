#include "app/documents/newest_job_thread.h"

#include <utility>

namespace coppice {

NewestJobThread::NewestJobThread() : m_thread([this] { serve(); }) {}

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

void NewestJobThread::serve() {
    while (true) {
        std::unique_lock lock(m_mutex);
        m_wake.wait(lock, [this] { return m_stopping || m_waiting; });
        if (m_stopping) {
            return;
        }
        const std::function<void()> job = std::exchange(m_waiting, {});
        lock.unlock();
        job();
    }
}

} // namespace coppice
