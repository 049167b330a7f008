#include "core/plant/instancer/instanced.h"

#include "core/plant/mesh/instancing.h"

namespace coppice {

std::size_t Instanced::triangles() const {
    std::size_t sum = 0;
    std::ranges::for_each(batches,
                          [&](const Batch& batch) { sum += batch.instances.size() * batch.body->shape.triangles(); });
    return sum;
}

Bounds Instanced::bounds() const {
    constexpr std::size_t mostExactVertices = 100'000;
    Bounds all;
    for (const Batch& batch : batches) {
        const Mesh& shape = batch.body->shape;
        const bool isExact = batch.instances.size() * shape.vertices.size() <= mostExactVertices;
        for (const Instance& instance : batch.instances) {
            if (isExact) {
                std::ranges::for_each(shape.vertices,
                                      [&](const Vertex& vertex) { all.add(instance.pose(vertex.position)); });
            } else {
                addToBounds(shape, instance.pose, all);
            }
        }
        for (const Pose& pose : batch.clip ? std::span(batch.clip->poses) : std::span<const Pose>()) {
            addToBounds(shape, pose, all);
        }
    }
    return all;
}

Instanced Instanced::at(const GrowthState& growth) const {
    Instanced young{{}, warnings, log};
    for (const Batch& batch : batches) {
        if (std::vector<Instance> grown = instancesAt(growth, batch.instances, batch.arePetals); !grown.empty()) {
            young.batches.push_back({batch.part, batch.arePetals, batch.body, std::move(grown), nullptr, batch.wears,
                                     batch.lifespan, batch.foliage});
        }
    }
    return young;
}

void attach(Instanced instanced, PlantMesh& mesh) {
    mesh.instanceBounds = instanced.bounds();
    mesh.instanceTriangles = instanced.triangles();
    mesh.instanced = std::make_shared<const Instanced>(std::move(instanced));
}

PlantMesh plantAt(const GrowthState& growth, const PlantMesh& lifelong) {
    PlantMesh mesh = meshAt(growth, lifelong);
    if (lifelong.instanced) {
        attach(lifelong.instanced->at(growth), mesh);
    }
    return mesh;
}

std::vector<PartFigures> figuresOfParts(const PlantSpec& plant, const PlantMesh& mesh) {
    std::vector<PartFigures> figures(plant.parts.size());
    const Skeleton& skeleton = mesh.skeleton;
    for (const Branch& branch : skeleton.branches) {
        if (PartFigures& own = figures[branch.part]; branch.length > 0) {
            own.paths += 1;
            own.segments += branch.nodeCount - 1;
            own.longestPath = std::max<std::size_t>(own.longestPath, branch.nodeCount - 1);
        }
    }
    std::ranges::for_each(skeleton.cards, [&](const Card& card) { figures[card.part].cards += 1; });
    for (std::size_t i = 0; i < mesh.wood.indices.size() && !skeleton.branches.empty(); i += 3) {
        figures[skeleton.branches[mesh.wood.vertices[mesh.wood.indices[i + 2]].branch].part].triangles += 1;
    }
    if (!mesh.instanced) {
        return figures;
    }
    for (const Batch& batch : mesh.instanced->batches) {
        (batch.arePetals ? figures[batch.part].petals : figures[batch.part].instances) += batch.instances.size();
        figures[batch.part].triangles += batch.instances.size() * batch.body->shape.triangles();
    }
    return figures;
}

} // namespace coppice
