#include "core/terrain/waters.h"

#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/terrain/beside.h"
#include "core/terrain/map_box.h"
#include "core/terrain/map_noise.h"
#include "core/terrain/map_shapes.h"

namespace coppice {
namespace {

constexpr float freeboard = 0.3F; // From the water up to the land beside it.
constexpr float deepestCut = 15;  // A deeper one is more likely a slip than a gorge.
constexpr float bankSlope = 0.5F; // A deep cut is widened until its sides are about this steep.
constexpr float widestCut = 60;
constexpr float soakedSamples = 3; // The level reaches this far under a bank, so that it meets the ground in a line.

std::string wholeMetres(float length) {
    return std::to_string(roundToInt(length));
}

class Carver {
public:
    Carver(Terrain& terrain, float seaLevel, std::vector<std::string>& warnings, const CancelToken& cancel)
        : m_terrain(terrain), m_seaLevel(seaLevel), m_warnings(warnings), m_cancel(cancel) {
        terrain.water = Grid<float>(terrain.heights.width(), terrain.heights.height(), noWater);
    }

    void carve(const Lake& lake) {
        const std::vector<Vec2> shore = curveThrough(lake.points, true);
        float level = std::numeric_limits<float>::max();
        float highest = std::numeric_limits<float>::lowest();
        for (const Vec2 place : shore) {
            level = std::min(level, surfaceAt(place));
            highest = std::max(highest, surfaceAt(place));
        }
        level += lake.rise - freeboard;
        const float reach = reachOf(lake.bed) + wideningFor(highest - level);
        const MapBox box = MapBox::around(shore).grown(reach);
        const Vec2 last = m_terrain.size() / m_terrain.spacing + 0.5F;
        const glm::ivec2 from(glm::clamp(box.low / m_terrain.spacing, Vec2(0), last));
        const glm::ivec2 to(glm::clamp(box.high / m_terrain.spacing, Vec2(0), last));
        Grid<float> distances(to.x - from.x + 1, to.y - from.y + 1, reach);
        forEachRow(distances.height(), [&](int z) {
            for (int x = 0; x < distances.width() && !m_cancel.isCancelled(); ++x) {
                distances(x, z) = distanceToPolygon(shore, Vec2(from.x + x, from.y + z) * m_terrain.spacing);
            }
        });
        for (int z = 0; z < distances.height(); ++z) {
            for (int x = 0; x < distances.width(); ++x) {
                cut(from + glm::ivec2(x, z), distances(x, z), 5 * lake.bed.depth, level, reach, lake.bed);
            }
        }
    }

    void carve(const River& river) {
        const float half = std::max(river.width / 2, 0.9F * m_terrain.spacing);
        std::vector<Vec2> line = courseOf(river, std::max(half / 2, m_terrain.spacing));
        if (line.size() < 2) {
            return;
        }
        if (const Vec2 ends(surfaceAt(line.front()), surfaceAt(line.back())); ends.y > ends.x + 1) {
            m_warnings.push_back(fill(translate("coppice", "the river %1 is drawn uphill, from %2 m to %3 m, so it "
                                                           "runs from its last point to its first; reverse it"),
                                      {inQuotes(river.name), wholeMetres(ends.x), wholeMetres(ends.y)}));
            std::ranges::reverse(line);
        }
        const std::vector<float> levels = levelsAlong(line, half, river.name);
        float deepest = 0;
        for (std::size_t i = 0; i < line.size(); ++i) {
            deepest = std::max(deepest, surfaceAt(line[i]) - levels[i]);
        }
        const float reach = reachOf(river.bed) + wideningFor(deepest);
        for (const auto& [sample, beside] : samplesBeside(m_terrain, line, 1.2F * half + reach, m_cancel)) {
            const std::size_t i = beside.piece;
            const float share =
                glm::distance(line[i], beside.middle) / std::max(glm::distance(line[i], line[i + 1]), 1e-6F);
            const glm::ivec2 at(sample % m_terrain.heights.width(), sample / m_terrain.heights.width());
            const float wander = std::clamp(mapNoise(5, Vec2(at) * m_terrain.spacing / (5 * half)).x, -1.0F, 1.0F);
            cut(at, beside.distance - half * (1 + 0.2F * wander), half, lerp(levels[i], levels[i + 1], share), reach,
                river.bed);
        }
    }

    std::vector<Shingle> takeShingle() { return std::move(m_shingle); }

private:
    [[nodiscard]] float reachOf(const Bed& bed) const { return bed.bank + (soakedSamples + 1) * m_terrain.spacing; }

    [[nodiscard]] static float wideningFor(float depth) {
        return std::clamp(2 * (depth - 1) / bankSlope, 0.0F, widestCut);
    }

    /// Water that is there already counts as land of just the height that would hold it.
    [[nodiscard]] float surfaceAt(Vec2 place) const {
        return std::max(m_terrain.heightAt(place), std::max(m_terrain.waterAt(place), m_seaLevel) + freeboard);
    }

