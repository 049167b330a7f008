#include "core/base/text.h"
#include "core/forest/forest_schema.h"
#include "core/plant/spec/part_tree.h"
#include "core/plant/spec/plant_schema.h"
#include "core/play/play_schema.h"

namespace coppice {
namespace {

template <class Owner>
using Condition = std::function<bool(const Owner&)>;

template <class Owner>
Section<Owner> seasonSection(const Condition<Owner>& sheds, const Condition<Owner>& flowers,
                             const Condition<Owner>& fruits) {
    return SectionBuilder<Owner, Environment>({"season", COPPICE_TR_NOOP("Season")}, &Owner::environment)
        .add(&Environment::year,
             {"year", COPPICE_TR_NOOP("Year"),
              COPPICE_TR_NOOP(
                  "From the end of winter at 0, through blossom, fruit, autumn and snow, to the thaw at 1.")})
        .add(&Environment::turned,
             {"turned",
              COPPICE_TR_NOOP("Turned"),
              COPPICE_TR_NOOP("More or fewer leaves in autumn colours than the time of year gives."),
              "",
              {-1, 1}})
        .when(sheds)
        .add(&Environment::fallen, {"fallen",
                                    COPPICE_TR_NOOP("Leaves fallen"),
                                    COPPICE_TR_NOOP("More or fewer leaves gone than the time of year gives."),
                                    "",
                                    {-1, 1}})
        .when(sheds)
        .add(&Environment::snow, {"snow",
                                  COPPICE_TR_NOOP("Snow"),
                                  COPPICE_TR_NOOP("More or less snow than the time of year gives."),
                                  "",
                                  {-1, 1}})
        .add(&Environment::blossom, {"blossom",
                                     COPPICE_TR_NOOP("Blossom"),
                                     COPPICE_TR_NOOP("More or fewer open flowers than the time of year gives."),
                                     "",
                                     {-1, 1}})
        .when(flowers)
        .add(&Environment::fruit, {"fruit",
                                   COPPICE_TR_NOOP("Fruit"),
                                   COPPICE_TR_NOOP("More or less fruit than the time of year gives."),
                                   "",
                                   {-1, 1}})
        .when(fruits)
        .add(&Environment::wet,
             {"wet", COPPICE_TR_NOOP("Rain"), COPPICE_TR_NOOP("Wet bark darkens and turns glossy, and greens deepen.")})
        .build();
}

template <class Owner>
Section<Owner> windSection() {
    const auto blows = [](const Owner& owner) { return owner.environment.wind > 0; };
    return SectionBuilder<Owner, Environment>({"wind", COPPICE_TR_NOOP("Wind")}, &Owner::environment)
        .add(&Environment::wind, {"strength",
                                  COPPICE_TR_NOOP("Strength"),
                                  COPPICE_TR_NOOP("From still air at 0 to a strong wind at 1."),
                                  "",
                                  {0, 1},
                                  Range{0, 2}})
        .add(&Environment::windDirection, {"direction",
                                           COPPICE_TR_NOOP("Direction"),
                                           COPPICE_TR_NOOP("The way that it blows, from +Z toward +X."),
                                           "°",
                                           {-180, 180},
                                           Range{-360, 360}})
        .when(blows)
        .add(&Environment::windSpeed, {"speed",
                                       COPPICE_TR_NOOP("Speed"),
                                       COPPICE_TR_NOOP("How quickly everything swings, and gusts travel."),
                                       "×",
                                       {0.2, 3},
                                       Range{0.01, 20}})
        .when(blows)
        .add(&Environment::turbulence,
             {"turbulence", COPPICE_TR_NOOP("Turbulence"), COPPICE_TR_NOOP("Tosses the plant across the wind.")})
        .when(blows)
        .add(&Environment::gusts,
             {"gusts", COPPICE_TR_NOOP("Gusts"), COPPICE_TR_NOOP("How much the strength comes and goes.")})
        .when(blows)
        .add(&Environment::front,
             {"front",
              COPPICE_TR_NOOP("Gust front"),
              COPPICE_TR_NOOP("A band of stronger wind that sweeps across the ground now and then."),
              "×",
              {0, 2}})
        .when(blows)
        .add(&Environment::frontPeriod, {"front_period",
                                         COPPICE_TR_NOOP("Front every"),
                                         COPPICE_TR_NOOP("The time from one gust front to the next."),
                                         "s",
                                         {4, 30},
                                         Range{4, 3600}})
        .when([](const Owner& owner) { return owner.environment.wind > 0 && owner.environment.front > 0; })
        .build();
}

template <class Owner>
Section<Owner> daySection() {
    return SectionBuilder<Owner, Environment>({"day", COPPICE_TR_NOOP("Daylight")}, &Owner::environment)
        .add(&Environment::hour, {"hour",
                                  COPPICE_TR_NOOP("Time of day"),
                                  COPPICE_TR_NOOP("From sunrise at 6 to sunset at 18."),
                                  "h",
                                  {6, 18}})
        .add(&Environment::noonBearing, {"noon_bearing",
                                         COPPICE_TR_NOOP("Sun at noon"),
                                         COPPICE_TR_NOOP("Where the sun stands at noon, from +Z toward +X."),
                                         "°",
                                         {-180, 180},
                                         Range{-360, 360}})
        .add(&Environment::tone,
             {"tone", COPPICE_TR_NOOP("Tone"),
              COPPICE_TR_NOOP("Camera has a photograph's exposure and contrast. Neutral shows colours as they were "
                              "chosen. It is never exported.")},
             {{"camera", COPPICE_TR_NOOP("Camera")}, {"neutral", COPPICE_TR_NOOP("Neutral")}})
        .build();
}

} // namespace

Schema<PlantSpec> environmentSchema() {
    return {
        seasonSection<PlantSpec>(
            [](const PlantSpec& plant) {
                return std::ranges::any_of(plant.foliages,
                                           [](const FoliageMaterial& foliage) { return foliage.autumn.isDeciduous; });
            },
            [](const PlantSpec& plant) {
                return hasMeshParts(plant) || std::ranges::any_of(plant.foliages, [](const FoliageMaterial& foliage) {
                           return foliage.blossom.count > 0;
                       });
            },
            [](const PlantSpec& plant) {
                return hasMeshParts(plant) || std::ranges::any_of(plant.foliages, [](const FoliageMaterial& foliage) {
                           return foliage.fruit.count > 0;
                       });
            }),
        windSection<PlantSpec>(), daySection<PlantSpec>(), playSection<PlantSpec>()};
}

Schema<ForestSpec> forestEnvironmentSchema() {
    const auto always = [](const ForestSpec&) { return true; };
    return {seasonSection<ForestSpec>(always, always, always), windSection<ForestSpec>(), daySection<ForestSpec>(),
            playSection<ForestSpec>()};
}

bool isEnvironmentSection(std::string_view key) {
    return key == "season" || key == "wind" || key == "day" || key == "sky" || key == "play";
}

} // namespace coppice
