#pragma once

#include "core/base/parameter.h"
#include "core/base/text.h"

#include <functional>
#include <optional>
#include <type_traits>

namespace coppice {

/// Ties a parameter's declaration to a member of `Owner`.
template <class Owner>
struct Field {
    ParameterInfo info;
    std::function<Value(const Owner&)> get;
    std::function<void(Owner&, const Value&)> set;
    std::function<bool(const Owner&)> isEnabled = [](const Owner&) { return true; };
};

template <class Owner>
struct Section {
    SectionInfo info;
    std::vector<Field<Owner>> fields;
    /// False where the owner has no use for the whole section, as a part of cards has none for forks.
    std::function<bool(const Owner&)> applies = [](const Owner&) { return true; };
};

template <class Owner>
using Schema = std::vector<Section<Owner>>;

struct Declaration {
    const char* key;
    const char* label;
    const char* help;
    const char* unit = "";
    Range slider = {};
    std::optional<Range> hard = {}; ///< The slider's range if left out.
};

/// Declares the members of one `Group` inside `Owner`. A member's type gives the parameter's type, and its
/// initialiser gives the default.
template <class Owner, class Group = Owner>
class SectionBuilder {
public:
    using Condition = std::function<bool(const Owner&)>;

    explicit SectionBuilder(SectionInfo info, Group Owner::*group = nullptr) : m_section{info, {}}, m_group(group) {}

    template <class T>
    SectionBuilder& add(T Group::*member, const Declaration& declaration, std::vector<Option> options = {}) {
        m_lastAdded = m_section.fields.size();
        ParameterInfo info;
        info.key = declaration.key;
        info.label = declaration.label;
        info.help = declaration.help;
        info.unit = declaration.unit;
        info.slider = declaration.slider;
        info.hard = declaration.hard.value_or(declaration.slider);
        info.options = std::move(options);
        const auto locate = locator(member);
        if constexpr (std::is_same_v<T, Varying>) {
            bindVarying(info, locate);
        } else {
            bind<T>(info, locate);
        }
        return *this;
    }

    /// For text, whose C++ type does not say what it holds.
    SectionBuilder& addText(std::string Group::*member, ParameterType type, const Declaration& declaration) {
        add(member, declaration);
        m_section.fields.back().info.type = type;
        return *this;
    }

    /// The parameters of a member that has a section of its own. They count as one for `when`.
    template <class Inner>
    SectionBuilder& addAll(Inner Group::*member, const Section<Inner>& section) {
        m_lastAdded = m_section.fields.size();
        const auto locate = locator(member);
        for (const Field<Inner>& inner : section.fields) {
            Field<Owner>& field = m_section.fields.emplace_back();
            field.info = inner.info;
            field.get = [locate, get = inner.get](const Owner& owner) { return get(locate(owner)); };
            field.set = [locate, set = inner.set](Owner& owner, const Value& value) { set(locate(owner), value); };
            field.isEnabled = [locate, test = inner.isEnabled](const Owner& owner) { return test(locate(owner)); };
        }
        return *this;
    }

    /// Greys out the parameter added last unless `condition` holds.
    SectionBuilder& when(const Condition& condition) {
        for (std::size_t i = m_lastAdded; i < m_section.fields.size(); ++i) {
            restrictField(m_section.fields[i], condition);
        }
        return *this;
    }

    SectionBuilder& appliesWhen(Condition condition) {
        m_section.applies = std::move(condition);
        return *this;
    }

    [[nodiscard]] Section<Owner> build() const { return m_section; }

private:
    template <class T>
    [[nodiscard]] auto locator(T Group::*member) const {
        return [group = m_group, member](auto& owner) -> auto& {
            if constexpr (std::is_same_v<Owner, Group>) {
                static_cast<void>(group);
                return owner.*member;
            } else {
                return owner.*group.*member;
            }
        };
    }

    static void restrictField(Field<Owner>& field, const Condition& condition) {
        field.isEnabled = [earlier = field.isEnabled, condition](const Owner& owner) {
            return earlier(owner) && condition(owner);
        };
    }

    template <class T>
    static constexpr ParameterType typeOf() {
        return std::is_same_v<T, float>   ? ParameterType::Number
               : std::is_same_v<T, int>   ? ParameterType::Integer
               : std::is_same_v<T, bool>  ? ParameterType::Boolean
               : std::is_same_v<T, Color> ? ParameterType::Color
               : std::is_same_v<T, Curve> ? ParameterType::Curve
                                          : ParameterType::Choice;
    }

    template <class T, class Locate>
    void bind(const ParameterInfo& info, Locate locate) {
        using Held = std::conditional_t<std::is_enum_v<T>, int, T>;
        Field<Owner>& field = m_section.fields.emplace_back();
        field.info = info;
        field.info.type = typeOf<T>();
        field.get = [locate](const Owner& owner) { return Value(static_cast<Held>(locate(owner))); };
        field.set = [locate](Owner& owner, const Value& value) {
            locate(owner) = static_cast<T>(std::get<Held>(value));
        };
        field.info.defaultValue = field.get(Owner{});
    }

    template <class Locate>
    void bindVarying(const ParameterInfo& main, Locate locate) {
        const Condition hasValue = [locate](const Owner& owner) { return locate(owner).value != 0; };
        bind<float>(main, [locate](auto& owner) -> auto& { return locate(owner).value; });
        bind<float>(spreadOf(main), [locate](auto& owner) -> auto& { return locate(owner).spread; });
        restrictField(m_section.fields.back(), hasValue);
        bind<Curve>(curveOf(main), [locate](auto& owner) -> auto& { return locate(owner).curve; });
        restrictField(m_section.fields.back(), hasValue);
    }

    Section<Owner> m_section;
    Group Owner::*m_group;
    std::size_t m_lastAdded = 0;
};

} // namespace coppice
