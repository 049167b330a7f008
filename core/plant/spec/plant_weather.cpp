#include "core/plant/spec/plant_weather.h"

namespace coppice {
namespace {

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

float leafDelayOf(const FoliageMaterial& foliage) {
    return foliage.blossom.count > 0 ? 0.11F * foliage.blossom.beforeLeaves : 0;
}

Season seasonOf(const FoliageMaterial& foliage, const Environment& environment) {
    Season season = rules::seasonAt(environment.year, foliage.autumn.isDeciduous ? 1 : 0, leafDelayOf(foliage));
    if (foliage.autumn.isDeciduous) {
        season.turned = saturate(season.turned + environment.turned);
        season.fallen = saturate(season.fallen + environment.fallen);
    }
    season.snow = saturate(season.snow + environment.snow);
    season.blossom = saturate(season.blossom + environment.blossom);
    season.fruit = saturate(season.fruit + environment.fruit);
    season.fruitFallen = saturate(season.fruitFallen - std::max(environment.fruit, 0.0F));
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
            isPastSpring ? std::sqrt(season.fallen) * (1 - rules::yearRamp(environment.year, 0.8F, 0.92F)) *
                               saturate(1 - 2 * season.snow)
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
