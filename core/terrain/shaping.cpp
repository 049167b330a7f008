#include "core/terrain/shaping.h"

#include "core/base/parallel.h"
#include "core/terrain/beside.h"
#include "core/terrain/brushes.h"
#include "core/terrain/map_noise.h"
#include "core/terrain/map_shapes.h"

namespace coppice {
namespace {

void level(Terrain& terrain, const Road& road, const CancelToken& cancel) {
    const float half = road.width / 2;
    const float reach = 2.2F * half + 2 * terrain.spacing;
    std::vector<std::pair<float*, float>> levelled;
    for (const auto& [sample, beside] : samplesBeside(terrain, curveThrough(road.points, false), reach, cancel)) {
        float bed = 0;
        for (const float along : {-2.0F, -1.0F, 0.0F, 1.0F, 2.0F}) {
            bed += terrain.heightAt(beside.middle + beside.heading * (along * half)) / 5;
        }
        float& height = terrain.heights(sample % terrain.heights.width(), sample / terrain.heights.width());
        levelled.emplace_back(&height, lerp(height, bed, road.levelling * smoothStep(reach, half, beside.distance)));
    }
    for (const auto& [height, value] : levelled) {
        *height = value;
    }
}

void pave(Terrain& terrain, const Road& road, const CancelToken& cancel) {
    const float half = road.width / 2;
    const float fringe = std::max(0.7F * terrain.spacing, 0.3F * half);
    for (const auto& [sample, beside] :
         samplesBeside(terrain, curveThrough(road.points, false), half + 2 * fringe, cancel)) {
        const glm::ivec2 at(sample % terrain.splats.width(), sample / terrain.splats.width());
        const float worn = beside.distance + 0.5F * fringe * mapNoise(1, Vec2(at) * terrain.spacing / 4.0F).x;
        terrain.splats(at.x, at.y) = mixedWith(terrain.splats(at.x, at.y), static_cast<std::uint8_t>(road.ground),
                                               smoothStep(half + fringe, half - fringe, worn));
    }
}

void cover(Terrain& terrain, const Dressing& dressing, const std::function<void(Terrain&)>& paintLayers,
           const CancelToken& cancel) {
    const CoverSpec& rules = dressing.cover;
    const auto add = [&](Splat splat, GroundKind kind, float share) {
        const auto ground = std::ranges::find(dressing.kinds, kind);
        return ground == dressing.kinds.end() || share == 0
                   ? splat
                   : mixedWith(splat, static_cast<std::uint8_t>(ground - dressing.kinds.begin()), share);
    };
    const Grid<float>& heights = terrain.heights;
    const Vec2 range = terrain.heightRange();
    const float snowFade = std::max(0.05F * (range.y - range.x), 0.5F);
    const float rocky = cosine(radians(rules.rockSlope));
    terrain.splats = Grid<Splat>(heights.width(), heights.height(), add({}, GroundKind::Grass, 1));
    if (paintLayers) {
        paintLayers(terrain);
    }
    forEachRow(heights.height(), [&](int z) {
        for (int x = 0; x < heights.width() && !cancel.isCancelled(); ++x) {
            const Vec2 rise(heights.clamped(x + 1, z) - heights.clamped(x - 1, z),
                            heights.clamped(x, z + 1) - heights.clamped(x, z - 1));
            const float flatness = 2 * terrain.spacing / std::sqrt(glm::dot(rise, rise) + square(2 * terrain.spacing));
            const Vec2 noise = mapNoise(2, Vec2(x, z) * (terrain.spacing / std::max(14.0F, 4 * terrain.spacing)));
            const float height = heights(x, z);
            const float rock = smoothStep(rocky + 0.045F, rocky - 0.045F, flatness + 0.03F * noise.x);
            const float snowy = (height - rules.snowLine) / snowFade + 0.7F * noise.y;
            Splat& splat = terrain.splats(x, z);
            if (rules.hasWater) {
                const float above = height - rules.waterLevel - rules.beach * (1 + 0.4F * noise.y);
                splat =
                    add(splat, GroundKind::Sand, smoothStep(0.3F * rules.beach + 0.01F, -0.3F * rules.beach, above));
            }
            // Grass gives out below the snow, and snow slides off the steepest rock.
            splat = add(splat, GroundKind::Rock, std::max(rock, smoothStep(-3, -0.8F, snowy)));
            splat = add(splat, GroundKind::Snow,
                        smoothStep(-0.5F, 0.5F, snowy) * smoothStep(0.56F, 0.72F, flatness + 0.04F * noise.x));
        }
    });
}

} // namespace

bool Sculptor::continues(std::span<const Stroke> strokes) const {
    if (m_applied.empty() || strokes.size() < m_applied.size()) {
        return m_applied.empty();
    }
    Stroke last = strokes[m_applied.size() - 1];
    last.dabs.resize(std::min(last.dabs.size(), m_applied.back().dabs.size()));
    return last == m_applied.back() && std::equal(m_applied.begin(), m_applied.end() - 1, strokes.begin());
}

const Terrain& Sculptor::sculpted(const std::shared_ptr<const Terrain>& base, std::span<const Stroke> strokes,
                                  const CancelToken& cancel) {
    std::vector<Stroke> wanted;
    std::ranges::copy_if(strokes, std::back_inserter(wanted), sculpts);
    if (wanted.empty()) {
        *this = {};
        return *base;
    }
    if (base != m_base || !continues(wanted)) {
        m_base = base;
        m_terrain = *base;
        m_applied.clear();
    }
    for (std::size_t i = std::max<std::size_t>(m_applied.size(), 1) - 1; i < wanted.size(); ++i) {
        sculpt(m_terrain, wanted[i], i < m_applied.size() ? m_applied[i].dabs.size() : 0, cancel);
    }
    m_applied = std::move(wanted);
    m_base = cancel.isCancelled() ? nullptr : base;
    return m_terrain;
}

std::vector<std::string> dress(Terrain& terrain, const Dressing& dressing, const CancelToken& cancel,
                               const std::function<void(Terrain&)>& paintLayers) {
    for (const Road& road : dressing.roads) {
        level(terrain, road, cancel);
    }
    std::vector<std::string> warnings;
    const std::vector<Shingle> shingle =
        carveWaters(terrain, dressing.lakes, dressing.rivers, seaLevelOf(dressing.cover), warnings, cancel);
    if (terrain.splats.cells().empty()) {
        cover(terrain, dressing, paintLayers, cancel);
    } else if (paintLayers) {
        paintLayers(terrain);
    }
    for (const auto& [sample, ground, share] : shingle) {
        terrain.splats(sample.x, sample.y) = mixedWith(terrain.splats(sample.x, sample.y), ground, share);
    }
    for (const Stroke& stroke : dressing.strokes) {
        if (stroke.brush == Brush::Ground) {
            paintGround(terrain, stroke, cancel);
        }
    }
    for (const Road& road : dressing.roads) {
        pave(terrain, road, cancel);
    }
    return warnings;
}

} // namespace coppice
