#include "core/plant/spec/plant_weather.h"

namespace coppice {
namespace {

/// Rises evenly from 0 to 1 between two times of the year.
float ramp(float year, float from, float to) {
    return saturate((year - from) / (to - from));
}

/// Greatest half way through a change.
float rateAt(float done) {
    return 4 * done * (1 - done);
}

constexpr float midsummer = 0.4F;
constexpr float fullBloom = 0.12F;

} // namespace

Wind windOn(const PlantSpec& plant, float seconds) {
    const Environment& around = plant.environment;
    const Vec2 bearing = onCircle(radians(around.windDirection));
    // Like a pendulum, a tall plant swings slowly.
    const float pace = plant.response.pace * std::clamp(std::sqrt(15 / plant.height), 0.6F, 2.5F);
    return {{bearing.y, 0, bearing.x},
            around.wind,
            seconds * around.windSpeed,
            around.turbulence,
            around.gusts,
            around.front,
            around.frontPeriod * around.windSpeed,
            plant.response.lean,
            plant.response.sway,
            plant.response.flutter,
            pace};
}

Season seasonOf(const FoliageMaterial& foliage, const Environment& environment) {
    const float year = environment.year;
    const bool isEarly = year < midsummer;
    Season season{};
    if (foliage.autumn.isDeciduous) {
        const float leafing = year - (foliage.blossom.count > 0 ? 0.11F * foliage.blossom.beforeLeaves : 0);
        season.turned = saturate(ramp(year, 0.52F, 0.68F) + environment.turned);
        season.fallen =
            saturate((isEarly ? 1 - ramp(leafing, 0.02F, 0.135F) : ramp(year, 0.64F, 0.81F)) + environment.fallen);
        season.fresh = 0.85F * (1 - ramp(leafing, 0.12F, 0.28F));
    }
    season.snow = saturate(ramp(year, 0.86F, 0.92F) - ramp(year, 0.95F, 1) + environment.snow);
    season.blossom = saturate(ramp(year, 0.03F, 0.11F) - ramp(year, 0.14F, 0.23F) + environment.blossom);
    season.fruit = saturate(ramp(year, 0.21F, 0.45F) + environment.fruit);
    season.fruitFallen = saturate(ramp(year, 0.64F, 0.82F) - std::max(environment.fruit, 0.0F));
    season.wet = environment.wet;
    return season;
}

rules::LeafColors leafColorsOf(const FoliageMaterial& foliage, float brightness) {
    return {foliage.autumn.early.linear(), std::max(brightness, 1e-3F), foliage.autumn.late.linear(),
            foliage.twig.showsTwig() ? 0.45F : 1.0F, foliage.autumn.spring.linear()};
}

Shedding sheddingOf(const FoliageMaterial& foliage, const Environment& environment) {
    const Season season = seasonOf(foliage, environment);
    // Leaves that are missing in spring have not fallen, and flowers that are missing before the bloom have not either.
    const bool isPastSpring = environment.year >= midsummer;
    return {isPastSpring ? rateAt(season.fallen) : 0,
            environment.year >= fullBloom ? rateAt(0.93F * season.blossom) : 0,
            isPastSpring
                ? std::sqrt(season.fallen) * (1 - ramp(environment.year, 0.8F, 0.92F)) * saturate(1 - 2 * season.snow)
                : 0};
}

Environment seasonAlone(const Environment& now) {
    return {.year = now.year,
            .turned = now.turned,
            .fallen = now.fallen,
            .snow = now.snow,
            .blossom = now.blossom,
            .fruit = now.fruit,
            .wet = now.wet};
}

} // namespace coppice
