#include "core/forest/rules/node_schema.h"

#include "core/forest/rules/rule_curve.h"

namespace coppice {
namespace {

Schema<RuleNode> makeSchema(const NodeType& type) {
    Section<RuleNode> section = SectionBuilder<RuleNode>({"", type.label})
                                    .add(&RuleNode::isMuted, {"muted", COPPICE_TR_NOOP("Muted"),
                                                              COPPICE_TR_NOOP("Passes its input on unchanged.")})
                                    .build();
    for (const NodeSetting& setting : type.settings) {
        const std::string& key = setting.info.key;
        section.fields.push_back({setting.info, [&key](const RuleNode& node) { return valueOf(node, key); },
                                  [&key](RuleNode& node, const Value& value) { node.values[key] = value; }});
    }
    if (type.hasCurve) {
        section.fields.push_back({knotsInfo(), [](const RuleNode& node) { return Value(formatKnots(node.curve)); },
                                  [](RuleNode& node, const Value& value) {
                                      if (const auto knots = parseKnots(std::get<std::string>(value))) {
                                          node.curve = *knots;
                                      }
                                  }});
    }
    return {section};
}

} // namespace

const Schema<RuleNode>& schemaOf(const NodeType& type) {
    static const std::vector<Schema<RuleNode>> schemas = [] {
        std::vector<Schema<RuleNode>> all;
        std::ranges::transform(nodeTypes(), std::back_inserter(all), makeSchema);
        return all;
    }();
    return schemas[&type - nodeTypes().data()];
}

} // namespace coppice
