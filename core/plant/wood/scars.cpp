#include "core/plant/wood/scars.h"

#include "core/base/random.h"
#include "core/plant/grow/branch_ids.h"

namespace coppice {
namespace {

/// The best of a few tries: low on thick wood, and clear of forks and of the scars so far.
std::optional<Scar> scatteredScar(const PlantSpec& plant, const Skeleton& skeleton, const StoutWood& wood,
                                  ScarKind kind, std::uint64_t key, std::vector<Drip>& taken) {
    Random random(key);
    const float trunk = wood.limbs[0].placeAt(0).axis.radius;
    const bool needsTrunk = kind == ScarKind::Hollow || kind == ScarKind::Split;
    std::optional<Scar> best;
    Drip bestPlace{};
    float most = -never;
    for (int attempt = 0; attempt < 24 && most < 0; ++attempt) {
        const float pick = random.unit();
        const StoutLimb& limb =
            wood.limbs[needsTrunk || random.unit() < 0.55F
                           ? 0
                           : static_cast<std::size_t>(square(pick) * static_cast<float>(wood.limbs.size()))];
        const float reach = std::min(plant.scars.reach * plant.height * plant.age, limb.length());
        const StoutLimb::Place place =
            limb.placeAt(lerp(std::min(1.2F * trunk, 0.5F * reach), reach, std::pow(random.unit(), 1.4F)));
        Scar scar{kind, place.branch, place.distance / skeleton.branches[place.branch].length,
                  random.signedUnit() * pi};
        scar.size = plant.scars.size * random.between(0.7F, 1.25F);
        scar.stretch = random.between(0.8F, 1.25F);
        scar.key = key;
        const Drip own{barkPointOf(plant, skeleton, scar.branch, scar.along, scar.turn).position,
                       scar.radiiOn(place.axis.radius).x};
        if (skeleton.branches[place.branch].clings || own.position.y > plant.scars.reach * plant.height + trunk ||
            place.axis.radius < 0.25F * trunk) {
            continue;
        }
        float room = never;
        for (const Drip& other : taken) {
            room = std::min(room, glm::distance(own.position, other.position) - 1.6F * (own.width + other.width));
        }
        const float clearance = std::max(1.3F * own.width, scar.radiiOn(place.axis.radius).y);
        for (const StoutLimb& other : wood.limbs) { // It may lie inside another limb, or run up onto its saddle.
            const bool isStem = &other == &wood.limbs[0];
            const float saddle = isStem ? 0 : other.placeAt(0).axis.radius;
            room = &other == &limb ? room
                                   : std::min(room, other.gapTo(own.position, 0, isStem ? reach + trunk : 4 * trunk) -
                                                        clearance - saddle);
        }
        if (room > most) {
            std::tie(most, best, bestPlace) = std::tie(room, scar, own);
        }
    }
    taken.insert(taken.end(), best ? 1 : 0, bestPlace);
    return best;
}

} // namespace

Vec2 Scar::radiiOn(float radius) const {
    constexpr std::array<Vec2, 7> usual{
        {{0.24F, 0.3F}, {0.26F, 0.26F}, {0.5F, 0.56F}, {0.11F, 1.7F}, {0.4F, 0.72F}, {0.5F, 1.1F}, {0.3F, 0.5F}}};
    const Vec2 own = usual[static_cast<std::size_t>(kind)] * (size * radius);
    return {std::min(own.x, (kind == ScarKind::Hollow ? 0.75F : 1.6F) * radius), own.y * stretch};
}

WoodSurface::Point barkPointOf(const PlantSpec& plant, const Skeleton& skeleton, std::uint32_t branch, float along,
                               float turn) {
    const WoodSurface surface(plant.wood, skeleton, branch);
    const float distance = along * skeleton.branches[branch].length;
    const Node axis = surface.axisAt(distance);
    return surface.pointAt(axis, distance, turnedAbout(axis.tangent, axis.side, onCircle(turn)));
}

std::optional<Scar> scarOf(const PlantSpec& plant, const Skeleton& skeleton, const HandEdit& edit) {
    const std::uint32_t branch =
        edit.tool == HandTool::Scar && edit.isOn ? findBranch(plant, skeleton, edit.branch) : noBranch;
    if (branch == noBranch || edit.at > skeleton.branches[branch].kept || skeleton.branches[branch].length <= 0) {
        return std::nullopt;
    }
    return Scar{edit.scar,
                branch,
                edit.at / skeleton.branches[branch].kept,
                radians(edit.turn),
                edit.factor,
                edit.stretch,
                subKey(keyOfText("scar"), static_cast<std::uint64_t>(edit.seed))};
}

std::vector<Scar> scarsOf(const PlantSpec& plant, const Skeleton& skeleton, const StoutWood& wood) {
    std::vector<Scar> scars;
    const ScarSpec& spec = plant.scars;
    const std::array counts{spec.knots, spec.eyes, spec.burls, spec.splits, spec.hollows, spec.peels, spec.fungi};
    std::vector<Drip> taken;
    const std::uint64_t key = subKey(static_cast<std::uint64_t>(plant.seed), static_cast<std::uint64_t>(spec.seed));
    using enum ScarKind;
    for (const ScarKind kind : {Hollow, Burl, Peel, Split, Knot, Eye, Fungus}) { // The largest choose first.
        const int count = roundToInt(static_cast<float>(counts[static_cast<std::size_t>(kind)]) * square(plant.age));
        for (int i = 0; i < count && !wood.limbs.empty(); ++i) {
            if (const auto scar = scatteredScar(plant, skeleton, wood, kind,
                                                subKey(subKey(key, static_cast<std::uint64_t>(kind)), i), taken)) {
                scars.push_back(*scar);
            }
        }
    }
    const auto placeOf = [&](const Scar& scar) {
        return Drip{barkPointOf(plant, skeleton, scar.branch, scar.along, scar.turn).position,
                    scar.radiiOn(sampleAxis(skeleton.nodesOf(skeleton.branches[scar.branch]), scar.along).radius).x};
    };
    std::vector<Scar> byHand;
    for (const HandEdit& edit : plant.edits) {
        if (const std::optional<Scar> scar = scarOf(plant, skeleton, edit);
            scar && wood.limbOf(scar->branch) != nullptr) {
            byHand.push_back(*scar);
            // What is in its way goes, and the rest stay where they are.
            std::erase_if(scars, [own = placeOf(*scar), &placeOf](const Scar& scattered) {
                const Drip other = placeOf(scattered);
                return glm::distance(own.position, other.position) < 1.4F * (own.width + other.width);
            });
        }
    }
    scars.insert(scars.end(), byHand.begin(), byHand.end());
    // A hollow opens through whatever else is there.
    std::ranges::stable_sort(scars, {}, [](const Scar& scar) { return scar.kind == Hollow; });
    return scars;
}

} // namespace coppice
