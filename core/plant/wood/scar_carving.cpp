#include "core/base/space_noise.h"
#include "core/plant/wood/scars.h"

namespace coppice {
namespace {

/// 1 at 0, and gone at 1.
float bell(float x) {
    return square(std::max(1 - square(x), 0.0F));
}

class ScarCarver {
public:
    ScarCarver(const PlantSpec& plant, const Skeleton& skeleton, const Scar& scar, StoutWood& wood)
        : m_scar(scar), m_mesh(wood.mesh), m_surface(plant.wood, skeleton, scar.branch),
          m_length(skeleton.branches[scar.branch].length),
          m_ringGap(m_length / static_cast<float>(skeleton.branches[scar.branch].nodeCount - 1)),
          m_distance(scar.along * m_length), m_radius(m_surface.axisAt(m_distance).radius),
          m_radii(scar.radiiOn(m_radius)),
          m_centre(barkPointOf(plant, skeleton, scar.branch, scar.along, scar.turn).position),
          m_winding(radians(plant.wood.spiral) / m_surface.axisAt(0).radius), m_tilesPerMetre(1 / plant.wood.barkSize) {
    }

    [[nodiscard]] Drip drip() const { return {m_centre - up * (0.8F * m_radii.y), m_radii.x}; }

    void run(float fineness) {
        const float reach = m_radii.y + std::max(m_radii.x * outerEdge, 0.3F * m_radii.y) + m_radii.x;
        const float size = m_radii.x / (m_scar.kind == ScarKind::Split ? 0.45F * fineness : fineness);
        const float alongGrain =
            std::clamp(1.5F * m_radii.x / m_radii.y,
                       std::max(0.07F * fineness, 0.15F) * (m_scar.kind == ScarKind::Split ? 0.5F : 1), 1.0F);
        m_mesh.refine(m_mesh.facesNear(m_centre, reach + std::max(m_radius, m_ringGap)), alongGrain,
                      [&](WeldedMesh::Index from, WeldedMesh::Index to, float length) {
                          if (length < size) {
                              return false;
                          }
                          const float nearest =
                              std::min(spotAt(from).edge, spotAt(to).edge) -
                              0.6F * glm::distance(m_mesh.points[from].position, m_mesh.points[to].position) /
                                  m_radii.x;
                          return nearest < outerEdge && length > size * std::max(1.0F, 1 + 3 * (nearest - 1.1F));
                      });
        if (m_scar.kind == ScarKind::Hollow) {
            openHollow(reach);
        } else if (m_scar.kind != ScarKind::Eye && m_scar.kind != ScarKind::Burl) {
            bareInside(reach);
        }
        std::vector<WeldedMesh::Index> moved = m_mesh.pointsNear(m_centre, reach);
        std::erase_if(moved, [&](WeldedMesh::Index point) { return spotAt(point).edge > outerEdge; });
        for (const WeldedMesh::Index point : moved) {
            shape(point);
        }
        if (m_rim) {
            addCavity(*m_rim);
        }
        std::vector<Vec3> normals;
        std::ranges::transform(moved, std::back_inserter(normals), [&](WeldedMesh::Index point) {
            return unitOr(lerp(m_mesh.points[point].normal, m_mesh.normalOfFaces(point),
                               smoothStep(outerEdge, 0.7F * outerEdge, spotAt(point).edge)),
                          up);
        });
        for (std::size_t i = 0; i < moved.size(); ++i) {
            m_mesh.points[moved[i]].normal = normals[i];
        }
    }

private:
    static constexpr float outerEdge = 2.1F;

    struct Spot {
        Vec2 place{0};     ///< Metres around the wood and along it, from the scar's middle.
        float edge = -1;   ///< 1 on its outline. Beyond that it counts half widths.
        Vec3 outward = up; ///< From the axis.
    };

    [[nodiscard]] float turnAt(float distance) const { return m_scar.turn + m_winding * (distance - m_distance); }

