#include "core/lod/boughs.h"

#include "core/base/parallel.h"
#include "core/base/random.h"
#include "core/image/image_filters.h"

#include <numeric>

namespace coppice {
namespace {

constexpr int mostCellsAcross = 6;

struct Plane {
    std::span<const std::size_t> cluster;
    OrthographicCamera camera;
    Vec3 middle;
    int cell = 0;
};

Vec3 tintOf(const Vertex& vertex) {
    return Vec3(vertex.tint[0], vertex.tint[1], vertex.tint[2]) / 255.0F;
}

/// The cluster's lighting, as it is near `place`.
Vertex blendNear(std::span<const Sprig> sprigs, std::span<const std::size_t> cluster, const Vec3& place, float reach) {
    Vec3 normal(0);
    Vec3 tint(0);
    Vec2 skyAndWeight(0);
    for (const std::size_t index : cluster) {
        for (const Vertex& vertex : sprigs[index].parts[0].mesh.vertices) {
            const float weight = 1 / square(square(glm::distance(vertex.position, place) / reach) + 1);
            normal += vertex.normal * weight;
            tint += tintOf(vertex) * weight;
            skyAndWeight += Vec2(fromByte(vertex.sky), 1) * weight;
        }
    }
    tint /= skyAndWeight.y;
    Vertex vertex = plainVertex(place, unitOr(normal, up));
    vertex.tint = {toByte(tint.r), toByte(tint.g), toByte(tint.b)};
    vertex.sky = toByte(skyAndWeight.x / skyAndWeight.y);
    return vertex;
}

std::array<Plane, 2> planesOf(std::span<const Sprig> sprigs, std::span<const std::size_t> cluster,
                              const Vec3& crownCentre) {
    Vec3 middle(0);
    for (const std::size_t index : cluster) {
        middle += sprigs[index].middle / static_cast<float>(cluster.size());
    }
    // Mostly level, since a plant is mostly seen from the side.
    const Vec3 chance = Random(cluster[0]).inCube() * 0.3F;
    const Vec3 outward = unitOr(unitOr((middle - crownCentre) * Vec3(1, 0.35F, 1), up) + chance + up * 0.15F, up);
    const Vec3 right = levelSide(outward);
    const Vec3 upward = glm::cross(outward, right);
    std::array<Plane, 2> planes{};
    for (std::size_t i = 0; i < planes.size(); ++i) {
        OrthographicCamera::Fitting fitting{middle, i == 0 ? right : outward, upward};
        for (const std::size_t index : cluster) {
            std::ranges::for_each(sprigs[index].parts,
                                  [&](const Sprig::Part& part) { fitting.add(part.mesh, part.mesh.indices); });
        }
        planes[i] = {cluster, fitting.camera(), middle};
    }
    return planes;
}

/// Sorts the planes into rows by their proportions, and each row into cells by how full they are. Returns the plane
/// whose picture each cell takes.
std::vector<Plane> shareCells(std::vector<Plane>& planes, int across) {
    std::vector<Plane*> order(planes.size());
    std::ranges::transform(planes, order.begin(), [](Plane& plane) { return &plane; });
    const auto sliceOf = [across](std::span<Plane*> all, int slice) {
        const auto at = [&](int edge) {
            return all.size() * static_cast<std::size_t>(edge) / static_cast<std::size_t>(across);
        };
        return all.subspan(at(slice), at(slice + 1) - at(slice));
    };
    std::ranges::stable_sort(order, {}, [](const Plane* plane) { return plane->camera.size.x / plane->camera.size.y; });
    std::vector<Plane> shown;
    for (int row = 0; row < across; ++row) {
        const std::span<Plane*> alike = sliceOf(order, row);
        std::ranges::stable_sort(alike, {}, [](const Plane* plane) {
            return static_cast<float>(plane->cluster.size()) / (plane->camera.size.x * plane->camera.size.y);
        });
        for (int column = 0; column < across; ++column) {
            const std::span<Plane*> sharing = sliceOf(alike, column);
            std::ranges::for_each(sharing, [&](Plane* plane) { plane->cell = row * across + column; });
            std::ranges::stable_sort(sharing, {},
                                     [](const Plane* plane) { return plane->camera.size.x * plane->camera.size.y; });
            if (!sharing.empty()) {
                shown.push_back(*sharing[sharing.size() / 2]);
            }
        }
    }
    return shown;
}

SurfaceMaps paintCells(Atlas atlas, std::span<const Plane> shown, std::span<const Sprig> sprigs,
                       std::span<const Paint* const> paints, const Vec3& stalkColor, float headroom) {
    forEachChunk(shown.size(), 1, [&](Chunk chunk) {
        const Plane& plane = shown[chunk.index];
        Framebuffer framebuffer(plane.camera, atlas.samples());
        for (const std::size_t index : plane.cluster) {
            for (const Sprig::Part& part : sprigs[index].parts) {
                framebuffer.draw(part.mesh, part.mesh.indices, *paints[part.primitive]);
            }
        }
        // Each card brings its own tint.
        const Vec3 tint = glm::max(tintOf(blendNear(sprigs, plane.cluster, plane.middle, never)), 0.05F);
        atlas.store(plane.cell, framebuffer, [&](Framebuffer::Texel& texel) {
            // What lies behind is darker, which gives the flat card some depth.
            const float nearness =
                glm::dot(texel.position - plane.middle, plane.camera.toward()) / glm::length(plane.camera.size);
            texel.color *= headroom * std::clamp(0.95F + 1.7F * nearness, 0.5F, 1.25F) / tint;
            return Vec3(texel.lean, std::sqrt(std::max(1 - glm::dot(texel.lean, texel.lean), 0.04F)));
        });
    });
    bleedUnderClearTexels(atlas.maps);
    // The stalks' texel, in the first cell's margin.
    atlas.maps.color(0, 0) = colorPixel(stalkColor * headroom);
    atlas.maps.normal(0, 0) = normalPixel({0, 0, 1}, 0.9F);
    atlas.maps.translucency(0, 0) = 0;
    return std::move(atlas.maps);
}

void addCard(const Plane& plane, const Atlas& atlas, std::span<const Sprig> sprigs, const Vertex& centre, Mesh& mesh) {
    const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
    for (const Vec2 corner : {Vec2(0, 0), Vec2(0, 1), Vec2(1, 1), Vec2(1, 0)}) {
        const Vec3 position = plane.camera.pointAt(corner);
        Vertex vertex = blendNear(sprigs, plane.cluster, position, 0.2F * glm::length(plane.camera.size));
        vertex.tangent = perpendicular(plane.camera.right, vertex.normal);
        vertex.uv = atlas.uvOf(plane.cell, corner);
        std::tie(vertex.anchor, vertex.wind, vertex.random) = std::tie(centre.position, centre.wind, centre.random);
        mesh.vertices.push_back(vertex);
    }
    // Engines flip the normal on back faces, so the front is the side that the normals lean to.
    const std::uint32_t turn = glm::dot(centre.normal, plane.camera.toward()) < 0 ? 2 : 0;
    mesh.indices.insert(mesh.indices.end(), {first, first + 1 + turn, first + 2, first, first + 2, first + 3 - turn});
}

} // namespace

Boughs::Boughs(Model& model, Palette& palette, const Lod& full, std::span<const Sprig> sprigs, const CoarseWood* wood,
               std::size_t triangles, int imageSide) {
    const std::vector<std::vector<std::size_t>> clusters =
        clustersOf(sprigs, triangles / (wood == nullptr ? trianglesEach - 1 : trianglesEach));
    Bounds crown;
    std::ranges::for_each(sprigs, [&](const Sprig& sprig) { crown.add(sprig.middle); });
    std::vector<Plane> planes;
    for (const std::vector<std::size_t>& cluster : clusters) {
        std::ranges::copy(planesOf(sprigs, cluster, crown.centre()), std::back_inserter(planes));
    }
    const int across = std::min(static_cast<int>(std::ceil(std::sqrt(planes.size()))), mostCellsAcross);
    const std::vector<Plane> shown = shareCells(planes, across);
    const Atlas atlas(imageSide, across);
    const Vec3 stalkColor = meanColor(model.materialOf(full.primitives[0]).maps->color) * 0.7F;
    // A tint can only darken, so dark leaves are painted brighter, and their tints lowered to leave room above.
    const auto isPale = [](const Material& material) {
        return material.role != Role::Wood && glm::length(meanColor(material.maps->color)) > 0.3F;
    };
    const float headroom = std::ranges::any_of(model.materials, isPale) ? 1 : 1.4F;
    m_primitive.materials = model.addForEachVariant([&](std::size_t variant) {
        return Material{"boughs", Role::Foliage,
                        std::make_shared<const SurfaceMaps>(
                            paintCells(atlas, shown, sprigs, palette.paintsOf(full, variant), stalkColor, headroom)),
                        true};
    });

    Mesh& mesh = m_primitive.mesh.edit();
    for (std::size_t i = 0; i < planes.size(); i += 2) {
        const Plane& plane = planes[i];
        const Vertex& nearest = sprigs[std::ranges::min(plane.cluster, {}, [&](std::size_t index) {
                                    return glm::distance(sprigs[index].middle, plane.middle);
                                })].first();
        // The whole bough moves as the sprig at its middle did.
        Vertex centre = blendNear(sprigs, plane.cluster, plane.middle, never);
        centre.wind = {nearest.wind.sway, nearest.wind.pivot, 0.06F * glm::length(plane.camera.size)};
        centre.random = nearest.random;
        addCard(plane, atlas, sprigs, centre, mesh);
        addCard(planes[i + 1], atlas, sprigs, centre, mesh);
        if (wood != nullptr) {
            const Vertex footing = wood->footingOf(nearest.branch, nearest.along);
            addStalk(footing, centre, 0.02F * glm::distance(footing.position, centre.position),
                     Vec2(0.5F / static_cast<float>(imageSide)), mesh);
            for (Vertex& vertex : std::span(mesh.vertices).last(3)) {
                vertex.anchor = vertex.position;
            }
        }
    }
    for (Vertex& vertex : mesh.vertices) {
        std::ranges::for_each(vertex.tint,
                              [headroom](std::uint8_t& channel) { channel = toByte(fromByte(channel) / headroom); });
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
