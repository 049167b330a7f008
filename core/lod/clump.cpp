#include "core/lod/clump.h"

namespace coppice {
namespace {

constexpr std::size_t fewSprigs = 4;
constexpr float widthByLoad = 0.4F; // An exponent.

} // namespace

Clump::Clump(std::span<const Sprig> sprigs, const ClumpView& view, float closeness, float hub)
    : m_view(view), m_hub(view.middle + view.up * (hub * view.spread.y)) {
    OrthographicCamera::Fitting fitting{view.middle, view.right, view.up};
    for (const std::size_t index : view.sprigs) {
        const Sprig& sprig = sprigs[index];
        const Vec3 shift = (view.middle - sprig.middle) * closeness;
        m_members.push_back({sprig.parts, sprig.first().anchor + shift, sprig.middle + shift});
        m_sprigSize += glm::length(sprig.parts[0].mesh.bounds.size()) / static_cast<float>(view.sprigs.size());
        for (Sprig::Part& part : m_members.back().parts) {
            std::ranges::for_each(part.mesh.vertices, [&](Vertex& vertex) { vertex.position += shift; });
            fitting.add(part.mesh, part.mesh.indices);
        }
    }
    fitting.box.add(Vec3(0, hub * view.spread.y, 0));
    m_camera = fitting.camera();
    // Each of the few is the farthest from the hub and from those before it.
    for (auto next = m_members.begin(); next < m_members.begin() + std::ssize(chosen(Choice::Few)); ++next) {
        std::iter_swap(next, std::ranges::max_element(next, m_members.end(), {}, [&](const Member& member) {
                           float gap = flatDistance(m_hub, member.middle);
                           for (const Member& other : std::span(m_members.begin(), next)) {
                               gap = std::min(gap, flatDistance(other.middle, member.middle));
                           }
                           return gap;
                       }));
    }
}

std::span<const Clump::Member> Clump::chosen(Choice choice) const {
    return std::span(m_members).first(choice == Choice::Few ? std::min(fewSprigs, m_members.size()) : m_members.size());
}

Framebuffer Clump::drawn(std::span<const Paint* const> paints, glm::ivec2 size, Choice choice) const {
    Framebuffer framebuffer(m_camera, size);
    for (const Member& member : chosen(choice)) {
        for (const Sprig::Part& part : member.parts) {
            framebuffer.draw(part.mesh, part.mesh.indices, *paints[part.primitive]);
        }
    }
    return framebuffer;
}

float Clump::flatDistance(const Vec3& from, const Vec3& to) const {
    return glm::length(Vec2(glm::dot(to - from, m_view.right), glm::dot(to - from, m_view.up)));
}

std::vector<Clump::Strip> Clump::stripsTo(std::span<const Member> members) const {
    constexpr std::size_t mostEnds = 60;
    std::vector<Vec3> points{m_hub};
    for (std::size_t i = 0; i < members.size(); i += 1 + members.size() / mostEnds) {
        points.push_back(members[i].anchor);
    }
    std::ranges::stable_sort(points, {}, [&](const Vec3& point) { return flatDistance(m_hub, point); });
    std::vector<float> loads(points.size(), 1);
    std::vector<Strip> strips;
    for (std::size_t i = points.size(); i-- > 1;) {
        const auto parent = std::ranges::min_element(std::span(points).first(i), {}, [&](const Vec3& other) {
            return flatDistance(other, points[i]) + 0.45F * flatDistance(m_hub, other); // So that forks are acute.
        });
        loads[static_cast<std::size_t>(&*parent - points.data())] += loads[i];
        strips.push_back({*parent, points[i], loads[i]});
    }
    return strips;
}

Mesh Clump::meshOf(std::span<const Strip> strips, float width, float thinnest, const Vertex& look) const {
    Mesh mesh;
    for (const auto& [from, to, load] : strips) {
        const Vec3 side = unitOr(glm::cross(to - from, m_camera.toward()), m_view.right) *
                          (std::max(width * std::pow(load, widthByLoad), thinnest) / 2);
        const Vec3 endSide = side * (load < 1 ? 0.4F : 1.0F);
        const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
        for (const Vec3& corner : {from - side, from + side, to + endSide, to - endSide}) {
            mesh.vertices.emplace_back(look).position = corner;
        }
        mesh.indices.insert(mesh.indices.end(), {first, first + 1, first + 2, first, first + 2, first + 3});
    }
    return mesh;
}

Mesh Clump::twigs(float thinnest, const Vertex& look) const {
    return meshOf(stripsTo(m_members), 0.011F * m_sprigSize, thinnest, look);
}

Mesh Clump::boldTwigs(const Vertex& look) const {
    std::vector<Strip> strips = stripsTo(chosen(Choice::Few));
    for (const Member& member : chosen(Choice::Few)) {
        strips.push_back({member.anchor, lerp(member.anchor, member.middle, 1.5F), 0.9F});
    }
    return meshOf(strips, 0.016F * std::sqrt(m_camera.size.x * m_camera.size.y), 0, look);
}

} // namespace coppice
