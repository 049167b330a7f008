#pragma once

#include "core/base/result.h"
#include "core/plant/spec/part.h"

#include <atomic>
#include <vector>

// What keeps a growing skeleton within the limits, and within the memory that they stand for.

namespace coppice {

constexpr double leastTrianglesPerSegment = 6;
constexpr double leastTrianglesPerCard = 2;

/// Refusals that blame one part.
Error tooManyBranchesIn(const Part& part);
Error tooManyTrianglesIn(const Part& part);

/// Counts nodes for threads that grow at once. They stop only when it is past its limit, so whether it ends there does
/// not depend on their number.
class NodeTally {
public:
    explicit NodeTally(std::size_t most) : m_most(most) {}

    void add(std::size_t nodes) { m_nodes.fetch_add(nodes, std::memory_order_relaxed); }
    [[nodiscard]] bool isPast() const { return m_nodes.load(std::memory_order_relaxed) > m_most; }

private:
    std::size_t m_most;
    std::atomic<std::size_t> m_nodes = 0;
};

/// Reserves room for `more` items, and a little to spare: the few that youth or a hand adds later would otherwise
/// double a vector of a gigabyte.
template <class T>
void makeRoomFor(std::size_t more, std::vector<T>& items) {
    constexpr std::size_t itemsPerSpare = 8;
    const std::size_t size = items.size() + more;
    if (size > items.capacity()) {
        items.reserve(size + size / itemsPerSpare);
    }
}

} // namespace coppice
