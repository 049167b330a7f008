#pragma once

#include "core/formats/xml_reader.h"

#include <QRgb>
#include <QTransform>

#include <map>
#include <optional>

namespace coppice {

using Properties = std::map<std::string, std::string, std::less<>>;

/// The `<style>` elements of one file. Selectors may name a tag, classes and an id, and ancestors that do the same.
class StyleSheet {
public:
    explicit StyleSheet(const pugi::xml_document& document);

    /// What the element's attributes, the sheet and its `style` say, each overruling the one before.
    [[nodiscard]] Properties propertiesOf(pugi::xml_node element) const;

private:
    /// Each is "tag", ".class" or "#id".
    using Compound = std::vector<std::string>;

    struct Rule {
        std::vector<Compound> selector;
        std::pair<int, std::size_t> rank; ///< Specificity, then order.
        std::size_t block;
    };

    void addRule(std::string_view selector);

    std::vector<Properties> m_blocks;
    std::multimap<std::string, Rule, std::less<>> m_rules; // By the last name in the selector.
};

struct SvgPaint {
    float opacity = 0;         ///< 0 for no paint at all.
    std::optional<QRgb> color; ///< None for a gradient or a pattern.
};

SvgPaint parsePaint(std::string_view text);

/// In pixels. A percentage is of `whole`.
float parseLength(std::string_view text, float whole, float fallback = 0);

/// A `transform-origin` in `box`.
QPointF parseOrigin(std::string_view text, const QRectF& box);

/// A faulty list counts for nothing, as in a browser.
QTransform parseTransform(std::string_view text);

} // namespace coppice
