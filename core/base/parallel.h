#pragma once

#include <cstddef>
#include <functional>
#include <memory>

namespace coppice {

struct Chunk {
    std::size_t index;
    std::size_t begin;
    std::size_t end;
};

constexpr std::size_t chunkCount(std::size_t items, std::size_t chunkSize) {
    return (items + chunkSize - 1) / chunkSize;
}

/// Runs `work` on all cores. The chunks depend on the arguments alone, so results that are gathered by
/// `Chunk::index` are the same for any number of threads.
void forEachChunk(std::size_t items, std::size_t chunkSize, const std::function<void(Chunk)>& work);

/// Runs `work(row)` for each row of an image, on all cores.
void forEachRow(int rows, const std::function<void(int)>& work);

/// Caps the threads of the whole process while it lives.
class ThreadLimit {
public:
    explicit ThreadLimit(int threads);

private:
    std::shared_ptr<void> m_control; // Keeps oneTBB's headers out of ours.
};

} // namespace coppice
