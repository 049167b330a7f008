#include "core/plant/mesh/instancing.h"

#include "core/base/parallel.h"
#include "core/base/random.h"
#include "core/plant/grow/zigzag.h"

#include <bit>
#include <map>

namespace coppice {
namespace {

Rotation arcOf(const Vec3& direction) {
    return Rotation(arcTo(direction));
}

/// The share of its cross-section that attenuation leaves to the segment that begins at `along`.
float thinningAt(const InstanceSpec& spec, float along, float alongEnd) {
    const float lastBegins = 1 - (alongEnd - along);
    return lastBegins < 1e-4F ? 1 : 1 - spec.attenuation * along / lastBegins;
}

constexpr std::array<std::uint8_t, 3> white{255, 255, 255};

} // namespace

std::size_t segmentsOf(const Skeleton& skeleton, std::uint32_t part) {
    std::size_t count = 0;
    for (const Branch& branch : skeleton.branches) {
        count += branch.part == part && branch.length > 0 ? branch.nodeCount - 1 : 0;
    }
    return count;
}

std::vector<Instance> instancesOn(const Skeleton& skeleton, std::span<const Limb> limbs, std::uint32_t part,
                                  const InstanceSpec& spec, bool flutters) {
    std::vector<std::pair<std::uint32_t, std::size_t>> firsts;
    std::size_t count = 0;
    for (std::uint32_t index = 0; index < skeleton.branches.size(); ++index) {
        if (skeleton.branches[index].part == part) {
            firsts.emplace_back(index, count);
            count += skeleton.branches[index].nodeCount - 1;
        }
    }
    std::vector<Instance> instances(count);
    forEachChunk(firsts.size(), 2048, [&](Chunk chunk) {
        for (const auto& [index, first] : std::span(firsts).subspan(chunk.begin, chunk.end - chunk.begin)) {
            const Branch& branch = skeleton.branches[index];
            const std::span<const Node> nodes = skeleton.nodesOf(branch);
            const Limb& limb = limbs[index];
            const auto segments = static_cast<float>(nodes.size() - 1);
            for (std::size_t k = 0; k + 1 < nodes.size(); ++k) {
                const Vec3 segment = nodes[k + 1].position - nodes[k].position;
                const float along = static_cast<float>(k) / segments;
                const float alongEnd = static_cast<float>(k + 1) / segments;
                const float length = glm::length(segment);
                const float stretch = length / spec.height;
                const float across =
                    thinningAt(spec, along, alongEnd) * (spec.isUniform ? stretch : 1) * branch.thickening;
                const Rotation rotation =
                    spec.follows ? arcOf(segment) * rotationAbout(up, std::atan2(segment.x, segment.z) - pi)
                                 : arcOf(segment);
                instances[first + k] = {{nodes[k].position, rotation, {across, stretch, across}, white, 255},
                                        limb.start + limb.length * along,
                                        limb.pivot,
                                        limb.length / segments / std::max(length, 1e-6F),
                                        flutters ? 0.5F : 0,
                                        Random(subKey(branch.place, k + (std::uint64_t{part} << 32U))).unit(),
                                        index,
                                        along,
                                        alongEnd};
            }
        }
    });
    return instances;
}

std::vector<Vertex> petalSites(const Mesh& shape, const PetalSpec& spec, CarryRandom& random) {
    // A thousandth of a unit, or less on a shape so small that it would merge true neighbours.
    const float tolerance = std::min(1e-3F, 0.004F * std::max(shape.bounds.size().x, shape.bounds.size().z));
    std::vector<Vertex> sites;
    std::multimap<float, Vec3> seen; // By a slanting measure, which few vertices share.
    for (const Vertex& vertex : shape.vertices) {
        const Vec3& place = vertex.position;
        const float measure = glm::dot(place, {0.31F, 0.42F, 0.27F});
        const bool repeats = std::any_of(
            seen.lower_bound(measure - tolerance), seen.upper_bound(measure + tolerance), [&](const auto& other) {
                return glm::all(glm::lessThanEqual(glm::abs(other.second - place), Vec3(tolerance)));
            });
        if (!repeats && (spec.usesCentre || std::max(std::abs(place.x), std::abs(place.z)) > tolerance)) {
            seen.emplace(measure, place);
            sites.push_back(vertex);
        }
    }
    sites.resize(static_cast<std::size_t>(std::max<std::ptrdiff_t>(std::ssize(sites) - spec.skipLast, 0)));
    std::vector<Vertex> kept;
    for (auto i = static_cast<std::size_t>(spec.skipFirst); i < sites.size(); ++i) {
        if (spec.share >= 1 || random.unit() <= static_cast<double>(spec.share)) {
            kept.push_back(sites[i]);
        }
    }
    return kept;
}

Vec3 closingAxis(const Pose& petal, const Pose& bearer) {
    return unitOr(glm::cross(petal.rotation * up, bearer.rotation * up), petal.rotation * Vec3(-1, 0, 0));
}

std::vector<Instance> petalsOn(std::span<const Instance> bearers, std::span<const Vertex> sites, const PetalSpec& spec,
                               const InstanceSpec& ofBearers, CarryRandom& random) {
    std::vector<Instance> petals;
    petals.reserve(bearers.size() * sites.size());
    const bool tilts = spec.tiltFrom != 0 || spec.tiltTo != 0;
    for (const Instance& bearer : bearers) {
        Random own(std::bit_cast<std::uint32_t>(bearer.random));
        const float thinning = spec.thins ? thinningAt(ofBearers, bearer.along, bearer.alongEnd) : 1;
        for (std::size_t i = 0; i < sites.size(); ++i) {
            const float tilt = tilts ? radians(lerp(spec.tiltFrom, spec.tiltTo, static_cast<float>(random.unit()))) : 0;
            const Vec3 normal = sites[i].normal * bearer.pose.scale;
            const Rotation outward =
                spec.usesNormals ? arcOf(normal) * rotationAbout(up, std::atan2(normal.x, normal.z)) : unturned;
            Instance& petal = petals.emplace_back(bearer);
            petal.pose.position = bearer.pose(sites[i].position);
            petal.pose.rotation = bearer.pose.rotation * outward * rotationAbout({1, 0, 0}, tilt);
            petal.pose.scale = Vec3(
                thinning * spec.size.at(static_cast<float>(i) / std::max(static_cast<float>(sites.size()) - 1, 1.0F),
                                        own.signedUnit()));
            if (spec.bloom < 1) { // A little past upright, so that the tips meet.
                const float open =
                    std::acos(std::clamp(glm::dot(petal.pose.rotation * up, bearer.pose.rotation * up), -1.0F, 1.0F));
                petal.pose.rotation =
                    rotationAbout(closingAxis(petal.pose, bearer.pose), (1 - spec.bloom) * (open + radians(12))) *
                    petal.pose.rotation;
            }
            petal.pose.tint = white;
            petal.sway += std::max(sites[i].position.y * bearer.pose.scale.y, 0.0F) * bearer.swayGain;
            petal.swayGain = 0;
            petal.flutterGain = bearer.flutterGain > 0 ? 0 : 0.25F;
            petal.random = own.unit();
        }
    }
    return petals;
}

void applyTints(const BodySpec& body, std::size_t group, std::span<Instance> instances) {
    const Vec3 last = body.lastTint.linear();
    for (std::size_t i = 0; i < instances.size() && last != Vec3(1); ++i) {
        const auto shareOf = [](std::size_t number, std::size_t count) {
            return static_cast<float>(number) / std::max(static_cast<float>(count) - 1, 1.0F);
        };
        const float share = body.tintOrder == TintOrder::Random       ? instances[i].random
                            : body.tintOrder == TintOrder::AcrossPart ? shareOf(i, instances.size())
                            : group > 0                               ? shareOf(i % group, group)
                                                                      : instances[i].alongEnd;
        const Vec3 tint = lerp(Vec3(1), last, share);
        instances[i].pose.tint = {toByte(tint.r), toByte(tint.g), toByte(tint.b)};
    }
}

std::vector<Instance> instancesAt(const GrowthState& growth, std::span<const Instance> mature, bool arePetals) {
    std::vector<Instance> young;
    for (Instance instance : mature) {
        const BranchState& branch = growth.branches[instance.branch];
        const float begins = branch.birth + branch.duration * instance.along;
        const float ends = branch.birth + branch.duration * instance.alongEnd;
        const float reached =
            saturate((std::min(branch.reached, branch.alive) - instance.along) / (instance.alongEnd - instance.along));
        const float swollen = std::sqrt(saturate((growth.clock.time - begins) / std::max(1 - begins, 1e-5F)));
        // Petals come out once their bearer has its length.
        const float opened = smoothStep(std::min(ends, 0.97F), 1, growth.clock.time);
        const bool isLeaf = instance.flutterGain > 0 && !arePetals;
        instance.pose.scale *=
            arePetals ? Vec3(reached < 1 ? 0 : opened) : (isLeaf ? Vec3(reached) : Vec3(swollen, reached, swollen));
        if (instance.pose.scale.y > 1e-7F && instance.pose.scale.x > 1e-7F) {
            young.push_back(instance);
        }
    }
    return young;
}

} // namespace coppice
