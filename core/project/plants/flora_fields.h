#pragma once

#include "core/base/color.h"
#include "core/formats/ron.h"

#include <map>

namespace coppice {

/// The checked fields of a bevy_flora tree, by paths such as `trunk.height`. One that is left out has its default.
class FloraFields {
public:
    static Result<FloraFields> from(const RonValue& root, const std::string& source);

    /// Held to the field's range, as bevy_flora holds it.
    [[nodiscard]] float number(const std::string& path) const;
    /// In its own spelling. An option that is not set is "None", and a record that is set is "Some".
    [[nodiscard]] const std::string& word(const std::string& path) const { return m_words.at(path); }
    [[nodiscard]] bool flag(const std::string& path) const { return word(path) == "true"; }
    [[nodiscard]] Color color(const std::string& path) const;
    [[nodiscard]] bool isDefault(const std::string& path) const;

private:
    Status read(const RonValue& record, const std::string& prefix, const std::string& source);

    std::map<std::string, std::string> m_words;
};

} // namespace coppice
