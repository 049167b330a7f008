#include "core/base/parallel.h"

#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/parallel_for.h>

#include <algorithm>

#ifdef COPPICE_FINDS_RACES
#include <sanitizer/tsan_interface.h>
#endif

namespace coppice {
namespace {

/// Shows the thread sanitizer an order that oneTBB keeps out of its sight. In other builds it is nothing.
struct Handover {
#ifdef COPPICE_FINDS_RACES
    void give() { __tsan_release(this); }
    void take() { __tsan_acquire(this); }
#else
    void give() {}
    void take() {}
#endif
};

} // namespace

void forEachChunk(std::size_t items, std::size_t chunkSize, const std::function<void(Chunk)>& work) {
    const auto run = [&](std::size_t index) {
        work({index, index * chunkSize, std::min(items, (index + 1) * chunkSize)});
    };
    const std::size_t chunks = chunkCount(items, chunkSize);
    if (chunks == 1) {
        run(0);
        return;
    }
    Handover inputs;
    Handover results;
    inputs.give();
    tbb::parallel_for(std::size_t{0}, chunks, [&](std::size_t index) {
        inputs.take();
        run(index);
        results.give();
    });
    results.take();
}

void forEachRow(int rows, const std::function<void(int)>& work) {
    forEachChunk(static_cast<std::size_t>(rows), 16, [&](Chunk chunk) {
        for (std::size_t row = chunk.begin; row < chunk.end; ++row) {
            work(static_cast<int>(row));
        }
    });
}

ThreadLimit::ThreadLimit(int threads)
    : m_control(std::make_shared<tbb::global_control>(tbb::global_control::max_allowed_parallelism,
                                                      static_cast<std::size_t>(std::max(threads, 1)))) {}

} // namespace coppice
