#pragma once

#include <cstddef>
#include <vector>

namespace coppice {

/// Starts to bring what is there into the cache. It may be null.
inline void prefetchForReading([[maybe_unused]] const void* place) {
#ifdef __GNUC__
    __builtin_prefetch(place);
#endif
}

/// Starts to bring `count` items into the cache, so that writing them a little later does not wait for memory.
template <class Item>
void prefetchForWriting([[maybe_unused]] const Item* first, [[maybe_unused]] std::size_t count) {
#ifdef __GNUC__
    constexpr std::size_t cacheLine = 64;
    for (std::size_t offset = 0; offset < count * sizeof(Item); offset += cacheLine) {
        __builtin_prefetch(reinterpret_cast<const std::byte*>(first) + offset, 1);
    }
#endif
}

/// The same for an item that will be appended to `items` soon, if there is room for it already.
template <class Item>
void prefetchForAppending(const std::vector<Item>& items) {
    constexpr std::size_t ahead = 8;
    if (items.size() + ahead < items.capacity()) {
        prefetchForWriting(items.data() + items.size() + ahead, 1);
    }
}

} // namespace coppice
