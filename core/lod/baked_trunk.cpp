#include "core/lod/baked_trunk.h"

#include "core/base/color.h"
#include "core/base/parallel.h"
#include "core/plant/spec/fine_wood_spec.h"

#include "core/plant/grow/branch_ids.h"
#include <bit>

namespace coppice {
namespace {

float turnAbout(const Node& axis, const Vec3& outward) {
    return glm::fract(std::atan2(glm::dot(outward, glm::cross(axis.tangent, axis.side)), glm::dot(outward, axis.side)) /
                      fullTurn);
}

} // namespace

float bakedShareOfTrunk(const PlantSpec& plant, const Skeleton& skeleton) {
    if (!hasFineWood(plant) || skeleton.branches.empty() || skeleton.branches[0].clings) {
        return 0;
    }
    const float ofScars = plant.scars.count() > 0 ? plant.scars.reach * plant.height : 0;
    const float length = skeleton.branches[0].length;
    float share = std::max(1.4F * plant.wood.detailHeight, ofScars) / length;
    for (const HandEdit& edit : plant.edits) {
        if (edit.tool == HandTool::Scar && edit.branch == branchId(plant, skeleton, 0)) {
            share = std::max(share, edit.at + 2 * skeleton.nodes[0].radius / length);
        }
    }
    return std::min(share, 0.9F);
}

BakedTrunk::BakedTrunk(const PlantSpec& plant, const Skeleton& skeleton, const Lod& full, int side)
    : m_full(full), m_surface(plant.wood, skeleton, 0), m_length(skeleton.branches[0].length),
      m_share(bakedShareOfTrunk(plant, skeleton)), m_range(-0.2F * skeleton.nodes[0].radius, m_share * m_length) {
    const float aspect = fullTurn * skeleton.nodes[0].radius / (m_share * m_length);
    const auto wanted = static_cast<unsigned>(std::clamp(aspect, 0.125F, 0.7F) * 1.4F * static_cast<float>(side));
    m_size = {std::min(static_cast<int>(std::bit_ceil(wanted)), side), side};
}

Vec3 BakedTrunk::unrolled(const Vec3& position) const {
    float distance = m_surface.nearest(position, 0, 1.5F * m_share * m_length).along * m_length;
    Node axis = m_surface.axisAt(distance);
    distance += glm::dot(position - axis.position, axis.tangent); // Rings are level at the foot, and go on below it.
    axis = m_surface.axisAt(distance);
    const Vec3 outward = perpendicular(position - axis.position, axis.tangent);
    const float radius = axis.radius * m_surface.reliefAt(axis, distance, outward);
    return {turnAbout(axis, outward), shareAt(distance), -std::abs(glm::distance(position, axis.position) - radius)};
}

Mesh BakedTrunk::unrolled(const Mesh& wood) const {
    std::vector<Vec3> places(wood.vertices.size());
    std::ranges::transform(wood.vertices, places.begin(), [&](const Vertex& vertex) {
        return (vertex.traits & isWelded) != 0 ? unrolled(vertex.position) : Vec3(0, never, 0);
    });
    Mesh flat;
    for (std::size_t first = 0; first < wood.indices.size(); first += 3) {
        std::array corners{places[wood.indices[first]], places[wood.indices[first + 1]],
                           places[wood.indices[first + 2]]};
        const float most = std::max({corners[0].x, corners[1].x, corners[2].x});
        Bounds box;
        std::ranges::for_each(corners, [&](Vec3& corner) {
            corner.x += most - corner.x > 0.5F ? 1.0F : 0.0F; // Across the seam.
            box.add(corner);
        });
        // One that passes close by the axis would smear across the image.
        for (int copy = 0; box.low.y < 1 && box.size().x < 0.25F && copy < (box.high.x > 1 ? 2 : 1); ++copy) {
            for (std::size_t i = 0; i < 3; ++i) {
                flat.indices.push_back(static_cast<std::uint32_t>(flat.vertices.size()));
                flat.vertices.emplace_back(wood.vertices[wood.indices[first + i]]).position =
                    corners[i] - Vec3(copy, 0, 0);
            }
        }
    }
    return flat;
}

SurfaceMaps BakedTrunk::bake(std::span<const Mesh> meshes, std::span<const Paint* const> paints) const {
    Framebuffer framebuffer({{0.5F, 0.5F, 0}, {1, 0, 0}, up, Vec2(1)}, m_size);
    for (std::size_t i = 0; i < meshes.size(); ++i) {
        framebuffer.draw(meshes[i], meshes[i].indices, *paints[i]);
    }
    SurfaceMaps maps{Image(m_size.x, m_size.y), Image(m_size.x, m_size.y), {}};
    forEachChunk(static_cast<std::size_t>(m_size.y), 1, [&](Chunk row) {
        const auto y = static_cast<int>(row.index);
        const Node axis =
            m_surface.axisAt(lerp(m_range.y, m_range.x, (static_cast<float>(y) + 0.5F) / static_cast<float>(m_size.y)));
        for (int x = 0; x < m_size.x; ++x) {
            const Framebuffer::Texel texel = framebuffer.sampleAt(x, y);
            const Vec3 outward =
                turnedAbout(axis.tangent, axis.side,
                            onCircle(fullTurn * (static_cast<float>(x) + 0.5F) / static_cast<float>(m_size.x)));
            const Vec3 normal(glm::dot(texel.normal, glm::cross(axis.tangent, outward)),
                              glm::dot(texel.normal, axis.tangent), std::max(glm::dot(texel.normal, outward), 0.3F));
            // No wood lies between the axis and the mouth of a deep hollow.
            maps.color(x, y) = colorPixel(texel.coverage > 0 ? texel.color : Vec3(0.008F, 0.006F, 0.004F));
            maps.normal(x, y) = normalPixel(glm::normalize(normal), texel.coverage > 0 ? texel.roughness : 1);
        }
    });
    return maps;
}

std::vector<std::size_t> BakedTrunk::materialsIn(Model& model, Palette& palette) const {
    Lod wood;
    std::vector<Mesh> meshes;
    for (const Primitive& primitive : m_full.primitives) {
        if (const Material& material = model.materialOf(primitive); material.role == Role::Wood && material.isGrown) {
            wood.primitives.push_back(primitive);
            meshes.push_back(unrolled(primitive.mesh));
        }
    }
    return model.addForEachVariant([&](std::size_t variant) {
        return Material{.name = "trunk",
                        .role = Role::Wood,
                        .maps = std::make_shared<const SurfaceMaps>(bake(meshes, palette.paintsOf(wood, variant))),
                        .isGrown = true};
    });
}

Mesh BakedTrunk::withOwnUvs(const Mesh& tube) const {
    Mesh mesh = tube;
    // The tube's own coordinates rise evenly round each ring, through its seam.
    const auto [first, last] = std::ranges::minmax(tube.vertices, {}, [](const Vertex& vertex) { return vertex.uv.x; });
    for (Vertex& vertex : mesh.vertices) {
        const Node axis = m_surface.axisAt(vertex.along * m_length);
        vertex.normal = perpendicular(vertex.position - vertex.anchor, axis.tangent);
        vertex.tangent = glm::cross(axis.tangent, vertex.normal);
        vertex.uv = {
            (vertex.uv.x - first.uv.x) / (last.uv.x - first.uv.x),
            1 - saturate(shareAt(vertex.along * m_length + glm::dot(vertex.position - vertex.anchor, axis.tangent)))};
        vertex.tint = {255, 255, 255};
    }
    return mesh;
}

void BakedTrunk::dress(Lod& lod, Model& model, Palette& palette) {
    Mesh tube;
    for (Primitive& primitive : lod.primitives) {
        const Mesh& mesh = primitive.mesh;
        const auto isBaked = [&](std::span<const std::uint32_t, 3> corners) {
            return std::ranges::all_of(corners, [&](std::uint32_t corner) {
                const Vertex& vertex = mesh.vertices[corner];
                return vertex.branch == 0 && (vertex.traits & isWelded) == 0 && vertex.along <= m_share;
            });
        };
        if (const Material& material = model.materialOf(primitive); material.role == Role::Wood && material.isGrown) {
            append(tube, trianglesOf(mesh, isBaked));
            primitive.mesh = trianglesOf(mesh, std::not_fn(isBaked));
        }
    }
    if (tube.triangles() > 0) {
        std::erase_if(lod.primitives, [](const Primitive& primitive) { return primitive.mesh->triangles() == 0; });
        m_materials = m_materials.empty() ? materialsIn(model, palette) : m_materials;
        lod.primitives.push_back({withOwnUvs(tube), m_materials});
    }
}

} // namespace coppice
