#include "core/plant/mesh/bark_mix.h"

#include "core/base/random.h"
#include "core/image/image.h"
#include <bit>

namespace coppice {

std::shared_ptr<const BarkMix> BarkMix::of(const PlantSpec& plant, const Skeleton& skeleton, const Mesh& wood) {
    if (std::ranges::none_of(
            plant.parts, [](const Part& part) { return part.skin == Skin::Wood && !part.material.shares.empty(); })) {
        return nullptr;
    }
    auto mix = std::make_shared<BarkMix>();
    for (const Branch& branch : skeleton.branches) {
        const bool goesOn = branch.isFork && branch.parent != noBranch;
        mix->m_branches.push_back(
            {branch.part, goesOn ? mix->m_branches[branch.parent].key : subKey(branch.place, branch.part)});
    }
    std::vector<std::vector<MaterialMixer::Spot>> spots(plant.parts.size());
    for (const Vertex& vertex : wood.vertices) {
        if (const Branch& branch = skeleton.branches[vertex.branch]; branch.shed == never) {
            spots[branch.part].push_back(mix->spotOf(vertex));
        }
    }
    for (std::uint32_t part = 0; part < plant.parts.size(); ++part) {
        if (plant.parts[part].skin == Skin::Wood) {
            mix->m_mixers.try_emplace(part, plant, plant.parts[part], spots[part]);
        }
    }
    return mix;
}

MaterialMixer::Spot BarkMix::spotOf(const Vertex& vertex) const {
    return {vertex.anchor.y, fromByte(vertex.sky), m_branches[vertex.branch].key};
}

const MaterialMixer& BarkMix::mixerOf(const Vertex& vertex) const {
    return m_mixers.at(m_branches[vertex.branch].part);
}

std::vector<Mesh> BarkMix::split(const PlantSpec& plant, const Mesh& wood, const ColorOf& colorOf) const {
    std::vector<float> places(wood.vertices.size());
    std::ranges::transform(wood.vertices, places.begin(),
                           [this](const Vertex& vertex) { return mixerOf(vertex).placeOf(spotOf(vertex)); });

    // By the middle of its span, so that all the triangles between two rings agree.
    std::vector<std::size_t> barks(wood.triangles());
    std::vector<std::uint32_t> wornAt(wood.vertices.size()); // A bit for each bark.
    for (std::size_t triangle = 0; triangle < barks.size(); ++triangle) {
        const std::span corners = std::span(wood.indices).subspan(3 * triangle, 3);
        const auto [low, high] = std::minmax({places[corners[0]], places[corners[1]], places[corners[2]]});
        barks[triangle] = barkNumberOf(plant, mixerOf(wood.vertices[corners[0]]).at((low + high) / 2));
        for (const std::uint32_t corner : corners) {
            wornAt[corner] |= 1U << barks[triangle];
        }
    }

    const auto tinted = [&](std::uint32_t index, std::size_t bark) {
        Vertex vertex = wood.vertices[index];
        const MaterialMixer::Join join = mixerOf(vertex).joinNear(places[index]);
        const std::uint32_t others = wornAt[index] & ~(1U << bark);
        const std::size_t other =
            others == 0 ? barkNumberOf(plant, join.other) : static_cast<std::size_t>(std::countr_zero(others));
        const float radius = glm::distance(vertex.position, vertex.anchor);
        const Vec3 atJoin = glm::min(colorOf(other, radius) / colorOf(bark, radius), 1.0F);
        darken(vertex, lerp(Vec3(1), atJoin, others == 0 ? join.nearness : 1));
        return vertex;
    };

    constexpr std::uint32_t unused = 0xFFFFFFFFU;
    std::vector<Mesh> meshes(plant.barks.size() + plant.surfaces.size());
    std::vector<std::vector<std::uint32_t>> newIndices(meshes.size());
    for (std::size_t i = 0; i < wood.indices.size(); ++i) {
        const std::size_t bark = barks[i / 3];
        Mesh& mesh = meshes[bark];
        newIndices[bark].resize(wood.vertices.size(), unused);
        std::uint32_t& index = newIndices[bark][wood.indices[i]];
        if (index == unused) {
            index = static_cast<std::uint32_t>(mesh.vertices.size());
            mesh.vertices.push_back(tinted(wood.indices[i], bark));
            mesh.bounds.add(mesh.vertices.back().position);
        }
        mesh.indices.push_back(index);
    }
    return meshes;
}

} // namespace coppice
