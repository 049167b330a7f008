#include "core/play/timber.h"
#include "core/plant/grow/material_mixer.h"

namespace coppice {
namespace {

constexpr std::size_t mostBoles = 48;
constexpr std::size_t mostLeaves = 160;
constexpr float thinnestBole = 0.22F; ///< Of the stem's radius.

/// Limbs that leave at a narrow angle stay one surface with their parent, or their fork's other arms, for a long way.
float collarOf(const Skeleton& skeleton, const Branch& limb) {
    if (limb.parent == noBranch) {
        return 0;
    }
    constexpr int steps = 50;
    const Branch& parent = skeleton.branches[limb.parent];
    float collar = 2.5F * sampleAxis(skeleton.nodesOf(parent), limb.onParent).radius;
    for (const Branch& other : skeleton.branches) {
        const bool isArm = limb.isFork && other.isFork && other.parent == limb.parent && &other != &limb;
        for (int step = 0; (isArm || &other == &parent) && step < steps / 2; ++step) {
            const float share = static_cast<float>(step) / steps;
            const Node own = sampleAxis(skeleton.nodesOf(limb), share);
            bool touches = false;
            for (int i = 0; i <= steps; ++i) {
                const Node near = sampleAxis(skeleton.nodesOf(other), static_cast<float>(i) / steps);
                touches = touches || glm::distance(own.position, near.position) < 1.2F * (own.radius + near.radius);
            }
            if (!touches) {
                break;
            }
            collar = std::max(collar, (share + 1.0F / steps) * limb.length + own.radius);
        }
    }
    return collar;
}

std::vector<Bole> bolesOf(const PlantMesh& mesh) {
    std::vector<std::uint8_t> isShown(mesh.skeleton.branches.size());
    for (const Vertex& vertex : mesh.wood.vertices) {
        if (vertex.branch < isShown.size()) {
            isShown[vertex.branch] = 1;
        }
    }
    std::vector<std::uint32_t> branches;
    for (std::uint32_t i = 0; i < isShown.size(); ++i) {
        if (isShown[i] != 0 && mesh.skeleton.branches[i].length > 0) {
            branches.push_back(i);
        }
    }
    const auto rankOf = [&](std::uint32_t index) {
        const Branch& branch = mesh.skeleton.branches[index];
        return std::pair(branch.parent == noBranch, mesh.skeleton.nodes[branch.firstNode].radius);
    };
    std::ranges::stable_sort(branches, std::greater(), rankOf);
    std::vector<Bole> boles;
    for (const std::uint32_t index : branches) {
        const Branch& branch = mesh.skeleton.branches[index];
        const std::span<const Node> nodes = mesh.skeleton.nodesOf(branch);
        if (boles.size() < mostBoles && nodes[0].radius >= thinnestBole * rankOf(branches[0]).second) {
            boles.push_back({index, {nodes.begin(), nodes.end()}, branch.length, collarOf(mesh.skeleton, branch)});
        }
    }
    for (Bole& bole : boles) {
        for (const Bole& limb : boles) {
            const Branch& branch = mesh.skeleton.branches[limb.branch];
            const float radius = sampleAxis(bole.nodes, branch.onParent).radius;
            if (branch.parent == bole.branch && limb.nodes[0].radius > (branch.isFork ? 0.35F : 0.75F) * radius) {
                bole.crotches.push_back(branch.onParent + Vec2(-1.5F * radius, 0.7F * limb.collar) / bole.length);
            }
        }
        std::ranges::sort(bole.crotches, {}, [](const Vec2& crotch) { return crotch.x; });
    }
    return boles;
}

/// A model's stem runs straight up, as far as slices through it stay as narrow as its foot.
std::vector<Bole> bolesOfModel(const PlantMesh& mesh) {
    const float step = mesh.height() / 16;
    const auto sliceAt = [&](std::size_t number) {
        return sliceOf(mesh.wood, step * std::max(static_cast<float>(number), 0.3F),
                       [](std::uint32_t) { return true; });
    };
    Bole bole{noBranch, {}, 0, 0};
    for (std::optional<Disc> slice = sliceAt(0); slice; slice = sliceAt(bole.nodes.size())) {
        if (!bole.nodes.empty() && slice->radius > 1.3F * bole.nodes[0].radius) {
            break;
        }
        bole.nodes.push_back({{slice->centre.x, step * static_cast<float>(bole.nodes.size()), slice->centre.z},
                              slice->radius,
                              up,
                              {1, 0, 0}});
    }
    if (bole.nodes.empty()) {
        return {};
    }
    if (bole.nodes.size() == 1) {
        bole.nodes.push_back(bole.nodes[0]);
        bole.nodes[1].position.y = step;
    }
    bole.length = bole.nodes.back().position.y;
    return {bole};
}

/// Each ball's vertices follow its top.
std::vector<HangingFruit> fruitOf(const Mesh& mesh, const PlantSpec& plant) {
    std::vector<HangingFruit> fruit;
    for (std::uint32_t i = 0; i < mesh.vertices.size(); ++i) {
        if (const Vertex& vertex = mesh.vertices[i]; vertex.normal.y > 0.9999F) {
            const FruitSpec& spec = plant.foliages[vertex.foliage].fruit;
            fruit.push_back({vertex.position - up * (spec.size * spec.length / 2), vertex.random, i});
        }
    }
    return fruit;
}

} // namespace

Timber::Timber(PlantSpec plant, std::shared_ptr<const PlantMesh> shape)
    : spec(std::move(plant)), mesh(std::move(shape)), height(std::max(mesh->height(), 0.01F)),
      crownRadius(std::max(mesh->width() / 2, 0.01F)), hip{},
      boles(mesh->skeleton.branches.empty() ? bolesOfModel(*mesh) : bolesOf(*mesh)),
      isPlant(spec.substance == Substance::Plant && (spec.model.file.empty() || mesh->foliage.triangles() > 0)),
      burns(isPlant || spec.substance == Substance::DeadWood), leafFoliage(commonestFoliage(mesh->skeleton)),
      fruitFoliage(mesh->fruit.vertices.empty() ? 0 : mesh->fruit.vertices[0].foliage),
      fruit(fruitOf(mesh->fruit, spec)) {
    hip = stemAt(std::min(0.9F, 0.25F * height));
    if (spec.substance != Substance::Plant) {
        const Bounds box = mesh->bounds();
        const Vec2 half(box.size().x / 2, box.size().z / 2);
        // A log's limbs and a stump's roots reach well beyond what stops anyone.
        girth = std::min(0.85F * std::min(half.x, half.y), spec.substance == Substance::Rock ? half.x : 0.5F * height);
        const Vec2 middle(box.centre().x, box.centre().z);
        const Vec2 along = half.x > half.y ? Vec2(half.x - girth, 0) : Vec2(0, half.y - girth);
        spine = {middle - along, middle + along};
    }
    const std::vector<Vertex>& foliage = mesh->foliage.vertices;
    for (std::size_t i = 0; i < foliage.size(); i += foliage.size() / mostLeaves + 1) {
        leaves.push_back(foliage[i].position);
    }
}

Timber::Timber(float tallness, float crown, Disc stem, std::vector<Bole> wood, bool isFuel)
    : height(tallness), crownRadius(crown), hip(stem), boles(std::move(wood)), isPlant(isFuel), burns(isFuel),
      leafFoliage(0), fruitFoliage(0) {}

Disc Timber::stemAt(float level) const {
    if (boles.empty()) {
        return {up * level, 0.005F};
    }
    if (!mesh) {
        const Node node = sampleAxis(boles[0].nodes, saturate(level / boles[0].length));
        return {{node.position.x, level, node.position.z}, std::max(node.radius, hip.radius)};
    }
    const Node foot = boles[0].nodes[0];
    return sliceOf(mesh->wood, level, [&](std::uint32_t branch) { return isOn(boles[0].branch, branch); })
        .value_or(Disc{{foot.position.x, level, foot.position.z}, foot.radius});
}

} // namespace coppice
