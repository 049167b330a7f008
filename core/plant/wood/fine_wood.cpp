#include "core/plant/wood/fine_wood.h"

#include "core/base/parallel.h"
#include "core/plant/mesh/wind_weights.h"
#include "core/plant/wood/scars.h"
#include "core/plant/wood/weathering.h"

#include "core/base/space_noise.h"
#include "core/plant/spec/fine_wood_spec.h"
#include "core/plant/wood/fork_bark.h"
#include "core/plant/wood/ridge_rolls.h"
#include "core/plant/wood/saddles.h"
#include "core/plant/wood/twig_collars.h"
#include "core/plant/wood/vine_seating.h"
#include <numeric>

namespace coppice {
namespace {

constexpr std::size_t mostWelds = 200;
constexpr std::size_t weldsInADraft = 14; // Half as many leave time for scars.
/// About as many triangles as the finest zone may take.
constexpr float mostFineFaces = 30'000;
/// An edge may be this much longer along the grain, since ridges are.
constexpr float ridgeAspect = 0.45F;
constexpr std::size_t pointsPerChunk = 2048;

template <class Visit>
void forEachPoint(WeldedMesh& mesh, const Visit& visit) {
    forEachChunk(mesh.points.size(), pointsPerChunk, [&](Chunk chunk) {
        for (auto index = static_cast<WeldedMesh::Index>(chunk.begin); index < chunk.end; ++index) {
            if (mesh.isUsed(index)) {
                visit(index, mesh.points[index]);
            }
        }
    });
}

/// Stretched upright, as rain runs, and greener where the wood faces up.
void mottle(const PlantSpec& plant, Mesh& mesh) {
    const float amount = plant.weathering.mottle;
    const Vec3 perMetre = Vec3(2.4F, 0.9F, 2.4F) / plant.wood.barkSize;
    const auto key = static_cast<std::uint64_t>(plant.seed);
    for (Vertex& vertex : amount > 0 ? std::span(mesh.vertices) : std::span<Vertex>()) {
        const Vec3 noise = spaceNoise(key, vertex.position * perMetre);
        const float green = amount * smoothStep(0, 0.8F, noise.y + 0.5F * vertex.normal.y);
        darken(vertex,
               lerp(Vec3(1), Vec3(0.62F, 0.8F, 0.45F), green) * (1 - 0.6F * amount * smoothStep(-0.3F, 0.6F, noise.x)));
    }
}

/// Adds triangles where the player stands, displaces the bark there, and cuts out the patches of moss and lichen.
class Detailer {
public:
    Detailer(const PlantSpec& plant, const StemBark& bark, const Weathering& weathering, WeldedMesh& mesh)
        : m_wood(plant.wood), m_bark(bark), m_weathering(weathering), m_mesh(mesh) {
        float area = 0;
        for (const WeldedMesh::Face& face : mesh.faces) {
            if (face.points[0] != WeldedMesh::none) {
                const Vec3& first = mesh.points[face.points[0]].position;
                area += glm::length(glm::cross(mesh.points[face.points[1]].position - first,
                                               mesh.points[face.points[2]].position - first)) /
                        (2 * square(coarsenessAt(first)));
            }
        }
        m_edge = std::max(m_wood.barkSize / 30, std::sqrt(5 * ridgeAspect * area / mostFineFaces)) /
                 std::min(m_wood.detail, 2.0F);
    }

    void run() {
        const bool isDisplaced = m_wood.relief > 0 && m_bark.height != nullptr && !m_bark.height->cells().empty();
        if (isDisplaced || !m_weathering.isClean()) {
            refine(ridgeAspect, isDisplaced ? 1 : 3.5F, [](WeldedMesh::Index, WeldedMesh::Index) { return true; });
        }
        if (m_weathering.hasCover()) {
            refine(0.8F, 0.9F, [this](WeldedMesh::Index from, WeldedMesh::Index to) {
                return coverAt(from).moss * coverAt(to).moss < 0;
            });
            coat(Coat::Moss);
            coat(Coat::Lichen);
            coverAt(static_cast<WeldedMesh::Index>(m_mesh.points.size() - 1));
        }
        forEachPoint(m_mesh, [&](WeldedMesh::Index index, WeldedMesh::Point& point) {
            const float shown = (1 - saturate(point.bare)) * smoothStep(3.5F, 1.2F, coarsenessAt(point.position));
            const float radius = glm::distance(point.position, point.anchor);
            const float moss = m_covers.empty() ? -1 : m_covers[index].moss;
            float rise = isDisplaced ? m_wood.relief * heightAt(index) * (1 - 0.6F * smoothStep(0, 0.3F, moss)) : 0;
            rise += 0.012F * m_wood.barkSize * smoothStep(0, 0.25F, moss);
            point.position += point.normal * (shown * std::clamp(rise, -0.08F * radius, 0.15F * radius));
        });
    }

