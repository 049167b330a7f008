#include "core/formats/models/gltf_animation.h"

#include "core/model/instances.h"

namespace coppice {
namespace {

glm::mat4 inverseOf(const Pose& pose) {
    const glm::mat3 back = glm::mat3(1 / pose.scale.x, 0, 0, 0, 1 / pose.scale.y, 0, 0, 0, 1 / pose.scale.z) *
                           glm::mat3_cast(glm::conjugate(pose.rotation));
    glm::mat4 matrix(back);
    matrix[3] = glm::vec4(back * -pose.position, 1);
    return matrix;
}

glm::vec4 vectorOf(const Rotation& rotation) {
    return {rotation.x, rotation.y, rotation.z, rotation.w};
}

template <class Vector>
std::vector<double> listOf(const Vector& vector) {
    return {&vector.x, &vector.x + Vector::length()};
}

} // namespace

bool isAnimatable(const Primitive& primitive) {
    return primitive.clip && primitive.clip->frames() > 1 &&
           primitive.clip->instances <= std::numeric_limits<std::uint16_t>::max();
}

void addAnimated(GltfDocument& document, const Primitive& primitive, tinygltf::Primitive stored,
                 const std::string& name) {
    tinygltf::Model& gltf = document.gltf();
    const Clip& clip = *primitive.clip;
    std::vector<float> seconds(clip.frames() + 1); // The last is the first again, so that it loops.
    for (std::size_t frame = 0; frame < seconds.size(); ++frame) {
        seconds[frame] = static_cast<float>(frame) / clip.framesPerSecond;
    }
    const int times = document.addTimes(seconds);
    tinygltf::Animation animation = gltf.animations.empty() ? tinygltf::Animation() : gltf.animations.front();
    const auto addChannel = [&](std::size_t instance, const char* path, const auto& read) {
        std::vector<decltype(read(Pose()))> values(seconds.size());
        for (std::size_t frame = 0; frame < values.size(); ++frame) {
            values[frame] = read(clip.frame(frame % clip.frames())[instance]);
        }
        if (std::ranges::count(values, values[0]) < std::ssize(values)) {
            tinygltf::AnimationSampler& sampler = animation.samplers.emplace_back();
            sampler.input = times;
            sampler.output = document.addVectors(values);
            // As in the editor. A blend would streak what a script moves at a stroke, such as a drop back to its spout.
            sampler.interpolation = "STEP";
            tinygltf::AnimationChannel& channel = animation.channels.emplace_back();
            channel.sampler = lastIndex(animation.samplers);
            channel.target_node = lastIndex(gltf.nodes);
            channel.target_path = path;
        }
    };

    tinygltf::Skin skin;
    std::vector<glm::mat4> inverses(clip.instances);
    for (std::size_t instance = 0; instance < clip.instances; ++instance) {
        const Pose& first = clip.poses[instance];
        tinygltf::Node& joint = gltf.nodes.emplace_back();
        joint.name = "joint" + std::to_string(lastIndex(gltf.nodes));
        joint.translation = listOf(first.position);
        joint.rotation = listOf(vectorOf(first.rotation));
        joint.scale = listOf(first.scale);
        skin.joints.push_back(lastIndex(gltf.nodes));
        inverses[instance] = inverseOf(first);
        addChannel(instance, "translation", [](const Pose& pose) { return pose.position; });
        addChannel(instance, "rotation", [](const Pose& pose) { return vectorOf(pose.rotation); });
        addChannel(instance, "scale", [](const Pose& pose) { return pose.scale; });
    }
    skin.inverseBindMatrices = document.addMatrices(inverses);
    gltf.skins.push_back(skin);
    if (!animation.channels.empty()) {
        animation.name = "Scripts";
        gltf.animations = {animation};
    }
    tinygltf::Node& joints = gltf.nodes.emplace_back();
    joints.name = name + " joints";
    joints.children = skin.joints;
    gltf.scenes[0].nodes.push_back(lastIndex(gltf.nodes));

    document.bindToJoints(primitive.mesh, stored);
    gltf.meshes.emplace_back().primitives = {std::move(stored)};
    tinygltf::Node& node = gltf.nodes.emplace_back();
    node.name = gltf.meshes.back().name = name;
    node.mesh = lastIndex(gltf.meshes);
    node.skin = lastIndex(gltf.skins);
    gltf.scenes[0].nodes.push_back(lastIndex(gltf.nodes));
}

} // namespace coppice
