#include "core/base/random.h"
#include "core/plant/wood/scars.h"

namespace coppice {
namespace {

/// A closed shelf whose back is sunk in the bark. Its image has the top's bands from left to right, and then the pores.
void addShelf(const WeldedMesh::Point& root, float radius, float woodRadius, std::uint64_t key, WeldedMesh& mesh) {
    struct Station {
        float reach;
        float height;
        float u;
    };
    constexpr std::array<Station, 7> outline{{{0.3F, -0.3F, 0.97F},
                                              {0.85F, -0.11F, 0.85F},
                                              {0.98F, -0.06F, 0.76F},
                                              {1, -0.01F, 0.7F},
                                              {0.88F, 0.07F, 0.6F},
                                              {0.62F, 0.15F, 0.42F},
                                              {0.3F, 0.26F, 0.2F}}};
    constexpr int sides = 18;
    const Vec3 outward = unitOr(root.normal * Vec3(1, 0, 1), {1, 0, 0});
    const auto firstPoint = static_cast<WeldedMesh::Index>(mesh.points.size());
    const auto add = [&](const Vec3& offset) {
        WeldedMesh::Point point = root;
        point.position += offset - outward * (0.05F * radius);
        point.bare = 2;
        return mesh.add(point);
    };
    WeldedMesh::Ring low;
    for (const Station& station : outline) {
        WeldedMesh::Ring ring;
        for (int side = 0; side <= sides; ++side) {
            const Vec2 around = circleSteps(sides)[side];
            const Vec3 lobes = wobble(key, 2.2F * around.y + 0.6F * around.x);
            const float reach = radius * station.reach * (1 + 0.16F * lobes.x);
            const float aside = 1.15F * reach * around.y;
            const float ahead = reach * around.x * (around.x > 0 ? 0.85F : 0.25F) - 0.5F * square(aside) / woodRadius;
            const Vec3 offset = outward * ahead + glm::cross(up, outward) * aside +
                                up * (radius * (station.height + 0.09F * lobes.y * square(station.reach)));
            const float turn = static_cast<float>(side) / sides;
            ring.add(side == sides ? ring.points[0] : add(offset), {station.u, turn}, turn);
        }
        if (low.points.empty()) {
            mesh.close(ring, add(-up * (0.4F * radius)), {0.99F, 0.5F}, Coat::Fungus, true);
        } else {
            mesh.join(low, ring, Coat::Fungus);
        }
        low = std::move(ring);
    }
    mesh.close(low, add(up * (0.34F * radius)), {0.01F, 0.5F}, Coat::Fungus);
    for (WeldedMesh::Index point = firstPoint; point < mesh.points.size(); ++point) {
        mesh.points[point].normal = mesh.normalOfFaces(point);
    }
}

} // namespace

void addFungi(const PlantSpec& plant, const Skeleton& skeleton, const Scar& scar, StoutWood& wood) {
    const StoutLimb& limb = *wood.limbOf(scar.branch);
    const float length = skeleton.branches[scar.branch].length;
    const float woodRadius = limb.placeAt(limb.distanceOf(scar.branch, scar.along)).axis.radius;
    const Vec2 radii = scar.radiiOn(std::min(woodRadius, 0.55F));
    Random random(scar.key);
    const int count = std::clamp(roundToInt(random.between(3, 5) * scar.stretch), 1, 24);
    for (int i = 0; i < count; ++i) {
        const float place = (static_cast<float>(i) + 0.5F * random.unit()) / static_cast<float>(count);
        const float along = saturate(scar.along + radii.y * (2 * place - 1) / length);
        const WoodSurface::Point bark = barkPointOf(plant, skeleton, scar.branch, along,
                                                    scar.turn + random.signedUnit() * 0.8F * radii.x / woodRadius);
        WeldedMesh::Point root = limb.pointAt(limb.distanceOf(scar.branch, along), {1, 0});
        std::tie(root.position, root.normal) = std::tie(bark.position, bark.normal);
        const float radius = radii.x * random.between(0.6F, 1.1F) * (1.1F - 0.5F * place);
        addShelf(root, radius, woodRadius, random.bits(), wood.mesh);
    }
}

} // namespace coppice
