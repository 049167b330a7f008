#pragma once

#include "core/base/parameter.h"
#include "core/io/xml_tree.h"

#include <set>

namespace coppice {

/// Reads the values of a `.deterrain`. It keeps the first fault and goes on with defaults, so that callers check once.
class DeterrainValues {
public:
    DeterrainValues(std::string source, std::vector<std::string>& notes)
        : m_source(std::move(source)), m_notes(notes) {}

    [[nodiscard]] const Status& status() const { return m_status; }
    void refuse(const XmlElement& place, const std::string& cause);
    /// Of something that has no exact equal. Each is said once, at its first place.
    void note(const XmlElement& place, const std::string& text);
    /// Notes each child that is none of `known`, which are parted by spaces.
    void noteUnknown(const XmlElement& element, std::string_view known);

    /// Of a child; empty if it is absent.
    static std::string text(const XmlElement& parent, std::string_view name);
    float number(const XmlElement& parent, std::string_view name, float fallback);
    /// `element` may be null.
    float attribute(const XmlElement* element, std::string_view name, float fallback);
    /// Within the parameter's range, with a note if it was not.
    float held(const XmlElement& place, const ParameterInfo& info, float number);

private:
    float parse(const XmlElement& place, std::string_view name, std::string_view word);
    [[nodiscard]] std::string placeOf(const XmlElement& element) const;

    std::string m_source;
    std::vector<std::string>& m_notes;
    std::set<std::string> m_said;
    Status m_status;
};

std::vector<const XmlElement*> childrenNamed(const XmlElement& parent, std::string_view name);

} // namespace coppice
