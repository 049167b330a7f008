#include "core/plant/grow/true_sizes.h"

#include "core/plant/grow/pipe_model.h"

namespace coppice {

TrueSizes trueSizesOf(const PlantSpec& plant, const Skeleton& skeleton) {
    const bool hasTrunk =
        std::ranges::any_of(plant.parts, [](const Part& part) { return part.onGround() && part.skin == Skin::Wood; });
    TrueSizes sizes{.trunkDiameter = hasTrunk ? stemDiameter(plant, skeleton) : 0};
    std::vector<float> heights;
    for (const Card& card : skeleton.cards) {
        if (card.scale > 0) {
            heights.push_back(card.anchor.y);
            sizes.leafLength += card.scale * plant.foliages[card.foliage].leaf.length;
        }
    }
    if (!heights.empty()) {
        const auto low = heights.begin() + std::ssize(heights) / 50;
        std::ranges::nth_element(heights, low);
        sizes.crownBase = *low;
        sizes.leafLength /= static_cast<float>(heights.size());
    }
    return sizes;
}

} // namespace coppice
