#pragma once

#include "core/base/math.h"
#include "core/formats/text_pieces.h"

namespace coppice {

/// Writes a `.usda` layer, in metres with +Y up.
class UsdText {
public:
    UsdText(const WritePiece& write, const std::string& defaultPrim);

    /// `schemas` are the names of applied API schemas. `metadata` is a line as it stands.
    void open(std::string_view type, const std::string& name, const std::vector<std::string>& schemas = {},
              const std::vector<std::string>& metadata = {});
    /// Any other block.
    void openBlock(const std::string& head);
    void close();
    void line(const std::string& text);

    /// `textOf` gives each item's text. `metadata` is what goes in the brackets after them.
    template <class Items, class TextOf>
    void array(const std::string& declaration, const Items& items, const TextOf& textOf,
               const std::string& metadata = {}) {
        m_text.add(indent() + declaration + " = [");
        const char* separator = "";
        for (const auto& item : items) {
            m_text.add(std::exchange(separator, ", "));
            m_text.add(std::invoke(textOf, item));
        }
        m_text.add(metadata.empty() ? "]\n" : "] (" + metadata + ")\n");
    }

    void finish() { m_text.flush(); }

private:
    [[nodiscard]] std::string indent() const { return std::string(m_depth, '\t'); }

    TextPieces m_text;
    std::size_t m_depth = 0;
};

/// Letters, digits and underscores, and no digit first.
std::string usdIdentifier(const std::string& name);
std::string usdString(const std::string& text);
std::string usdAsset(const std::string& path);
std::string usdTuple(std::initializer_list<float> numbers);
std::string usdVector(const Vec3& vector);

} // namespace coppice
