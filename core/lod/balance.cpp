#include "core/lod/balance.h"

#include "core/base/parallel.h"
#include "core/lod/framebuffer.h"
#include "core/lod/sprigs.h"

#include <map>

namespace coppice {
namespace {

/// Square metres by material, over three sides.
std::map<std::size_t, float> areasSeenOf(const Model& model, const Level& level) {
    constexpr std::array yaws{0.0F, 90.0F, 146.0F};
    constexpr int samples = 224;
    std::array<std::vector<float>, yaws.size()> sides;
    forEachChunk(yaws.size(), 1, [&](Chunk chunk) {
        Framebuffer framebuffer(sideCamera(level, yaws[chunk.index]), glm::ivec2(samples));
        for (const Piece& piece : level.pieces) {
            framebuffer.draw(piece.mesh, piece.mesh->indices, Paint::exact(model.materialOf(piece)));
        }
        for (const Piece& piece : level.pieces) {
            sides[chunk.index].push_back(framebuffer.coveredArea(piece.mesh));
        }
    });
    std::map<std::size_t, float> areas;
    for (std::size_t i = 0; i < level.pieces.size(); ++i) {
        areas[level.pieces[i].materials[0]] += sides[0][i] + sides[1][i] + sides[2][i];
    }
    return areas;
}

void resizeCopies(Mesh& mesh, float scale) {
    for (Vertex& vertex : mesh.vertices) {
        const float lowest = std::min(vertex.position.y, 0.002F);
        vertex.position = lerp(vertex.anchor, vertex.position, scale);
        vertex.position.y = std::max(vertex.position.y, lowest);
        vertex.wind.flutter *= scale;
    }
    updateBounds(mesh);
}

} // namespace

void balanceBodies(const Model& model, const Level& full, Level& level) {
    constexpr int rounds = 3;
    constexpr float leastScale = 0.75F;
    constexpr float mostScale = 1.6F;
    const auto isBody = [&](const Piece& piece) { return isSprigs(model, piece) && !model.materialOf(piece).isGrown; };
    if (level.pieces.size() < 2 || std::ranges::none_of(full.pieces, isBody)) {
        return;
    }
    std::map<std::size_t, float> wanted = areasSeenOf(model, full);
    std::vector<float> scales(level.pieces.size(), 1);
    for (int round = 0; round < rounds; ++round) {
        std::map<std::size_t, float> seen = areasSeenOf(model, level);
        // Leaves also make up for what thin stems have lost, which is mostly of their colour.
        float leaves = 0;
        float lost = 0;
        for (const auto& [material, area] : wanted) {
            const Material& own = model.materials[material];
            leaves += !own.isGrown && own.role == Role::Foliage ? area : 0;
            lost += !own.isGrown && own.role == Role::Wood ? std::max(area - seen[material], 0.0F) : 0;
        }
        for (std::size_t i = 0; i < level.pieces.size(); ++i) {
            Piece& piece = level.pieces[i];
            if (const std::size_t material = piece.materials[0];
                isBody(piece) && wanted[material] > 0 && seen[material] > 0) {
                const float area =
                    wanted[material] * (model.materials[material].role == Role::Foliage ? 1 + lost / leaves : 1);
                const float scale = std::clamp(scales[i] * std::sqrt(area / seen[material]), leastScale, mostScale);
                resizeCopies(piece.mesh.edit(), scale / scales[i]);
                scales[i] = scale;
            }
        }
    }
}

} // namespace coppice
