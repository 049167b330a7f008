#include "render/scene/guides.h"

#include "core/base/random.h"
#include "core/plant/instancer/instanced.h"
#include "core/plant/spec/part_tree.h"

namespace coppice {
namespace {

void addFace(const std::array<Vec3, 3>& corners, const Vec3& tint, Mesh& mesh) {
    const Vec3 normal = unitOr(glm::cross(corners[1] - corners[0], corners[2] - corners[0]) * 1e4F, up);
    for (const Vec3& corner : corners) {
        mesh.indices.push_back(static_cast<std::uint32_t>(mesh.vertices.size()));
        Vertex& vertex = mesh.vertices.emplace_back(plainVertex(corner, normal));
        vertex.tint = {toByte(tint.r), toByte(tint.g), toByte(tint.b)};
        vertex.sky = 220;
        vertex.anchor = Vec3(-1000); // As on the figure.
        mesh.bounds.add(corner);
    }
}

constexpr Vec3 stoneTint(1, 0.84F, 0.62F);

void addSurface(const Solid& solid, Mesh& mesh, const Vec3& tint = stoneTint * 0.65F) {
    std::vector<Vec3> corners = solid.triangles();
    // A ball is hewn into a rock, by slices off its sides.
    const Shaper& shaper = solid.shaper();
    Random random(1);
    for (int slice = 0; slice < 40 && shaper.shape == SolidShape::Ball; ++slice) {
        const Vec3 touched = solid.pointAt(unitOr(random.inCube(), up));
        const Vec3 normal = solid.normal(touched);
        const float height = glm::dot(touched - shaper.centre(), normal) * random.between(0.84F, 0.96F);
        for (Vec3& corner : corners) {
            corner -= normal * std::max(glm::dot(corner - shaper.centre(), normal) - height, 0.0F);
        }
    }
    for (std::size_t i = 0; i < corners.size(); i += 3) {
        addFace({corners[i], corners[i + 1], corners[i + 2]}, tint, mesh);
    }
}

/// A box in courses of blocks, which give it a scale that a blank slab lacks.
void addMasonry(const Solid& wall, Mesh& mesh) {
    const Shaper& whole = wall.shaper();
    const int along = whole.width > whole.depth ? 0 : 2;
    const int courses = std::clamp(roundToInt(whole.height / 0.28F), 1, 20);
    const float course = whole.height / static_cast<float>(courses);
    const auto addBlock = [&](const Vec3& low, const Vec3& high, float inset, const Vec3& tint) {
        const Vec3 centre = wall.pointAt((low + high) / 2.0F);
        const Vec3 size = glm::max((high - low) / 2.0F * whole.size() - inset, 0.002F);
        addSurface(Solid(Shaper{.x = centre.x,
                                .y = centre.y,
                                .z = centre.z,
                                .width = size.x,
                                .height = size.y,
                                .depth = size.z,
                                .yaw = whole.yaw}),
                   mesh, tint);
    };
    addBlock(Vec3(-1), Vec3(1), 0.16F * course, stoneTint * 0.5F);
    Random random(1);
    const float usual = std::max(4 * course / whole.size()[along], 0.04F);
    for (int row = 0; row < courses; ++row) {
        Vec3 low(-1, 2 * static_cast<float>(row) / static_cast<float>(courses) - 1, -1);
        Vec3 high(1, low.y + 2 / static_cast<float>(courses), 1);
        for (; low[along] < 1; low[along] = high[along]) {
            high[along] = low[along] + usual * random.between(0.6F, 1.5F);
            high[along] = high[along] > 1 - 0.4F * usual ? 1 : high[along];
            const float shade = random.between(0.62F, 1);
            addBlock(low, high, course * random.between(0.03F, 0.1F), stoneTint * shade);
        }
    }
}

void addEdges(const Mesh& mesh, Pixel color, std::vector<LineVertex>& lines) {
    for (std::size_t i = 0; i < mesh.indices.size(); ++i) {
        const std::size_t next = i % 3 == 2 ? i - 2 : i + 1;
        lines.push_back({mesh.vertices[mesh.indices[i]].position, color});
        lines.push_back({mesh.vertices[mesh.indices[next]].position, color});
    }
}

} // namespace

std::vector<LineVertex> skeletonLines(const PlantSpec& plant, const Skeleton& skeleton) {
    std::vector<Pixel> colors;
    colors.reserve(plant.parts.size());
    for (const Part& part : plant.parts) {
        colors.push_back(colorPixel(partColor(colors.size()).linear(), isShown(plant, part) ? 1 : 0));
    }
    std::vector<LineVertex> lines;
    const auto add = [&](const Vec3& from, const Vec3& to, const Pixel& color) {
        if (color[3] != 0) {
            lines.insert(lines.end(), {{from, color}, {to, color}});
        }
    };
    // The outermost parts go first, so that the trunk and limbs are drawn over them.
    for (const Card& card : skeleton.cards) {
        add(card.anchor, card.anchor + card.direction * (0.2F * card.scale * plant.foliages[card.foliage].cardLength()),
            colors[card.part]);
    }
    for (auto branch = skeleton.branches.rbegin(); branch != skeleton.branches.rend(); ++branch) {
        const std::span<const Node> nodes = skeleton.nodesOf(*branch);
        for (std::size_t i = 1; i < nodes.size(); ++i) {
            add(nodes[i - 1].position, nodes[i].position, colors[branch->part]);
        }
    }
    return lines;
}

std::vector<LineVertex> wireframeLines(const PlantMesh& mesh) {
    constexpr std::size_t mostTriangles = 500'000; // Of a batch. More would be one solid colour.
    std::vector<LineVertex> lines;
    addEdges(mesh.wood, {240, 196, 140, 255}, lines);
    addEdges(mesh.foliage, {112, 196, 120, 255}, lines);
    if (!mesh.instanced) {
        return lines;
    }
    for (const Batch& batch : mesh.instanced->batches) {
        const std::size_t count = std::min(batch.instances.size(), mostTriangles / batch.body->shape.triangles());
        addEdges(flattened(batch.body->shape, std::span(batch.instances).first(count), false), {150, 190, 240, 255},
                 lines);
    }
    return lines;
}

std::vector<LineVertex> linesOf(const Mesh& lines) {
    std::vector<LineVertex> ends(lines.indices.size());
    std::ranges::transform(lines.indices, ends.begin(), [&](std::uint32_t index) {
        const auto& [red, green, blue] = lines.vertices[index].tint;
        return LineVertex{lines.vertices[index].position, colorPixel({fromByte(red), fromByte(green), fromByte(blue)},
                                                                     fromByte(lines.vertices[index].sky))};
    });
    return ends;
}

std::vector<LineVertex> colliderLines(const Colliders& colliders) {
    std::vector<LineVertex> lines;
    for (const Capsule& capsule : colliders.capsules) {
        addEdges(meshOf(capsule), capsule.isTrunk ? Pixel{255, 138, 76, 255} : Pixel{255, 216, 77, 255}, lines);
    }
    for (const Mesh& proxy : colliders.proxies) {
        addEdges(proxy, {79, 224, 210, 255}, lines);
    }
    const auto corner = [&](unsigned bits) {
        return LineVertex{
            glm::mix(colliders.crown.low, colliders.crown.high, glm::bvec3(bits & 1U, bits & 2U, bits & 4U)),
            {235, 240, 255, 255}};
    };
    for (unsigned edge = 0; edge < 24 && !colliders.crown.isEmpty(); ++edge) {
        if (const unsigned axis = 1U << (edge / 8); (edge & axis) == 0) {
            lines.insert(lines.end(), {corner(edge % 8), corner(edge % 8 | axis)});
        }
    }
    return lines;
}

Mesh obstacleMesh(std::span<const Shaper> shapers, const ShaperModels& models) {
    Mesh mesh;
    const Solids obstacles(shapers, ShaperKind::Obstacle, models);
    for (const Solid& solid : obstacles.all()) {
        if (solid.shaper().isKept) {
            continue;
        }
        if (solid.shaper().isShown && solid.shaper().shape == SolidShape::Box) {
            addMasonry(solid, mesh);
        } else if (solid.shaper().isShown) {
            addSurface(solid, mesh);
        }
    }
    return mesh;
}

} // namespace coppice
