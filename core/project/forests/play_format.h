#pragma once

#include "core/play/play_script.h"
#include "core/project/schema_reader.h"

// What `.tree` and `.forest` files keep of play, and play scripts. docs/play.md describes both.

namespace coppice {

/// For the key `aftermath`.
KeyReader aftermathReader(const SchemaReader& reader, Aftermath& aftermath);
/// Empty if nothing is kept.
std::string formatAftermath(const Aftermath& aftermath);

/// In the order of their times. Errors read `source:line: what is wrong; what would be right`.
Result<std::vector<ScriptStep>> parsePlayScript(const std::string& text, const std::string& source);

} // namespace coppice
