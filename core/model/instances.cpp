#include "core/model/instances.h"

#include "core/base/parallel.h"

namespace coppice {

Copies copiesOf(std::span<const Instance> instances, const Clip* clip,
                const std::function<bool(const Instance&)>& keep) {
    Copies copies;
    std::vector<std::size_t> kept;
    for (std::size_t i = 0; i < instances.size(); ++i) {
        if (keep(instances[i])) {
            kept.push_back(i);
            copies.instances.push_back(instances[i]);
        }
    }
    if (clip != nullptr && !kept.empty()) {
        Clip own{kept.size(), clip->framesPerSecond, {}};
        for (std::size_t frame = 0; frame < clip->frames(); ++frame) {
            for (const std::size_t i : kept) {
                own.poses.push_back(clip->frame(frame)[i]);
            }
        }
        copies.clip = std::make_shared<const Clip>(std::move(own));
    }
    return copies;
}

Mesh flattened(const Mesh& shape, std::span<const Instance> instances, bool isSheet, bool numbersCopies) {
    Vec3 front(0);
    for (const Vertex& vertex : isSheet ? std::span(shape.vertices) : std::span<const Vertex>()) {
        front += vertex.normal / static_cast<float>(shape.vertices.size());
    }
    Mesh mesh;
    mesh.vertices.resize(instances.size() * shape.vertices.size());
    mesh.indices.resize(instances.size() * shape.indices.size());
    forEachChunk(instances.size(), 1024, [&](Chunk chunk) {
        for (std::size_t copy = chunk.begin; copy < chunk.end; ++copy) {
            const Instance& instance = instances[copy];
            const Pose& pose = instance.pose;
            const float side = glm::length(front) > 0.3F && (pose.rotation * front).y < 0 ? -1.0F : 1.0F;
            const Vec3 normalScale =
                Vec3(pose.scale.y * pose.scale.z, pose.scale.x * pose.scale.z, pose.scale.x * pose.scale.y);
            const std::size_t first = copy * shape.vertices.size();
            for (std::size_t i = 0; i < shape.vertices.size(); ++i) {
                Vertex& vertex = mesh.vertices[first + i] = shape.vertices[i];
                const float risen = std::max(vertex.position.y * pose.scale.y, 0.0F);
                vertex.position = pose(vertex.position);
                vertex.normal =
                    unitOr(pose.rotation * (vertex.normal * normalScale / std::max(glm::length(normalScale), 1e-30F)),
                           up) *
                    side;
                vertex.tangent = perpendicular(pose.rotation * vertex.tangent, vertex.normal);
                vertex.tint = pose.tint;
                vertex.sky = pose.sky;
                vertex.branch = numbersCopies ? static_cast<std::uint32_t>(copy) : instance.branch;
                vertex.along = instance.along;
                vertex.anchor = pose.position;
                vertex.wind = {instance.sway + risen * instance.swayGain, instance.pivot, risen * instance.flutterGain};
                vertex.random = instance.random;
            }
            const std::span<std::uint32_t> indices =
                std::span(mesh.indices).subspan(copy * shape.indices.size(), shape.indices.size());
            std::ranges::transform(shape.indices, indices.begin(),
                                   [first](std::uint32_t index) { return static_cast<std::uint32_t>(first) + index; });
            if (side < 0) {
                std::ranges::reverse(indices);
            }
        }
    });
    updateBounds(mesh);
    return mesh;
}

void addToBounds(const Mesh& shape, const Pose& pose, Bounds& bounds) {
    const glm::mat3 turn = glm::mat3_cast(pose.rotation);
    const Vec3 half = shape.bounds.size() / 2.0F * glm::abs(pose.scale);
    const Vec3 reach = glm::abs(turn[0]) * half.x + glm::abs(turn[1]) * half.y + glm::abs(turn[2]) * half.z;
    const Vec3 centre = pose(shape.bounds.centre());
    bounds.add({centre - reach, centre + reach});
}

} // namespace coppice
