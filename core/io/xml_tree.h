#pragma once

#include "core/base/cancel.h"
#include "core/base/result.h"

#include <QString>

#include <deque>
#include <string_view>
#include <vector>

namespace coppice {

struct XmlElement {
    std::string name; ///< With its prefix, unless that stands for the root's own namespace.
    int line = 1;
    std::vector<std::pair<std::string, std::string>> attributes;
    std::string text;
    const XmlElement* parent = nullptr;
    std::vector<const XmlElement*> children;

    /// Empty if it is absent.
    [[nodiscard]] std::string_view attribute(std::string_view key) const;
    [[nodiscard]] const XmlElement* child(std::string_view childName) const;
};

/// The elements in document order; the first is the root.
using XmlTree = std::deque<XmlElement>;

// Both expand internal entities within the limits on text files, and open nothing external. Errors begin with the
// source and the line.

/// In the encoding that the file declares.
Status readXmlFile(const QString& path, const CancelToken& cancel, XmlTree& tree);
/// `text` is UTF-8, whatever it declares.
Status parseXml(const std::string& text, const std::string& source, const CancelToken& cancel, XmlTree& tree);

} // namespace coppice
