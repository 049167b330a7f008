#include "core/plant/card_growth.h"

#include "core/plant/part_tree.h"
#include "core/plant/shade_response.h"

namespace coppice {

CardGrower::CardGrower(const PlantSpec& plant, std::uint32_t partIndex, const LightGrid& light)
    : m_part(plant.parts[partIndex]), m_partIndex(partIndex), m_light(light), m_twigLength(plant.cardLength()),
      m_crownMiddle(plant.height * lerp(plant.crown.base, 1.0F, 0.3F)), m_onBranches(levelOf(plant, m_part) > 2) {}

void CardGrower::grow(const Bud& bud, std::vector<Card>& cards) const {
    const CardSpec& spec = m_part.cards;
    Random random(subKey(bud.key, 1));
    const float room = !m_onBranches ? 1 : std::sqrt(saturate(bud.parentLength / (2.5F * m_twigLength)));
    float scale = spec.size.at(bud.inZone, random.signedUnit()) * lerp(1.0F, room, spec.fit);
    const float droop = spec.droop.at(bud.inZone, random.signedUnit());
    const float hardiness = random.unit();
    const float length = scale * m_twigLength;
    Vec3 direction = bud.direction;
    if (respondsToLight(m_part)) {
        const LightGrid::Sample sample = m_light.sample(bud.origin + direction * (length / 2));
        if (!bud.leads && starves(m_part.light, sample.light, hardiness)) {
            return;
        }
        scale *= 1 - 0.2F * m_part.light.pruning * (1 - sample.light);
        direction += towardLight(m_part.light, sample, m_light.cellSize());
    }
    if (scale < 0.005F) {
        return;
    }
    direction = noSteeperThan(unitOr(direction - up * droop, bud.direction), -0.6F * bud.origin.y / length);

    const Vec3 outward = unitOr({bud.origin.x, std::max(bud.origin.y - m_crownMiddle, 0.0F) / 2, bud.origin.z}, up);
    const Vec3 wanted = lerp(up, outward, spec.faceOut) + random.inCube() * 0.15F;
    const Vec3 upright = perpendicular(wanted, direction);
    const float roll = random.signedUnit() * spec.roll * (pi / 2);
    const Vec3 facing = turnedAbout(direction, upright, onCircle(roll));
    cards.push_back({bud.origin, direction, facing, scale, random.unit(), bud.onParent, bud.parent, m_partIndex});
}

} // namespace coppice
