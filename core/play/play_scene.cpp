#include "core/play/play_scene.h"

#include "core/base/random.h"

#include <bit>

namespace coppice {
namespace {

constexpr float lyingSeconds = 6;

std::vector<Alteration> alterationsOf(const World& world) {
    std::vector<Alteration> all;
    for (const auto& [plant, index] : world.trees().altered()) {
        const TreeState& tree = world.now().trees[index];
        Alteration& alteration = all.emplace_back(Alteration{.plant = plant, .picked = tree.picked});
        if (tree.sown != notYet) {
            // In steps of a tenth of a second, since each is another mesh.
            const int ticks = world.now().tick - tree.sown;
            alteration.age = saturate(static_cast<float>(ticks - ticks % 6) / World::growingTicks);
        } else if (const auto found = world.trees().fellings().find(plant); found != world.trees().fellings().end()) {
            const Felling& felling = found->second;
            alteration.cut = felling.cut;
            if (felling.fall) {
                alteration.fall = felling.fall->at(world.now().tick - tree.felled);
                alteration.slump = felling.fall->slumpAt(world.now().tick - tree.felled);
                alteration.logs = tree.isBucked ? std::optional(felling.logs) : std::nullopt;
            }
        }
    }
    return all;
}

std::vector<Sway> swaysOf(const World& world) {
    const Stand& stand = *world.stand();
    std::map<std::uint32_t, Sway> sways;
    for (const Shake& shake : world.now().shakes) {
        const float since = static_cast<float>(world.now().tick - shake.began) * tickSeconds;
        for (const std::uint32_t plant :
             stand.trunks().within(onMap(shake.at), shake.radius, world.trees().standing())) {
            const Vec3 away = (stand.trunks()[plant].foot - shake.at) * Vec3(1, 0, 1);
            // A blast takes time to arrive, and a tall tree swings slowly and little.
            const float time = std::max(since - glm::length(away) / 60, 0.0F);
            const float height = std::max(stand.heightOf(plant), 1.0F);
            const float force = shake.strength * shareOf(shake, stand.trunks()[plant]) *
                                square(saturate(1 - since / (World::shakingTicks * tickSeconds)));
            if (force > 0 && stand.timberOf(plant).isPlant) {
                Sway& sway = sways.try_emplace(plant, Sway{plant}).first->second;
                sway.bend += (shake.direction == Vec2(0) ? onMap(unitOr(away, {1, 0, 0})) : shake.direction) *
                             (0.17F * force / std::sqrt(height) * sine(time * 22 / std::sqrt(height + 2)));
                sway.rustle = std::min(sway.rustle + force * saturate(8 * time), 2.0F);
            }
        }
    }
    for (const Bend& bend : world.now().bends) {
        if (const std::optional<std::uint32_t> plant = stand.plantAt(bend.plant);
            plant && world.trees().standing().accepts(*plant)) {
            Sway& sway = sways.try_emplace(*plant, Sway{*plant}).first->second;
            sway.bend += bend.tilt;
            sway.rustle += std::min(0.3F * glm::length(bend.spin), 0.6F);
        }
    }
    std::vector<Sway> all(sways.size());
    std::ranges::transform(sways, all.begin(), [](const auto& entry) { return entry.second; });
    std::ranges::stable_sort(all, {}, [&](const Sway& sway) {
        return glm::distance(stand.footOf(sway.plant), world.walkerFoot()) / stand.heightOf(sway.plant);
    });
    all.resize(std::min(all.size(), PlayScene::mostSways));
    return all;
}

/// Each leaf lets go, tumbles down the wind, lies flat and shrinks away, as a function of the time alone.
void addLeaves(const World& world, const LeafBurst& burst, std::uint32_t plant, std::vector<Windfall>& leaves) {
    const Terrain& terrain = world.stand()->terrain();
    const std::vector<Vec3>& sources = world.stand()->timberOf(plant).leaves;
    for (int i = 0; i < burst.count && !sources.empty(); ++i) {
        Random random(subKey(subKey(burst.began, std::bit_cast<std::uint32_t>(burst.plant.x)), i));
        const Vec3 source = world.trees().pointOn(plant, sources[random.bits() % sources.size()]);
        const float age = static_cast<float>(world.now().tick - burst.began) * tickSeconds - 0.5F * random.unit();
        const float drop = source.y - terrain.heightAt(onMap(source));
        const float flight =
            std::min(drop / random.between(0.9F, 1.5F) + 0.2F, Windfalls::burstTicks * tickSeconds - lyingSeconds - 1);
        const float flown = std::clamp(age, 0.0F, flight);
        const Vec3 chance = random.inCube();
        const Vec2 place = onMap(source) + world.wind() * (2.5F * square(flown) / (flown + 1)) +
                           onCircle(pi * chance.x) * (0.3F * sine(flown * (2.8F + chance.y)) * std::min(flown, 1.0F));
        const float fallen = square(flown) / (flown + 0.3F) / (square(flight) / (flight + 0.3F));
        const Rotation tumble =
            rotationAbout(unitOr(chance * Vec3(1, 0.4F, 1), up), (flight - flown) * (4 + 2 * chance.z));
        const Rotation lying = rotationBetween(up, terrain.normalAt(place)) * rotationAbout(up, pi * chance.y);
        if (const float size = saturate(flight + lyingSeconds - age); age > 0 && size > 0) {
            leaves.push_back(
                {plant,
                 {place.x, terrain.heightAt(place) + drop * (1 - fallen) + 0.02F + 0.01F * chance.z, place.y},
                 tumble * lying,
                 size,
                 random.unit()});
        }
    }
}

} // namespace

PlayScene aftermathOf(const World& world) {
    PlayScene scene{.stand = world.stand(),
                    .tick = world.now().tick,
                    .wind = world.wind(),
                    .alterations = alterationsOf(world),
                    .burns = world.wildfire().burns()};
    for (const LooseFruit& fruit : world.now().fruit) {
        if (const std::optional<std::uint32_t> plant = scene.stand->plantAt(fruit.plant)) {
            // It turns as it rolls.
            const Rotation turn = rotationAbout({1, 0, 0}, std::fmod(20 * fruit.position.z, fullTurn)) *
                                  rotationAbout({0, 0, -1}, std::fmod(20 * fruit.position.x, fullTurn));
            scene.fruit.push_back({*plant, fruit.position, turn, 1, 0});
        }
    }
    addFlames(world, scene.particles);
    return scene;
}

PlayScene sceneOf(const World& world) {
    PlayScene scene = aftermathOf(world);
    scene.sways = swaysOf(world);
    for (const LeafBurst& burst : world.now().bursts) {
        if (const std::optional<std::uint32_t> plant = scene.stand->plantAt(burst.plant)) {
            addLeaves(world, burst, *plant, scene.leaves);
        }
    }
    addDustAndRain(world, scene.particles);
    scene.walker = world.now().walker;
    scene.walkerFoot = world.walkerFoot();
    return scene;
}

Environment shownEnvironment(const World& world) {
    Environment environment = world.environment();
    // In steps, since each has the far trees' pictures drawn again.
    environment.wet = std::max(environment.wet, std::ceil(4 * world.now().soak - 0.5F) / 4);
    return environment;
}

} // namespace coppice
