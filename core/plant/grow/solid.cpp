#include "core/plant/grow/solid.h"

namespace coppice {
namespace {

/// The distance to where all the faces agree, given the distance beyond each.
float beyondFaces(const Vec3& beyond) {
    return glm::length(glm::max(beyond, 0.0F)) + std::min(std::max({beyond.x, beyond.y, beyond.z}), 0.0F);
}

/// A first-order estimate, which is exact on the axes.
template <class Vector>
float beyondEllipsoid(const Vector& point, const Vector& radii, float least) {
    const float size = glm::length(point / radii);
    return size < 1e-4F ? -least : size * (size - 1) / glm::length(point / (radii * radii));
}

/// The outline that a round shape turns, from its bottom to its top, as radius and height.
std::vector<Vec2> outlineOf(SolidShape shape) {
    if (shape == SolidShape::Cone) {
        return {{0, -1}, {1, -1}, {0, 1}};
    }
    if (shape != SolidShape::Ball && shape != SolidShape::Rock) {
        return {{0, -1}, {1, -1}, {1, 1}, {0, 1}};
    }
    const int rings = shape == SolidShape::Rock ? 22 : 12;
    std::vector<Vec2> outline(rings + 1);
    for (int ring = 0; ring <= rings; ++ring) {
        outline[ring] = onCircle(pi * (static_cast<float>(ring) / static_cast<float>(rings) - 0.5F));
    }
    return outline;
}

} // namespace

Solid::Solid(const Shaper& shaper, const ShaperModels& models)
    : m_shaper(&shaper), m_half(shaper.size() / 2.0F), m_turn(onCircle(radians(shaper.yaw))) {
    if (const auto found = models.find({shaper.model, shaper.upAxis});
        shaper.shape == SolidShape::Model && found != models.end()) {
        m_model = found->second.get();
    }
    if (shaper.shape == SolidShape::Rock) {
        m_rock.emplace(shaper.seed);
    }
}

Vec3 Solid::pointAt(const Vec3& unit) const {
    const Vec3 own = unit * m_half;
    return m_shaper->centre() + Vec3(own.x * m_turn.x + own.z * m_turn.y, own.y, own.z * m_turn.x - own.x * m_turn.y);
}

float Solid::distance(const Vec3& point) const {
    const Vec3 offset = point - m_shaper->centre();
    const Vec3 own(offset.x * m_turn.x - offset.z * m_turn.y, offset.y, offset.z * m_turn.x + offset.x * m_turn.y);
    const float fromBox = beyondFaces(glm::abs(own) - m_half);
    if (m_model != nullptr) {
        const Vec3 stretch = glm::max(m_model->bounds().size() / 2.0F, 1e-6F) / m_half;
        const float most = std::max({stretch.x, stretch.y, stretch.z});
        const float fromModel = m_model->at(m_model->bounds().centre() + own * stretch) / most;
        return fromBox > 0 ? std::max(fromModel, fromBox - 0.02F * glm::length(m_half)) : fromModel;
    }
    if (m_rock) {
        if (fromBox > 0.6F * glm::length(m_half)) { // Its shape is costly, and from here of no matter.
            return fromBox - 0.2F * glm::length(m_half);
        }
        return std::max((m_rock->sizeAt(own / m_half) - 1) * 0.8F * std::min({m_half.x, m_half.y, m_half.z}),
                        fromBox - 0.2F * glm::length(m_half));
    }
    const Vec2 level(own.x, own.z);
    const Vec2 radii(m_half.x, m_half.z);
    const float narrowest = std::min(radii.x, radii.y);
    constexpr float noFace = -1e9F;
    switch (m_shaper->shape) {
    case SolidShape::Ball:
        return beyondEllipsoid(own, m_half, std::min(narrowest, m_half.y));
    case SolidShape::Cylinder:
        return beyondFaces({beyondEllipsoid(level, radii, narrowest), std::abs(own.y) - m_half.y, noFace});
    case SolidShape::Cone: {
        const float size = glm::length(level / radii);
        const float radius = size < 1e-4F ? narrowest : glm::length(level) / size;
        const float slant = 2 * m_half.y / glm::length(Vec2(radius, 2 * m_half.y));
        return std::max((size - (m_half.y - own.y) / (2 * m_half.y)) * radius * slant, std::abs(own.y) - m_half.y);
    }
    default:
        return fromBox;
    }
}

Vec3 Solid::slope(const Vec3& point) const {
    const float step = 0.01F * std::min({m_half.x, m_half.y, m_half.z}) + 0.002F;
    Vec3 sum(0);
    for (const Vec3 corner : {Vec3(1, -1, -1), Vec3(-1, -1, 1), Vec3(-1, 1, -1), Vec3(1, 1, 1)}) {
        sum += corner * distance(point + corner * step);
    }
    return sum / (4 * step);
}

Vec3 Solid::normal(const Vec3& point) const {
    return unitOr(slope(point), up);
}

Bounds Solid::bounds() const {
    Bounds bounds;
    for (unsigned corner = 0; corner < 8; ++corner) {
        bounds.add(pointAt(glm::mix(Vec3(-1), Vec3(1), glm::bvec3(corner & 1U, corner & 2U, corner & 4U))));
    }
    return bounds;
}

std::vector<Vec3> Solid::triangles() const {
    std::vector<Vec3> corners;
    if (m_model != nullptr) {
        const Vec3 half = glm::max(m_model->bounds().size() / 2.0F, 1e-6F);
        std::ranges::transform(m_model->corners(), std::back_inserter(corners), [&](const Vec3& corner) {
            return pointAt((corner - m_model->bounds().centre()) / half);
        });
        return corners;
    }
    // A box is a cylinder of four sides.
    const bool isBox = m_shaper->shape == SolidShape::Box || m_shaper->shape == SolidShape::Model;
    const int sides = isBox ? 4 : (m_rock ? 44 : 24);
    const auto pointOn = [&](Vec2 outline, int side) {
        const Vec2 around = onCircle(fullTurn * (static_cast<float>(side % sides) + 0.5F) / static_cast<float>(sides)) *
                            (outline.x * (isBox ? std::numbers::sqrt2_v<float> : 1));
        const Vec3 unit(around.y, outline.y, around.x);
        return pointAt(m_rock ? unit / m_rock->sizeAt(unit) : unit);
    };
    const std::vector<Vec2> outline = outlineOf(m_shaper->shape);
    for (std::size_t ring = 1; ring < outline.size(); ++ring) {
        for (int side = 0; side < sides; ++side) {
            const Vec2 low = outline[ring - 1];
            const Vec2 high = outline[ring];
            if (ring > 1) {
                corners.insert(corners.end(), {pointOn(low, side), pointOn(low, side + 1), pointOn(high, side + 1)});
            }
            if (ring + 1 < outline.size()) {
                corners.insert(corners.end(), {pointOn(low, side), pointOn(high, side + 1), pointOn(high, side)});
            }
        }
    }
    return corners;
}

Solids::Solids(std::span<const Shaper> shapers, ShaperKind kind, const ShaperModels& models) {
    for (const Shaper& shaper : shapers) {
        if (shaper.isOn && shaper.kind == kind) {
            m_solids.emplace_back(shaper, models);
        }
    }
}

Solids::Nearest Solids::nearest(const Vec3& point) const {
    Nearest nearest;
    for (const Solid& solid : m_solids) {
        if (const float distance = solid.distance(point); distance < nearest.distance) {
            nearest = {&solid, distance};
        }
    }
    return nearest;
}

} // namespace coppice
