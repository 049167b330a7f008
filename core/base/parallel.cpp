#include "core/base/parallel.h"

#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/parallel_for.h>

#include <algorithm>

namespace coppice {

void forEachChunk(std::size_t items, std::size_t chunkSize, const std::function<void(Chunk)>& work) {
    const auto run = [&](std::size_t index) {
        work({index, index * chunkSize, std::min(items, (index + 1) * chunkSize)});
    };
    const std::size_t chunks = chunkCount(items, chunkSize);
    if (chunks == 1) {
        run(0);
    } else {
        tbb::parallel_for(std::size_t{0}, chunks, run);
    }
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
