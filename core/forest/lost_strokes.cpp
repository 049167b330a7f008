#include "core/forest/lost_strokes.h"

#include "core/base/text.h"
#include "core/forest/rules/catalogue.h"

namespace coppice {
namespace {

std::set<std::string> lostNamesOf(const ForestSpec& forest) {
    std::set<std::string> names;
    for (const Stroke& stroke : forest.strokes) {
        if (stroke.brush == Brush::Density) {
            names.insert(stroke.layer);
        }
    }
    for (const ForestLayer& layer : forest.layers) {
        names.erase(layer.name);
        for (const RuleNode& node : layer.rules.nodes) {
            if (typeOf(node).kind == NodeKind::PaintedMask) {
                names.erase(settingOf<std::string>(node, "mask"));
            }
        }
    }
    std::ranges::for_each(forest.biomes, [&](const BiomeLink& link) { names.erase(link.name); });
    return names;
}

} // namespace

std::vector<std::string> describeLostStrokes(const ForestSpec& forest) {
    std::vector<std::string> messages;
    for (const std::string& name : lostNamesOf(forest)) {
        messages.push_back(fill(translate("coppice", "strokes paint %1, which is neither a layer nor a painted mask; "
                                                     "give one that name, or clear the lost strokes"),
                                {inQuotes(name)}));
    }
    return messages;
}

void clearLostStrokes(ForestSpec& forest) {
    std::erase_if(forest.strokes, [lost = lostNamesOf(forest)](const Stroke& stroke) {
        return stroke.brush == Brush::Density && lost.contains(stroke.layer);
    });
}

} // namespace coppice
