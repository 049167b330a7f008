#pragma once

#include "core/base/schema.h"
#include "core/weather/play_settings.h"

namespace coppice {

template <class Owner>
Section<Owner> playSection() {
    return SectionBuilder<Owner, PlaySettings>({"play", COPPICE_TR_NOOP("Felling and fire")}, &Owner::play)
        .add(&PlaySettings::cutHeight,
             {"cut_height",
              COPPICE_TR_NOOP("Cut height"),
              COPPICE_TR_NOOP("Where the axe and the saw go in, above the uphill side. A small plant is cut lower."),
              "m",
              {0.1, 1.5},
              Range{0.01, 20}})
        .add(&PlaySettings::logLength, {"log_length",
                                        COPPICE_TR_NOOP("Log length"),
                                        COPPICE_TR_NOOP("The lengths that a fallen tree is bucked into."),
                                        "m",
                                        {0.5, 6},
                                        Range{0.1, 50}})
        .add(&PlaySettings::fireSpeed, {"fire_speed",
                                        COPPICE_TR_NOOP("Fire speed"),
                                        COPPICE_TR_NOOP("How fast the front moves in still air."),
                                        "m/s",
                                        {0.1, 4},
                                        Range{0.01, 50}})
        .add(&PlaySettings::burnTime,
             {"burn_time",
              COPPICE_TR_NOOP("Burn time"),
              COPPICE_TR_NOOP("How long a spot takes to burn through. Its embers glow for twice as long again."),
              "s",
              {2, 40},
              Range{0.5, 3600}})
        .add(&PlaySettings::fireReach,
             {"fire_reach",
              COPPICE_TR_NOOP("Fire reach"),
              COPPICE_TR_NOOP("The ground burns this far from a plant, or as far as its crown reaches."),
              "m",
              {0, 12},
              Range{0, 50}})
        .add(
            &PlaySettings::fireCell,
            {"fire_cell",
             COPPICE_TR_NOOP("Fire cell"),
             COPPICE_TR_NOOP("The side of the fire's squares. Smaller ones burn along finer lines, at the same speed."),
             "m",
             {0.5, 6},
             Range{0.5, 32}})
        .add(&PlaySettings::groundBurns, {"ground_burns", COPPICE_TR_NOOP("Bare ground burns"),
                                          COPPICE_TR_NOOP("Lets fire cross open ground, but for roads and clearings.")})
        .build();
}

} // namespace coppice
