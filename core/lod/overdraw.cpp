#include "core/lod/overdraw.h"

#include "core/image/rasteriser.h"
#include "core/lod/balance.h"
#include "core/lod/framebuffer.h"
#include "core/lod/mesh_tools.h"

#include <map>
#include <queue>

namespace coppice {
namespace {

/// A card or a leaf, and the pixels of all views that it covers.
struct Piece {
    std::vector<std::uint32_t> pixels = {};
    float drawn = 0; ///< Its clear ones too.
    int triangles = 0;
    bool isDropped = false;
};

/// How many layers cover each pixel, from all round.
class Layers {
public:
    Layers(const Model& model, const Lod& lod) : m_counts(views * side * side), m_pieceOf(lod.primitives.size()) {
        for (std::size_t i = 0; i < lod.primitives.size(); ++i) {
            const Mesh& mesh = lod.primitives[i].mesh;
            const Material& material = model.materialOf(lod.primitives[i]);
            const std::vector<std::uint32_t> islands =
                material.role == Role::Foliage ? islandsOf(mesh) : std::vector<std::uint32_t>();
            std::map<std::uint32_t, std::size_t> numbers;
            for (std::size_t corner = 0; corner < mesh.indices.size() && !islands.empty(); corner += 3) {
                const auto [known, isNew] = numbers.try_emplace(islands[mesh.indices[corner]], m_pieces.size());
                m_pieces.resize(m_pieces.size() + (isNew ? 1 : 0));
                m_pieces[known->second].triangles += 1;
                m_pieceOf[i].push_back(known->second);
            }
        }
        for (std::size_t view = 0; view < views; ++view) {
            const OrthographicCamera camera = cameraOf(view, lod);
            for (std::size_t i = 0; i < lod.primitives.size(); ++i) {
                draw(lod.primitives[i].mesh, model.materialOf(lod.primitives[i]), m_pieceOf[i], camera, view);
            }
        }
    }

    /// Those that uncover least for what they cost go first, until `share` of all that was drawn has gone.
    void drop(float share) {
        std::priority_queue<std::pair<float, std::size_t>> queue;
        for (std::size_t i = 0; i < m_pieces.size(); ++i) {
            if (m_pieces[i].triangles > 1 && m_pieces[i].drawn > 0) { // A stalk stays with its bough.
                queue.emplace(-worthOf(m_pieces[i]), i);
            }
        }
        for (float left = share * m_drawn; left > 0 && queue.size() > 1;) {
            const std::size_t index = queue.top().second;
            queue.pop();
            Piece& piece = m_pieces[index];
            if (const float now = -worthOf(piece); now < queue.top().first) { // Others have gone since.
                queue.emplace(now, index);
                continue;
            }
            std::ranges::for_each(piece.pixels, [&](std::uint32_t pixel) { m_counts[pixel] -= 1; });
            piece.isDropped = true;
            left -= piece.drawn;
        }
    }

    [[nodiscard]] Lod kept(Lod lod) const {
        for (std::size_t i = 0; i < lod.primitives.size(); ++i) {
            if (!m_pieceOf[i].empty()) {
                const Mesh& mesh = lod.primitives[i].mesh;
                lod.primitives[i].mesh = trianglesOf(mesh, [&](std::span<const std::uint32_t, 3> corners) {
                    return !m_pieces[m_pieceOf[i][static_cast<std::size_t>(corners.data() - mesh.indices.data()) / 3]]
                                .isDropped;
                });
            }
        }
        std::erase_if(lod.primitives, [](const Primitive& primitive) { return primitive.mesh->triangles() == 0; });
        return lod;
    }

private:
    static constexpr std::size_t views = 9;
    static constexpr int side = 96;

