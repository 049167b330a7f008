#include "core/export/rigging/lightmap_uvs.h"

#include <numeric>
#include <utility>

namespace coppice {
namespace {

/// Triangles that lie flat together.
struct Chart {
    Primitive* primitive;
    std::vector<std::uint32_t> vertices = {};
    Vec2 size{0}; ///< Metres.
    Vec2 origin{0};
};

float signedArea(Vec2 a, Vec2 b, Vec2 c) {
    return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

/// The first corner of each triangle, in groups that share vertices. A seam parts them, since its vertices are two.
std::vector<std::vector<std::size_t>> patchesOf(const Mesh& mesh) {
    std::vector<std::uint32_t> roots(mesh.vertices.size());
    std::iota(roots.begin(), roots.end(), 0U);
    const auto rootOf = [&](std::uint32_t vertex) {
        while (roots[vertex] != vertex) {
            vertex = roots[vertex] = roots[roots[vertex]];
        }
        return vertex;
    };
    for (std::size_t i = 0; i < mesh.indices.size(); ++i) {
        roots[rootOf(mesh.indices[i])] = rootOf(mesh.indices[i - i % 3]);
    }
    std::vector<std::vector<std::size_t>> patches(roots.size());
    for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
        patches[rootOf(mesh.indices[i])].push_back(i);
    }
    std::erase_if(patches, [](const std::vector<std::size_t>& patch) { return patch.empty(); });
    return patches;
}

/// Gives a primitive's patches vertices of their own, and lays each flat in metres.
class Flattener {
public:
    Flattener(Primitive& primitive, std::vector<Chart>& charts)
        : m_primitive(primitive), m_source(primitive.mesh), m_charts(charts) {
        for (const std::vector<std::size_t>& patch : patchesOf(m_source)) {
            addPatch(patch);
        }
        m_mesh.bounds = m_source->bounds;
        primitive.mesh = std::move(m_mesh);
    }

private:
    [[nodiscard]] const Vertex& cornerAt(std::size_t corner) const {
        return m_source->vertices[m_source->indices[corner]];
    }

    /// Its image's UVs serve, less the triangles that those fold over or squash.
    void addPatch(std::span<const std::size_t> patch) {
        const auto uvAreaOf = [&](std::size_t first) {
            return signedArea(cornerAt(first).uv, cornerAt(first + 1).uv, cornerAt(first + 2).uv);
        };
        float sum = 0;
        std::ranges::for_each(patch, [&](std::size_t first) { sum += uvAreaOf(first); });
        const auto isSound = [&](std::size_t first) { return uvAreaOf(first) * std::copysign(1.0F, sum) > 1e-8F; };
        // One that folds over lies on its neighbours, which may lie on each other.
        const bool folds = std::ranges::any_of(
            patch, [&](std::size_t first) { return uvAreaOf(first) * std::copysign(1.0F, sum) < -1e-8F; });
        std::vector<std::size_t> sound;
        Vec2 metres(0); // To a unit of u and of v, times the area.
        for (const std::size_t first : patch) {
            const Vec3 one = cornerAt(first + 1).position - cornerAt(first).position;
            const Vec3 other = cornerAt(first + 2).position - cornerAt(first).position;
            if (!folds && isSound(first)) {
                const Vec2 oneUv = cornerAt(first + 1).uv - cornerAt(first).uv;
                const Vec2 otherUv = cornerAt(first + 2).uv - cornerAt(first).uv;
                metres += Vec2(glm::length(one * otherUv.y - other * oneUv.y),
                               glm::length(other * oneUv.x - one * otherUv.x));
                sound.push_back(first);
            } else {
                const Vec3 along = unitOr(one, up);
                const Vec3 across = perpendicular(unitOr(other, up), along);
                addChart({&first, 1}, [&](const Vertex& vertex) {
                    return Vec2(glm::dot(vertex.position, along), glm::dot(vertex.position, across));
                });
            }
        }
        if (!sound.empty()) {
            addChart(sound, [scale = metres / std::abs(sum)](const Vertex& vertex) { return vertex.uv * scale; });
        }
    }

    void addChart(std::span<const std::size_t> triangles, const std::function<Vec2(const Vertex&)>& placeOf) {
        Chart& chart = m_charts.emplace_back(Chart{&m_primitive});
        std::vector<Vec2>& uvs = m_primitive.lightmapUvs;
        std::map<std::uint32_t, std::uint32_t> numbers;
        Bounds box;
        for (const std::size_t first : triangles) {
            for (const std::uint32_t index : std::span(m_source->indices).subspan(first, 3)) {
                if (numbers.try_emplace(index, m_mesh.vertices.size()).second) {
                    chart.vertices.push_back(numbers[index]);
                    box.add(
                        Vec3(uvs.emplace_back(placeOf(m_mesh.vertices.emplace_back(m_source->vertices[index]))), 0));
                }
                m_mesh.indices.push_back(numbers[index]);
            }
        }
        const bool isUpright = box.size().y > box.size().x; // Shelves hold lying ones better.
        for (const std::uint32_t vertex : chart.vertices) {
            const Vec2 own = uvs[vertex] - Vec2(box.low);
            uvs[vertex] = isUpright ? Vec2(own.y, own.x) : own;
        }
        chart.size = isUpright ? Vec2(box.size().y, box.size().x) : Vec2(box.size());
    }

    Primitive& m_primitive;
    SharedMesh m_source;
    std::vector<Chart>& m_charts;
    Mesh m_mesh;
};

/// False if they do not fit into a square of that side.
bool shelve(std::span<Chart> charts, float side, float gap) {
    Vec2 next(gap);
    float shelf = 0;
    for (Chart& chart : charts) {
        if (next.x + chart.size.x + gap > side) {
            next = {gap, next.y + std::exchange(shelf, 0) + gap};
        }
        chart.origin = next;
        next.x += chart.size.x + gap;
        shelf = std::max(shelf, chart.size.y);
        if (next.x > side || next.y + shelf + gap > side) {
            return false;
        }
    }
    return true;
}

} // namespace

void addLightmapUvs(Lod& lod) {
    std::vector<Chart> charts;
    for (Primitive& primitive : lod.primitives) {
        const Flattener flattened(primitive, charts);
    }
    std::ranges::stable_sort(charts, std::greater(), [](const Chart& chart) { return chart.size.y; });
    float area = 1e-12F;
    std::ranges::for_each(charts, [&](const Chart& chart) { area += chart.size.x * chart.size.y; });
    // Two texels of 512, unless there are too many charts for that.
    const float gapShare = std::min(2.0F / 512, 0.3F / std::sqrt(static_cast<float>(charts.size() + 1)));
    float side = std::sqrt(area);
    while (std::isfinite(side) && !shelve(charts, side, gapShare * side)) {
        side *= 1.02F;
    }
    for (const Chart& chart : charts) {
        for (const std::uint32_t vertex : chart.vertices) {
            chart.primitive->lightmapUvs[vertex] = (chart.origin + chart.primitive->lightmapUvs[vertex]) / side;
        }
    }
}

} // namespace coppice
