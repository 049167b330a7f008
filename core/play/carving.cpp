#include "core/play/carving.h"

#include "core/terrain/terrain.h"

namespace coppice {
namespace {

using Corners = std::span<const std::uint32_t, 3>;

/// Keeps what is behind `plane`, and closes it.
CutWood sawn(const Mesh& wood, const Plane& plane) {
    Clipped kept = clipped(wood, plane);
    return {std::move(kept.mesh), faceOver(kept.rim, plane, plane.normal)};
}

void add(CutWood& wood, const CutWood& more) {
    append(wood.bark, more.bark);
    append(wood.faces, more.faces);
}

} // namespace

Carver::Carver(const Timber& timber, const Site& site, const Cut& cut)
    : m_cut(cut), m_stem(timber.boles.empty() ? noBranch : timber.boles[0].branch) {
    const Skeleton& skeleton = timber.mesh->skeleton;
    for (const Branch& branch : skeleton.branches) {
        const std::span<const Node> nodes = skeleton.nodesOf(branch);
        const auto shareAbove = [&](float height) {
            for (std::size_t i = 1; i < nodes.size(); ++i) {
                const float low = site.placing.of(nodes[i - 1].position).y;
                if (const float high = site.placing.of(nodes[i].position).y; high > height) {
                    return (static_cast<float>(i - 1) + saturate((height - low) / (high - low + 1e-9F))) /
                           static_cast<float>(nodes.size() - 1);
                }
            }
            return never;
        };
        const float parentCutAt = branch.parent == noBranch ? 0 : m_crossings[branch.parent].at;
        const bool isStout = branch.clings || nodes[0].radius * site.placing.scale >
                                                  std::min(0.3F, 0.5F * timber.spec.wood.welds) * cut.radius;
        if (branch.parent != noBranch && branch.onParent >= parentCutAt) {
            m_crossings.emplace_back();
        } else if (branch.parent == noBranch || isStout) {
            m_crossings.push_back({shareAbove(cut.centre.y), shareAbove(cut.centre.y + 4 * cut.radius)});
        } else {
            m_crossings.push_back({never, 0});
        }
    }
}

Carver::Crossing Carver::crossingOf(std::uint32_t branch) const {
    return branch < m_crossings.size() ? m_crossings[branch] : Crossing{0, never};
}

bool Carver::isAtCut(const Mesh& mesh, Corners corners) const {
    const float clearAt = crossingOf(mesh.vertices[corners[0]].branch).clearAt;
    return std::ranges::any_of(corners, [&](std::uint32_t corner) {
        const Vertex& vertex = mesh.vertices[corner];
        return m_crossings.empty() ? vertex.position.y < m_cut.centre.y + 4 * m_cut.radius : vertex.along < clearAt;
    });
}

CutWood Carver::aboveNotch(const Mesh& stem) const {
    Clipped kept = clipped(clipped(stem, floor().flipped()).mesh, slant());
    return {std::move(kept.mesh), faceOver(kept.rim, slant(), up)};
}

CutWood Carver::notched(const Mesh& wood) const {
    const auto isStem = [&](Corners corners) {
        return isOn(m_stem, wood.vertices[corners[0]].branch) && isAtCut(wood, corners);
    };
    const Mesh stem = trianglesOf(wood, isStem);
    CutWood result = sawn(stem, floor());
    result.faces = clipped(result.faces, slant().flipped()).mesh;
    add(result, aboveNotch(stem));
    append(result.bark, trianglesOf(wood, std::not_fn(isStem)));
    return result;
}

CutWood Carver::stump(const Mesh& wood) const {
    return sawn(trianglesOf(wood, [&](Corners corners) { return isAtCut(wood, corners); }), floor());
}

CutWood Carver::top(const Mesh& wood) const {
    const auto isNotched = [&](Corners corners) {
        return m_cut.notch > 0 && isOn(m_stem, wood.vertices[corners[0]].branch);
    };
    const Mesh stem = trianglesOf(wood, [&](Corners corners) { return isAtCut(wood, corners) && isNotched(corners); });
    CutWood result = aboveNotch(stem);
    append(result.faces, clipped(sawn(stem, floor().flipped()).faces, slant()).mesh);
    add(result, sawn(trianglesOf(wood, [&](Corners corners) { return isAtCut(wood, corners) && !isNotched(corners); }),
                     floor().flipped()));
    append(result.bark, trianglesOf(wood, [&](Corners corners) {
               return !isAtCut(wood, corners) && crossingOf(wood.vertices[corners[0]].branch).at <= 1;
           }));
    return result;
}

Mesh Carver::topOfCards(const Mesh& cards) const {
    return trianglesOf(cards, [&](Corners corners) {
        const Vertex& vertex = cards.vertices[corners[0]];
        return vertex.along >= crossingOf(vertex.branch).at;
    });
}

CutWood cutLogs(const Mesh& wood, std::span<const Log> logs) {
    CutWood all;
    for (const Log& log : logs) {
        const float margin = 0.3F * (log.shares[1] - log.shares[0]);
        Mesh near = trianglesOf(wood, [&](Corners corners) {
            const auto [first, last] = std::minmax(
                {wood.vertices[corners[0]].along, wood.vertices[corners[1]].along, wood.vertices[corners[2]].along});
            if (log.branch == noBranch) { // In a model, only their distance tells the twigs from the stem.
                return std::ranges::all_of(corners, [&](std::uint32_t corner) {
                    return glm::length(glm::cross(wood.vertices[corner].position - log.ends[0], log.tangents[0])) <
                           2.5F * log.capsule.radius;
                });
            }
            return std::ranges::all_of(
                       corners, [&](std::uint32_t corner) { return wood.vertices[corner].branch == log.branch; }) &&
                   last > log.shares[0] - margin && first < log.shares[1] + margin;
        });
        // Where a welded limb has been lopped off, its rim is left open, and the roll on its ridge would be torn.
        const auto isOfWelds = [](const Vertex& vertex) { return (vertex.traits & isWelded) != 0; };
        const bool hasForks = std::ranges::any_of(near.vertices, isOfWelds);
        near = trianglesOf(near, [&](Corners corners) { return !hasForks || isOfWelds(near.vertices[corners[0]]); });
        CutWood piece{near, hasForks ? facesOverHoles(near) : Mesh()};
        for (const Plane& end : {Plane{log.ends[0], -log.tangents[0]}, Plane{log.ends[1], log.tangents[1]}}) {
            Clipped bark = clipped(piece.bark, end);
            Clipped faces = clipped(piece.faces, end);
            bark.rim.insert(bark.rim.end(), faces.rim.begin(), faces.rim.end());
            piece = {std::move(bark.mesh), std::move(faces.mesh)};
            append(piece.faces, faceOver(bark.rim, end, end.normal));
        }
        add(all, {placed(std::move(piece.bark), log.placing), placed(std::move(piece.faces), log.placing)});
    }
    for (Mesh* mesh : {&all.bark, &all.faces}) {
        for (Vertex& vertex : mesh->vertices) { // Out of the crown's shade and its wind.
            vertex.sky = 230;
            vertex.wind = {};
        }
    }
    return all;
}

Mesh laidDown(Mesh top, Stuff stuff, const Placing& pose, float slump, const Site& site, const Cut& cut) {
    top = placed(std::move(top), pose);
    const float scale = site.placing.scale;
    const float layer = std::clamp(1.5F * cut.radius, 0.05F, 0.7F); // The depth of a heap of crushed twigs.
    for (Vertex& vertex : top.vertices) {
        const float radius = stuff == Stuff::Wood ? glm::distance(vertex.position, vertex.anchor) : 0;
        const float reach = vertex.wind.sway * scale;
        // Wood moves by its axis, and so keeps its section.
        const Vec3 from = stuff == Stuff::Wood ? vertex.anchor : vertex.position;
        Vec3 to = from - up * (0.3F * slump * square(reach) / (reach + 6));
        const float depth = std::max(site.groundAt(onMap(to)) - to.y, 0.0F);
        to += cut.toward * (0.45F * depth);
        const float height = to.y - site.groundAt(onMap(to));
        if (stuff != Stuff::Cards) {
            to.y += std::max(0.6F * radius + 0.005F - height, 0.0F);
        } else if (const float own = layer * (0.05F + 0.5F * vertex.random); height < layer) {
            to.y += own + square(layer - own) / (2 * layer - own - height) - height;
            vertex.normal = unitOr(lerp(vertex.normal, up, saturate(depth / layer)), up);
            vertex.tangent = perpendicular(vertex.tangent, vertex.normal);
        }
        vertex.position += to - from;
        vertex.anchor += to - from;
        vertex.wind.sway = 0;
    }
    updateBounds(top);
    return top;
}

} // namespace coppice
