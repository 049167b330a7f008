#include "sdk/coppice_play.h"

#include "core/play/wildfire.h"
#include "sdk/package_reader.h"

#include <stdexcept>

namespace coppice::play {
namespace {

constexpr float notchShare = 0.35F;

Point asPoint(const Vec3& vector) {
    return {vector.x, vector.y, vector.z};
}

/// Not a number would become an index.
Vec2 placeOf(float x, float z) {
    return std::isfinite(x + z) ? Vec2(x, z) : throw std::invalid_argument("a place is not a finite number");
}

} // namespace

struct Level::Contents {
    struct Felled {
        Fall fall;
        int tick;
    };

    explicit Contents(PackageContents read)
        : package(std::move(read)), stand(*package.stand), wildfire(stand, package.forest, state) {}

    [[nodiscard]] std::uint32_t checked(std::uint32_t number) const {
        return number < package.plants ? number : throw std::out_of_range("there is no tree " + std::to_string(number));
    }
    [[nodiscard]] TrunkQuery standing() const {
        return {[this](std::uint32_t plant) { return !felled.contains(plant); }};
    }

    PackageContents package;
    const Stand& stand;
    PlayState state;
    Wildfire wildfire;
    std::map<std::uint32_t, Felled> felled;
    float spareSeconds = 0;
};

Level::Level(const std::string& folder)
    : m_contents(std::make_unique<Contents>(readPackage(std::u8string(folder.begin(), folder.end())))) {}
Level::Level(Level&& other) noexcept = default;
Level& Level::operator=(Level&& other) noexcept = default;
Level::~Level() = default;

float Level::heightAt(float x, float z) const {
    return m_contents->stand.terrain().heightAt(placeOf(x, z));
}

Point Level::normalAt(float x, float z) const {
    return asPoint(m_contents->stand.terrain().normalAt(placeOf(x, z)));
}

bool Level::isHole(float x, float z) const {
    return m_contents->stand.terrain().isHole(placeOf(x, z));
}

std::uint32_t Level::treeCount() const {
    return m_contents->package.plants;
}

Tree Level::tree(std::uint32_t number) const {
    const Stand& stand = m_contents->stand;
    const auto felled = m_contents->felled.find(m_contents->checked(number));
    const bool isFelled = felled != m_contents->felled.end();
    return {m_contents->package.models[stand[number].timber],
            asPoint(stand.footOf(number)),
            stand.heightOf(number),
            stand.trunks()[number].footRadius,
            stand.isUndergrowth(number),
            isFelled,
            isFelled && m_contents->state.tick - felled->second.tick >= felled->second.fall.stillness()};
}

Pose Level::poseOf(std::uint32_t number) const {
    const auto felled = m_contents->felled.find(m_contents->checked(number));
    const Placing fall = felled == m_contents->felled.end()
                             ? Placing()
                             : felled->second.fall.at(m_contents->state.tick - felled->second.tick);
    const PlacedPlant& plant = m_contents->stand[number].placed;
    const Rotation turn = fall.turn * plant.rotation();
    return {asPoint(plant.position + fall.shift), {turn.x, turn.y, turn.z, turn.w}, plant.scale};
}

std::optional<std::uint32_t> Level::nearest(float x, float z, float farthest) const {
    return m_contents->stand.trunks().nearest(placeOf(x, z), farthest, m_contents->standing());
}

std::vector<std::uint32_t> Level::within(float x, float z, float radius) const {
    return m_contents->stand.trunks().within(placeOf(x, z), radius, m_contents->standing());
}

std::optional<Hit> Level::cast(const Point& from, const Point& direction, float farthest) const {
    const Vec2 start = placeOf(from.x, from.z);
    const std::optional<TrunkHit> hit =
        m_contents->stand.trunks().cast({start.x, from.y, start.y}, unitOr({direction.x, direction.y, direction.z}, up),
                                        farthest, m_contents->standing());
    return hit ? std::optional(Hit{hit->trunk, hit->distance, asPoint(hit->point), asPoint(hit->normal)})
               : std::nullopt;
}

std::optional<Point> Level::fell(std::uint32_t number, float bearing) {
    const Stand& stand = m_contents->stand;
    const Timber& timber = stand.timberOf(m_contents->checked(number));
    if (timber.boles.empty() || !m_contents->package.areTrees[stand[number].timber] ||
        m_contents->felled.contains(number)) {
        return std::nullopt;
    }
    const Site site = stand.siteOf(number);
    const Cut cut = cutOf(timber, site, m_contents->package.forest.play.cutHeight,
                          std::remainder(placeOf(bearing, 0).x, 360.0F), notchShare);
    m_contents->felled.emplace(number, Contents::Felled{Fall(timber, site, cut), m_contents->state.tick});
    return asPoint(stand.footOf(number) + cut.centre);
}

bool Level::ignite(float x, float z) {
    return m_contents->wildfire.ignite(placeOf(x, z));
}

bool Level::douse(float x, float z, float radius) {
    return m_contents->wildfire.douse(placeOf(x, z), radius);
}

float Level::charAt(float x, float z) const {
    return m_contents->wildfire.charAt(placeOf(x, z));
}

float Level::heatAt(float x, float z) const {
    return m_contents->wildfire.fire().heatAt(placeOf(x, z));
}

bool Level::isBurning() const {
    return m_contents->wildfire.fire().isAlive();
}

std::vector<std::uint32_t> Level::advance(float seconds, float windX, float windZ) {
    const float due = m_contents->spareSeconds + (seconds > 0 ? std::min(seconds, 86400.0F) : 0);
    const int ticks = floorToInt(due * ticksASecond);
    m_contents->spareSeconds = due - static_cast<float>(ticks) * tickSeconds;
    std::vector<std::uint32_t> burnt;
    for (int i = 0; i < ticks; ++i) {
        m_contents->state.tick = std::min(m_contents->state.tick + 1, limits::playTicks);
        std::ranges::copy(m_contents->wildfire.step(placeOf(windX, windZ)), std::back_inserter(burnt));
    }
    return burnt;
}

} // namespace coppice::play
