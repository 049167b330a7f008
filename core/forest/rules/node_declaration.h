#pragma once

#include "core/base/schema.h"
#include "core/forest/rules/catalogue.h"

namespace coppice {

/// Puts a `NodeType` together.
class NodeDeclaration {
public:
    static constexpr Range anyNumber{-1e9, 1e9};

    NodeDeclaration(NodeKind kind, NodeCategory category, const char* key, const char* label, const char* help)
        : m_type{kind, category, key, label, help} {}

    NodeDeclaration& output(const char* key, const char* label, SocketType type = SocketType::Number) {
        m_type.outputs.push_back({key, label, type});
        return *this;
    }

    /// One with no setting to stand in for a link.
    NodeDeclaration& bareInput(const char* key, const char* label) {
        m_type.inputs.push_back({key, label});
        return *this;
    }

    NodeDeclaration& input(Declaration declaration, float value) {
        declaration.hard = declaration.hard.value_or(anyNumber);
        m_type.inputs.push_back({declaration.key, declaration.label, SocketType::Number, false, {declaration.key}});
        add(declaration, ParameterType::Number, value).belongsToInput = true;
        return *this;
    }

    NodeDeclaration& vectorInput(const char* key, const char* label, float value) {
        m_type.inputs.push_back({key, label, SocketType::Vector});
        for (const auto& [axis, name] : {Option{"_x", "X"}, Option{"_y", "Y"}, Option{"_z", "Z"}}) {
            const std::string& own = m_type.inputs.back().settings.emplace_back(std::string(key) + axis);
            add({own.c_str(), name, COPPICE_TR_NOOP("One component of the vector."), "", {-1, 1}, anyNumber},
                ParameterType::Number, value)
                .belongsToInput = true;
        }
        return *this;
    }

    /// Of the input added last.
    NodeDeclaration& takingMany() {
        m_type.inputs.back().takesMany = true;
        return *this;
    }

    NodeDeclaration& setting(const Declaration& declaration, ParameterType type, Value value) {
        add(declaration, type, std::move(value));
        return *this;
    }

    NodeDeclaration& number(const Declaration& declaration, float value) {
        return setting(declaration, ParameterType::Number, value);
    }

    NodeDeclaration& choice(const Declaration& declaration, std::vector<Option> options, int value = 0) {
        add(declaration, ParameterType::Choice, value).info.options = std::move(options);
        return *this;
    }

    NodeDeclaration& name(const Declaration& declaration, Named names, std::string value = {}) {
        add(declaration, ParameterType::Text, std::move(value)).names = names;
        return *this;
    }

    NodeDeclaration& withCurve() {
        m_type.hasCurve = true;
        return *this;
    }

    operator NodeType() const { return m_type; }

private:
    NodeSetting& add(const Declaration& declaration, ParameterType type, Value value) {
        return m_type.settings.emplace_back(NodeSetting{{.key = declaration.key,
                                                         .type = type,
                                                         .label = declaration.label,
                                                         .help = declaration.help,
                                                         .unit = declaration.unit,
                                                         .slider = declaration.slider,
                                                         .hard = declaration.hard.value_or(declaration.slider),
                                                         .defaultValue = std::move(value)}});
    }

    NodeType m_type;
};

} // namespace coppice
