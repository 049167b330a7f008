#include "core/play/keeping.h"

namespace coppice {

void keep(const World& world, ForestSpec& forest) {
    forest.environment = world.environment();
    forest.aftermath.state = std::make_shared<const PlayState>(world.state());
}

void keep(const World& world, PlantSpec& plant) {
    plant.environment = world.environment();
    plant.aftermath.state = std::make_shared<const PlayState>(world.state());
    ExportSpec& settings = plant.exporting;
    settings.state = PlantState::Standing;
    const std::optional<std::uint32_t> own = world.stand()->trunks().nearest(Vec2(0), never);
    if (const float burn = own ? world.wildfire().charAt(onMap(world.stand()->footOf(*own))) : 0; burn > 0.05F) {
        settings.state = PlantState::Burnt;
        settings.burn = std::round(100 * burn) / 100;
    }
    if (const TreeState* tree =
            own && world.trees().fellings().contains(*own) ? world.trees().stateOf(*own) : nullptr) {
        settings.state =
            tree->isBucked ? PlantState::Logs : (tree->felled == notYet ? PlantState::Notched : PlantState::Fallen);
        settings.fallDirection = tree->bearing;
        settings.notchDepth = tree->notch;
    }
}

void forgetPlay(ForestSpec& forest) {
    forest.aftermath = {};
}

void forgetPlay(PlantSpec& plant) {
    plant.aftermath = {};
    plant.exporting.state = PlantState::Standing;
}

} // namespace coppice
