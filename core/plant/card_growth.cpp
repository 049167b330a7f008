#include "core/plant/card_growth.h"

#include "core/plant/crown_envelope.h"
#include "core/plant/part_tree.h"
#include "core/plant/shade_response.h"

namespace coppice {

CardGrower::CardGrower(const PlantSpec& plant, std::uint32_t partIndex, const LightGrid& light)
    : m_part(plant.parts[partIndex]), m_partIndex(partIndex), m_light(light), m_twigLength(plant.cardLength()),
      m_onBranches(levelOf(plant, m_part) > 2) {
    const CrownEnvelope crown(plant, seedFor(plant, m_part));
    m_crownMiddle = crown.axisAt(0.3F);
    m_sweep = crown.sweep();
}

void CardGrower::addInStyle(const Card& card, Random& random, std::vector<Card>& cards) const {
    const CardStyle style = m_part.cards.style;
    const int count = cardsIn(style);
    cards.push_back(card);
    for (int i = 1; i < count; ++i) {
        Card& next = cards.emplace_back(card);
        next.random = random.unit();
        if (style == CardStyle::Crossed || style == CardStyle::Star) {
            next.facing = turnedAbout(card.direction, card.facing,
                                      onCircle(pi * static_cast<float>(i) / static_cast<float>(count)));
        } else {
            const float azimuth =
                fullTurn * (static_cast<float>(i) + 0.4F * random.unit()) / static_cast<float>(count - 1);
            next.direction =
                tilted(card.direction, card.facing, radians(style == CardStyle::Ball ? 80.0F : 42.0F), azimuth);
            next.facing = perpendicular(card.direction + random.inCube() * 0.7F, next.direction);
        }
    }
}

void CardGrower::grow(const Bud& bud, std::vector<Card>& cards) const {
    const CardSpec& spec = m_part.cards;
    Random random(subKey(bud.key, 1));
    const float room = !m_onBranches ? 1 : std::sqrt(saturate(bud.parentLength / (2.5F * m_twigLength)));
    float scale = spec.size.at(bud.inZone, random.signedUnit()) * lerp(1.0F, room, spec.fit);
    const float droop = spec.droop.at(bud.inZone, random.signedUnit());
    const float hardiness = random.unit();
    const float length = scale * m_twigLength;
    const Vec3 fromMiddle = bud.origin - m_crownMiddle;
    const Vec3 outward = unitOr({fromMiddle.x, std::max(fromMiddle.y, 0.0F) / 2, fromMiddle.z}, up);
    Vec3 direction = bud.direction;
    if (spec.orientation == Orientation::Level) {
        direction = unitOr(direction * Vec3(1, 0.15F, 1), direction);
    } else if (spec.orientation != Orientation::Branch) {
        direction = unitOr(direction * 0.6F + (spec.orientation == Orientation::Upward ? up : outward), direction);
    }
    if (respondsToLight(m_part)) {
        const LightGrid::Sample sample = m_light.sample(bud.rest.of(bud.origin) + direction * (length / 2));
        if (!bud.leads && starves(m_part.light, sample.light, hardiness)) {
            return;
        }
        scale *= 1 - 0.2F * m_part.light.pruning * (1 - sample.light);
        direction += towardLight(m_part.light, sample, m_light.cellSize());
    }
    // What hangs is cut short above the ground, where a stiffer twig would turn aside.
    const float hanging = smoothStep(1, 2, droop);
    scale = lerp(scale, std::min(scale, 0.85F * bud.origin.y / m_twigLength), hanging);
    if (scale < 0.005F) {
        return;
    }
    direction = noSteeperThan(unitOr(direction - up * droop + m_sweep * 0.7F, bud.direction),
                              -lerp(0.6F, 1.0F, hanging) * bud.origin.y / (scale * m_twigLength));

    const Vec3 wanted = lerp(up, outward, spec.faceOut) + random.inCube() * 0.15F;
    const Vec3 upright = perpendicular(wanted, direction);
    const float roll = random.signedUnit() * spec.roll * (pi / 2);
    const Vec3 facing = turnedAbout(direction, upright, onCircle(roll));
    Card card{bud.origin, direction, facing, scale, random.unit(), bud.onParent, bud.parent, m_partIndex};
    card.arch = spec.arch.value > 0 ? radians(spec.arch.at(bud.inZone, random.signedUnit())) : 0;
    card.rides = m_part.attach.pattern == Pattern::Tip && bud.parent != noBranch;
    addInStyle(card, random, cards);
}

} // namespace coppice
