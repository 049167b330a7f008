#include "core/terrain/terrain.h"

#include "core/terrain/ground_sample.h"
#include <array>

namespace coppice {
namespace {

struct Square {
    int x;
    int z;
    Vec2 within;
};

Square squareAt(const Terrain& terrain, Vec2 place) {
    const glm::ivec2 last(terrain.heights.width() - 1, terrain.heights.height() - 1);
    const Vec2 samples = glm::clamp(place / terrain.spacing, Vec2(0), Vec2(last));
    const glm::ivec2 corner = glm::min(glm::ivec2(samples), last - 1);
    return {corner.x, corner.y, samples - Vec2(corner)};
}

/// 1 in the square's far triangle. It indexes rather than branches, since scattered places fall in either by chance.
int triangleOf(const Square& square) {
    return static_cast<int>(square.within.x + square.within.y > 1);
}

float heightIn(const Terrain& terrain, const Square& square) {
    const auto& [x, z, within] = square;
    const int far = triangleOf(square);
    const float corner = terrain.heights(x + far, z + far);
    const Vec2 weights = std::array{within, Vec2(1 - within.y, 1 - within.x)}[far];
    return corner + (terrain.heights(x + 1, z) - corner) * weights.x + (terrain.heights(x, z + 1) - corner) * weights.y;
}

Vec3 normalIn(const Terrain& terrain, const Square& square) {
    const Grid<float>& heights = terrain.heights;
    const auto& [x, z, within] = square;
    const int far = triangleOf(square);
    return glm::normalize(Vec3(heights(x, z + far) - heights(x + 1, z + far), terrain.spacing,
                               heights(x + far, z) - heights(x + far, z + 1)));
}

template <class T>
const T& nearestOf(const Grid<T>& grid, const Square& square) {
    return grid(square.x + (square.within.x < 0.5F ? 0 : 1), square.z + (square.within.y < 0.5F ? 0 : 1));
}

} // namespace

bool Terrain::contains(Vec2 place) const {
    return place.x >= 0 && place.y >= 0 && place.x <= size().x && place.y <= size().y;
}

float Terrain::heightAt(Vec2 place) const {
    return heightIn(*this, squareAt(*this, place));
}

Vec3 Terrain::normalAt(Vec2 place) const {
    return normalIn(*this, squareAt(*this, place));
}

[[gnu::flatten]] GroundSample sampleGround(const Terrain& terrain, Vec2 place) {
    const Square square = squareAt(terrain, place);
    return {heightIn(terrain, square), normalIn(terrain, square)};
}

float Terrain::waterAt(Vec2 place) const {
    if (water.cells().empty()) {
        return noWater;
    }
    const Vec2 samples = glm::clamp(place / spacing, Vec2(0), Vec2(water.width() - 1, water.height() - 1));
    const glm::ivec2 first(samples);
    const Vec2 within = samples - Vec2(first);
    const auto at = [&](int right, int down) { return water.clamped(first.x + right, first.y + down); };
    if (std::min({at(0, 0), at(1, 0), at(0, 1), at(1, 1)}) == noWater) {
        return noWater;
    }
    return lerp(lerp(at(0, 0), at(1, 0), within.x), lerp(at(0, 1), at(1, 1), within.x), within.y);
}

bool Terrain::isHole(Vec2 place) const {
    return !holes.cells().empty() && nearestOf(holes, squareAt(*this, place)) != 0;
}

Splat Terrain::splatAt(Vec2 place) const {
    return splats.cells().empty() ? Splat() : nearestOf(splats, squareAt(*this, place));
}

bool Terrain::touchesHole(Vec2 place) const {
    if (holes.cells().empty()) {
        return false;
    }
    const auto [x, z, within] = squareAt(*this, place);
    return holes(x, z) + holes(x + 1, z) + holes(x, z + 1) + holes(x + 1, z + 1) > 0;
}

Vec2 Terrain::heightRange() const {
    const auto [lowest, highest] = std::ranges::minmax(heights.cells());
    return {lowest, highest};
}

std::optional<Vec3> Terrain::hit(const Vec3& from, const Vec3& direction) const {
    const Vec3 along = unitOr(direction, -up);
    const auto clearance = [&](float distance) {
        const Vec3 point = from + along * distance;
        return point.y - heightAt(onMap(point));
    };
    const float farthest = glm::distance(from, pointAt(size() / 2.0F)) + 2 * glm::length(size());
    float before = 0;
    float beyond = 0;
    while (clearance(beyond) > 0) {
        before = beyond;
        beyond += std::max({0.25F * clearance(beyond), 0.5F * spacing, 0.001F * beyond});
        if (before > farthest) {
            return std::nullopt;
        }
    }
    for (int round = 0; round < 20; ++round) {
        const float middle = (before + beyond) / 2;
        (clearance(middle) > 0 ? before : beyond) = middle;
    }
    const Vec2 place = onMap(from + along * beyond);
    return beyond > 0 && contains(place) ? std::optional(pointAt(place)) : std::nullopt;
}

} // namespace coppice
