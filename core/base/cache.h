#pragma once

#include <algorithm>
#include <vector>

namespace coppice {

/// A few costly results by their settings, for as long as each build asks for them.
template <class Key, class Value>
class Cache {
public:
    /// Null if there is none. It lasts until the next `add`.
    const Value* find(const Key& key) {
        const auto found = std::ranges::find(m_entries, key, &Entry::key);
        if (found == m_entries.end()) {
            return nullptr;
        }
        found->isUsed = true;
        return &found->value;
    }

    const Value& add(Key key, Value value) {
        m_entries.push_back({std::move(key), std::move(value), true});
        return m_entries.back().value;
    }

    /// Drops those that nothing has asked for since the last call.
    void forgetUnused() {
        std::erase_if(m_entries, [](const Entry& entry) { return !entry.isUsed; });
        for (Entry& entry : m_entries) {
            entry.isUsed = false;
        }
    }

private:
    struct Entry {
        Key key;
        Value value;
        bool isUsed;
    };

    std::vector<Entry> m_entries;
};

} // namespace coppice
