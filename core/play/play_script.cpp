#include "core/play/play_script.h"

namespace coppice {

std::vector<ScriptStep> playScript(World& world, std::span<const ScriptStep> steps, int until) {
    std::vector<ScriptStep> idle;
    const auto tickOf = [](const ScriptStep& step) { return tickAt(step.time); };
    while (world.now().tick < std::min(until, limits::playTicks)) {
        for (const ScriptStep& step : std::ranges::equal_range(steps, world.now().tick, {}, tickOf)) {
            if (!world.act({step.action, world.stand()->terrain().pointAt(step.place) + up * step.height})) {
                idle.push_back(step);
            }
        }
        world.step();
    }
    return idle;
}

} // namespace coppice
