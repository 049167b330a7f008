#include "core/play/altered_trees.h"

#include "core/terrain/map_shapes.h"

namespace coppice {
namespace {

constexpr float biteOfAnAxe = 0.12F;
constexpr float notchThatFells = 0.4F;

float bearingOf(Vec2 direction) {
    // To a tenth of a degree, so that the last bits of the library's arc tangent cannot matter.
    return std::round(std::atan2(direction.x, direction.y) / radians(0.1F)) / 10;
}

} // namespace

AlteredTrees::AlteredTrees(const Stand& stand, const PlaySettings& settings, PlayState& state)
    : m_stand(stand), m_settings(settings), m_state(state) {
    findTrees();
}

void AlteredTrees::findTrees() {
    m_altered.clear();
    for (std::size_t i = 0; i < m_state.trees.size(); ++i) {
        if (const std::optional<std::uint32_t> plant = m_stand.plantAt(m_state.trees[i].place)) {
            m_altered.emplace(*plant, i);
            if (!m_fellings.contains(*plant)) {
                workOutFelling(*plant);
            }
        }
    }
}

const TreeState* AlteredTrees::stateOf(std::uint32_t plant) const {
    const auto found = m_altered.find(plant);
    return found == m_altered.end() ? nullptr : &m_state.trees[found->second];
}

TreeState* AlteredTrees::alter(std::uint32_t plant) {
    if (!m_altered.contains(plant)) {
        if (m_state.trees.size() >= limits::alteredTrees) {
            return nullptr;
        }
        m_altered[plant] = m_state.trees.size();
        m_state.trees.push_back({onMap(m_stand.footOf(plant))});
    }
    return &m_state.trees[m_altered[plant]];
}

TrunkQuery AlteredTrees::standing() const {
    return {[this](std::uint32_t plant) {
        const TreeState* tree = stateOf(plant);
        return tree == nullptr || (tree->felled == notYet && tree->sown == notYet);
    }};
}

std::optional<std::uint32_t> AlteredTrees::standingAt(const Vec3& point) const {
    // On the bark of a leaning tree, the point may be far from the foot.
    std::optional<std::uint32_t> found;
    float least = nearEnough;
    for (const std::uint32_t plant : m_stand.trunks().within(onMap(point), 6, standing())) {
        const Trunk& trunk = m_stand.trunks()[plant];
        const Vec3 onAxis =
            trunk.foot + trunk.axis * std::clamp(glm::dot(point - trunk.foot, trunk.axis), 0.0F, trunk.height);
        // A tree goes before the grass around it.
        const float gap =
            glm::distance(onMap(onAxis), onMap(point)) - trunk.footRadius + (m_stand.isUndergrowth(plant) ? 0.6F : 0);
        if (gap < least && m_stand.timberOf(plant).isPlant) {
            least = gap;
            found = plant;
        }
    }
    return found;
}

std::optional<std::uint32_t> AlteredTrees::lyingAt(const Vec3& point) const {
    for (const auto& [plant, felling] : m_fellings) {
        const TreeState& tree = *stateOf(plant);
        if (!felling.fall || tree.isBucked || m_state.tick - tree.felled < felling.fall->stillness()) {
            continue;
        }
        const Vec2 place = onMap(point - m_stand.footOf(plant));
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

std::optional<std::uint32_t> AlteredTrees::sowableAt(const Vec3& point) const {
    const auto stump = m_stand.trunks().nearest(onMap(point), nearEnough, {std::not_fn(standing().accepts)});
    return stump ? stump : standingAt(point);
}

Vec3 AlteredTrees::pointOn(std::uint32_t plant, const Vec3& point) const {
    Vec3 placed = m_stand.siteOf(plant).placing.of(point);
    if (const auto felling = m_fellings.find(plant); felling != m_fellings.end() && felling->second.fall) {
        placed = felling->second.fall->at(m_state.tick - stateOf(plant)->felled).of(placed);
    }
    placed += m_stand.footOf(plant);
    return {placed.x, std::max(placed.y, m_stand.terrain().heightAt(onMap(placed)) + 0.1F), placed.z};
}

void AlteredTrees::workOutFelling(std::uint32_t plant) {
    const TreeState& tree = *stateOf(plant);
    m_fellings.erase(plant);
    if (tree.notch == 0 && tree.felled == notYet) {
        return;
    }
    const Timber& timber = m_stand.timberOf(plant);
    const Site site = m_stand.siteOf(plant);
    Felling felling{cutOf(timber, site, m_settings.cutHeight, tree.bearing, tree.notch)};
    if (tree.felled != notYet) {
        const Fall& fall = felling.fall.emplace(timber, site, felling.cut);
        if (tree.isBucked) {
            felling.logs = logsOf(timber, site, felling.cut, fall, m_settings.logLength);
        }
    }
    m_fellings.emplace(plant, std::move(felling));
}

bool AlteredTrees::cut(std::uint32_t plant, PlayAction tool, const Vec3& from) {
    TreeState* const tree = alter(plant);
    if (tree == nullptr) {
        return false;
    }
    const Vec2 away = onMap(unitOr((m_stand.trunks()[plant].foot - from) * Vec3(1, 0, 1), {0, 0, 1}));
    if (tree->notch == 0) {
        // An axe is swung from the side, so its notch can be seen and the tree falls past the walker.
        tree->bearing = std::remainder(bearingOf(away) - (tool == PlayAction::Axe ? 120.0F : 0.0F), 360.0F);
    }
    if (tool == PlayAction::Saw || tree->notch + biteOfAnAxe > notchThatFells || m_stand.isUndergrowth(plant)) {
        tree->felled = m_state.tick;
    } else {
        tree->notch += biteOfAnAxe;
    }
    workOutFelling(plant);
    return true;
}

void AlteredTrees::buck(std::uint32_t plant) {
    alter(plant)->isBucked = true;
    workOutFelling(plant);
}

bool AlteredTrees::sow(std::uint32_t plant) {
    TreeState* const tree = alter(plant);
    if (tree == nullptr) {
        return false;
    }
    *tree = {.place = tree->place, .sown = m_state.tick};
    m_fellings.erase(plant);
    return true;
}

std::vector<std::uint32_t> AlteredTrees::mature(int growingTicks) {
    std::vector<std::uint32_t> grown;
    for (const auto& [plant, index] : m_altered) {
        TreeState& tree = m_state.trees[index];
        if (tree.sown != notYet && m_state.tick - tree.sown >= growingTicks) {
            tree.sown = notYet;
            grown.push_back(plant);
        }
    }
    return grown;
}

void AlteredTrees::forgetUnaltered() {
    if (std::erase_if(m_state.trees, [](const TreeState& tree) { return tree == TreeState{tree.place}; }) > 0) {
        findTrees();
    }
}

bool AlteredTrees::isAtRest() const {
    return std::ranges::none_of(m_altered, [this](const auto& entry) {
        const TreeState& tree = m_state.trees[entry.second];
        return tree.sown != notYet ||
               (tree.felled != notYet && m_state.tick - tree.felled <= m_fellings.at(entry.first).fall->stillness());
    });
}

} // namespace coppice
