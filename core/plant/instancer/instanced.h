#pragma once

#include "core/model/instances.h"
#include "core/plant/instancer/body.h"
#include "core/plant/mesh/growth.h"
#include "core/plant/spec/material_list.h"

namespace coppice {

/// The copies of one body, which are one draw call.
struct Batch {
    std::uint32_t part;
    bool arePetals;
    std::shared_ptr<const Body> body;
    std::vector<Instance> instances; ///< As in the clip's first frame.
    std::shared_ptr<const Clip> clip = {};
    std::optional<MaterialId> wears = {}; ///< Empty for a body in its own colours.
    Lifespan lifespan = Lifespan::Always;
    std::size_t foliage = 0; ///< Whose year it follows.
};

/// All that a plant's parts of meshes come to.
struct Instanced {
    std::vector<Batch> batches;
    std::vector<std::string> warnings;
    std::vector<std::string> log; ///< What scripts wrote.

    [[nodiscard]] std::size_t triangles() const;
    /// Through all frames.
    [[nodiscard]] Bounds bounds() const;
    /// A young plant is not animated.
    [[nodiscard]] Instanced at(const GrowthState& growth) const;
};

/// Gives `mesh` its parts of meshes, and their measures.
void attach(Instanced instanced, PlantMesh& mesh);

/// As `meshAt`, with the parts of meshes.
PlantMesh plantAt(const GrowthState& growth, const PlantMesh& lifelong);

struct PartFigures {
    std::size_t paths = 0;
    std::size_t segments = 0;
    std::size_t longestPath = 0; ///< In segments.
    std::size_t cards = 0;
    std::size_t instances = 0;
    std::size_t petals = 0;
    std::size_t triangles = 0; ///< Of its wood and its meshes.
};

/// One for each part.
std::vector<PartFigures> figuresOfParts(const PlantSpec& plant, const PlantMesh& mesh);

} // namespace coppice
