#include "core/weather/environment.h"

#include "core/base/math.h"
#include "core/base/text.h"

namespace coppice {
namespace {

constexpr float degreesAnHour = 15;
constexpr float noonElevation = 62;

} // namespace

const std::array<NamedSeason, 5>& namedSeasons() {
    static constexpr std::array<NamedSeason, 5> seasons{{{"spring", COPPICE_TR_NOOP("Spring"), 0.12F},
                                                         {"summer", COPPICE_TR_NOOP("Summer"), Environment::summer},
                                                         {"autumn", COPPICE_TR_NOOP("Autumn"), 0.67F},
                                                         {"winter", COPPICE_TR_NOOP("Winter"), 0.84F},
                                                         {"snow", COPPICE_TR_NOOP("Snow"), 0.93F}}};
    return seasons;
}

Result<std::string> yearTextOf(std::string_view season) {
    std::vector<std::string> names;
    for (const NamedSeason& named : namedSeasons()) {
        if (sameKey(names.emplace_back(named.key), season)) {
            return formatNumber(named.year);
        }
    }
    if (season.find_first_of("0123456789") != std::string_view::npos) {
        return std::string(season);
    }
    return Error::badInput(fill(translate("coppice", "%1 is neither a season nor a fraction of the year; %2"),
                                {inQuotes(season), suggest(season, names)}));
}

float Environment::sunAzimuth() const {
    return std::remainder(noonBearing - degreesAnHour * (hour - 12), 360.0F);
}

float Environment::sunElevation() const {
    return std::max(noonElevation * cosine(radians(degreesAnHour * (hour - 12))), 1.0F);
}

void Environment::placeSun(float azimuth, float elevation) {
    const auto hundredths = [](float value) { return std::round(value * 100) / 100; };
    const float fromNoon = std::acos(saturate(elevation / noonElevation)) / radians(degreesAnHour);
    hour = hundredths(hour <= 12 ? 12 - fromNoon : 12 + fromNoon);
    noonBearing = hundredths(std::remainder(azimuth + degreesAnHour * (hour - 12), 360.0F));
}

} // namespace coppice
