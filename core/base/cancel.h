#pragma once

#include <atomic>
#include <memory>

namespace coppice {

/// Asks long work to stop, and learns how far it is. Copies share their state, and any thread may set or read it.
class CancelToken {
public:
    void cancel() const { m_state->isCancelled.store(true, std::memory_order_relaxed); }
    [[nodiscard]] bool isCancelled() const { return m_state->isCancelled.load(std::memory_order_relaxed); }

    /// From 0 to 1. Work that cannot tell leaves it at 0.
    void setProgress(float share) const { m_state->progress.store(share, std::memory_order_relaxed); }
    [[nodiscard]] float progress() const { return m_state->progress.load(std::memory_order_relaxed); }

private:
    struct State {
        std::atomic<bool> isCancelled = false;
        std::atomic<float> progress = 0;
    };

    std::shared_ptr<State> m_state = std::make_shared<State>();
};

} // namespace coppice