    [[nodiscard]] Spot measure(const WeldedMesh::Point& point) const {
        if (point.bare > 1) {
            return {.edge = 100};
        }
        const bool isOwn = point.branch == m_scar.branch;
        const WoodSurface::Nearest bark = m_surface.nearest(point.position, isOwn ? point.along : m_scar.along,
                                                            isOwn ? 0.3F * m_radius : m_radii.y + m_radius);
        const float distance = bark.along * m_length;
        const Node axis = m_surface.axisAt(distance);
        const Vec3 front = turnedAbout(axis.tangent, axis.side, onCircle(turnAt(distance)));
        Vec2 place(axis.radius *
                       std::atan2(glm::dot(bark.normal, glm::cross(axis.tangent, front)), glm::dot(bark.normal, front)),
                   distance - m_distance);
        const bool isLong = m_scar.kind == ScarKind::Split || m_scar.kind == ScarKind::Peel;
        const Vec3 wander =
            wobble(m_scar.key, place.y / (0.7F * m_radius)) + 0.3F * wobble(~m_scar.key, place.y / (0.2F * m_radius));
        place.x += wander.x * std::min(m_radii.x, 0.2F * m_radius) * (isLong ? 0.6F : 0.15F);
        const Vec3 ragged = spaceNoise(m_scar.key, Vec3(place * Vec2(1.8F, isLong ? 0.6F : 1.6F) / m_radii.x, 0));
        // Pointed at the ends, as wounds heal, and the same width of callus all round.
        const float ends = std::abs(place.y) / m_radii.y;
        const float inner = glm::length(Vec2(
            place.x / m_radii.x * (1 + (m_scar.kind >= ScarKind::Split ? 0.35F : 0) * std::min(ends, 1.0F)), ends));
        const float edge = inner <= 1 ? inner : 1 + (1 - 1 / inner) * glm::length(place) / m_radii.x;
        const float away = isOwn ? 0 : std::max(-bark.depth - 0.12F * bark.radius, 0.0F) / (0.5F * m_radii.x);
        return {place, edge * (1 + (m_scar.kind == ScarKind::Peel ? 0.24F : 0.12F) * ragged.x) + away, bark.normal};
    }

    /// As it was before anything moved.
    Spot& spotAt(WeldedMesh::Index point) {
        m_spots.resize(m_mesh.points.size());
        if (m_spots[point].edge < 0) {
            m_spots[point] = measure(m_mesh.points[point]);
        }
        return m_spots[point];
    }

    [[nodiscard]] float bareEdge() const { return m_scar.kind == ScarKind::Knot ? 0.58F : 1; }

    void bareInside(float reach) {
        std::vector<WeldedMesh::Index> inside = m_mesh.pointsNear(m_centre, reach);
        std::erase_if(inside, [&](WeldedMesh::Index point) { return spotAt(point).edge >= bareEdge(); });
        const auto firstOfRim = static_cast<WeldedMesh::Index>(m_mesh.points.size());
        const std::vector<WeldedMesh::Index> faces =
            m_mesh.outline(inside, [&](WeldedMesh::Index point) { return spotAt(point).edge - bareEdge(); });
        for (WeldedMesh::Index point = firstOfRim; point < m_mesh.points.size(); ++point) {
            spotAt(point).edge = bareEdge();
        }
        for (const WeldedMesh::Index index : faces) {
            WeldedMesh::Face& face = m_mesh.faces[index];
            face.coat = m_scar.kind == ScarKind::Knot ? Coat::EndGrain : Coat::Bare;
            for (std::size_t corner = 0; corner < 3; ++corner) {
                m_mesh.points[face.points[corner]].bare = 1;
                if (m_scar.kind == ScarKind::Knot) {
                    const Spot& spot = spotAt(face.points[corner]);
                    face.uvs[corner] = 0.5F + Vec2(unitOr(Vec3(spot.place / m_radii, 0), Vec3(0))) * Vec2(1, -1) *
                                                  (0.42F * spot.edge / bareEdge());
                }
            }
        }
    }

    void openHollow(float reach) {
        std::pair deepest(1.0F, WeldedMesh::none);
        for (const WeldedMesh::Index point : m_mesh.pointsNear(m_centre, reach)) {
            deepest = std::min(deepest, {spotAt(point).edge, point});
        }
        if (deepest.second != WeldedMesh::none) {
            const WeldedMesh::Field field = [this](const WeldedMesh::Point& point) { return measure(point).edge - 1; };
            m_rim = m_mesh.open(m_mesh.discAround(deepest.second, field), field);
        }
    }

