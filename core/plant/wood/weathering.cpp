#include "core/plant/wood/weathering.h"

#include "core/base/space_noise.h"
#include "core/plant/grow/branch_ids.h"
#include "core/plant/wood/scars.h"

namespace coppice {

float Weathering::Stroke::weightAt(const Vec3& position) const {
    float nearest = never;
    if (position == glm::clamp(position, bounds.low, bounds.high)) {
        for (const Drip& dab : dabs) {
            nearest = std::min(nearest, glm::dot(position - dab.position, position - dab.position) / square(dab.width));
        }
    }
    return smoothStep(1.5F, 0.5F, std::sqrt(std::min(nearest, 4.0F)));
}

Weathering::Weathering(const PlantSpec& plant, const Skeleton& skeleton, std::span<const Drip> drips, float trunkRadius,
                       const Vec3& barkColor)
    : m_spec(plant.weathering), m_drips(drips),
      m_key(subKey(keyOfText("weathering"), static_cast<std::uint64_t>(plant.seed))),
      m_scale(std::clamp(trunkRadius, 0.01F, 0.5F)), m_detailHeight(plant.wood.detailHeight),
      m_damp(sine(radians(m_spec.bearing)), 0, cosine(radians(m_spec.bearing))),
      m_mossTint(m_spec.mossColor.linear() / barkColor), m_hasCover(m_spec.moss + m_spec.lichen > 0) {
    m_mossTint /= std::max({m_mossTint.r, m_mossTint.g, m_mossTint.b, 1.0F});
    for (const HandEdit& edit : plant.edits) {
        const std::uint32_t branch =
            edit.tool == HandTool::Paint && edit.isOn ? findBranch(plant, skeleton, edit.branch) : noBranch;
        if (branch == noBranch || skeleton.branches[branch].length <= 0) {
            continue;
        }
        Stroke& stroke = m_strokes.emplace_back(Stroke{edit.paint});
        for (const Vec3& dab : edit.stroke) {
            if (const float along = dab.x / skeleton.branches[branch].kept; along <= 1) {
                const Drip& own = stroke.dabs.emplace_back(
                    Drip{barkPointOf(plant, skeleton, branch, saturate(along), dab.y * fullTurn).position,
                         std::max(dab.z * edit.factor * plant.age, 1e-4F)});
                stroke.bounds.add({own.position - 1.5F * own.width, own.position + 1.5F * own.width});
            }
        }
        m_hasCover = m_hasCover || edit.paint == WoodPaint::Moss || edit.paint == WoodPaint::Lichen;
    }
}

Weathering::Cover Weathering::coverAt(const Vec3& position, const Vec3& normal, float sky) const {
    if (!m_hasCover) {
        return {};
    }
    const float damp = m_spec.byCompass * (glm::dot(normal, m_damp) - 0.3F);
    const float slope = m_spec.bySlope * (normal.y > 0 ? 0.95F * normal.y : 0.6F * normal.y);
    const float shade = m_spec.byShade * (0.45F - sky);
    const float high = smoothStep(0, 1.6F * m_spec.height, position.y);
    // An amount of 0 has none even in the best place.
    const auto bias = [](float amount) { return 1.5F * amount - 0.75F - 3 * smoothStep(0.1F, 0, amount); };
    Cover cover{bias(m_spec.moss) + 0.75F * damp + slope + shade + 0.35F - 0.8F * high,
                bias(m_spec.lichen) - 0.4F * damp + 0.4F * slope - shade - 0.3F + 0.35F * high};
    // Higher up the triangles are large, and a patch would show their edges.
    cover.lichen -= 2 * smoothStep(1.5F, 3, position.y / m_detailHeight);
    for (const Stroke& stroke : m_strokes) {
        if (const float weight = stroke.weightAt(position); weight > 0 && stroke.paint != WoodPaint::Stain) {
            cover.moss = lerp(std::max(cover.moss, -0.8F), stroke.paint == WoodPaint::Moss ? 0.8F : -0.8F, weight);
            cover.lichen =
                lerp(std::max(cover.lichen, -0.8F), stroke.paint == WoodPaint::Lichen ? 0.8F : -0.8F, weight);
        }
    }
    if (std::max(cover.moss, cover.lichen) > -1) {
        const Vec3 place = position * Vec3(1, 0.7F, 1) / m_scale;
        const Vec3 large = spaceNoise(m_key, place * 1.1F);
        const Vec3 middling = spaceNoise(m_key + 1, place * 3.4F);
        const Vec3 fine = spaceNoise(m_key + 2, place * 10.0F);
        cover.moss += 0.34F * large.x + 0.24F * middling.x + 0.15F * fine.x;
        cover.lichen += 0.25F * large.y + 0.45F * middling.y + 0.22F * fine.y;
    }
    return cover;
}

Vec3 Weathering::dirtAt(const Vec3& position, const Vec3& normal) const {
    float stain = 0;
    for (const Drip& drip : m_spec.stains > 0 ? m_drips : std::span<const Drip>()) {
        const Vec3 offset = position - drip.position;
        if (const float below = -offset.y / (7 * drip.width);
            below > -0.1F && below < 1 && square(offset.x) + square(offset.z) < 4 * square(drip.width)) {
            const float aside = glm::length(Vec2(offset.x, offset.z)) / (drip.width * (1 + 0.6F * below));
            stain = std::max(stain, m_spec.stains * smoothStep(1.2F, 0.3F, aside) * smoothStep(-0.1F, 0.02F, below) *
                                        (1 - square(below)));
        }
    }
    for (const Stroke& stroke : m_strokes) {
        if (stroke.paint == WoodPaint::Stain || stroke.paint == WoodPaint::Clean) {
            stain = lerp(stain, stroke.paint == WoodPaint::Stain ? 0.9F : 0.0F, stroke.weightAt(position));
        }
    }
    const float reach = 1.1F * m_scale + 0.1F;
    if (stain == 0 && (m_spec.wetFoot == 0 || position.y > 2 * reach)) {
        return Vec3(1);
    }
    const Vec3 streaks = spaceNoise(m_key + 3, position * Vec3(7, 0.7F, 7) / m_scale);
    const float wet =
        m_spec.wetFoot *
        smoothStep(1.3F, 0.5F, position.y / (reach * (1 + 0.35F * streaks.y + 0.3F * glm::dot(normal, m_damp))));
    return lerp(Vec3(1), Vec3(0.26F, 0.25F, 0.22F), saturate(std::max(stain * (0.85F + 0.6F * streaks.x), wet)));
}

} // namespace coppice
