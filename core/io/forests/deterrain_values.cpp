#include "core/io/forests/deterrain_values.h"

#include "core/base/text.h"

namespace coppice {
namespace {

constexpr std::size_t mostNotes = 40;

} // namespace

std::string DeterrainValues::placeOf(const XmlElement& element) const {
    return m_source + ':' + std::to_string(element.line);
}

void DeterrainValues::refuse(const XmlElement& place, const std::string& cause) {
    if (m_status) {
        m_status = Error::badInput(cause).at(placeOf(place));
    }
}

void DeterrainValues::note(const XmlElement& place, const std::string& text) {
    if (m_said.size() <= mostNotes && m_said.insert(text).second) {
        m_notes.push_back(placeOf(place) + ": " +
                          (m_said.size() <= mostNotes ? text : translate("coppice", "further notes are left out")));
    }
}

void DeterrainValues::noteUnknown(const XmlElement& element, std::string_view known) {
    const std::vector<std::string_view> names = split(known, " ");
    for (const XmlElement* child : element.children) {
        if (std::ranges::find(names, child->name) == names.end()) {
            note(*child, fill(translate("coppice", "the element %1 is unknown in %2, and is left out"),
                              {inQuotes(child->name), inQuotes(element.name)}));
        }
    }
}

std::string DeterrainValues::text(const XmlElement& parent, std::string_view name) {
    const XmlElement* child = parent.child(name);
    return child != nullptr ? std::string(trimmed(child->text)) : std::string();
}

float DeterrainValues::parse(const XmlElement& place, std::string_view name, std::string_view word) {
    static const ParameterInfo anyNumber{.hard = {-1e30, 1e30}};
    const Result<Value> number = parseValue(anyNumber, word);
    if (!number) {
        refuse(place, number.error().at(std::string(name)).message);
    }
    return number ? std::get<float>(*number) : 0;
}

float DeterrainValues::number(const XmlElement& parent, std::string_view name, float fallback) {
    const XmlElement* child = parent.child(name);
    return child != nullptr ? parse(*child, name, trimmed(child->text)) : fallback;
}

float DeterrainValues::attribute(const XmlElement* element, std::string_view name, float fallback) {
    const std::string_view word = element != nullptr ? element->attribute(name) : std::string_view();
    return word.empty() ? fallback : parse(*element, name, word);
}

float DeterrainValues::held(const XmlElement& place, const ParameterInfo& info, float number) {
    const float within = std::clamp(number, static_cast<float>(info.hard.min), static_cast<float>(info.hard.max));
    if (within != number) {
        note(place, fill(translate("coppice", "%1: %2 is out of range, and becomes %3"),
                         {info.key, formatNumber(number), formatNumber(within)}));
    }
    return within;
}

std::vector<const XmlElement*> childrenNamed(const XmlElement& parent, std::string_view name) {
    std::vector<const XmlElement*> found;
    std::ranges::copy_if(parent.children, std::back_inserter(found),
                         [name](const XmlElement* child) { return child->name == name; });
    return found;
}

} // namespace coppice
