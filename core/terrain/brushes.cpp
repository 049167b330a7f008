#include "core/terrain/brushes.h"

namespace coppice {
namespace {

/// A brush narrower than the samples would slip between them.
float radiusOn(const Stroke& stroke, float spacing) {
    return std::max(stroke.radius, 0.75F * spacing);
}

/// How far one dab takes a sample toward the paint. At full strength the middle is covered at once.
float coverOf(const Stroke& stroke, float distance, float radius) {
    return stroke.strength * (0.3F + 0.7F * stroke.strength) * smoothStep(radius, 0.55F * radius, distance);
}

void smooth(Terrain& terrain, const Stroke& stroke, Vec2 dab, float radius) {
    std::vector<std::pair<float*, float>> smoothed;
    const Grid<float>& old = terrain.heights;
    const int widest = std::max(roundToInt(0.2F * radius / terrain.spacing), 1);
    forSamplesWithin(old, terrain.spacing, dab, radius, [&](int x, int z, float distance) {
        float sum = 0;
        for (const int step : {1, (widest + 1) / 2, widest}) {
            sum += old.clamped(x - step, z) + old.clamped(x + step, z) + old.clamped(x, z - step) +
                   old.clamped(x, z + step);
        }
        smoothed.emplace_back(&terrain.heights(x, z),
                              lerp(old(x, z), sum / 12, 0.8F * stroke.strength * smoothStep(radius, 0, distance)));
    });
    for (const auto& [height, value] : smoothed) {
        *height = value;
    }
}

} // namespace

bool sculpts(const Stroke& stroke) {
    return stroke.brush != Brush::Ground && stroke.brush < Brush::Density;
}

void sculpt(Terrain& terrain, const Stroke& stroke, std::size_t firstDab, const CancelToken& cancel) {
    const float radius = radiusOn(stroke, terrain.spacing);
    const bool cuts = stroke.brush == Brush::Hole || stroke.brush == Brush::Fill;
    if (cuts && terrain.holes.cells().empty()) {
        terrain.holes = {terrain.heights.width(), terrain.heights.height()};
    }
    const float rise = (stroke.brush == Brush::Raise ? 0.08F : -0.08F) * stroke.strength * radius;
    for (std::size_t i = firstDab; i < stroke.dabs.size() && !cancel.isCancelled(); ++i) {
        if (stroke.brush == Brush::Smooth) {
            smooth(terrain, stroke, stroke.dabs[i], radius);
            continue;
        }
        forSamplesWithin(terrain.heights, terrain.spacing, stroke.dabs[i], radius, [&](int x, int z, float distance) {
            float& height = terrain.heights(x, z);
            if (cuts) {
                terrain.holes(x, z) = stroke.brush == Brush::Hole ? 1 : 0;
            } else if (stroke.brush == Brush::Flatten) {
                height = lerp(height, stroke.value, coverOf(stroke, distance, radius));
            } else {
                height += rise * smoothStep(radius, 0, distance);
            }
        });
    }
}

Splat mixedWith(Splat splat, std::uint8_t ground, float share) {
    if (toByte(share) == 0) {
        return splat;
    }
    if (splat.first == ground) {
        return {ground, splat.second, toByte(fromByte(splat.blend) * (1 - share))};
    }
    if (splat.second == ground) {
        return {splat.first, ground, toByte(lerp(fromByte(splat.blend), 1.0F, share))};
    }
    const bool keepsFirst = splat.blend < 128;
    const float faintest = fromByte(keepsFirst ? splat.blend : static_cast<std::uint8_t>(255 - splat.blend));
    if (share < 0.3F * faintest) {
        return splat;
    }
    return {keepsFirst ? splat.first : splat.second, ground, toByte(share)};
}

void paintGround(Terrain& terrain, const Stroke& stroke, const CancelToken& cancel) {
    const float radius = radiusOn(stroke, terrain.spacing);
    const auto ground = static_cast<std::uint8_t>(std::clamp(stroke.value, 0.0F, 255.0F));
    for (std::size_t i = 0; i < stroke.dabs.size() && !cancel.isCancelled(); ++i) {
        forSamplesWithin(terrain.splats, terrain.spacing, stroke.dabs[i], radius, [&](int x, int z, float distance) {
            terrain.splats(x, z) = mixedWith(terrain.splats(x, z), ground, coverOf(stroke, distance, radius));
        });
    }
}

PaintedDensity::PaintedDensity(std::span<const Stroke> strokes, const std::string& layer, Vec2 size, float unpainted,
                               const CancelToken& cancel)
    : m_spacing(std::max(std::max(size.x, size.y) / 2048, 0.5F)), m_unpainted(unpainted) {
    for (const Stroke& stroke : strokes) {
        if (stroke.brush != Brush::Density || stroke.layer != layer) {
            continue;
        }
        if (m_shares.cells().empty()) {
            m_shares = {floorToInt(size.x / m_spacing) + 2, floorToInt(size.y / m_spacing) + 2, unpainted};
        }
        const float radius = radiusOn(stroke, m_spacing);
        for (std::size_t i = 0; i < stroke.dabs.size() && !cancel.isCancelled(); ++i) {
            forSamplesWithin(m_shares, m_spacing, stroke.dabs[i], radius, [&](int x, int z, float distance) {
                m_shares(x, z) = lerp(m_shares(x, z), saturate(stroke.value), coverOf(stroke, distance, radius));
            });
        }
    }
}

float PaintedDensity::at(Vec2 place) const {
    return m_shares.cells().empty()
               ? m_unpainted
               : m_shares.clamped(roundToInt(place.x / m_spacing), roundToInt(place.y / m_spacing));
}

} // namespace coppice
