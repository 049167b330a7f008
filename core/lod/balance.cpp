#include "core/lod/balance.h"

#include "core/base/parallel.h"
#include "core/lod/framebuffer.h"
#include "core/lod/sprigs.h"

#include <map>

namespace coppice {
namespace {

/// Square metres by material, over three sides.
std::map<std::size_t, float> areasSeenOf(const Model& model, const Lod& lod) {
    constexpr std::array yaws{0.0F, 90.0F, 146.0F};
    constexpr int samples = 224;
    std::array<std::vector<float>, yaws.size()> sides;
    forEachChunk(yaws.size(), 1, [&](Chunk chunk) {
        Framebuffer framebuffer(sideCamera(lod, yaws[chunk.index]), glm::ivec2(samples));
        for (const Primitive& primitive : lod.primitives) {
            framebuffer.draw(primitive.mesh, primitive.mesh->indices, Paint::exact(model.materialOf(primitive)));
        }
        for (const Primitive& primitive : lod.primitives) {
            sides[chunk.index].push_back(framebuffer.coveredArea(primitive.mesh));
        }
    });
    std::map<std::size_t, float> areas;
    for (std::size_t i = 0; i < lod.primitives.size(); ++i) {
        areas[lod.primitives[i].materials[0]] += sides[0][i] + sides[1][i] + sides[2][i];
    }
    return areas;
}

} // namespace

void resizeCopies(Mesh& mesh, float scale) {
    for (Vertex& vertex : mesh.vertices) {
        const float lowest = std::min(vertex.position.y, 0.002F);
        vertex.position = lerp(vertex.anchor, vertex.position, scale);
        vertex.position.y = std::max(vertex.position.y, lowest);
        vertex.wind.flutter *= scale;
    }
    updateBounds(mesh);
}

void balanceBodies(const Model& model, const Lod& full, Lod& lod) {
    constexpr int rounds = 3;
    constexpr float leastScale = 0.75F;
    constexpr float mostScale = 1.6F;
    const auto isBody = [&](const Primitive& primitive) {
        return isSprigs(model, primitive) && !model.materialOf(primitive).isGrown;
    };
    if (lod.primitives.size() < 2 || std::ranges::none_of(full.primitives, isBody)) {
        return;
    }
    std::map<std::size_t, float> wanted = areasSeenOf(model, full);
    std::vector<float> scales(lod.primitives.size(), 1);
    for (int round = 0; round < rounds; ++round) {
        std::map<std::size_t, float> seen = areasSeenOf(model, lod);
        // Leaves also make up for what thin stems have lost, which is mostly of their colour.
        float leaves = 0;
        float lost = 0;
        for (const auto& [material, area] : wanted) {
            const Material& own = model.materials[material];
            leaves += !own.isGrown && own.role == Role::Foliage ? area : 0;
            lost += !own.isGrown && own.role == Role::Wood ? std::max(area - seen[material], 0.0F) : 0;
        }
        for (std::size_t i = 0; i < lod.primitives.size(); ++i) {
            Primitive& primitive = lod.primitives[i];
            if (const std::size_t material = primitive.materials[0];
                isBody(primitive) && wanted[material] > 0 && seen[material] > 0) {
                const float area =
                    wanted[material] * (model.materials[material].role == Role::Foliage ? 1 + lost / leaves : 1);
                const float scale = std::clamp(scales[i] * std::sqrt(area / seen[material]), leastScale, mostScale);
                resizeCopies(primitive.mesh.edit(), scale / scales[i]);
                scales[i] = scale;
            }
        }
    }
}

} // namespace coppice
