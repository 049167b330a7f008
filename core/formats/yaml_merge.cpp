#include "core/formats/yaml_merge.h"

#include "core/base/text.h"

#include <map>
#include <optional>

namespace coppice {
namespace {

using Kind = YamlNode::Kind;

/// Empty for what is not there.
std::string textOf(const YamlNode* node) {
    if (node == nullptr || node->kind == Kind::Empty || node->kind == Kind::Scalar) {
        return node == nullptr ? "" : yamlScalar(node->text, YamlPlace::Flow);
    }
    const bool isMap = node->kind == Kind::Map;
    std::vector<std::string> items;
    for (std::size_t i = 0; i < node->items.size(); i += isMap ? 2 : 1) {
        items.push_back(textOf(node->items[i].get()) + (isMap ? ": " + textOf(node->items[i + 1].get()) : ""));
    }
    return (isMap ? "{" : "[") + join(items, ",\n ") + (isMap ? "}" : "]");
}

const YamlNode* valueIn(const YamlNode* map, const std::string& key) {
    for (std::size_t i = 0; map != nullptr && i < map->items.size(); i += 2) {
        if (map->items[i]->text == key) {
            return map->items[i + 1].get();
        }
    }
    return nullptr;
}

std::vector<std::string> keysOf(const YamlNode* map) {
    std::vector<std::string> keys;
    for (std::size_t i = 0; map != nullptr && i < map->items.size(); i += 2) {
        keys.push_back(map->items[i]->text);
    }
    return keys;
}

/// What one side did to a list.
struct ListEdit {
    std::vector<const YamlNode*> kept; ///< What became of each entry of the base; null if it went.
    std::vector<const YamlNode*> added;

    ListEdit(std::span<const std::shared_ptr<const YamlNode>> base, const YamlNode* side) : kept(base.size()) {
        std::multimap<std::string, std::size_t> unmatched;
        for (std::size_t i = 0; i < base.size(); ++i) {
            unmatched.emplace(textOf(base[i].get()), i);
        }
        std::vector<std::optional<std::size_t>> places; // Of each of the side's entries that is as it was.
        for (std::size_t i = 0; side != nullptr && i < side->items.size(); ++i) {
            const std::string text = textOf(side->items[i].get());
            places.emplace_back();
            if (const auto same = unmatched.lower_bound(text); same != unmatched.end() && same->first == text) {
                kept[same->second] = side->items[i].get();
                places.back() = same->second;
                unmatched.erase(same);
            }
        }
        // An edited entry lies where the old one lay, and has half of its values still.
        std::size_t next = 0;
        for (std::size_t i = 0; i < places.size(); ++i) {
            const YamlNode& entry = *side->items[i];
            std::optional<std::size_t> place = places[i];
            std::size_t most = entry.items.size() / 4;
            for (std::size_t old = next; !places[i] && old < std::min(next + 32, base.size()) && kept[old] == nullptr;
                 ++old) {
                if (const std::size_t same = sharedValues(entry, *base[old]); same > most) {
                    most = same;
                    place = old;
                }
            }
            (place ? kept[*place] : added.emplace_back()) = &entry;
            next = place ? *place + 1 : next;
        }
    }

    static std::size_t sharedValues(const YamlNode& one, const YamlNode& other) {
        std::size_t same = 0;
        for (std::size_t i = 1; i < std::min(one.items.size(), other.items.size()); i += 2) {
            same += textOf(one.items[i].get()) == textOf(other.items[i].get()) ? 1 : 0;
        }
        return same;
    }
};

class Merger {
public:
    Merger(const std::set<std::string>& openLists, std::vector<std::string>& conflicts)
        : m_openLists(openLists), m_conflicts(conflicts) {}

    std::string merged(const YamlNode* base, const YamlNode* ours, const YamlNode* theirs, const std::string& path) {
        const std::array texts{textOf(base), textOf(ours), textOf(theirs)};
        if (texts[1] == texts[2] || texts[2] == texts[0] || texts[1] == texts[0]) {
            return texts[1] == texts[0] ? texts[2] : texts[1];
        }
        const auto areAll = [&](Kind kind) {
            return std::ranges::all_of(std::array{base, ours, theirs},
                                       [kind](const YamlNode* node) { return node == nullptr || node->kind == kind; });
        };
        // A list or a map at the top is left out when it is empty.
        const bool areBothThere = (ours != nullptr && theirs != nullptr) || path.find('.') == std::string::npos;
        if (areBothThere && areAll(Kind::Map)) {
            return mergedMap(base, ours, theirs, path.empty() ? path : path + '.');
        }
        if (areBothThere && areAll(Kind::List) && m_openLists.contains(path.substr(path.rfind('.') + 1))) {
            return mergedList(base, ours, theirs, path + '.');
        }
        m_conflicts.push_back(path);
        return texts[1];
    }

private:
    std::string mergedMap(const YamlNode* base, const YamlNode* ours, const YamlNode* theirs,
                          const std::string& prefix) {
        // The side that has put the old keys in another order decides it.
        std::vector<std::string> old = keysOf(ours);
        std::erase_if(old, [&](const std::string& key) { return valueIn(base, key) == nullptr; });
        std::vector<std::string> left = keysOf(base);
        std::erase_if(left, [&](const std::string& key) { return valueIn(ours, key) == nullptr; });
        std::vector<std::string> keys = keysOf(old == left ? theirs : ours);
        std::size_t place = 0;
        for (const std::string& key : keysOf(old == left ? ours : theirs)) {
            const auto known = std::ranges::find(keys, key);
            place =
                (known == keys.end() ? keys.insert(keys.begin() + static_cast<std::ptrdiff_t>(place), key) : known) -
                keys.begin() + 1;
        }
        std::vector<std::string> entries;
        for (const std::string& key : keys) {
            if (const std::string value =
                    merged(valueIn(base, key), valueIn(ours, key), valueIn(theirs, key), prefix + key);
                !value.empty()) {
                entries.push_back(yamlScalar(key, YamlPlace::Flow) + ": " + value);
            }
        }
        return '{' + join(entries, ",\n ") + '}';
    }

    std::string mergedList(const YamlNode* base, const YamlNode* ours, const YamlNode* theirs,
                           const std::string& prefix) {
        const auto old = base != nullptr ? std::span(base->items) : std::span<const std::shared_ptr<const YamlNode>>();
        const ListEdit our(old, ours);
        const ListEdit their(old, theirs);
        std::vector<std::string> entries;
        for (std::size_t i = 0; i < old.size(); ++i) {
            entries.push_back(merged(old[i].get(), our.kept[i], their.kept[i], prefix + std::to_string(i)));
        }
        std::set<std::string> added;
        for (const YamlNode* entry : our.added) {
            added.insert(entries.emplace_back(textOf(entry)));
        }
        for (const YamlNode* entry : their.added) {
            entries.push_back(added.contains(textOf(entry)) ? "" : textOf(entry));
        }
        std::erase(entries, "");
        return '[' + join(entries, ",\n ") + ']';
    }

    const std::set<std::string>& m_openLists;
    std::vector<std::string>& m_conflicts;
};

} // namespace

std::string mergeYaml(const YamlNode& base, const YamlNode& ours, const YamlNode& theirs,
                      const std::set<std::string>& openLists, std::vector<std::string>& conflicts) {
    return Merger(openLists, conflicts).merged(&base, &ours, &theirs, {});
}

} // namespace coppice
