#include "core/base/text.h"
#include "core/forest/rules/operation.h"
#include "core/terrain/map_noise.h"

#include <array>

namespace coppice {
namespace {

[[gnu::flatten]] void fillWithNoise(const RuleBatch& batch, std::uint64_t key, float size, int detail) {
    const std::span sums(batch.out(0), batch.size());
    std::ranges::fill(sums, 0.0F);
    float power = 0;
    float weight = 1;
    for (int octave = 0; octave < detail; ++octave) {
        MapNoise noise(key + static_cast<std::uint64_t>(octave));
        const float scale = 1 / size / weight;
        for (std::size_t i = 0; i < sums.size(); ++i) {
            sums[i] += weight * noise.at(batch.place(i) * scale).x;
        }
        power += weight * weight;
        weight /= 2;
    }
    for (float& sum : sums) {
        sum = saturate(0.5F + 0.5F * sum / std::sqrt(power));
    }
}

/// The cell's number, and the distances to its centre and its edge.
std::array<float, 3> cellAt(std::uint64_t key, Vec2 place, float size) {
    const Vec2 scaled = place / size;
    const glm::ivec2 home(floorToInt(scaled.x), floorToInt(scaled.y));
    std::array<Vec2, 25> offsets{};
    std::size_t nearest = 0;
    std::uint32_t bits = 0;
    for (int i = 0; i < 25; ++i) {
        const glm::ivec2 cell = home + glm::ivec2(i % 5 - 2, i / 5 - 2);
        const CellChance chance = chanceOfCell(key, cell.x, cell.y);
        offsets[i] = Vec2(cell) - scaled + chance.point;
        if (glm::dot(offsets[i], offsets[i]) <= glm::dot(offsets[nearest], offsets[nearest])) {
            nearest = i;
            bits = chance.bits;
        }
    }
    float edge = 2;
    for (const Vec2 other : offsets) {
        if (other != offsets[nearest]) {
            edge = std::min(edge, glm::dot(other + offsets[nearest], glm::normalize(other - offsets[nearest])) / 2);
        }
    }
    return {static_cast<float>(bits >> 8U) * 0x1p-24F, glm::length(offsets[nearest]) * size, edge * size};
}

Operation imageMask(const RuleNode& node, const RuleContext& context) {
    const auto& path = settingOf<std::string>(node, "image");
    const auto found =
        context.sources.images.find({path, settingOf<int>(node, "flip"), settingOf<int>(node, "channel")});
    if (found == context.sources.images.end()) {
        context.lack(node, path.empty() ? translate("coppice", "it has no image, and gives 0; choose one")
                                        : fill(translate("coppice",
                                                         "the image %1 cannot be read, so it gives 0; choose another"),
                                               {path}));
        return forEachSite([](const RuleBatch&, std::size_t) { return 0.0F; });
    }
    return forEachSite([image = found->second, size = context.terrain.size()](const RuleBatch& batch, std::size_t i) {
        return maskAt(*image, size, batch.place(i));
    });
}

} // namespace

Operation patternOperation(const RuleNode& node, const RuleContext& context, Reach& reach) {
    const auto keyUnder = [&](const std::string& name) {
        return subKey(subKey(keyOfText(name), static_cast<std::uint64_t>(context.forest.seed)),
                      static_cast<std::uint64_t>(settingOf<int>(node, "seed")));
    };
    switch (typeOf(node).kind) {
    case NodeKind::Random:
        return forEachSite([key = keyUnder(node.id)](const RuleBatch& batch, std::size_t i) {
            return Random(batch.sites.candidates[i].key ^ key).unit();
        });
    case NodeKind::Noise:
        return [key = keyUnder("noise"), size = settingOf<float>(node, "size"),
                detail = settingOf<int>(node, "detail")](const RuleBatch& batch) {
            fillWithNoise(batch, key, size, detail);
        };
    case NodeKind::Cells:
        return forEachSite([key = keyUnder("cells"), size = settingOf<float>(node, "size")](
                               const RuleBatch& batch, std::size_t i) { return cellAt(key, batch.place(i), size); });
    case NodeKind::PaintedMask: {
        const std::string& mask = *reach.masks.insert(settingOf<std::string>(node, "mask")).first;
        return forEachSite(
            [paint = std::make_shared<const PaintedDensity>(context.forest.strokes, mask, context.terrain.size(),
                                                            settingOf<float>(node, "unpainted"), context.cancel)](
                const RuleBatch& batch, std::size_t i) { return paint->at(batch.place(i)); });
    }
    default:
        return imageMask(node, context);
    }
}

} // namespace coppice
