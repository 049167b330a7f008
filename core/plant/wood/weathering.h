#pragma once

#include "core/plant/wood/welding.h"

namespace coppice {

/// Where moss, lichen and stains are on a plant's wood. It goes by place, and so never repeats with the bark.
class Weathering {
public:
    /// Each is above 0 where it grows.
    struct Cover {
        float moss = -1;
        float lichen = -1;
    };

    /// `barkColor` is the stem's mean, in linear light. The arguments must outlive it.
    Weathering(const PlantSpec& plant, const Skeleton& skeleton, std::span<const Drip> drips, float trunkRadius,
               const Vec3& barkColor);

    [[nodiscard]] bool hasCover() const { return m_hasCover; }
    [[nodiscard]] bool isClean() const {
        return !m_hasCover && m_strokes.empty() && m_spec.stains + m_spec.wetFoot == 0;
    }
    [[nodiscard]] Cover coverAt(const Vec3& position, const Vec3& normal, float sky) const;
    /// Of stains and damp.
    [[nodiscard]] Vec3 dirtAt(const Vec3& position, const Vec3& normal) const;
    /// What makes bark the colour of moss, all over it and in a fringe around it.
    [[nodiscard]] Vec3 greenFor(float moss) const { return lerp(Vec3(1), m_mossTint, smoothStep(-0.22F, 0.08F, moss)); }

private:
    struct Stroke {
        WoodPaint paint;
        std::vector<Drip> dabs = {};
        Bounds bounds = {};

        [[nodiscard]] float weightAt(const Vec3& position) const;
    };

    const WeatheringSpec& m_spec;
    std::span<const Drip> m_drips;
    std::vector<Stroke> m_strokes;
    std::uint64_t m_key;
    float m_scale; // Metres to a large patch.
    float m_detailHeight;
    Vec3 m_damp;
    Vec3 m_mossTint;
    bool m_hasCover;
};

} // namespace coppice
