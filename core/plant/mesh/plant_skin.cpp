#include "core/plant/mesh/plant_skin.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/plant/grow/grow.h"
#include "core/plant/mesh/bark_mix.h"
#include "core/plant/mesh/crop_mesher.h"
#include "core/plant/mesh/foliage_mesher.h"
#include "core/plant/mesh/wind_weights.h"
#include "core/plant/mesh/wood_mesher.h"
#include "core/plant/spec/part_tree.h"

namespace coppice {
namespace {

constexpr int occlusionCells = 16000;

/// The light among the cards as they really stand.
LightGrid crownLight(const PlantSpec& plant, const Skeleton& skeleton, std::span<const std::uint32_t> cards,
                     ShapesByFoliage shapes) {
    std::array<float, limits::materials> lengths{};
    std::ranges::transform(plant.foliages, lengths.begin(), &FoliageMaterial::cardLength);
    const auto middleOf = [&lengths](const Card& card) {
        return card.anchor + card.direction * (0.6F * card.scale * lengths[card.foliage]);
    };
    Bounds bounds;
    bounds.add(Vec3(0));
    for (const std::uint32_t index : cards) {
        bounds.add(middleOf(skeleton.cards[index]));
    }
    LightGrid light(bounds, occlusionCells);
    for (const std::uint32_t index : cards) {
        const Card& card = skeleton.cards[index];
        light.addFoliage(middleOf(card), shapeOf(card, shapes).leafArea * square(card.scale));
    }
    light.illuminate();
    return light;
}

/// The indices of the branches or cards whose part is shown with `skin`.
template <class Item>
std::vector<std::uint32_t> shownItems(const PlantSpec& plant, const std::vector<Item>& items, Skin skin) {
    std::vector<std::uint8_t> shown;
    shown.reserve(plant.parts.size());
    for (const Part& part : plant.parts) {
        shown.push_back(part.skin == skin && isShown(plant, part) ? 1 : 0);
    }
    std::vector<std::uint32_t> indices;
    indices.reserve(items.size());
    for (std::uint32_t i = 0; i < items.size(); ++i) {
        if (shown[items[i].part] != 0) {
            indices.push_back(i);
        }
    }
    return indices;
}

Error tooManyToSkin() {
    return tooManyTriangles(translate("coppice", "lower the density, the roundness or the card corners"));
}

} // namespace

Status addSkin(const PlantSpec& plant, const CardShapes& shapes, const CancelToken& cancel, PlantMesh& mesh) {
    const Skeleton& skeleton = mesh.skeleton;
    const std::vector<std::uint32_t> branches = shownItems(plant, skeleton.branches, Skin::Wood);
    const std::vector<std::uint32_t> cards = shownItems(plant, skeleton.cards, Skin::Cards);
    const std::vector<std::uint32_t> blooming = cardsInBloom(plant, shapes.flowers, skeleton, cards);
    const std::size_t otherThanWood = mesh.instanceTriangles + countFoliageTriangles(skeleton, cards, shapes.leaves) +
                                      countFoliageTriangles(skeleton, blooming, shapes.flowers) +
                                      estimateFruitTriangles(plant, skeleton, cards);
    if (otherThanWood > limits::triangles) {
        return tooManyToSkin();
    }
    // The leaves of youth come last, and must not shade the mature crown.
    const auto youth =
        std::ranges::partition_point(cards, [&](std::uint32_t index) { return skeleton.cards[index].shed == never; });
    const LightGrid light = crownLight(plant, skeleton, {cards.begin(), youth}, shapes.leaves);
    const std::vector<Limb> limbs = limbsOf(skeleton);
    const MesherInput input{plant, skeleton, light, limbs, cancel};
    if (!woodFitsIn(limits::triangles - otherThanWood, input, branches)) {
        return tooManyToSkin();
    }
    mesh.wood = meshWood(input, branches);
    mesh.foliage = meshFoliage(input, cards, shapes.leaves);
    mesh.flowers = meshFlowers(input, blooming, shapes.flowers);
    mesh.fruit = meshFruit(input, {cards.begin(), youth});
    if (cancel.isCancelled()) {
        return Error::cancelled();
    }
    addWindWeights(mesh.fruit, limbs);
    mesh.barks = BarkMix::of(plant, skeleton, mesh.wood);
    return {};
}

} // namespace coppice