    /// Its height in half widths, and its tint.
    [[nodiscard]] std::pair<float, Vec3> profileAt(const Spot& spot, const Vec3& position) const {
        const float edge = spot.edge;
        const Vec3 noise = spaceNoise(m_scar.key, position * (2.6F / m_radii.x));
        const float swell = bell(edge / outerEdge);
        const auto roll = [&](float at, float width) { return bell((edge - at) / width) * (1 + 0.3F * noise.x); };
        const auto dark = [](float amount) { return Vec3(1 - saturate(amount)); };
        const float bark = std::min(0.06F * m_radius, 0.035F) / m_radii.x;
        switch (m_scar.kind) {
        case ScarKind::Knot:
            return {0.55F * swell + 0.3F * roll(0.92F, 0.42F) -
                        (edge < bareEdge() ? 0.12F * (1 + noise.y) * smoothStep(0.58F, 0.45F, edge) : 0),
                    dark(0.65F * bell((edge - 0.58F) / 0.18F)) *
                        (edge < bareEdge() ? Vec3(0.36F, 0.42F, 0.55F) * (1 + 0.3F * noise.z) : Vec3(1))};
        case ScarKind::Eye: {
            // The ridge of the fork that was hangs down on each side, as a brow.
            const Vec2 own = spot.place / m_radii;
            const float brow = bell((own.y - 1.15F + 0.55F * std::pow(std::abs(own.x), 1.4F)) / 0.25F) *
                               smoothStep(outerEdge, 1.3F, edge);
            return {0.26F * swell + 0.16F * roll(0.85F, 0.35F) - 0.26F * bell(edge / 0.6F) +
                        0.16F * bell(edge / 0.28F) + 0.06F * brow,
                    dark(0.7F * bell((edge - 0.36F) / 0.3F) + 0.3F * bell(edge / 0.3F) + 0.55F * brow)};
        }
        case ScarKind::Burl: {
            const float dome = std::sqrt(std::max(1.05F - square(edge), 0.0F)) * smoothStep(1.03F, 0.8F, edge);
            const float knobs =
                std::sqrt(std::abs(noise.x) + 0.02F) +
                0.4F * std::sqrt(std::abs(spaceNoise(~m_scar.key, position * (6 / m_radii.x)).x) + 0.02F);
            return {0.22F * swell + dome * (0.26F + 0.24F * knobs),
                    dark(0.6F * dome * saturate(1 - 1.3F * knobs) + 0.3F * bell((edge - 1) / 0.25F))};
        }
        case ScarKind::Split: {
            const float depth = smoothStep(1, 0, edge);
            return {0.55F * roll(1.35F, 0.75F) - 1.6F * depth - 0.25F * smoothStep(1, 0.8F, edge),
                    dark(0.4F * smoothStep(1.25F, 0.95F, edge) + 0.75F * depth)};
        }
        case ScarKind::Peel: {
            const float streak =
                spaceNoise(~m_scar.key, Vec3(spot.place * Vec2(14, 0.9F) / m_radius, 0)).x * smoothStep(1, 0.9F, edge);
            return {bark * (roll(1.25F, 0.45F) - smoothStep(1, 0.9F, edge) + 0.35F * streak),
                    dark(0.6F * bell((edge - 0.96F) / 0.14F) + (edge < 1 ? 0.22F * (1 + noise.y - streak) : 0))};
        }
        default:
            return {0.14F * swell + 0.22F * roll(1.22F, 0.45F), dark(0.25F * smoothStep(1.2F, 1, edge))};
        }
    }

    void shape(WeldedMesh::Index index) {
        const Spot spot = spotAt(index);
        WeldedMesh::Point& point = m_mesh.points[index];
        const auto [height, tint] = profileAt(spot, point.position);
        const float rise = std::max(height * m_radii.x, -0.6F * m_radius);
        const float swell = bell(spot.edge / outerEdge);
        // The grain parts around a scar, and swirls in a burl.
        Vec2 drawnIn(-0.4F * spot.place.x * swell, 0);
        if (m_scar.kind == ScarKind::Burl) {
            drawnIn = Vec2(spot.place.x, -spot.place.y) * (0.3F * swell) +
                      Vec2(spaceNoise(m_scar.key, point.position * (2 / m_radii.x))) *
                          (0.22F * m_radii.x * bell(spot.edge / 1.2F));
        }
        if (point.branch == m_scar.branch && !(m_scar.kind == ScarKind::Knot && point.bare > 0) &&
            m_scar.kind != ScarKind::Peel) {
            m_mesh.shiftUvs(index, drawnIn * m_tilesPerMetre);
        } else if (point.branch == m_scar.branch && m_scar.kind == ScarKind::Knot) {
            m_mesh.forEachCorner(index, [&](WeldedMesh::Index face, WeldedMesh::Index corner) {
                m_mesh.faces[face].uvs[corner] +=
                    m_mesh.faces[face].coat == Coat::EndGrain ? Vec2(0) : drawnIn * m_tilesPerMetre;
            });
        }
        point.position += unitOr(point.normal + spot.outward, spot.outward) * rise;
        point.tint *= tint;
    }

