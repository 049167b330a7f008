#include "core/project/forests/deterrain_values.h"

#include "core/base/text.h"

namespace coppice {
namespace {

constexpr std::size_t mostNotes = 40;

} // namespace

std::string DeterrainValues::placeOf(pugi::xml_node element) const {
    return m_source + ':' + std::to_string(lineOf(element));
}

void DeterrainValues::refuse(pugi::xml_node place, const std::string& cause) {
    if (m_status) {
        m_status = Error::badInput(cause).at(placeOf(place));
    }
}

void DeterrainValues::note(pugi::xml_node place, const std::string& text) {
    if (m_said.size() <= mostNotes && m_said.insert(text).second) {
        m_notes.push_back(placeOf(place) + ": " +
                          (m_said.size() <= mostNotes ? text : translate("coppice", "further notes are left out")));
    }
}

void DeterrainValues::noteUnknown(pugi::xml_node element, std::string_view known) {
    const std::vector<std::string_view> names = split(known, " ");
    for (const pugi::xml_node child : childElements(element)) {
        if (std::ranges::find(names, nameOf(child)) == names.end()) {
            note(child, fill(translate("coppice", "the element %1 is unknown in %2, and is left out"),
                             {inQuotes(nameOf(child)), inQuotes(nameOf(element))}));
        }
    }
}

std::string DeterrainValues::text(pugi::xml_node parent, const std::string& name) {
    return std::string(trimmed(parent.child(name.c_str()).text().get()));
}

float DeterrainValues::parse(pugi::xml_node place, std::string_view name, std::string_view word) {
    static const ParameterInfo anyNumber{.hard = {-1e30, 1e30}};
    const Result<Value> number = parseValue(anyNumber, word);
    if (!number) {
        refuse(place, number.error().at(std::string(name)).message);
    }
    return number ? std::get<float>(*number) : 0;
}

float DeterrainValues::number(pugi::xml_node parent, const std::string& name, float fallback) {
    const pugi::xml_node child = parent.child(name.c_str());
    return child.empty() ? fallback : parse(child, name, trimmed(child.text().get()));
}

float DeterrainValues::attribute(pugi::xml_node element, const std::string& name, float fallback) {
    const std::string_view word = attributeOf(element, name);
    return word.empty() ? fallback : parse(element, name, word);
}

float DeterrainValues::held(pugi::xml_node place, const ParameterInfo& info, float number) {
    const float within = std::clamp(number, static_cast<float>(info.hard.min), static_cast<float>(info.hard.max));
    if (within != number) {
        note(place, fill(translate("coppice", "%1: %2 is out of range, and becomes %3"),
                         {info.key, formatNumber(number), formatNumber(within)}));
    }
    return within;
}

std::vector<pugi::xml_node> childrenNamed(pugi::xml_node parent, const char* name) {
    const auto children = parent.children(name);
    return {children.begin(), children.end()};
}

} // namespace coppice
