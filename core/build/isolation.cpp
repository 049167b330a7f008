#include "core/build/isolation.h"

#include "core/plant/spec/part_tree.h"

namespace coppice {

PlantAsset isolated(PlantAsset plant, const std::string& part) {
    const Part* const own = findPart(plant.spec, part);
    if (own == nullptr || plant.model->isBaked()) {
        return plant;
    }
    const auto index = static_cast<std::uint32_t>(own - plant.spec.parts.data());
    const Skeleton& skeleton = (plant.lifelong ? plant.lifelong : plant.mesh)->skeleton;
    std::vector<float> cards; // A vertex has its card's own number, and no other way back to it.
    for (const Card& card : skeleton.cards) {
        cards.insert(cards.end(), card.part == index ? 1 : 0, card.random);
    }
    std::ranges::sort(cards);
    const auto woodOf = [&](const Mesh& mesh) {
        return trianglesOf(
            mesh, [&](auto corners) { return skeleton.branches[mesh.vertices[corners[2]].branch].part == index; });
    };
    Model model = *plant.model;
    for (Primitive& primitive : model.lods[0].primitives) {
        const Mesh& mesh = primitive.mesh;
        if (model.materialOf(primitive).is<BarkShading>()) {
            primitive.mesh = woodOf(mesh);
        } else if (model.materialOf(primitive).is<CardShading>()) {
            primitive.mesh = trianglesOf(mesh, [&](auto corners) {
                return std::ranges::binary_search(cards, mesh.vertices[corners[0]].random);
            });
        } else if (primitive.part != own->name) {
            primitive.mesh = Mesh();
        }
    }
    std::erase_if(model.lods[0].primitives, [](const Primitive& primitive) { return primitive.triangles() == 0; });
    plant.model = std::make_shared<const Model>(std::move(model));
    PlantMesh mesh = *plant.mesh; // So that the tools take hold of nothing that is hidden.
    const Bounds whole = mesh.wood.bounds;
    mesh.wood = woodOf(mesh.wood);
    mesh.wood.bounds = whole;
    plant.mesh = std::make_shared<const PlantMesh>(std::move(mesh));
    return plant;
}

Bounds boundsOfPart(const PlantAsset& plant, const std::string& part) {
    const Skeleton& skeleton = plant.mesh->skeleton;
    Bounds bounds;
    for (const Branch& branch : skeleton.branches) {
        for (const Node& node : plant.spec.parts[branch.part].name == part && branch.length > 0
                                    ? skeleton.nodesOf(branch)
                                    : std::span<const Node>()) {
            bounds.add({node.position - node.radius, node.position + node.radius});
        }
    }
    for (const Card& card : skeleton.cards) {
        if (plant.spec.parts[card.part].name == part) {
            bounds.add(card.anchor);
            bounds.add(card.anchor + card.direction * (card.scale * plant.spec.foliages[card.foliage].cardLength()));
        }
    }
    return bounds;
}

} // namespace coppice
