#include "core/formats/yaml_comments.h"

#include "core/base/text.h"

#include <map>

namespace coppice {
namespace {

using Path = std::vector<std::string>;

std::vector<std::string_view> linesOf(std::string_view text) {
    std::vector<std::string_view> lines;
    for (std::size_t start = 0; start < text.size(); start += lines.back().size() + 1) {
        lines.push_back(text.substr(start, text.find('\n', start) - start));
    }
    return lines;
}

/// Where a line's comment begins, or its size. `quote` is the one that is open, and may stay so over several lines.
std::size_t commentStart(std::string_view line, char& quote) {
    char last = ','; // Before any spaces. A quote opens only where a value begins.
    for (std::size_t i = 0; i < line.size(); ++i) {
        const char letter = line[i];
        if (quote != 0) {
            const bool escapes = quote == '"' ? letter == '\\' : line.substr(i, 2) == "''";
            quote = !escapes && letter == quote ? '\0' : quote;
            i += escapes ? 1 : 0;
        } else if (letter == '#' && (i == 0 || line[i - 1] == ' ' || line[i - 1] == '\t')) {
            return i;
        } else if ((letter == '"' || letter == '\'') &&
                   std::string_view(",:[{-?").find(last) != std::string_view::npos) {
            quote = letter;
        }
        last = letter == ' ' || letter == '\t' ? last : letter;
    }
    return line.size();
}

/// Calls `visit(path, line)` for each key and list entry, outer ones first, and skips what is in those that it refuses.
template <class Visit>
void forEachPlace(const YamlNode& node, Path& path, const Visit& visit) {
    const bool isMap = node.kind == YamlNode::Kind::Map;
    for (std::size_t i = 0; i < node.items.size(); i += isMap ? 2 : 1) {
        path.push_back(isMap ? node.items[i]->flowText() : std::to_string(i));
        if (visit(path, node.items[i]->line)) {
            forEachPlace(*node.items[isMap ? i + 1 : i], path, visit);
        }
        path.pop_back();
    }
}

/// For each comment, the line from 1 of its key or of the nearest above that in the tree, or else 0.
std::vector<std::size_t> linesFor(const Comments& comments, const std::string& written) {
    std::vector<std::size_t> lines(comments.all.size());
    const auto root = parseYaml(written, {}, {}, std::numeric_limits<std::size_t>::max() / 4);
    for (std::size_t i = 0; root && i < lines.size(); ++i) {
        const YamlNode* node = root->get();
        for (const std::string& key : comments.all[i].path) {
            const bool isMap = node->kind == YamlNode::Kind::Map;
            std::size_t at = 0;
            while (at < node->items.size() && !sameKey(isMap ? node->items[at]->text : std::to_string(at), key)) {
                at += isMap ? 2 : 1;
            }
            if (at >= node->items.size()) {
                break;
            }
            lines[i] = static_cast<std::size_t>(node->items[at]->line);
            node = node->items[isMap ? at + 1 : at].get();
        }
    }
    return lines;
}

} // namespace

Comments commentsIn(std::string_view text, const YamlNode& root) {
    std::vector<std::pair<int, Comment>> found;
    char quote = 0;
    int number = 0;
    for (const std::string_view line : linesOf(text)) {
        ++number;
        if (const std::size_t start = commentStart(line, quote); start < line.size()) {
            found.emplace_back(number, Comment{.text = std::string(trimmed(line.substr(start))),
                                               .isTrailing = !trimmed(line.substr(0, start)).empty()});
        }
    }
    std::map<int, Path> firstOnLine;
    Path path;
    forEachPlace(root, path, [&](const Path& place, int line) {
        if (!found.empty()) {
            firstOnLine.try_emplace(line, place);
        }
        return !found.empty();
    });
    Comments comments;
    for (auto& [line, comment] : found) {
        auto place = firstOnLine.upper_bound(line);
        place = comment.isTrailing && place != firstOnLine.begin() ? std::prev(place) : place;
        comment.path = place == firstOnLine.end() ? Path() : place->second;
        comments.all.push_back(std::move(comment));
    }
    return comments;
}

void noteEntries(Comments& comments, const std::string& written) {
    const std::vector<std::string_view> lines = linesOf(written);
    const std::vector<std::size_t> numbers = linesFor(comments, written);
    for (std::size_t i = 0; i < numbers.size(); ++i) {
        if (numbers[i] > 0 && trimmed(lines[numbers[i] - 1]).starts_with("- {")) {
            comments.all[i].entry = lines[numbers[i] - 1];
        }
    }
}

std::string withComments(const std::string& written, const Comments& comments) {
    if (comments.all.empty()) {
        return written;
    }
    std::vector<std::string_view> lines = linesOf(written);
    std::vector<std::size_t> numbers = linesFor(comments, written);
    std::multimap<std::size_t, const Comment*> byLine;
    for (std::size_t i = 0; i < numbers.size(); ++i) {
        const Comment& comment = comments.all[i];
        if (!comment.entry.empty() && (numbers[i] == 0 || lines[numbers[i] - 1] != comment.entry)) {
            const auto now = std::ranges::find(lines, comment.entry);
            numbers[i] = now != lines.end() ? now - lines.begin() + 1 : numbers[i];
        }
        byLine.emplace(numbers[i] == 0 ? lines.size() : numbers[i] - 1, &comment);
    }
    lines.emplace_back(); // For those at the end.
    std::string text;
    for (std::size_t i = 0; i < lines.size(); ++i) {
        const std::string line(lines[i]);
        std::string trailing;
        for (auto [each, end] = byLine.equal_range(i); each != end; ++each) {
            if (each->second->isTrailing && trailing.empty() && !line.empty()) {
                trailing = "  " + each->second->text;
            } else {
                text += line.substr(0, line.find_first_not_of(' ')) + each->second->text + '\n';
            }
        }
        text += i + 1 < lines.size() ? line + trailing + '\n' : "";
    }
    return text;
}

} // namespace coppice
