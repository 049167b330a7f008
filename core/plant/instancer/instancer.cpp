#include "core/plant/instancer/instancer.h"

#include "core/base/limits.h"
#include "core/base/parallel.h"
#include "core/base/random.h"
#include "core/base/text.h"
#include "core/base/try.h"
#include "core/formats/images/image_files.h"
#include "core/formats/images/scan_images.h"
#include "core/formats/models/model_files.h"
#include "core/plant/grow/buds.h"
#include "core/plant/grow/grow.h"
#include "core/plant/grow/light_grid.h"
#include "core/plant/grow/material_mixer.h"
#include "core/plant/grow/zigzag.h"
#include "core/plant/mesh/instancing.h"
#include "core/plant/mesh/plant_skin.h"
#include "core/plant/spec/part_tree.h"
#include "core/plant/spec/plant_parameters.h"

namespace coppice {
namespace {

constexpr int shadeCells = 8000;

bool isOwnLeaf(const BodySpec& body) {
    return body.shape == BodyShape::Outline && body.outline.empty();
}

/// The first that the part wears, or else the plant's.
std::size_t foliageOf(const PlantSpec& plant, const Part& part) {
    for (const WornMaterial& worn : materialsWornBy(plant, part)) {
        if (worn.material.kind == MaterialKind::Foliage) {
            return worn.material.index;
        }
    }
    return 0;
}

std::string stampsOf(const BodySpec& body, const LeafSpec& leaf) {
    std::string stamps = modelFileStamps(body.model) + fileStamp(body.texture);
    if (isOwnLeaf(body)) {
        stamps += scanStamp(leaf.scan);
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
        if (part.skin == Skin::Mesh) {
            const LeafSpec& leaf = plant.foliages[foliageOf(plant, part)].leaf;
            stamps += stampsOf(part.mesh, leaf) + stampsOf(part.petalMesh, leaf);
        }
    }
    return stamps;
}

std::shared_ptr<const Body> Instancer::bodyFor(const LeafSpec& leaf, const BodySpec& spec, bool isPetal,
                                               std::vector<std::string>& warnings) {
    KeptBody wanted{spec, isPetal, isOwnLeaf(spec) ? std::optional(leaf) : std::nullopt, stampsOf(spec, leaf)};
    wanted.spec.lastTint = {}; // It is the instances' own.
    const auto old = std::ranges::find_if(m_oldBodies, [&](const KeptBody& kept) {
        return std::tie(kept.spec, kept.isPetal, kept.leaf, kept.stamps) ==
               std::tie(wanted.spec, isPetal, wanted.leaf, wanted.stamps);
    });
    if (old == m_oldBodies.end()) {
        wanted.body = std::make_shared<const Body>(bodyOf(spec, leaf, isPetal, wanted.warnings));
    }
    const KeptBody& kept = m_bodies.emplace_back(old == m_oldBodies.end() ? wanted : *old);
    std::ranges::copy(kept.warnings, std::back_inserter(warnings));
    return kept.body;
}

Status Instancer::addPart(const PlantSpec& plant, std::uint32_t index, const Skeleton& skeleton,
                          std::span<const Limb> limbs, Instanced& all, const CancelToken& cancel) {
    const Part& part = plant.parts[index];
    const std::size_t segments = segmentsOf(skeleton, index);
    const std::size_t foliageNumber = foliageOf(plant, part);
    const FoliageMaterial& foliage = plant.foliages[foliageNumber];
    m_random = randomFor(plant, part, Stage::Meshes);
    Result<BodyDressing> dressing = BodyDressing{.instances = part.instances, .petals = part.petals};
    if (part.hasMeshScript()) {
        dressing = m_scripts.dress(part, segments, m_random, all, cancel);
    } else {
        BodySpec body = part.mesh;
        if (body.shape == BodyShape::Rock) {
            body.seed = static_cast<int>(subKey(seedFor(plant, part), part.seed) >> 40U);
        }
        dressing->body = bodyFor(foliage.leaf, body, false, all.warnings);
        dressing->petalBody = part.petals.isOn ? bodyFor(foliage.leaf, part.petalMesh, true, all.warnings) : nullptr;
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
    const Lifespan lifespan = lifespanOf(part.mesh, dressing->body->material.role, foliage);
    all.batches.push_back(
        {index, false, dressing->body, std::move(instances), nullptr, std::nullopt, lifespan, foliageNumber});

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
    Lifespan ofPetals = lifespanOf(part.petalMesh, dressing->petalBody->material.role, foliage);
    if (lifespan != Lifespan::Always) { // They come and go with their bearer, or they would hang in the air.
        ofPetals = lifespan == Lifespan::Leaf ? Lifespan::Summer : lifespan;
        for (std::size_t i = 0; i < petals.size(); ++i) {
            petals[i].random = all.batches.back().instances[i / sites.size()].random;
        }
    }
    all.batches.push_back(
        {index, true, dressing->petalBody, std::move(petals), nullptr, std::nullopt, ofPetals, foliageNumber});
    m_petalSites[index] = sites;
    return {};
}

void Instancer::addByMaterial(const PlantSpec& plant, const Skeleton& skeleton, Batch batch, Instanced& all) {
    const Part& part = plant.parts[batch.part];
    if (batch.arePetals || materialsWornBy(plant, part).empty()) {
        all.batches.push_back(std::move(batch));
        return;
    }
    const auto spotOf = [&](const Instance& instance) {
        return MaterialMixer::Spot{instance.pose.position.y, fromByte(instance.pose.sky),
                                   subKey(skeleton.branches[instance.branch].place, batch.part)};
    };
    std::vector<MaterialMixer::Spot> spots;
    for (const Instance& instance : batch.instances) {
        if (skeleton.branches[instance.branch].shed == never) {
            spots.push_back(spotOf(instance));
        }
    }
    const MaterialMixer mixer(plant, part, spots);
    for (const MaterialId material : materialsOf(plant)) {
        Copies copies = copiesOf(batch.instances, batch.clip.get(),
                                 [&](const Instance& instance) { return mixer.pick(spotOf(instance)) == material; });
        if (copies.instances.empty()) {
            continue;
        }
        const std::size_t number = material.kind == MaterialKind::Foliage ? material.index : batch.foliage;
        const FoliageMaterial& foliage = plant.foliages[number];
        std::shared_ptr<const Body> body =
            part.hasMeshScript() ? batch.body
                                 : bodyFor(foliage.leaf, wearing(part.mesh, plant, material), false, all.warnings);
        const Lifespan lifespan = lifespanOf(part.mesh, body->material.role, foliage);
        all.batches.push_back(
            {batch.part, false, std::move(body), std::move(copies.instances), copies.clip, material, lifespan, number});
    }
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
                               m_petalSites[batch.part], mesh.skeleton},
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
    std::vector<Batch> whole;
    whole.swap(all.batches);
    for (Batch& batch : whole) {
        addByMaterial(plant, mesh.skeleton, std::move(batch), all);
    }
    return all;
}

Result<PlantMesh> growWholePlant(const PlantSpec& plant, const CardShapes& shapes, const ShaperModels& models,
                                 Instancer& instancer, const CancelToken& cancel) {
    Result<Skeleton> skeleton = growSkeleton(plant, cancel, models);
    TRY(skeleton);
    PlantMesh mesh;
    mesh.skeleton = std::move(*skeleton);
    // Instances come first: they are small, and their triangles count toward the limit before any are made.
    if (hasMeshParts(plant)) {
        Result<Instanced> instanced = instancer.build(plant, mesh, cancel);
        TRY(instanced);
        attach(std::move(*instanced), mesh);
    }
    TRY(addSkin(plant, shapes, cancel, mesh));
    return mesh;
}

} // namespace coppice
