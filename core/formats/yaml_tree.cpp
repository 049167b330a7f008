#include "core/formats/yaml_tree.h"

#include "core/base/text.h"

#include <yaml-cpp/emitter.h>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include <map>
#include <sstream>

namespace coppice {
namespace {

/// Leaves yaml-cpp's parser, which has no other way to be stopped.
struct Refusal {
    int line;
    std::string cause;
};

std::string tooDeep() {
    return fill(translate("coppice", "values are nested deeper than the limit of %1"),
                {std::to_string(limits::textNesting)});
}

std::string tooManyValues(std::size_t mostValues) {
    return fill(translate("coppice", "with its aliases expanded, the file passes the limit of %1 values or %2 MB"),
                {std::to_string(mostValues), std::to_string(limits::textFileBytes >> 20U)});
}

/// yaml-cpp may hold every token of a line before it reports the first, so hopeless text is turned away up front.
/// Brackets in comments and strings count too, but no real file has a million.
void checkPunctuation(std::string_view text, std::size_t mostValues) {
    std::size_t marks = 0;
    int line = 1;
    int opened = 0;
    for (const char letter : text) {
        line += letter == '\n' ? 1 : 0;
        const bool opens = letter == '[' || letter == '{';
        opened += opens ? 1 : (letter == ']' || letter == '}' ? -1 : 0);
        if ((opens || letter == ',' || letter == ':') && ++marks > mostValues) {
            throw Refusal{line, opened > limits::textNesting ? tooDeep() : tooManyValues(mostValues)};
        }
    }
}

class TreeBuilder final : public YAML::EventHandler {
public:
    TreeBuilder(const CancelToken& cancel, std::size_t mostValues) : m_cancel(cancel), m_mostValues(mostValues) {}

    std::shared_ptr<const YamlNode> root;

    void OnDocumentStart(const YAML::Mark& /*mark*/) override {}
    void OnDocumentEnd() override {}
    void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override {
        finish(begin(YamlNode::Kind::Empty, mark), anchor);
    }
    void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
        const auto found = m_anchors.find(anchor);
        if (found == m_anchors.end()) {
            throw Refusal{mark.line + 1,
                          translate("coppice", "an alias refers to the value that holds it; write the value out")};
        }
        add(found->second, mark.line + 1);
    }
    void OnScalar(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                  const std::string& value) override {
        const std::shared_ptr<YamlNode> node = begin(YamlNode::Kind::Scalar, mark);
        node->text = value;
        node->expandedBytes = value.size();
        finish(node, anchor);
    }
    void OnSequenceStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                         YAML::EmitterStyle::value /*style*/) override {
        open(YamlNode::Kind::List, mark, anchor);
    }
    void OnSequenceEnd() override { close(); }
    void OnMapStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                    YAML::EmitterStyle::value /*style*/) override {
        open(YamlNode::Kind::Map, mark, anchor);
    }
    void OnMapEnd() override { close(); }

private:
    static std::shared_ptr<YamlNode> begin(YamlNode::Kind kind, const YAML::Mark& mark) {
        auto node = std::make_shared<YamlNode>();
        node->kind = kind;
        node->line = mark.line + 1;
        return node;
    }

    void open(YamlNode::Kind kind, const YAML::Mark& mark, YAML::anchor_t anchor) {
        if (m_open.size() >= limits::textNesting) {
            throw Refusal{mark.line + 1, tooDeep()};
        }
        m_open.emplace_back(begin(kind, mark), anchor);
    }

    void close() {
        const auto [node, anchor] = m_open.back();
        m_open.pop_back();
        finish(node, anchor);
    }

    void finish(const std::shared_ptr<const YamlNode>& node, YAML::anchor_t anchor) {
        if (anchor != YAML::NullAnchor) {
            m_anchors[anchor] = node;
        }
        add(node, node->line);
    }

    void add(const std::shared_ptr<const YamlNode>& node, int line) {
        if (m_cancel.isCancelled()) {
            throw Refusal{line, {}};
        }
        if (m_open.empty()) {
            if (root && node->kind != YamlNode::Kind::Empty) {
                throw Refusal{line, translate("coppice", "a second document begins here; keep one in each file")};
            }
            if (root && ++m_emptyDocuments > limits::textNesting) {
                throw Refusal{line, translate("coppice", "this is not valid YAML; check its punctuation")};
            }
            root = root ? root : node;
            return;
        }
        YamlNode& holder = *m_open.back().first;
        holder.items.push_back(node);
        holder.expandedValues += node->expandedValues;
        holder.expandedBytes += node->expandedBytes;
        holder.expandedDepth = std::max(holder.expandedDepth, node->expandedDepth + 1);
        if (holder.expandedDepth > limits::textNesting) {
            throw Refusal{line, tooDeep()};
        }
        if (holder.expandedValues > m_mostValues || holder.expandedBytes > limits::textFileBytes) {
            throw Refusal{line, tooManyValues(m_mostValues)};
        }
    }

    const CancelToken& m_cancel;
    std::size_t m_mostValues;
    std::vector<std::pair<std::shared_ptr<YamlNode>, YAML::anchor_t>> m_open;
    std::map<YAML::anchor_t, std::shared_ptr<const YamlNode>> m_anchors;
    int m_emptyDocuments = 0; // yaml-cpp reports them without end when it meets a stray comma.
};

} // namespace

std::string YamlNode::flowText() const {
    if (kind == Kind::Empty || kind == Kind::Scalar) {
        return text;
    }
    std::vector<std::string> words;
    words.reserve(items.size());
    for (const auto& item : items) {
        words.push_back(item->flowText());
    }
    return kind == Kind::List ? "[" + join(words) + "]" : "{" + join(words, " ") + "}";
}

Result<std::shared_ptr<const YamlNode>> parseYaml(const std::string& text, const std::string& source,
                                                  const CancelToken& cancel, std::size_t mostValues) {
    const auto at = [&](int line) { return source + ":" + std::to_string(std::max(line, 1)); };
    TreeBuilder builder(cancel, mostValues);
    try {
        checkPunctuation(text, mostValues);
        std::istringstream stream(text);
        YAML::Parser parser(stream);
        while (parser.HandleNextDocument(builder)) {
        }
    } catch (const Refusal& refusal) {
        return cancel.isCancelled() ? Error::cancelled() : Error::badInput(refusal.cause).at(at(refusal.line));
    } catch (const YAML::Exception& problem) {
        return Error::badInput(
                   fill(translate("coppice", "this is not valid YAML (%1); check its indentation, which takes "
                                             "spaces and not tabs, its brackets and its quotes"),
                        {problem.msg}))
            .at(at(problem.mark.line + 1));
    }
    return builder.root ? builder.root : std::make_shared<const YamlNode>();
}

bool isWithinTextLimits(std::string_view text, std::size_t mostValues) {
    try {
        checkPunctuation(text, mostValues);
    } catch (const Refusal&) {
        return false;
    }
    return text.size() <= limits::textFileBytes;
}

std::string yamlScalar(const std::string& text, YamlPlace place) {
    YAML::Emitter emitter;
    const bool endsFlow = place == YamlPlace::Flow && text.find_first_of(",[]{}?:") != std::string::npos;
    if (endsFlow || text.find("\u00a0") != std::string::npos) {
        emitter << YAML::DoubleQuoted; // Escapes the no-break space, which a file's reader takes for a plain one.
    }
    emitter << text;
    return emitter.c_str();
}

} // namespace coppice
