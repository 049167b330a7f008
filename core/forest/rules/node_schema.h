#pragma once

#include "core/base/schema.h"
#include "core/forest/rules/catalogue.h"

namespace coppice {

/// The type's settings, its curve's `points` and `muted`, as parameters. Setting malformed points changes nothing.
const Schema<RuleNode>& schemaOf(const NodeType& type);

} // namespace coppice
