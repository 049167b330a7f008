#include "core/plant/instancer/instancer.h"

#include "core/base/limits.h"
#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/formats/images/image_files.h"
#include "core/formats/models/model_files.h"
#include "core/plant/grow/grow.h"
#include "core/plant/grow/light_grid.h"
#include "core/plant/grow/zigzag.h"
#include "core/plant/mesh/instancing.h"
#include "core/plant/spec/part_tree.h"
#include "core/plant/spec/plant_parameters.h"

namespace coppice {
namespace {

constexpr int shadeCells = 8000;

bool isOwnLeaf(const BodySpec& body) {
    return body.shape == BodyShape::Outline && body.outline.empty();
}

std::string stampsOf(const BodySpec& body, const LeafSpec& leaf) {
    std::string stamps = modelFileStamps(body.model) + fileStamp(body.texture);
    if (isOwnLeaf(body)) {
        stamps += fileStamp(leaf.picture) + fileStamp(leaf.opacityMap) + fileStamp(leaf.normalMap);
    }
    return stamps;
}

Status checkRoom(const Part& part, const Instanced& all, std::size_t more, const Body& body) {
    const std::string wayOut =
        fill(translate("coppice", "give the part %1 fewer paths, segments, petals or faces"), {inQuotes(part.name)});
    std::size_t instances = more;
    std::ranges::for_each(all.batches, [&](const Batch& batch) { instances += batch.instances.size(); });
    if (instances > limits::instances) {
        return Error::badInput(fill(translate("coppice", "the plant would pass the limit of %1 million instances; %2"),
                                    {std::to_string(limits::instances / 1'000'000), wayOut}));
    }
    return all.triangles() + more * body.shape.triangles() > limits::triangles ? tooManyTriangles(wayOut) : Status();
}

/// Petal j takes colour j, or else that of its place on its bearer.
void paint(std::span<const Vec3> colors, std::size_t group, std::span<Instance> instances) {
    for (std::size_t i = 0; i < instances.size() && !colors.empty(); ++i) {
        const Vec3& color = colors[i < colors.size() ? i : i % group % colors.size()];
        instances[i].pose.tint = {toByte(color.r), toByte(color.g), toByte(color.b)};
    }
}

/// Gives each instance the share of the sky that the others leave it.
void shade(Instanced& all) {
    Bounds bounds;
    for (const Batch& batch : all.batches) {
        std::ranges::for_each(batch.instances, [&](const Instance& instance) {
            bounds.add(instance.pose(batch.body->shape.bounds.centre()));
        });
    }
    bounds.add(Vec3(0));
    LightGrid light(bounds, shadeCells);
    const float mostArea = square(light.cellSize()); // A large body would otherwise black out its own cell.
    for (const Batch& batch : all.batches) {
        const Bounds& box = batch.body->shape.bounds;
        for (const Instance& instance : batch.instances) {
            const Vec3 size = box.size() * instance.pose.scale;
            light.addFoliage(instance.pose(box.centre()),
                             std::min(0.4F * size.y * std::max(size.x, size.z), 0.5F * mostArea));
        }
    }
    light.illuminate();
    for (Batch& batch : all.batches) {
        forEachChunk(batch.instances.size(), 8192, [&](Chunk chunk) {
            for (Instance& instance : std::span(batch.instances).subspan(chunk.begin, chunk.end - chunk.begin)) {
                instance.pose.sky =
                    toByte(0.25F + 0.75F * light.sample(instance.pose(batch.body->shape.bounds.centre())).light);
            }
        });
    }
}

/// The batch stands as in the first frame.
void adopt(std::shared_ptr<const Clip> clip, Batch& batch) {
    for (std::size_t i = 0; clip && i < batch.instances.size(); ++i) {
        batch.instances[i].pose = clip->poses[i];
    }
    batch.clip = std::move(clip);
}

} // namespace

std::string bodyFileStamps(const PlantSpec& plant) {
    std::string stamps;
    for (const Part& part : plant.parts) {
        stamps += part.skin == Skin::Mesh ? stampsOf(part.mesh, plant.leaf) + stampsOf(part.petalMesh, plant.leaf) : "";
    }
    return stamps;
}

std::shared_ptr<const Body> Instancer::bodyFor(const PlantSpec& plant, const BodySpec& spec, bool isPetal,
                                               std::vector<std::string>& warnings) {
    KeptBody wanted{spec, isPetal, isOwnLeaf(spec) ? std::optional(plant.leaf) : std::nullopt,
                    stampsOf(spec, plant.leaf)};
    wanted.spec.lastTint = {}; // It is the instances' own.
    const auto old = std::ranges::find_if(m_oldBodies, [&](const KeptBody& kept) {
        return std::tie(kept.spec, kept.isPetal, kept.leaf, kept.stamps) ==
               std::tie(wanted.spec, isPetal, wanted.leaf, wanted.stamps);
    });
    if (old == m_oldBodies.end()) {
        wanted.body = std::make_shared<const Body>(bodyOf(spec, plant.leaf, isPetal, wanted.warnings));
    }
    const KeptBody& kept = m_bodies.emplace_back(old == m_oldBodies.end() ? wanted : *old);
    std::ranges::copy(kept.warnings, std::back_inserter(warnings));
    return kept.body;
}

Status Instancer::addPart(const PlantSpec& plant, std::uint32_t index, const Skeleton& skeleton,
                          std::span<const Limb> limbs, Instanced& all, const CancelToken& cancel) {
    const Part& part = plant.parts[index];
    const std::size_t segments = segmentsOf(skeleton, index);
    m_random = randomFor(plant, part, Stage::Meshes);
    Result<BodyDressing> dressing = BodyDressing{.instances = part.instances, .petals = part.petals};
    if (part.hasMeshScript()) {
        dressing = m_scripts.dress(part, segments, m_random, all, cancel);
    } else {
        dressing->body = bodyFor(plant, part.mesh, false, all.warnings);
        dressing->petalBody = part.petals.isOn ? bodyFor(plant, part.petalMesh, true, all.warnings) : nullptr;
    }
    if (Status fits = dressing ? checkRoom(part, all, segments, *dressing->body) : dressing.error(); !fits) {
        return fits;
    }
    if (segments == 0 || dressing->body->shape.triangles() == 0) {
        return {};
    }
    std::vector<Instance> instances =
        instancesOn(skeleton, limbs, index, dressing->instances, dressing->body->material.role == Role::Foliage);
    applyTints(part.hasMeshScript() ? BodySpec() : part.mesh, 0, instances);
    paint(dressing->colors, segments, instances);
    all.batches.push_back({index, false, dressing->body, std::move(instances)});

    const std::vector<Vertex> sites =
        dressing->petalBody ? petalSites(dressing->body->shape, dressing->petals, m_random) : std::vector<Vertex>();
    if (sites.empty() || dressing->petalBody->shape.triangles() == 0) {
        return {};
    }
    if (Status fits = checkRoom(part, all, segments * sites.size(), *dressing->petalBody); !fits) {
        return fits;
    }
    std::vector<Instance> petals =
        petalsOn(all.batches.back().instances, sites, dressing->petals, dressing->instances, m_random);
    applyTints(part.hasMeshScript() ? BodySpec() : part.petalMesh, sites.size(), petals);
    paint(dressing->petalColors, sites.size(), petals);
    all.batches.push_back({index, true, dressing->petalBody, std::move(petals)});
    m_petalSites[index] = sites;
    return {};
}

Result<Instanced> Instancer::build(const PlantSpec& plant, const PlantMesh& mesh, const CancelToken& cancel) {
    m_oldBodies = std::exchange(m_bodies, {});
    m_petalSites.clear();
    const std::vector<Limb> limbs = limbsOf(mesh.skeleton);
    Instanced all;
    for (std::uint32_t index = 0; index < plant.parts.size(); ++index) {
        const Part& part = plant.parts[index];
        const Status added = part.skin == Skin::Mesh && isShown(plant, part)
                                 ? addPart(plant, index, mesh.skeleton, limbs, all, cancel)
                                 : Status();
        if (!added || cancel.isCancelled()) {
            return added ? Error::cancelled() : added.error();
        }
    }
    shade(all);
    for (std::size_t i = 0; i < all.batches.size(); ++i) {
        Batch& batch = all.batches[i];
        const Part& part = plant.parts[batch.part];
        if (batch.arePetals || !part.animation.isOn || trimmed(part.animation.script).empty()) {
            continue;
        }
        Batch* const petals =
            i + 1 < all.batches.size() && all.batches[i + 1].arePetals ? &all.batches[i + 1] : nullptr;
        const auto clips =
            m_scripts.animate(part,
                              {batch.instances, petals == nullptr ? std::span<const Instance>() : petals->instances,
                               m_petalSites[batch.part]},
                              randomFor(plant, part, Stage::Meshes), all, cancel);
        if (!clips) {
            return clips.error();
        }
        adopt((*clips)[0], batch);
        if (petals != nullptr) {
            adopt((*clips)[1], *petals);
        }
    }
    m_scripts.forgetUnused();
    return all;
}

} // namespace coppice
