#include "core/plant/outlines/svg_style.h"

#include "core/base/path_data.h"
#include "core/base/text.h"

#include <QColor>

namespace coppice {
namespace {

std::string withoutComments(std::string_view text) {
    std::string plain;
    for (std::size_t start = text.find("/*"); start != std::string_view::npos; start = text.find("/*")) {
        plain += text.substr(0, start);
        text.remove_prefix(std::min(text.find("*/", start + 2), text.size() - 2) + 2);
    }
    return plain += text;
}

std::string lowered(std::string_view text) {
    return QByteArray(text.data(), static_cast<qsizetype>(text.size())).toLower().toStdString();
}

void addDeclarations(std::string_view text, Properties& properties) {
    for (const std::string_view declaration : split(text, ";")) {
        if (const std::size_t colon = declaration.find(':'); colon != std::string_view::npos) {
            const std::string_view value = declaration.substr(colon + 1);
            properties[lowered(trimmed(declaration.substr(0, colon)))] = trimmed(value.substr(0, value.find('!')));
        }
    }
}

std::vector<std::string> namesOf(pugi::xml_node element) {
    std::vector<std::string> names{"*", element.name(), "#" + std::string(attributeOf(element, "id"))};
    for (const std::string_view name : split(attributeOf(element, "class"), " \t\n")) {
        names.push_back("." + std::string(name));
    }
    return names;
}

bool matches(const std::vector<std::vector<std::string>>& selector, pugi::xml_node element) {
    auto compound = selector.rbegin();
    for (pugi::xml_node at = element; at.type() == pugi::node_element && compound != selector.rend();
         at = at.parent()) {
        const std::vector<std::string> names = namesOf(at);
        if (std::ranges::all_of(*compound,
                                [&](const std::string& name) { return std::ranges::count(names, name) > 0; })) {
            ++compound;
        } else if (at == element) {
            return false;
        }
    }
    return compound == selector.rend();
}

/// Skips each number's unit.
std::vector<qreal> numbersIn(std::string_view text) {
    std::vector<qreal> numbers;
    while (const std::optional<float> number = takeNumber(text)) {
        numbers.push_back(static_cast<qreal>(*number));
        text.remove_prefix(std::min(text.find_first_not_of("abcdefghijklmnopqrstuvwxyz%/ "), text.size()));
    }
    return numbers;
}

} // namespace

StyleSheet::StyleSheet(const pugi::xml_document& document) {
    for (const pugi::xml_node element : allElements(document)) {
        const std::string sheet = nameOf(element) == "style" ? withoutComments(element.text().get()) : "";
        int depth = 0;
        std::size_t start = 0;
        std::string_view selectors;
        for (std::size_t at = 0; at < sheet.size(); ++at) {
            const std::string_view piece = std::string_view(sheet).substr(start, at - start);
            if (sheet[at] == '{' && depth++ == 0) {
                selectors = trimmed(piece);
                start = at + 1;
            } else if (sheet[at] == ';' && depth == 0) {
                start = at + 1;
            } else if (sheet[at] == '}' && depth > 0 && --depth == 0) {
                addDeclarations(piece, m_blocks.emplace_back());
                for (const std::string_view selector : split(selectors.starts_with('@') ? "" : selectors, ",")) {
                    addRule(selector);
                }
                start = at + 1;
            }
        }
    }
}

void StyleSheet::addRule(std::string_view selector) {
    Rule rule{{}, {0, m_rules.size()}, m_blocks.size() - 1};
    for (std::string_view compound : split(selector, " \t\n>")) {
        rule.selector.emplace_back();
        while (!compound.empty()) {
            const std::string_view name = compound.substr(0, compound.find_first_of(".#", 1));
            rule.selector.back().emplace_back(name);
            rule.rank.first += name[0] == '#' ? 10000 : (name[0] == '.' ? 100 : (name[0] == '*' ? 0 : 1));
            compound.remove_prefix(name.size());
        }
    }
    // Real sheets have a few rules to a name. A million would each be tried on every element.
    constexpr std::size_t mostForOneName = 200;
    if (!rule.selector.empty() && m_rules.count(rule.selector.back().back()) < mostForOneName) {
        m_rules.emplace(rule.selector.back().back(), rule);
    }
}

Properties StyleSheet::propertiesOf(pugi::xml_node element) const {
    std::map<std::pair<int, std::size_t>, std::size_t> blocks;
    for (const std::string& name : namesOf(element)) {
        for (auto [rule, end] = m_rules.equal_range(name); rule != end; ++rule) {
            if (matches(rule->second.selector, element)) {
                blocks[rule->second.rank] = rule->second.block;
            }
        }
    }
    Properties properties;
    for (const pugi::xml_attribute given : element.attributes()) {
        if (std::string_view(given.name()) != "d") {
            properties[given.name()] = trimmed(given.value());
        }
    }
    for (const auto& [rank, block] : blocks) {
        for (const auto& [key, value] : m_blocks[block]) {
            properties[key] = value;
        }
    }
    addDeclarations(withoutComments(attributeOf(element, "style")), properties);
    return properties;
}

SvgPaint parsePaint(std::string_view text) {
    const std::string paint = lowered(text);
    if (paint == "none" || paint == "transparent") {
        return {};
    }
    if (paint.starts_with("rgb") || paint.starts_with("hsl")) {
        const std::vector<qreal> numbers = numbersIn(std::string_view(paint).substr(paint.find('(') + 1));
        const auto channel = [&](std::size_t i) {
            return qRound(std::clamp(numbers[i] * (paint.find('%') == std::string::npos ? 1 : 2.55), 0.0, 255.0));
        };
        const bool isRgb = paint[0] == 'r' && numbers.size() >= 3;
        return {numbers.size() > 3 ? static_cast<float>(numbers[3]) : 1,
                isRgb ? std::optional(qRgb(channel(0), channel(1), channel(2))) : std::nullopt};
    }
    // CSS puts a colour's alpha last, where Qt has it first.
    const std::size_t alphaDigits = !paint.starts_with('#') ? 0 : (paint.size() == 9 ? 2 : (paint.size() == 5 ? 1 : 0));
    const std::size_t colorDigits = paint.size() - alphaDigits;
    const QColor color =
        QColor::fromString(paint == "currentcolor" ? "black" : QString::fromStdString(paint.substr(0, colorDigits)));
    return {alphaDigits > 0 && paint[colorDigits] == '0' ? 0.0F : 1.0F,
            color.isValid() ? std::optional(color.rgb()) : std::nullopt};
}

float parseLength(std::string_view text, float whole, float fallback) {
    const std::optional<float> number = takeNumber(text);
    const std::map<std::string, float> units{{"%", whole / 100}, {"in", 96}, {"cm", 96 / 2.54F}, {"mm", 96 / 25.4F},
                                             {"pt", 96.0F / 72}, {"pc", 16}, {"em", 16},         {"ex", 8}};
    const auto unit = units.find(lowered(trimmed(text)));
    return number ? *number * (unit == units.end() ? 1 : unit->second) : fallback;
}

QPointF parseOrigin(std::string_view text, const QRectF& box) {
    std::vector<std::string_view> words = split(text, ", \t\n");
    words.resize(2, "center");
    if (words[0] == "top" || words[0] == "bottom" || words[1] == "left" || words[1] == "right") {
        std::swap(words[0], words[1]);
    }
    const auto offsetOf = [](std::string_view word, qreal whole) {
        const qreal share = word == "center" ? 0.5 : (word == "right" || word == "bottom" ? 1 : 0);
        return static_cast<qreal>(parseLength(word, static_cast<float>(whole), static_cast<float>(share * whole)));
    };
    return box.topLeft() + QPointF(offsetOf(words[0], box.width()), offsetOf(words[1], box.height()));
}

QTransform parseTransform(std::string_view text) {
    QTransform whole;
    for (const std::string_view item : split(text, ")")) {
        const std::size_t open = std::min(item.find('('), item.size() - 1);
        const std::vector<std::string_view> words = split(item.substr(0, open), ", \t\n");
        std::vector<qreal> n = numbersIn(item.substr(open + 1));
        const std::size_t count = n.size();
        n.resize(6);
        const std::string_view name = words.empty() || count == 0 ? "" : words[0];
        const qreal slope = std::tan(n[0] * std::numbers::pi / 180);
        if (name == "matrix" && count == 6) {
            whole = QTransform(n[0], n[1], n[2], n[3], n[4], n[5]) * whole;
        } else if (name == "translate") {
            whole.translate(n[0], n[1]);
        } else if (name == "translateX" || name == "translateY") {
            whole.translate(name == "translateX" ? n[0] : 0, name == "translateY" ? n[0] : 0);
        } else if (name == "scaleX" || name == "scaleY") {
            whole.scale(name == "scaleX" ? n[0] : 1, name == "scaleY" ? n[0] : 1);
        } else if (name == "scale") {
            whole.scale(n[0], n[count > 1 ? 1 : 0]);
        } else if (name == "rotate") {
            whole.translate(n[1], n[2]).rotate(n[0]).translate(-n[1], -n[2]);
        } else if (name == "skewX" || name == "skewY") {
            whole.shear(name == "skewX" ? slope : 0, name == "skewY" ? slope : 0);
        } else {
            return {};
        }
    }
    return whole;
}

} // namespace coppice
