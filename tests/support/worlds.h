#pragma once

#include "core/build/playground.h"
#include "core/project/forests/play_format.h"
#include "tests/support/plants.h"

namespace coppice::test {

/// Builds forests of presets with small textures, and keeps the plants from one to the next.
inline ForestAsset builtForest(const ForestSpec& forest) {
    static ForestAssetBuilder builder;
    EditedPlants edited;
    for (const char* name : {"apple", "spruce", "shrub", "grass"}) {
        edited[name] = quickPreset(name);
    }
    return must(builder.build(forest, {.edited = edited}));
}

/// A spruce at (40, 40), an apple tree at (60, 40) and a shrub at (50, 50), on level ground in still air.
inline ForestSpec glade() {
    ForestSpec forest{.terrain = {.extent = 100, .high = 0, .samples = 51},
                      .view = {.z = 0.6F, .yaw = 0, .pitch = 0},
                      .props = {{.plant = "spruce", .x = 40, .z = 40, .yaw = 50, .scale = 0.8F},
                                {.plant = "apple", .x = 60, .z = 40},
                                {.plant = "shrub", .x = 50, .z = 50}}};
    forest.environment.wind = 0;
    forest.play.burnTime = 4;
    return forest;
}

/// Every action, in the glade.
inline std::vector<ScriptStep> everyAction() {
    return must(parsePlayScript(R"(format: 1
steps:
  - {time: 0, do: stand, at: [50, 53]}
  - {time: 0, do: walk, at: [50, 47]}
  - {time: 2, do: shake, at: [60, 40]}
  - {time: 6, do: pick, at: [60, 40], height: 2.5}
  - {time: 7, do: blast, at: [55, 45]}
  - {time: 7, do: axe, at: [40, 40]}
  - {time: 7, do: look, at: [40, 40], height: 2}
  - {time: 12, do: axe, at: [40, 40]}
  - {time: 13, do: saw, at: [40, 40]}
  - {time: 14, do: ignite, at: [60, 40]}
  - {time: 20, do: douse, at: [66, 40]}
  - {time: 21, do: saw, at: [40, 40]}
  - {time: 22, do: view}
  - {time: 22, do: rain}
  - {time: 23, do: sow, at: [50, 50]}
  - {time: 24, do: month}
)",
                                "script"));
}

inline void pass(World& world, float seconds, const Controls& controls = {}) {
    for (int tick = 0; tick < tickAt(seconds); ++tick) {
        world.step(controls);
    }
}

} // namespace coppice::test