    /// Opposite sides have the same outline, so half a turn is all round. The last two look down.
    static OrthographicCamera cameraOf(std::size_t view, const Lod& lod) {
        const Vec3 toward =
            tilted(up, {0, 0, 1}, radians(view < 7 ? 90 : 40), (view < 7 ? pi / 7 : pi / 2) * static_cast<float>(view));
        OrthographicCamera::Fitting fitting{Vec3(0), levelSide(toward), glm::cross(toward, levelSide(toward))};
        std::ranges::for_each(
            lod.primitives, [&](const Primitive& primitive) { fitting.add(primitive.mesh, primitive.mesh->indices); });
        return fitting.camera();
    }

    void draw(const Mesh& mesh, const Material& material, std::span<const std::size_t> pieces,
              const OrthographicCamera& camera, std::size_t view) {
        const Image& image = material.maps->color;
        Piece others;
        for (std::size_t first = 0; first < mesh.indices.size() && material.opacity > 0; first += 3) {
            const auto at = [&](std::size_t corner) -> const Vertex& {
                return mesh.vertices[mesh.indices[first + corner]];
            };
            const auto placeOf = [&](std::size_t corner) {
                const Vec3 offset = at(corner).position - camera.centre;
                return (Vec2(glm::dot(offset, camera.right), glm::dot(offset, camera.up)) / camera.size + 0.5F) *
                       float{side};
            };
            Piece& piece = pieces.empty() ? others : m_pieces[pieces[first / 3]];
            const float cost = material.isDrawnFromBehind() ? 1 : 0.5F;
            rasterise({placeOf(0), placeOf(1), placeOf(2)}, glm::ivec2(side), [&](int x, int y, const Vec3& weights) {
                const glm::ivec2 texel(glm::fract(at(0).uv * weights.x + at(1).uv * weights.y + at(2).uv * weights.z) *
                                       Vec2(image.width(), image.height()));
                piece.drawn += cost;
                m_drawn += cost;
                if (!material.isCutOut || fromByte(image.clamped(texel.x, texel.y)[3]) >= alphaCutoff) {
                    m_counts[piece.pixels.emplace_back((view * side + y) * side + x)] += 1;
                }
            });
        }
    }

    [[nodiscard]] float worthOf(const Piece& piece) const {
        float alone = 0;
        for (const std::uint32_t pixel : piece.pixels) {
            alone += 1 / square(square(static_cast<float>(m_counts[pixel])));
        }
        return alone / piece.drawn;
    }

    std::vector<int> m_counts;
    std::vector<std::vector<std::size_t>> m_pieceOf; // By primitive and triangle. Empty for what is no foliage.
    std::vector<Piece> m_pieces;
    float m_drawn = 0;
};

} // namespace

Silhouette limitOverdraw(const Model& model, Lod& lod, float limit, float area) {
    constexpr int rounds = 6;
    constexpr float mostEnlargement = 1.25F;
    Silhouette now = measureSilhouette(model, lod);
    const float leastArea = std::min(0.975F * area, 0.995F * now.area);
    float enlargement = 1;
    float stride = 1;
    for (int round = 0; round < rounds && now.overdraw > limit && stride > 0.2F; ++round) {
        const float enlargementBefore = enlargement;
        Layers layers(model, lod);
        layers.drop(stride * std::min(1.015F - limit / now.overdraw, 0.25F));
        Lod fewer = layers.kept(lod);
        Silhouette then = measureSilhouette(model, fewer);
        for (int step = 0; step < 3 && then.area < leastArea && then.area > 0 && enlargement < mostEnlargement;
             ++step) {
            const float scale = std::min(1.005F * leastArea / then.area, mostEnlargement / enlargement);
            enlargement *= scale;
            for (Primitive& primitive : fewer.primitives) {
                if (model.materialOf(primitive).role == Role::Foliage) {
                    resizeCopies(primitive.mesh.edit(), scale);
                }
            }
            then = measureSilhouette(model, fewer);
        }
        if (then.overdraw >= now.overdraw || then.area < 0.99F * leastArea) {
            stride /= 2; // Fewer may yet be spared.
            enlargement = enlargementBefore;
            continue;
        }
        lod = std::move(fewer);
        now = then;
    }
    return now;
}

} // namespace coppice
