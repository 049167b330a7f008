#pragma once

#include "core/base/cancel.h"
#include "core/base/result.h"

#include <QString>

#include <pugixml.hpp>

#include <string_view>
#include <vector>

// pugixml's own parser skips the entities that Illustrator declares, and accepts broken text, so Qt's fills its tree.
// Entities are expanded within the limits on text files, and nothing external is opened. An element's name keeps its
// prefix, unless that is the root's. Errors begin with the source and the line.

namespace coppice {

/// In the encoding that the file declares. It may be gzipped, as an `.svgz` is.
Status readXmlFile(const QString& path, const CancelToken& cancel, pugi::xml_document& document);
/// `text` is UTF-8, whatever it declares.
Status parseXml(const std::string& text, const std::string& source, const CancelToken& cancel,
                pugi::xml_document& document);

/// Of an element that one of those has read.
int lineOf(pugi::xml_node element);

std::string_view nameOf(pugi::xml_node element);
/// Trimmed, and empty if it is absent.
std::string_view attributeOf(pugi::xml_node element, const std::string& key);

std::vector<pugi::xml_node> childElements(pugi::xml_node element);
/// In document order.
std::vector<pugi::xml_node> allElements(const pugi::xml_document& document);

} // namespace coppice