    /// The fringe of the moss, on the bark alone.
    void tintFringe(Mesh& mesh) const {
        forEachChunk(mesh.vertices.size(), pointsPerChunk, [&](Chunk chunk) {
            for (Vertex& vertex : std::span(mesh.vertices).subspan(chunk.begin, chunk.end - chunk.begin)) {
                if (const Coat own = coatOf(vertex); own == Coat::Bark || own == Coat::Lichen) {
                    const float moss = m_weathering.coverAt(vertex.position, vertex.normal, fromByte(vertex.sky)).moss;
                    darken(vertex, m_weathering.greenFor(std::min(moss, 0.0F) - 0.04F));
                }
            }
        });
    }

private:
    [[nodiscard]] float coarsenessAt(const Vec3& position) const {
        return 1 + std::max(position.y - m_wood.detailHeight, 0.0F) / (0.4F * m_wood.detailHeight) +
               std::max(-position.y, 0.0F) / (0.03F * m_wood.barkSize);
    }

    template <class IsWanted>
    void refine(float grain, float edges, const IsWanted& isWanted) {
        std::vector<WeldedMesh::Index> all(m_mesh.faces.size());
        std::iota(all.begin(), all.end(), 0);
        m_mesh.refine(std::move(all), grain, [&](WeldedMesh::Index from, WeldedMesh::Index to, float length) {
            const WeldedMesh::Point& one = m_mesh.points[from];
            const WeldedMesh::Point& other = m_mesh.points[to];
            return length > edges * m_edge * std::min(coarsenessAt(one.position), coarsenessAt(other.position)) &&
                   std::min(one.bare, other.bare) < 1 && std::max(one.bare, other.bare) <= 1 && isWanted(from, to);
        });
    }

    /// Metres.
    [[nodiscard]] float heightAt(WeldedMesh::Index point) const {
        if (m_bark.height == nullptr || m_bark.height->cells().empty()) {
            return 0;
        }
        const Grid<float>& heights = *m_bark.height;
        const Vec2 place =
            glm::fract(m_mesh.uvAt(point) / Vec2(1, m_bark.tallness)) * Vec2(heights.width(), heights.height()) - 0.5F;
        const glm::ivec2 cell(floorToInt(place.x), floorToInt(place.y));
        const Vec2 within = place - Vec2(cell);
        const auto row = [&](int y) {
            return lerp(heights.wrapped(cell.x, y), heights.wrapped(cell.x + 1, y), within.x);
        };
        return m_wood.barkSize * lerp(row(cell.y), row(cell.y + 1), within.y);
    }

    Weathering::Cover coverAt(WeldedMesh::Index index) {
        const std::size_t known = m_covers.size();
        if (index >= known) {
            m_covers.resize(m_mesh.points.size());
            forEachChunk(m_covers.size() - known, pointsPerChunk, [&](Chunk chunk) {
                for (auto each = static_cast<WeldedMesh::Index>(known + chunk.begin); each < known + chunk.end;
                     ++each) {
                    if (const WeldedMesh::Point& point = m_mesh.points[each]; m_mesh.isUsed(each)) {
                        // Moss creeps along the furrows, and lichen keeps to the ridges.
                        const float ridge = std::clamp(9 * heightAt(each) / m_wood.barkSize, -0.12F, 0.12F);
                        const Weathering::Cover cover = m_weathering.coverAt(point.position, point.normal, point.sky);
                        m_covers[each] = {cover.moss - ridge - point.bare, cover.lichen + ridge - 2 * point.bare};
                    }
                }
            });
        }
        return m_covers[index];
    }

    void coat(Coat kind) {
        const auto valueOf = [&](WeldedMesh::Index point) {
            const Weathering::Cover cover = coverAt(point);
            return kind == Coat::Moss ? -cover.moss : -cover.lichen;
        };
        std::vector<WeldedMesh::Index> inside;
        for (WeldedMesh::Index point = 0; point < m_mesh.points.size(); ++point) {
            if (m_mesh.isUsed(point) && valueOf(point) < 0 && (kind == Coat::Moss || coverAt(point).moss < -0.02F)) {
                inside.push_back(point);
            }
        }
        for (const WeldedMesh::Index face : m_mesh.outline(inside, valueOf)) {
            m_mesh.faces[face].coat = m_mesh.faces[face].coat == Coat::Bark ? kind : m_mesh.faces[face].coat;
        }
    }

