#include "core/lod/boughs.h"

#include "core/base/random.h"
#include <glm/exponential.hpp>

namespace coppice {
namespace {

/// A little chance keeps neighbours from all taking the same.
const BoughPictures::Picture& likestPicture(const BoughPictures& boughs, const ClumpView& view, Random& random) {
    const BoughPictures::Picture* best = nullptr;
    float least = never;
    for (const BoughPictures::Picture& picture : boughs.pictures) {
        const Vec3 ratios(view.spread / picture.spread,
                          std::sqrt(static_cast<float>(view.sprigs.size()) / picture.sprigs));
        const float miss = glm::length(glm::log(ratios)) + 0.2F * random.unit();
        if (best == nullptr || miss < least) {
            least = miss;
            best = &picture;
        }
    }
    return *best;
}

/// `hub` has what all its vertices share.
void addBoughCard(const ClumpView& view, const BoughPictures::Picture& picture, std::span<const Sprig> sprigs,
                  const Vertex& hub, Mesh& mesh) {
    const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
    for (const BoughPictures::Corner& corner : picture.outline) {
        const Vec2 place = corner.place * view.spread;
        Vertex vertex = blendNear(sprigs, view.sprigs, view.middle + view.right * place.x + view.up * place.y,
                                  0.8F * glm::length(view.spread));
        vertex.tangent = perpendicular(view.right, vertex.normal);
        vertex.uv = corner.uv;
        std::tie(vertex.anchor, vertex.wind, vertex.random, vertex.branch, vertex.along) =
            std::tie(hub.anchor, hub.wind, hub.random, hub.branch, hub.along);
        vertex.wind.flutter = 0.25F * glm::distance(vertex.position, hub.position);
        mesh.vertices.push_back(vertex);
    }
    // Two-sided materials flip the normal on back faces, so the front is the side that the normals lean to.
    const std::uint32_t turn = glm::dot(hub.normal, glm::cross(view.right, view.up)) < 0 ? 1 : 0;
    for (std::uint32_t i = first + 1; i + 1 < mesh.vertices.size(); ++i) {
        mesh.indices.insert(mesh.indices.end(), {first, i + turn, i + 1 - turn});
    }
}

/// One triangle, which stands for the wood that was dropped between the two.
void addBoughStalk(const Vertex& footing, Vertex hub, float width, Vec2 uv, Mesh& mesh) {
    const Vec3 along = unitOr(hub.position - footing.position, up);
    const Vec3 side = perpendicular(glm::cross(along, hub.normal), along) * (0.5F * width);
    const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
    constexpr float withinATexel = 5e-5F;
    hub.tint = {255, 255, 255};
    hub.uv = uv;
    for (const float sign : {-1.0F, 1.0F}) {
        Vertex& corner = mesh.vertices.emplace_back(hub);
        corner.anchor = corner.position = footing.position + side * sign;
        corner.wind = footing.wind;
        corner.uv = uv + Vec2(sign, 1) * withinATexel;
    }
    // It ends inside the bough, and so still has some width where it meets it.
    hub.anchor = hub.position += along * std::min(0.5F * glm::distance(hub.position, footing.position), 12 * width);
    hub.position.y = std::max(hub.position.y, 0.002F);
    mesh.vertices.push_back(hub);
    mesh.indices.insert(mesh.indices.end(), {first, first + 1, first + 2});
}

} // namespace

Boughs::Boughs(Model& model, const BoughPictures& pictures, std::span<const Sprig> sprigs, const CoarseWood* wood,
               std::size_t count) {
    m_primitive.materials = model.addForEachVariant([&](std::size_t variant) { return pictures.materials[variant]; });
    Mesh& mesh = m_primitive.mesh.edit();
    const Vec3 centre = centreOf(sprigs);
    Random random(count);
    for (const std::vector<std::size_t>& clump : clustersOf(sprigs, count)) {
        const std::array views = viewsOf(sprigs, clump, centre);
        const Vec3 place = views[0].middle + views[0].up * (pictures.hub * views[0].spread.y);
        const Vertex& nearest = sprigs[std::ranges::min(clump, {}, [&](std::size_t index) {
                                    return glm::distance(sprigs[index].middle, place);
                                })].first();
        Vertex hub = blendNear(sprigs, clump, views[0].middle, never);
        hub.anchor = hub.position = {place.x, std::max(place.y, 0.002F), place.z};
        hub.tangent = perpendicular(views[0].right, hub.normal);
        hub.random = nearest.random;
        // The whole bough moves as the wood that bears it does.
        const Vertex footing =
            wood != nullptr ? wood->footingNear(nearest.branch, nearest.along, hub.position) : nearest;
        hub.wind = {footing.wind.sway + (wood != nullptr ? glm::distance(footing.position, hub.position) : 0),
                    footing.wind.pivot, 0};
        std::tie(hub.branch, hub.along) = std::tie(footing.branch, footing.along);
        for (const ClumpView& view : views) {
            addBoughCard(view, likestPicture(pictures, view, random), sprigs, hub, mesh);
        }
        if (wood != nullptr) {
            addBoughStalk(footing, hub,
                          0.05F * glm::length(views[0].spread) + 0.02F * glm::distance(footing.position, hub.position),
                          pictures.barkUv, mesh);
        }
    }
    for (Vertex& vertex : mesh.vertices) {
        std::ranges::for_each(vertex.tint,
                              [&](std::uint8_t& channel) { channel = toByte(fromByte(channel) / pictures.headroom); });
    }
}

std::vector<Primitive> Boughs::primitives(float scale) const {
    Primitive primitive = m_primitive;
    for (Vertex& vertex : primitive.mesh.edit().vertices) {
        vertex.position = lerp(vertex.anchor, vertex.position, scale);
        vertex.position.y = std::max(vertex.position.y, 0.002F);
    }
    updateBounds(primitive.mesh.edit());
    return {std::move(primitive)};
}

} // namespace coppice
