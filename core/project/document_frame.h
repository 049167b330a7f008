#pragma once

#include "core/project/schema_reader.h"

// The first and last lines of a saved `.tree` or `.forest`. Any line of YAML may be its last, so a saved file says at
// its top that it has a mark at its end.

namespace coppice {

std::string framedDocument(int version, const std::string& name, const std::string& body);

/// Reads a document's top map with `readers` and the frame's own keys. Refuses one that was cut short, or that lacks
/// `lastKey`, which all documents have near their end; `causeIfLacking` then says what to write.
Status readFramedDocument(const SchemaReader& reader, const YamlNode& root, std::vector<KeyReader> readers,
                          std::string_view lastKey, const std::string& causeIfLacking);

} // namespace coppice