    const WoodSpec& m_wood;
    const StemBark& m_bark;
    const Weathering& m_weathering;
    WeldedMesh& m_mesh;
    float m_edge = 0;                        // Metres across the grain, in the finest zone.
    std::vector<Weathering::Cover> m_covers; // By point.
};

/// `withMoss` gives it as a tint.
void weather(const Weathering& weathering, bool withMoss, Mesh& mesh) {
    forEachChunk(weathering.isClean() ? 0 : mesh.vertices.size(), pointsPerChunk, [&](Chunk chunk) {
        for (Vertex& vertex : std::span(mesh.vertices).subspan(chunk.begin, chunk.end - chunk.begin)) {
            const bool isGreen = withMoss && coatOf(vertex) == Coat::Bark;
            const float moss =
                isGreen ? weathering.coverAt(vertex.position, vertex.normal, fromByte(vertex.sky)).moss : -1;
            const float dirt = coatOf(vertex) == Coat::Fungus ? 0 : (coatOf(vertex) == Coat::Moss ? 0.5F : 1);
            darken(vertex,
                   weathering.greenFor(moss) * lerp(Vec3(1), weathering.dirtAt(vertex.position, vertex.normal), dirt));
        }
    });
}

Mesh tubesOutside(const Mesh& tubes, const std::function<bool(std::uint32_t)>& isStout) {
    return trianglesOf(
        tubes, [&](std::span<const std::uint32_t, 3> corners) { return !isStout(tubes.vertices[corners[0]].branch); });
}

} // namespace

bool finishWood(const PlantSpec& plant, const StemBark& bark, WoodDetail detail, PlantMesh& mesh,
                const CancelToken& cancel) {
    if (mesh.wood.triangles() == 0 || plant.wood.isFaceted) {
        return true;
    }
    const Skeleton& skeleton = mesh.skeleton;
    const bool isDraft = detail == WoodDetail::Draft;
    StoutWood wood(plant, skeleton, mesh.wood, isDraft ? weldsInADraft / (hasFineWood(plant) ? 2 : 1) : mostWelds);
    if (!isDraft) {
        fairSaddles(plant.wood, wood.mesh);
        evenOutBark(1 / plant.wood.barkSize, wood.mesh);
        raiseBarkRidges(plant.wood, wood.mesh);
    }
    const std::vector<Scar> scars = scarsOf(plant, skeleton, wood);
    const bool isFine = !isDraft && hasFineWood(plant);
    const WeldedMesh unscarred = isFine ? wood.mesh : WeldedMesh();
    const auto carveAll = [&](bool areFine) {
        for (const Scar& scar : cancel.isCancelled() ? std::span<const Scar>() : scars) {
            const float height = sampleAxis(skeleton.nodesOf(skeleton.branches[scar.branch]), scar.along).position.y;
            const float fineness = areFine ? (height < 1.5F * plant.wood.detailHeight ? 5.5F : 3.5F) *
                                                 std::clamp(plant.wood.detail, 0.6F, 1.3F)
                                           : (isDraft ? 0.9F : 1.9F);
            if (scar.kind == ScarKind::Fungus) {
                addFungi(plant, skeleton, scar, wood);
            } else {
                carveScar(plant, skeleton, scar, fineness, wood);
            }
        }
    };
    carveAll(false);
    const std::vector<Drip> drips = isDraft ? std::vector<Drip>() : wood.drips;
    const Weathering weathering(plant, skeleton, drips, skeleton.nodes[0].radius, bark.color);
    if (wood.limbs.empty()) {
        weather(weathering, true, mesh.wood);
        mottle(plant, mesh.wood);
        return true;
    }
    const std::vector<Limb> limbs = limbsOf(skeleton);
    Mesh welds;
    Mesh all;
    forEachChunk(2, 1, [&](Chunk job) {
        if (job.index == 0) {
            welds = wood.mesh.toMesh();
        } else {
            all = tubesOutside(mesh.wood, [&](std::uint32_t branch) { return wood.limbOf(branch) != nullptr; });
        }
    });
    weather(weathering, true, welds);
    mottle(plant, welds);
    addWindWeights(welds, limbs);
    mesh.plainWelds = std::make_shared<const Mesh>(std::move(welds));
    if (!isDraft) {
        Mesh collars = twigCollars(plant, skeleton, wood, all);
        addWindWeights(collars, limbs);
        append(all, collars);
    }
    Mesh fine;
    if (isFine && !cancel.isCancelled()) {
        wood.mesh = unscarred;
        carveAll(true);
        Detailer detailer(plant, bark, weathering, wood.mesh);
        detailer.run();
        fine = wood.mesh.toMesh();
        detailer.tintFringe(fine);
        weather(weathering, false, fine);
        mottle(plant, fine);
        addWindWeights(fine, limbs);
    }
    if (!isDraft) {
        // On smooth bark no furrow is cut off, and a roll would look like a hose.
        Mesh rolls = plant.barks.front().bark.furrows > 0.5F ? ridgeRolls(plant.wood, wood.mesh) : Mesh();
        addWindWeights(rolls, limbs);
        append(all, rolls);
        weather(weathering, true, all);
        mottle(plant, all);
    }
    append(all, isFine ? fine : *mesh.plainWelds);
    mesh.wood = std::move(all);
    if (!isDraft && !cancel.isCancelled()) {
        seatVines(plant, wood, mesh);
    }
    return !isDraft;
}

Mesh withWeldsOf(const Mesh& aged, const Mesh& lifelong, std::size_t branches) {
    std::vector<bool> isStout(branches);
    const Mesh welds = trianglesOf(aged, [&](std::span<const std::uint32_t, 3> corners) {
        return (aged.vertices[corners[0]].traits & isWelded) != 0;
    });
    std::ranges::for_each(welds.vertices, [&](const Vertex& vertex) { isStout[vertex.branch] = true; });
    Mesh all = tubesOutside(lifelong, [&](std::uint32_t branch) { return isStout[branch]; });
    append(all, welds);
    return all;
}

} // namespace coppice
