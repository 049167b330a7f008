#include "core/build/mask_images.h"

#include "core/forest/biomes.h"
#include "core/forest/rules/catalogue.h"
#include "core/formats/images/image_files.h"
#include "core/project/terrain/terrain_files.h"

namespace coppice {

decltype(RuleSources::images) MaskImages::of(const ForestSpec& forest, std::vector<std::string>& warnings) {
    std::map<MaskKey, Mask> used;
    decltype(RuleSources::images) images;
    for (const ForestLayer& layer : forest.layers) {
        for (const RuleNode& node : layer.rules.nodes) {
            if (typeOf(node).kind == NodeKind::ImageMask) {
                used.try_emplace({settingOf<std::string>(node, "image"), settingOf<int>(node, "flip"),
                                  settingOf<int>(node, "channel")});
            }
        }
    }
    for (const BiomeLink& link : forest.biomes) {
        if (!link.mask.empty()) {
            used.try_emplace(maskKeyOf(link));
        }
    }
    for (auto& [key, mask] : used) {
        const auto& [path, flip, channel] = key;
        const std::string stamp = fileStamp(path);
        const ImageOrientation orientation = orientationOf(forest.terrain, static_cast<ImageFlip>(flip));
        mask = m_masks[key];
        if (!mask.image || mask.stamp != stamp || mask.orientation != orientation) {
            Result<Grid<std::uint8_t>> read =
                readMask(QString::fromStdString(path), static_cast<MaskChannel>(channel), orientation);
            mask = {stamp, orientation, read ? std::make_shared<const Grid<std::uint8_t>>(std::move(*read)) : nullptr};
            if (!read && !path.empty()) {
                warnings.push_back(read.error().message);
            }
        }
        if (mask.image) {
            images[key] = mask.image;
        }
    }
    m_masks = std::move(used);
    return images;
}

} // namespace coppice
