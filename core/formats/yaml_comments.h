#pragma once

#include "core/base/comments.h"
#include "core/formats/yaml_tree.h"

// yaml-cpp drops comments, so they are read from the text, and put back by the keys that they stood at.

namespace coppice {

/// `root` is what `text` parses to.
Comments commentsIn(std::string_view text, const YamlNode& root);

/// Notes the whole line of each list entry that has a comment. `written` is the same document as our writer gives it.
void noteEntries(Comments& comments, const std::string& written);

/// `written` has no comments. One whose key has gone moves up to the nearest key that is left.
std::string withComments(const std::string& written, const Comments& comments);

} // namespace coppice
