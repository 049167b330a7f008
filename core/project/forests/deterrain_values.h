#pragma once

#include "core/base/parameter.h"
#include "core/formats/xml_reader.h"

#include <set>

namespace coppice {

/// Reads the values of a `.deterrain`. It keeps the first fault and goes on with defaults, so that callers check once.
class DeterrainValues {
public:
    DeterrainValues(std::string source, std::vector<std::string>& notes)
        : m_source(std::move(source)), m_notes(notes) {}

    [[nodiscard]] const Status& status() const { return m_status; }
    void refuse(pugi::xml_node place, const std::string& cause);
    /// Of something that has no exact equal. Each is said once, at its first place.
    void note(pugi::xml_node place, const std::string& text);
    /// Notes each child that is none of `known`, which are parted by spaces.
    void noteUnknown(pugi::xml_node element, std::string_view known);

    /// Of a child; empty if it is absent.
    static std::string text(pugi::xml_node parent, const std::string& name);
    float number(pugi::xml_node parent, const std::string& name, float fallback);
    /// `element` may be null.
    float attribute(pugi::xml_node element, const std::string& name, float fallback);
    /// Within the parameter's range, with a note if it was not.
    float held(pugi::xml_node place, const ParameterInfo& info, float number);

private:
    float parse(pugi::xml_node place, std::string_view name, std::string_view word);
    [[nodiscard]] std::string placeOf(pugi::xml_node element) const;

    std::string m_source;
    std::vector<std::string>& m_notes;
    std::set<std::string> m_said;
    Status m_status;
};

std::vector<pugi::xml_node> childrenNamed(pugi::xml_node parent, const char* name);

} // namespace coppice
