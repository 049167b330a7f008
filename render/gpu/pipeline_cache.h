#pragma once

#include "render/gpu/handle.h"

#include <algorithm>
#include <map>

namespace coppice::gpu {

/// Builds each pipeline when it is first needed, and keeps those last used. On a software device each takes a
/// noticeable time and over a megabyte, and the looks, seasons and views make hundreds.
template <class Key>
class PipelineCache {
public:
    explicit PipelineCache(std::size_t most) : m_most(most) {}

    template <class Build>
    VkPipeline get(const Key& key, const Build& build) {
        Entry& entry = m_entries[key];
        if (!entry.pipeline) {
            entry.pipeline = build();
        }
        entry.picture = m_picture;
        return entry.pipeline.get();
    }

    /// While no commands are recorded. What the last draft and fine picture needed stays, however much it is.
    void beginPicture() {
        while (m_entries.size() > m_most) {
            const auto oldest =
                std::ranges::min_element(m_entries, {}, [](const auto& entry) { return entry.second.picture; });
            if (oldest->second.picture + 2 > m_picture) {
                break;
            }
            m_entries.erase(oldest);
        }
        m_picture += 1;
    }

private:
    struct Entry {
        Handle<VkPipeline> pipeline;
        std::uint64_t picture = 0; ///< The last that used it.
    };

    std::size_t m_most;
    std::uint64_t m_picture = 0;
    std::map<Key, Entry> m_entries;
};

} // namespace coppice::gpu
