#pragma once

#include <algorithm>
#include <string>
#include <vector>

namespace coppice {

/// A comment in a document, which goes back to its place when the document is saved.
struct Comment {
    std::string text;              ///< One line, from its '#' on.
    std::vector<std::string> path; ///< Of the key or the list entry that it is about. Empty at the file's end.
    bool isTrailing = false;       ///< On that line, and not above it.
    std::string entry;             ///< That line, if it is a whole list entry, which may move.
};

/// Equal if they say the same, since an edit may move them.
struct Comments {
    std::vector<Comment> all;

    bool operator==(const Comments& other) const {
        return std::ranges::is_permutation(all, other.all, {}, &Comment::text, &Comment::text);
    }
};

} // namespace coppice
