#pragma once

#include "core/model/instances.h"
#include "core/plant/instancer/body.h"
#include "core/plant/mesh/growth.h"

namespace coppice {

/// The copies of one body, which are one draw call.
struct Batch {
    std::uint32_t part;
    bool arePetals;
    std::shared_ptr<const Body> body;
    std::vector<Instance> instances; ///< As in the clip's first frame.
    std::shared_ptr<const Clip> clip = {};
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

/// Adds each batch's material to `model`, and returns its copies as one piece.
std::vector<Piece> piecesOf(const PlantSpec& plant, const Instanced& instanced, Model& model);

struct PartFigures {
    std::size_t paths = 0;
    std::size_t segments = 0;
    std::size_t longestPath = 0; ///< In segments.
    std::size_t cards = 0;
    std::size_t instances = 0;
    std::size_t petals = 0;
    std::size_t triangles = 0; ///< Of its wood and its meshes.
};

/// One for each part. `instanced` may be null.
std::vector<PartFigures> figuresOfParts(const PlantSpec& plant, const PlantMesh& mesh, const Instanced* instanced);

} // namespace coppice
