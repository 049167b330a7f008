#include "core/formats/ron.h"

#include "core/base/limits.h"
#include "core/base/text.h"

#include <algorithm>
#include <optional>

namespace coppice {
namespace {

class RonParser {
public:
    RonParser(std::string_view text, const std::string& source) : m_text(text), m_source(source) {}

    Result<RonValue> run() {
        RonValue root = value(0);
        if (next() != 0) {
            refuse(translate("coppice", "there is more after the last bracket; remove it"));
        }
        return m_error ? Result<RonValue>(*m_error) : std::move(root);
    }

private:
    void refuse(const std::string& cause) {
        m_error = m_error.value_or(Error::badInput(cause).at(m_source + ":" + std::to_string(m_line)));
    }

    void skipPast(std::string_view end) {
        const std::size_t length = std::min(std::min(m_text.find(end), m_text.size()) + end.size(), m_text.size());
        m_line += static_cast<int>(std::ranges::count(m_text.substr(0, length), '\n'));
        m_text.remove_prefix(length);
    }

    /// The next letter that counts, or 0 at the end.
    char next() {
        while (!m_text.empty()) {
            if (m_text.starts_with("//") || m_text.starts_with("#!")) {
                skipPast("\n");
            } else if (m_text.starts_with("/*")) {
                skipPast("*/");
            } else if (std::string_view(" \t\r\n").find(m_text[0]) != std::string_view::npos) {
                skipPast(m_text.substr(0, 1));
            } else {
                return m_text[0];
            }
        }
        return 0;
    }

    bool take(char letter) {
        const bool isNext = next() == letter;
        m_text.remove_prefix(isNext ? 1 : 0);
        return isNext;
    }

    std::string word() {
        const bool isQuoted = take('"');
        std::string found(m_text.substr(0, m_text.find_first_of(isQuoted ? "\"\n" : "(),: \t\r\n/")));
        m_text.remove_prefix(found.size());
        if (isQuoted && !take('"')) {
            refuse(translate("coppice", "a quote is not closed"));
        }
        return found;
    }

    RonValue value(int depth) {
        RonValue found;
        next();
        found.line = m_line;
        found.word = word();
        if (take(':')) {
            found.key = std::exchange(found.word, word());
        }
        if (depth > limits::textNesting || ++m_values > limits::textValues) {
            refuse(fill(translate("coppice", "the file passes the limit of %1 levels or %2 values"),
                        {std::to_string(limits::textNesting), std::to_string(limits::textValues)}));
        } else if (take('(')) {
            readItems(found, depth);
        } else if (found.word.empty()) {
            refuse(next() == 0
                       ? translate("coppice", "the file ends too soon, and may have been cut short; save it again")
                       : translate("coppice", "a value is missing"));
        }
        if (found.items.size() == 1 && found.items[0].key.empty()) {
            RonValue inner = std::move(found.items[0]);
            found.word = found.word == "Some" || found.word.empty() ? inner.word : found.word;
            found.items = inner.items.empty() && found.word != inner.word ? std::vector{inner} : std::move(inner.items);
        }
        return found;
    }

    void readItems(RonValue& parent, int depth) {
        while (!m_error && !take(')')) {
            parent.items.push_back(value(depth + 1));
            if (!take(',') && next() != ')' && next() != 0) {
                refuse(translate("coppice", "a comma is missing before this"));
            }
        }
    }

    std::string_view m_text;
    const std::string& m_source;
    int m_line = 1;
    std::size_t m_values = 0;
    std::optional<Error> m_error;
};

} // namespace

Result<RonValue> parseRon(std::string_view text, const std::string& source) {
    return RonParser(text, source).run();
}

} // namespace coppice
