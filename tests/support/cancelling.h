#pragma once

#include "core/base/cancel.h"

#include <thread>

namespace coppice::test {

/// Cancels the work once it has come so far, unless the result is dropped before.
inline std::jthread cancelAt(float share, const CancelToken& cancel) {
    return std::jthread([share, cancel](const std::stop_token& stop) {
        while (cancel.progress() < share && !stop.stop_requested()) {
            std::this_thread::sleep_for(std::chrono::milliseconds(1));
        }
        cancel.cancel();
    });
}

} // namespace coppice::test
