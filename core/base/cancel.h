#pragma once

#include <atomic>
#include <memory>

namespace coppice {

/// Asks long work to stop. Copies share one flag, and any thread may set or read it.
class CancelToken {
public:
    void cancel() const { m_flag->store(true, std::memory_order_relaxed); }
    [[nodiscard]] bool isCancelled() const { return m_flag->load(std::memory_order_relaxed); }

private:
    std::shared_ptr<std::atomic<bool>> m_flag = std::make_shared<std::atomic<bool>>(false);
};

} // namespace coppice
