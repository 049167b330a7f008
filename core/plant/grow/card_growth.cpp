#include "core/plant/grow/card_growth.h"

#include "core/base/hot.h"
#include "core/base/prefetch.h"
#include "core/plant/grow/crown_envelope.h"
#include "core/plant/grow/light_samples.h"
#include "core/plant/grow/shade_response.h"
#include "core/plant/spec/material_mix.h"
#include "core/plant/spec/part_tree.h"

namespace coppice {
namespace {

/// What a bud draws from its stream, in this order.
struct CardChances {
    float size;
    float droop;
    float hardiness;
    Vec3 tilt;
    float roll;
    float own;
    Random rest;
};

CardChances chancesOf(const Bud& bud, const CardSpec& spec) {
    Random random(subKey(bud.key, 1));
    return {spec.size.at(bud.inZone, random.signedUnit()),
            spec.droop.at(bud.inZone, random.signedUnit()),
            random.unit(),
            random.inCube(),
            random.signedUnit(),
            random.unit(),
            random};
}

} // namespace

CardGrower::CardGrower(const PlantSpec& plant, std::uint32_t partIndex, const LightGrid& light)
    : m_part(plant.parts[partIndex]), m_partIndex(partIndex), m_light(light), m_twigLength(cardLengthOf(plant, m_part)),
      m_onBranches(levelOf(plant, m_part) > 2) {
    const CrownEnvelope crown(plant, seedFor(plant, m_part));
    m_crownMiddle = crown.axisAt(0.3F);
    m_sweep = crown.sweep();
}

void CardGrower::addInStyle(Random& random, std::vector<Card>& cards) const {
    const Card card = cards.back();
    const CardStyle style = m_part.cards.style;
    const int count = cardsIn(style);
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

void CardGrower::grow(std::span<const Bud> buds, std::vector<Card>& cards) const {
    for (std::size_t first = 0; first < buds.size(); first += lanes) {
        growSome({buds, first}, cards);
    }
}

COPPICE_HOT void CardGrower::growSome(const LaneItems<Bud>& buds, std::vector<Card>& cards) const {
    const CardSpec& spec = m_part.cards;
    std::array chances = inEachLane([&](std::size_t lane) { return chancesOf(buds[lane], spec); });
    const LaneItems<CardChances> chance(chances, 0);
    const Vec3s origin = buds.gather(&Bud::origin);
    const Vec3s aimed = buds.gather(&Bud::direction);
    const Floats room = m_onBranches ? sqrt(saturate(buds.gather(&Bud::parentLength) / (2.5F * m_twigLength))) : 1;
    Floats scale = chance.gather(&CardChances::size) * lerp(1, room, spec.fit);
    const Vec3s fromMiddle = origin - m_crownMiddle;
    const Vec3s outward = unitOr(Vec3s(fromMiddle.x, atLeast(fromMiddle.y, 0) * 0.5F, fromMiddle.z), up);
    Vec3s direction = aimed;
    if (spec.orientation == Orientation::Level) {
        direction = unitOr(direction * Vec3(1, 0.15F, 1), direction);
    } else if (spec.orientation != Orientation::Branch) {
        direction =
            unitOr(direction * 0.6F + (spec.orientation == Orientation::Upward ? Vec3s(up) : outward), direction);
    }
    const bool feelsLight = respondsToLight(m_part);
    std::array<float, lanes> light{};
    if (feelsLight) {
        const Vec3s atRest = origin / buds.gather([](const Bud& bud) { return bud.rest.scale; }) +
                             buds.gather([](const Bud& bud) { return bud.rest.shiftAtBase; });
        const LightSamples sample = m_light.sampleEach(atRest + direction * (scale * m_twigLength * 0.5F));
        light = byLane(sample.light);
        scale *= 1.0F - 0.2F * m_part.light.pruning * (1.0F - sample.light);
        direction = direction + towardLight(m_part.light, sample, m_light.cellSize());
    }
    // What hangs is cut short above the ground, where a stiffer twig would turn aside.
    const Floats droop = chance.gather(&CardChances::droop);
    const Floats hanging = smoothStep(1, 2, droop);
    scale = lerp(scale, atMost(scale, 0.85F * origin.y / m_twigLength), hanging);
    direction = noSteeperThan(unitOr(direction - Vec3s(up) * droop + m_sweep * 0.7F, aimed),
                              -lerp(0.6F, 1, hanging) * origin.y / (scale * m_twigLength));

    const Vec3s wanted = lerp(Vec3s(up), outward, spec.faceOut) + chance.gather(&CardChances::tilt) * 0.15F;
    const Floats roll = chance.gather(&CardChances::roll) * spec.roll * (pi / 2);
    const Vec3ByLane facings(turnedAbout(direction, perpendicular(wanted, direction), onCircle(roll)));
    const Vec3ByLane directions(direction);
    const std::array scales = byLane(scale);
    for (std::size_t lane = 0; lane < buds.count(); ++lane) {
        const Bud& bud = buds[lane];
        if (scales[lane] < 0.005F ||
            (feelsLight && !bud.leads && starves(m_part.light, light[lane], chances[lane].hardiness))) {
            continue;
        }
        Random& random = chances[lane].rest;
        prefetchForAppending(cards);
        Card& card = cards.emplace_back(bud.origin, directions[lane], facings[lane], scales[lane], chances[lane].own,
                                        bud.onParent, bud.parent, m_partIndex);
        card.arch = spec.arch.value > 0 ? radians(spec.arch.at(bud.inZone, random.signedUnit())) : 0;
        card.rides = m_part.attach.pattern == Pattern::Tip && bud.parent != noBranch;
        if (cardsIn(spec.style) > 1) {
            addInStyle(random, cards);
        }
    }
}

} // namespace coppice
