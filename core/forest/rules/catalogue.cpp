#include "core/forest/rules/catalogue.h"

#include "core/base/text.h"

#include <array>
#include <stdexcept>

namespace coppice {
namespace {

const Socket* socketNamed(const std::vector<Socket>& sockets, std::string_view key) {
    const auto found = std::ranges::find_if(sockets, [key](const Socket& socket) { return socket.key == key; });
    return found == sockets.end() ? nullptr : &*found;
}

} // namespace

const char* labelOf(NodeCategory category) {
    constexpr std::array<const char*, nodeCategoryCount> labels{COPPICE_TR_NOOP("Terrain"),  COPPICE_TR_NOOP("Nearby"),
                                                                COPPICE_TR_NOOP("Patterns"), COPPICE_TR_NOOP("Maths"),
                                                                COPPICE_TR_NOOP("Vectors"),  COPPICE_TR_NOOP("Output")};
    return labels[static_cast<std::size_t>(category)];
}

const Socket* NodeType::input(std::string_view name) const {
    return socketNamed(inputs, name);
}

const Socket* NodeType::output(std::string_view name) const {
    return socketNamed(outputs, name);
}

const NodeSetting* NodeType::setting(std::string_view name) const {
    const auto found =
        std::ranges::find_if(settings, [name](const NodeSetting& each) { return each.info.key == name; });
    return found == settings.end() ? nullptr : &*found;
}

const NodeType* nodeTypeNamed(std::string_view key) {
    const std::span<const NodeType> types = nodeTypes();
    const auto found = std::ranges::find_if(types, [key](const NodeType& type) { return sameKey(type.key, key); });
    return found == types.end() ? nullptr : &*found;
}

const NodeType& typeOf(const RuleNode& node) {
    const NodeType* type = nodeTypeNamed(node.type);
    return type != nullptr ? *type : throw std::logic_error("unknown type of node: " + node.type);
}

RuleNode makeNode(const NodeType& type) {
    RuleNode node{.id = type.key, .type = type.key};
    for (const NodeSetting& setting : type.settings) {
        node.values.emplace(setting.info.key, setting.info.defaultValue);
    }
    if (type.hasCurve) {
        node.curve = {{{0, 0}, {-0.25F, 0}, {0.25F, 0}}, {{1, 1}, {0.75F, 1}, {1.25F, 1}}};
    }
    return node;
}

std::string titleOf(const RuleNode& node) {
    return node.label.empty() ? translate("coppice", typeOf(node).label) : node.label;
}

const Value& valueOf(const RuleNode& node, std::string_view key) {
    if (const auto found = node.values.find(key); found != node.values.end()) {
        return found->second;
    }
    const NodeSetting* setting = typeOf(node).setting(key);
    return setting != nullptr ? setting->info.defaultValue
                              : throw std::logic_error("unknown setting: " + std::string(key));
}

} // namespace coppice