    /// Rolls in over the lip, widens behind it, and closes against the far wall.
    void addCavity(const WeldedMesh::Ring& rim) {
        struct Section {
            float front; ///< These two are in radii of the wood.
            float width;
            float height; ///< In half lengths of the opening.
            float shade;
        };
        constexpr std::array<Section, 7> sections{{{0.92F, 0, 0.9F, 0.85F},
                                                   {0.8F, 0, 0.97F, 0.6F},
                                                   {0.55F, 0.6F, 1.25F, 0.5F},
                                                   {0.15F, 0.74F, 1.5F, 0.55F},
                                                   {-0.2F, 0.66F, 1.4F, 0.62F},
                                                   {-0.42F, 0.45F, 1.05F, 0.7F},
                                                   {-0.5F, 0.2F, 0.55F, 0.75F}}};
        const auto firstPoint = static_cast<WeldedMesh::Index>(m_mesh.points.size());
        const auto pointOf = [&](const Section& section, WeldedMesh::Index onRim) {
            const Vec2 place = spotAt(onRim).place;
            WeldedMesh::Point point = m_mesh.points[onRim];
            const float distance = std::clamp(m_distance + place.y * section.height,
                                              std::min(0.1F * m_radius, m_distance + place.y), m_length);
            const Node axis = m_surface.axisAt(distance);
            const Vec3 front = turnedAbout(axis.tangent, axis.side, onCircle(turnAt(distance)));
            const float aside = place.x / m_radii.x * section.width;
            if (section.width == 0) {
                const Vec3 from = m_surface.axisAt(m_distance + place.y).position;
                const Vec3 outward = point.position - from;
                const float ragged = 0.06F * spaceNoise(m_scar.key, Vec3(place * (4 / m_radii.x), 9 * section.front)).x;
                point.position =
                    axis.position +
                    lerp(outward, front * glm::length(outward), 1 - section.height + ragged) * section.front;
            } else {
                const Vec3 rot = spaceNoise(m_scar.key, Vec3(9 * aside, distance / m_radius, 4 * section.front));
                point.position = axis.position + (front * section.front + glm::cross(axis.tangent, front) * aside) *
                                                     (axis.radius * (0.9F + 0.17F * rot.x));
                point.tint *= 1 + 0.4F * rot.x;
            }
            // Where the rim crosses another hollow its points have no place of their own, and must still differ.
            point.position += 0.01F * (m_mesh.points[onRim].position - m_centre);
            point.tint *= section.shade * (section.width == 0 ? Vec3(1) : Vec3(0.9F, 0.7F, 0.52F));
            point.sky *= section.shade;
            point.bare = 2;
            const float across = section.width == 0
                                     ? place.x
                                     : (aside + 0.6F * (0.76F - section.front) * (place.x / m_radii.x)) * m_radius;
            return std::pair(point, Vec2(across, m_distance - distance) * m_tilesPerMetre);
        };
        WeldedMesh::Ring low = rim;
        for (const Section& section : sections) {
            WeldedMesh::Ring ring;
            const bool isLip = section.width == 0;
            for (std::size_t i = 0; i < rim.points.size(); ++i) {
                const auto [point, uv] = pointOf(section, rim.points[i]);
                const Vec2 inward = Vec2(unitOr(Vec3(spotAt(rim.points[i]).place, 0), up)) * Vec2(-1, 1) *
                                    (1.3F * m_radius * m_tilesPerMetre);
                ring.add(i + 1 == rim.points.size() ? ring.points[0] : m_mesh.add(point),
                         isLip ? rim.uvs[i] + inward * (1 - section.front) : uv, rim.turns[i]);
            }
            m_mesh.join(low, ring, isLip ? Coat::Bark : Coat::Bare);
            low = std::move(ring);
            for (std::size_t i = 0; i < rim.points.size() && &section == &sections[1]; ++i) {
                low.uvs[i] = pointOf(section, rim.points[i]).second;
            }
        }
        WeldedMesh::Point back = m_mesh.points[low.points[0]];
        const Node axis = m_surface.axisAt(m_distance);
        back.position = axis.position - turnedAbout(axis.tangent, axis.side, onCircle(m_scar.turn)) * (0.5F * m_radius);
        m_mesh.close(low, m_mesh.add(back), Vec2(0), Coat::Bare);
        for (WeldedMesh::Index point = firstPoint; point < m_mesh.points.size(); ++point) {
            m_mesh.points[point].normal = m_mesh.normalOfFaces(point);
        }
    }

    const Scar& m_scar;
    WeldedMesh& m_mesh;
    WoodSurface m_surface;
    float m_length;
    float m_ringGap;
    float m_distance;
    float m_radius;
    Vec2 m_radii;
    Vec3 m_centre;
    float m_winding; // Radians a metre.
    float m_tilesPerMetre;
    std::vector<Spot> m_spots; // By point.
    std::optional<WeldedMesh::Ring> m_rim;
};

} // namespace

void carveScar(const PlantSpec& plant, const Skeleton& skeleton, const Scar& scar, float fineness, StoutWood& wood) {
    ScarCarver carver(plant, skeleton, scar, wood);
    carver.run(fineness);
    wood.drips.push_back(carver.drip());
}

} // namespace coppice
