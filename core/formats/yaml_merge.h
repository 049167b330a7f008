#pragma once

#include "core/formats/yaml_tree.h"

#include <set>

namespace coppice {

/// Merges two edits of one document, key by key, and gives it in YAML's flow style. Where both changed one value, ours
/// stays and its path joins `conflicts`. The lists under `openLists` are taken entry by entry: each side may add and
/// remove some, and those that it changed in place are merged.
std::string mergeYaml(const YamlNode& base, const YamlNode& ours, const YamlNode& theirs,
                      const std::set<std::string>& openLists, std::vector<std::string>& conflicts);

} // namespace coppice
