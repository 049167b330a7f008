#include "core/project/forests/forest_merge.h"

#include "core/base/try.h"
#include "core/forest/corrections.h"
#include "core/forest/renaming.h"
#include "core/formats/yaml_merge.h"
#include "core/project/forests/forest_format.h"

namespace coppice {
namespace {

template <class Item>
Status renameRivals(std::vector<Item> ForestSpec::*list, Status (*rename)(ForestSpec&, std::size_t, const std::string&),
                    const ForestSpec& base, const ForestSpec& ours, ForestSpec& theirs) {
    for (std::size_t i = 0; i < (theirs.*list).size(); ++i) {
        const Item& item = (theirs.*list)[i];
        const auto isNamedSo = [&](const Item& other) { return sameKey(other.name, item.name); };
        const auto rival = std::ranges::find_if(ours.*list, isNamedSo);
        if (rival != (ours.*list).end() && *rival != item && std::ranges::none_of(base.*list, isNamedSo)) {
            TRY(rename(theirs, i,
                       freeName(item.name, namesIn(ours.*list, theirs.*list, theirs.layers, theirs.biomes))));
        }
    }
    return {};
}

/// Strokes and beds know a ground by its number, which must still be its own once our new ones come before it.
void makeRoomForGrounds(const ForestSpec& base, const ForestSpec& ours, ForestSpec& theirs) {
    const auto old = std::ssize(base.grounds);
    if (std::ssize(ours.grounds) <= old || std::ssize(theirs.grounds) <= old || ours.grounds == theirs.grounds) {
        return;
    }
    for (auto i = static_cast<std::size_t>(old); i < theirs.grounds.size(); ++i) {
        renameGround(theirs, i, freeName(theirs.grounds[i].name, namesIn(ours.grounds)));
    }
    renumberGrounds(theirs, [&](int ground) {
        return ground < old ? ground : ground + static_cast<int>(std::ssize(ours.grounds) - old);
    });
}

Result<std::shared_ptr<const YamlNode>> treeOf(ForestSpec forest) {
    forest.comments = {};
    return parseYaml(formatForest(forest), forest.name, {}, forestFileValues);
}

/// Ours, with those that they wrote and less those that they struck out.
Comments mergedComments(const Comments& base, Comments ours, const Comments& theirs) {
    const auto has = [](const Comments& comments, const Comment& comment) {
        return std::ranges::count(comments.all, comment.text, &Comment::text) > 0;
    };
    std::erase_if(ours.all, [&](const Comment& comment) { return has(base, comment) && !has(theirs, comment); });
    for (const Comment& comment : theirs.all) {
        if (!has(base, comment) && !has(ours, comment)) {
            ours.all.push_back(comment);
        }
    }
    return ours;
}

} // namespace

Result<ForestSpec> mergeForests(const ForestSpec& base, const ForestSpec& ours, ForestSpec theirs) {
    TRY(renameRivals(&ForestSpec::layers, renameLayer, base, ours, theirs));
    TRY(renameRivals(&ForestSpec::biomes, renameBiome, base, ours, theirs));
    TRY(renameRivals(&ForestSpec::roads, renameRoad, base, ours, theirs));
    TRY(renameRivals(&ForestSpec::rivers, renameRiver, base, ours, theirs));
    TRY(renameRivals(&ForestSpec::areas, renameArea, base, ours, theirs));
    makeRoomForGrounds(base, ours, theirs);
    const std::array trees{treeOf(base), treeOf(ours), treeOf(theirs)};
    for (const auto& tree : trees) {
        TRY(tree);
    }
    std::vector<std::string> conflicts;
    const std::string text =
        mergeYaml(**trees[0], **trees[1], **trees[2],
                  {"grounds", "variations", "frames", "things", "strokes", "corrections"}, conflicts);
    Result<ForestSpec> merged = parseForest(text, translate("coppice", "the merged forest"));
    for (std::size_t i = 0; merged && i < merged->corrections.size(); ++i) {
        if (findCorrection(*merged, merged->corrections[i]) != i) {
            conflicts.push_back("corrections." + std::to_string(i));
        }
    }
    if (!conflicts.empty()) {
        conflicts.resize(std::min<std::size_t>(conflicts.size(), 20));
        return Error::badInput(
            fill(translate("coppice", "both sides changed %1; make them agree on one side, and merge again"),
                 {join(conflicts)}));
    }
    TRY(merged);
    merged->comments = mergedComments(base.comments, ours.comments, theirs.comments);
    return merged;
}

} // namespace coppice