    /// What of its curve is on the terrain or near it, with points `step` apart or less.
    [[nodiscard]] std::vector<Vec2> courseOf(const River& river, float step) const {
        const std::vector<Vec2> curve = curveThrough(river.points, false);
        const MapBox near = MapBox{Vec2(0), m_terrain.size()}.grown(river.width + step);
        std::vector<Vec2> line;
        for (std::size_t i = 0; i < curve.size(); ++i) {
            const Vec2 next = curve[std::min(i + 1, curve.size() - 1)];
            const int pieces = floorToInt(std::min(glm::distance(curve[i], next) / step, 1e4F)) + 1;
            for (int piece = 0; piece < pieces; ++piece) {
                if (const Vec2 place = lerp(curve[i], next, static_cast<float>(piece) / static_cast<float>(pieces));
                    near.holds(place)) {
                    line.push_back(place);
                }
            }
        }
        return line;
    }

    std::vector<float> levelsAlong(std::span<const Vec2> line, float half, const std::string& name) {
        std::vector<float> lowest(line.size());
        Vec3 worst(0); // The place of the deepest cut, with its depth for a height.
        for (std::size_t i = 0; i < line.size(); ++i) {
            const Vec2 along = line[std::min(i + 1, line.size() - 1)] - line[i == 0 ? 0 : i - 1];
            const Vec2 aside = Vec2(-along.y, along.x) * (half / std::max(glm::length(along), 1e-6F));
            const float here = std::min({surfaceAt(line[i] - aside), surfaceAt(line[i]), surfaceAt(line[i] + aside)});
            lowest[i] = i == 0 ? here : std::min(here, lowest[i - 1]);
            worst = here - lowest[i] > worst.y ? Vec3(line[i].x, here - lowest[i], line[i].y) : worst;
        }
        if (worst.y > deepestCut) {
            m_warnings.push_back(fill(
                translate("coppice", "the river %1 meets rising ground, and cuts %2 m deep at %3,%4 to keep running "
                                     "downhill; move its points into the valley"),
                {inQuotes(name), wholeMetres(worst.y), wholeMetres(worst.x), wholeMetres(worst.z)}));
        }
        // The mean of what lies ahead evens out steps, and is never above the bank.
        constexpr std::size_t ahead = 6;
        std::vector<float> levels(line.size());
        for (std::size_t i = 0; i < line.size(); ++i) {
            float fall = 0;
            for (std::size_t step = 0; step < ahead; ++step) {
                fall += (lowest[i] - lowest[std::min(i + step, line.size() - 1)]) / ahead;
            }
            levels[i] = lowest[i] - fall - freeboard;
        }
        return levels;
    }

    /// `distance` is from the water's edge, and negative in the water. The bed is at its deepest `shelf` inside.
    void cut(glm::ivec2 sample, float distance, float shelf, float level, float reach, const Bed& bed) {
        const float soaked = soakedSamples * m_terrain.spacing;
        if (distance >= reach) {
            return;
        }
        float& height = m_terrain.heights(sample.x, sample.y);
        float& water = m_terrain.water(sample.x, sample.y);
        const bool wasWet = height < std::max(water, m_seaLevel);
        if (distance < 0) {
            height = std::min(height, level - bed.depth * (1 - square(1 - saturate(-distance / shelf))));
        } else if (!wasWet) {
            const float shore = level + std::min(0.35F * distance, freeboard + 0.1F * distance);
            const float from = height < shore ? soaked : 0; // A dyke keeps its height as far as the level reaches.
            const float banked = lerp(shore, height, smoothStep(from, reachOf(bed), distance));
            const float side = shore + bankSlope * std::max(distance - 0.3F * bed.bank, 0.0F);
            const float eased = std::min(banked, side) -
                                0.25F * square(saturate(1 - std::abs(banked - side))) * saturate(side - shore - 0.25F);
            height = lerp(eased, banked, smoothStep(0.6F * reach, reach, distance));
        }
        if (distance < soaked && !(wasWet && water > noWater && (distance >= 0 || level < water))) {
            water = wasWet && distance >= 0 ? std::min(level, m_seaLevel) : level;
        }
        const float fringe = std::max(0.25F * bed.bank, m_terrain.spacing);
        const float worn = distance + 0.6F * fringe * mapNoise(1, Vec2(sample) * m_terrain.spacing / 5.0F).x;
        if (worn < 1.5F * fringe) {
            m_shingle.push_back({sample, static_cast<std::uint8_t>(bed.ground), smoothStep(1.5F * fringe, 0, worn)});
        }
    }

    Terrain& m_terrain;
    float m_seaLevel;
    std::vector<std::string>& m_warnings;
    const CancelToken& m_cancel;
    std::vector<Shingle> m_shingle;
};

} // namespace

std::vector<Shingle> carveWaters(Terrain& terrain, std::span<const Lake> lakes, std::span<const River> rivers,
                                 float seaLevel, std::vector<std::string>& warnings, const CancelToken& cancel) {
    if (lakes.empty() && rivers.empty()) {
        return {};
    }
    Carver carver(terrain, seaLevel, warnings, cancel);
    for (const Lake& lake : lakes) {
        if (lake.points.size() >= 3 && !cancel.isCancelled()) {
            carver.carve(lake);
        }
    }
    for (const River& river : rivers) {
        if (river.points.size() >= 2 && !cancel.isCancelled()) {
            carver.carve(river);
        }
    }
    return carver.takeShingle();
}

} // namespace coppice
