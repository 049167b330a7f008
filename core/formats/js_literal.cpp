#include "core/formats/js_literal.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include <algorithm>

namespace coppice {
namespace {

class LiteralParser {
public:
    LiteralParser(std::string_view text, const std::string& source) : m_rest(text), m_source(source) {}

    Result<JsValue> run() {
        if (peek() != '{') {
            return refuse(translate("coppice", "this is not a saved path plant, which begins with '{'"));
        }
        Result<JsValue> root = value(0);
        take(';');
        return root && peek() != 0 ? unexpected() : root;
    }

private:
    [[nodiscard]] Error refuse(const std::string& cause) const {
        return Error::badInput(cause).at(m_source + ':' + std::to_string(m_line));
    }

    [[nodiscard]] Error unexpected() const {
        return refuse(
            m_rest.empty()
                ? translate("coppice", "the file ends too soon, and may have been cut short")
                : fill(translate("coppice",
                                 "%1 does not belong here; only keys, numbers, strings, arrays and objects are read"),
                       {inQuotes(m_rest.substr(0, 24))}));
    }

    char next() {
        const char letter = m_rest.front();
        m_rest.remove_prefix(1);
        m_line += letter == '\n' ? 1 : 0;
        return letter;
    }

    /// The next letter that is neither space nor comment, or 0 at the end.
    char peek() {
        while (!m_rest.empty() && (static_cast<unsigned char>(m_rest.front()) <= ' ' || m_rest.starts_with("//") ||
                                   m_rest.starts_with("/*"))) {
            const std::string_view end = m_rest.starts_with("//") ? "\n" : (m_rest.starts_with("/*") ? "*/" : "");
            const std::size_t found = end.empty() ? 1 : m_rest.find(end, 2);
            for (std::size_t left = found == std::string_view::npos ? m_rest.size() : found + end.size(); left > 0;
                 --left) {
                next();
            }
        }
        return m_rest.empty() ? '\0' : m_rest.front();
    }

    bool take(char letter) { return peek() == letter && next() == letter; }

    /// A string, a number or a word.
    Result<std::string> scalar() {
        const char quote = peek();
        std::string text;
        if (quote != '\'' && quote != '"' && quote != '`') {
            while (!m_rest.empty() && (std::isalnum(static_cast<unsigned char>(m_rest.front())) != 0 ||
                                       std::string_view("_$.+-").find(m_rest.front()) != std::string_view::npos)) {
                text += next();
            }
            return text.empty() ? Result<std::string>(unexpected()) : text;
        }
        for (next(); !m_rest.empty() && m_rest.front() != quote;) {
            const bool isEscape = m_rest.front() == '\\' && m_rest.size() > 1 && next() != 0;
            const char letter = next();
            text += isEscape && letter == 'n' ? '\n' : (isEscape && letter == 't' ? '\t' : letter);
        }
        return m_rest.empty() || next() != quote ? Result<std::string>(unexpected()) : text;
    }

    Result<JsValue> value(int depth) {
        const char opening = peek();
        JsValue parsed{.line = m_line};
        if (depth > limits::textNesting || ++m_values > limits::textValues) {
            return refuse(fill(translate("coppice", "the file passes the limit of %1 values, nested %2 deep"),
                               {std::to_string(limits::textValues), std::to_string(limits::textNesting)}));
        }
        if (!take('{') && !take('[')) {
            Result<std::string> text = scalar();
            return text ? Result<JsValue>(JsValue{.text = std::move(*text), .line = parsed.line}) : text.error();
        }
        const char closing = opening == '{' ? '}' : ']';
        while (!take(closing)) {
            Result<std::string> key = opening == '{' ? scalar() : std::string();
            Result<JsValue> item =
                !key ? key.error() : (opening == '{' && !take(':') ? unexpected() : value(depth + 1));
            if (!item || (!take(',') && peek() != closing)) {
                return item ? unexpected() : item;
            }
            item->key = std::move(*key);
            parsed.items.push_back(std::move(*item));
        }
        return parsed;
    }

    std::string_view m_rest;
    const std::string& m_source;
    int m_line = 1;
    std::size_t m_values = 0;
};

} // namespace

const JsValue* JsValue::find(std::string_view wanted) const {
    const auto found =
        std::find_if(items.rbegin(), items.rend(), [&](const JsValue& item) { return sameKey(item.key, wanted); });
    return found == items.rend() ? nullptr : &*found;
}

Result<JsValue> parseJsLiteral(std::string_view text, const std::string& source) {
    return LiteralParser(text, source).run();
}

} // namespace coppice
