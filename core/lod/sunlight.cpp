#include "core/lod/sunlight.h"

#include "core/base/parallel.h"

namespace coppice {
namespace {

constexpr int suns = 8;
constexpr int samples = 160;

} // namespace

Sunlight::Sunlight(const Model& model, const Level& level)
    : m_slack(1.2F * glm::length(level.bounds().size()) / samples) {
    m_suns.reserve(suns);
    for (int i = 0; i < suns; ++i) {
        const Vec3 toward =
            tilted(up, {1, 0, 0}, radians(i % 2 == 0 ? 62 : 42), fullTurn * (static_cast<float>(i) + 0.5F) / suns);
        Lens::Fitting fitting{Vec3(0), levelSide(toward), glm::cross(toward, levelSide(toward))};
        std::ranges::for_each(level.pieces, [&](const Piece& piece) { fitting.add(piece.mesh, piece.mesh.indices); });
        m_suns.emplace_back(toward, Snapshot(fitting.lens(), glm::ivec2(samples)));
    }
    forEachChunk(suns, 1, [&](Chunk chunk) {
        for (const Piece& piece : level.pieces) {
            m_suns[chunk.index].second.draw(piece.mesh, piece.mesh.indices, Paint::exact(model.materialOf(piece)));
        }
    });
}

float Sunlight::at(const Vec3& position, const Vec3& normal) const {
    Vec2 sum(0);
    for (const auto& [toward, shadows] : m_suns) {
        if (const float facing = 0.8F * glm::dot(normal, toward) + 0.3F; facing > 0) {
            sum += Vec2(shadows.sees(position, m_slack) ? facing : 0, facing);
        }
    }
    return sum.y > 0 ? sum.x / sum.y : 0;
}

} // namespace coppice
