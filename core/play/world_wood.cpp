#include "core/play/world.h"

#include "core/terrain/map_shapes.h"

namespace coppice {
namespace {

constexpr float nearEnough = 1.2F; ///< From an action's place to the wood that it means.
constexpr float biteOfAnAxe = 0.12F;
constexpr float notchThatFells = 0.4F;

float bearingOf(Vec2 direction) {
    // To a tenth of a degree, so that the last bits of the library's arc tangent cannot matter.
    return std::round(std::atan2(direction.x, direction.y) / radians(0.1F)) / 10;
}

} // namespace

std::optional<std::uint32_t> World::standingAt(const Vec3& point) const {
    // On the bark of a leaning tree, the point may be far from the foot.
    std::optional<std::uint32_t> found;
    float least = nearEnough;
    for (const std::uint32_t plant : m_stand->trunks().within(onMap(point), 6, standing())) {
        const Trunk& trunk = m_stand->trunks()[plant];
        const Vec3 onAxis =
            trunk.foot + trunk.axis * std::clamp(glm::dot(point - trunk.foot, trunk.axis), 0.0F, trunk.height);
        // A tree goes before the grass around it.
        const float gap =
            glm::distance(onMap(onAxis), onMap(point)) - trunk.footRadius + (m_stand->isUndergrowth(plant) ? 0.6F : 0);
        if (gap < least && m_stand->timberOf(plant).isPlant) {
            least = gap;
            found = plant;
        }
    }
    return found;
}

std::optional<std::uint32_t> World::lyingAt(const Vec3& point) const {
    for (const auto& [plant, felling] : m_fellings) {
        const TreeState& tree = *stateOf(plant);
        if (!felling.fall || tree.isBucked || m_state.tick - tree.felled < felling.fall->stillness()) {
            continue;
        }
        const Vec2 place = onMap(point - m_stand->footOf(plant));
        const auto isNear = [&](const Capsule& capsule) {
            return glm::distance(place, nearestOnSegment(onMap(capsule.from), onMap(capsule.to), place)) <
                   capsule.radius + nearEnough / 2;
        };
        if (glm::length(place) < nearEnough || std::ranges::any_of(felling.fall->capsules(), isNear)) {
            return plant;
        }
    }
    return std::nullopt;
}

std::optional<std::uint32_t> World::sowableAt(const Vec3& point) const {
    const auto stump = m_stand->trunks().nearest(onMap(point), nearEnough, {std::not_fn(standing().accepts)});
    return stump ? stump : standingAt(point);
}

bool World::hasSubject(const Action& action) const {
    switch (action.action) {
    case PlayAction::Pick:
        return hangingFruit(onMap(action.at), 0, [&](const Vec3& at) { return glm::distance(at, action.at) / 4; }) ||
               std::ranges::any_of(m_state.fruit, [&](const LooseFruit& fruit) {
                   return glm::distance(fruit.position, action.at) < nearEnough;
               });
    case PlayAction::Sow:
        return sowableAt(action.at).has_value();
    default:
        return standingAt(action.at) || (action.action != PlayAction::Shake && lyingAt(action.at));
    }
}

void World::workOutFelling(std::uint32_t plant) {
    const TreeState& tree = *stateOf(plant);
    m_fellings.erase(plant);
    if (tree.notch == 0 && tree.felled == notYet) {
        return;
    }
    const Timber& timber = m_stand->timberOf(plant);
    const Site site = m_stand->siteOf(plant);
    Felling felling{cutOf(timber, site, m_forest.play.cutHeight, tree.bearing, tree.notch)};
    if (tree.felled != notYet) {
        const Fall& fall = felling.fall.emplace(timber, site, felling.cut);
        if (tree.isBucked) {
            felling.logs = logsOf(timber, site, felling.cut, fall, m_forest.play.logLength);
        }
    }
    m_fellings.emplace(plant, std::move(felling));
}

bool World::cut(const Action& action) {
    if (const std::optional<std::uint32_t> plant = lyingAt(action.at)) {
        alter(*plant)->isBucked = true;
        workOutFelling(*plant);
        report(PlayEvent::Kind::Bucked, *plant, {}, static_cast<int>(m_fellings.at(*plant).logs.size()));
        return true;
    }
    const std::optional<std::uint32_t> plant = standingAt(action.at);
    TreeState* const tree = plant ? alter(*plant) : nullptr;
    if (!plant || tree == nullptr) {
        return false;
    }
    const Trunk& trunk = m_stand->trunks()[*plant];
    const Vec2 away = onMap(unitOr((trunk.foot - walkerFoot()) * Vec3(1, 0, 1), {0, 0, 1}));
    if (tree->notch == 0) {
        // An axe is swung from the side, so its notch can be seen and the tree falls past the walker.
        tree->bearing = std::remainder(bearingOf(away) - (action.action == PlayAction::Axe ? 120.0F : 0.0F), 360.0F);
    }
    if (action.action == PlayAction::Saw || tree->notch + biteOfAnAxe > notchThatFells ||
        m_stand->isUndergrowth(*plant)) {
        tree->felled = m_state.tick;
    } else {
        tree->notch += biteOfAnAxe;
    }
    workOutFelling(*plant);
    const Cut& cut = m_fellings.at(*plant).cut;
    shake({Cause::Axe, m_stand->footOf(*plant) + cut.hinge(), 0.2F, 0.45F, -onMap(cut.toward)});
    return true;
}

bool World::sow(const Vec3& point) {
    const std::optional<std::uint32_t> plant = sowableAt(point);
    TreeState* const tree = plant ? alter(*plant) : nullptr;
    if (!plant || tree == nullptr) {
        return false;
    }
    *tree = {.place = tree->place, .sown = m_state.tick};
    m_fellings.erase(*plant);
    m_fire.heal(tree->place, 1.5F * m_fire.state().cell);
    m_burns.reset();
    return true;
}

void World::stepTrees() {
    for (const auto& [plant, index] : m_altered) {
        TreeState& tree = m_state.trees[index];
        if (tree.sown != notYet && m_state.tick - tree.sown >= growingTicks) {
            tree.sown = notYet;
            report(PlayEvent::Kind::Matured, plant);
        }
    }
    for (const auto& [plant, felling] : m_fellings) {
        if (felling.fall && m_state.tick - stateOf(plant)->felled == std::max(felling.fall->landing(), 1)) {
            const Vec3 impact = m_stand->footOf(plant) + felling.fall->impact();
            const float height = m_stand->heightOf(plant);
            report(PlayEvent::Kind::Landed, plant, impact);
            shake({Cause::Landing, impact, 0.8F * height, std::min(height / 14, 1.2F)});
            dropLeaves(plant, roundToInt(6 * height));
            knockFruit(plant, 0.5F);
        }
    }
    if (std::erase_if(m_state.trees, [](const TreeState& tree) { return tree == TreeState{tree.place}; }) > 0) {
        findTrees();
    }
}

} // namespace coppice
