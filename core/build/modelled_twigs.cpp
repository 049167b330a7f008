#include "core/build/modelled_twigs.h"

#include "core/base/text.h"
#include "core/build/seasonal_maps.h"
#include "core/formats/images/scan_images.h"
#include "core/plant/leaf/leaf_sheet.h"
#include "core/plant/spec/part_tree.h"
#include "core/plant/texture/twig_atlas.h"
#include "core/plant/texture/twig_layout.h"

namespace coppice {
namespace {

constexpr std::size_t mostTwigs = 65'000; ///< In one of Unreal's assemblies.

/// One foliage's leaves as blades, in the plant's season.
struct Blades {
    std::vector<CardShape> shapes;
    Material material;
    float fallen;
};

Blades bladesOf(PlantSpec plant, std::size_t index, const CancelToken& cancel) {
    FoliageMaterial& foliage = plant.foliages[index];
    if (foliage.twig.content == CardContent::Photo) {
        foliage.leaf.length = foliage.twig.length;
        foliage.leaf.stalk = 0;
    }
    foliage.twig.content = CardContent::Blade;
    std::vector<std::string> toldBefore;
    const auto atlas = std::make_shared<const TwigAtlas>(
        bakeTwigAtlas(foliage.twig, foliage.leaf, loadLeafPictures(foliage.leaf, toldBefore), cancel));
    CardShading cards{{}, std::vector<std::shared_ptr<const TwigAtlas>>(plant.foliages.size())};
    cards.tiles[index] = atlas;
    std::vector<Season> seasons(plant.foliages.size());
    seasons[index] = seasonOf(foliage, plant.environment);
    const float fallen = std::exchange(seasons[index].fallen, 0); // Whole leaves go instead.
    const SharedMaps maps =
        leavesIn(seasons, plant, {.name = {}, .maps = {atlas, &atlas->maps}, .shading = cards}, 0.5F);
    return {atlas->shapes,
            {.name = foliage.name,
             .role = Role::Foliage,
             .maps = maps,
             .isTwoSided = true,
             .translucency = plant.foliage.translucency},
            fallen};
}

void addBlade(const CardShape& shape, const TwigLayout::Leaf& leaf, Mesh& mesh) {
    const glm::mat3 frame(leaf.across, leaf.along, glm::cross(leaf.across, leaf.along));
    const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
    for (std::size_t i = 0; i < shape.corners.size(); ++i) {
        const CardShape::Relief relief = shape.relief.empty() ? CardShape::Relief{0, {0, 0, 1}} : shape.relief[i];
        Vertex& vertex = mesh.vertices.emplace_back(
            plainVertex(leaf.base + frame * Vec3(shape.corners[i].position, relief.height) * leaf.scale,
                        unitOr(frame * relief.normal, up), shape.corners[i].uv));
        vertex.tangent = perpendicular(leaf.across, vertex.normal);
        darken(vertex, Vec3(0.75F + 0.25F * leaf.random));
    }
    std::ranges::transform(shape.indices, std::back_inserter(mesh.indices),
                           [first](std::uint32_t index) { return first + index; });
    for (std::uint32_t i = first + 1; shape.indices.empty() && i + 1 < mesh.vertices.size(); ++i) {
        mesh.indices.insert(mesh.indices.end(), {first, i, i + 1});
    }
}

void addTwigStem(const TwigLayout::Stem& stem, Mesh& mesh) {
    constexpr std::uint32_t sides = 3;
    const Vec3 along = unitOr(stem.to - stem.from, up);
    const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
    for (std::uint32_t side = 0; side < sides; ++side) {
        const Vec3 normal = turnedAbout(along, levelSide(along), onCircle(fullTurn * static_cast<float>(side) / sides));
        mesh.vertices.push_back(plainVertex(stem.from + normal * stem.fromRadius, normal));
        mesh.vertices.push_back(plainVertex(stem.to + normal * stem.toRadius, normal));
        const std::uint32_t own = first + 2 * side;
        const std::uint32_t next = first + 2 * ((side + 1) % sides);
        mesh.indices.insert(mesh.indices.end(), {own, next, own + 1, own + 1, next, next + 1});
    }
}

/// Along an arc that turns by `angle` over `length`, away from its front.
void archTwig(float angle, float length, Mesh& mesh) {
    const float radius = length / std::max(angle, 1e-3F);
    for (Vertex& vertex : angle > 0.01F ? std::span(mesh.vertices) : std::span<Vertex>()) {
        const Rotation turn = rotationAbout({-1, 0, 0}, vertex.position.y / radius);
        vertex.position = turn * Vec3(vertex.position.x, 0, vertex.position.z + radius) - Vec3(0, 0, radius);
        vertex.normal = turn * vertex.normal;
        vertex.tangent = turn * vertex.tangent;
    }
    updateBounds(mesh);
}

/// The cards that one twig stands for.
struct TwigKind {
    std::vector<Instance> copies = {};
    float arch = 0; ///< The sum.
};

/// By foliage, part and cell.
using TwigKinds = std::map<std::array<std::size_t, 3>, TwigKind>;

TwigKinds twigKindsOf(const PlantAsset& asset) {
    const PlantSpec& plant = asset.spec;
    TwigKinds kinds;
    for (const Card& card : asset.mesh->skeleton.cards) {
        const FoliageMaterial& foliage = plant.foliages[card.foliage];
        const bool hasFallen =
            foliage.twig.content != CardContent::Twig && card.random < seasonOf(foliage, plant.environment).fallen;
        if (const Part& part = plant.parts[card.part]; part.skin == Skin::Cards && isShown(plant, part) && !hasFallen) {
            const std::size_t cells = asset.materials.foliages[card.foliage].twigs->shapes.size();
            TwigKind& kind =
                kinds[{card.foliage, card.part,
                       std::min(static_cast<std::size_t>(card.random * static_cast<float>(cells)), cells - 1)}];
            const Vec3 front = perpendicular(card.arch > 0 ? up : card.facing, card.direction);
            Instance& copy = kind.copies.emplace_back();
            copy.pose = {
                card.anchor,
                glm::normalize(glm::quat_cast(glm::mat3(glm::cross(card.direction, front), card.direction, front))),
                Vec3(card.scale),
                {255, 255, 255},
                255};
            std::tie(copy.branch, copy.along) = std::tie(card.branch, card.onBranch);
            kind.arch += std::min(card.arch, 0.9F * std::acos(std::clamp(-card.direction.y, -1.0F, 1.0F)));
        }
    }
    return kinds;
}

/// Its leaves, and its stems.
std::array<Mesh, 2> twigOf(const FoliageMaterial& foliage, const Blades& blades, std::size_t cell) {
    std::array<Mesh, 2> meshes;
    if (foliage.twig.content != CardContent::Twig) {
        addBlade(blades.shapes[cell % blades.shapes.size()], {Vec3(0), up, {1, 0, 0}, 1, 0, 0, 1}, meshes[0]);
        return meshes;
    }
    const TwigLayout layout =
        layOutTwig(foliage.twig, foliage.leaf.length * (1 + foliage.leaf.stalk), static_cast<int>(cell));
    for (std::size_t i = 0; i < layout.leaves.size(); ++i) {
        if (0.002F + 0.996F * layout.leaves[i].order >= blades.fallen) {
            addBlade(blades.shapes[i % blades.shapes.size()], layout.leaves[i], meshes[0]);
        }
    }
    std::ranges::for_each(layout.stems, [&](const TwigLayout::Stem& stem) { addTwigStem(stem, meshes[1]); });
    return meshes;
}

Material stemMaterialOf(const FoliageMaterial& foliage) {
    constexpr int side = 4;
    return {.name = foliage.name + "_stems",
            .role = Role::Wood,
            .maps = std::make_shared<const SurfaceMaps>(
                SurfaceMaps{Image(side, side, colorPixel(foliage.twig.stemColor.linear())),
                            Image(side, side, normalPixel({0, 0, 1}, 0.85F)),
                            {}})};
}

} // namespace

Status useModelledTwigs(const PlantAsset& asset, Model& model, const CancelToken& cancel) {
    const TwigKinds kinds = twigKindsOf(asset);
    std::size_t count = 0;
    std::ranges::for_each(kinds, [&](const auto& kind) { count += kind.second.copies.size(); });
    if (count > mostTwigs) {
        return Error::badInput(fill(translate("coppice", "%1 twigs pass Nanite's limit of %2; lower the density"),
                                    {std::to_string(count), std::to_string(mostTwigs)}));
    }
    std::vector<Primitive>& primitives = model.lods[0].primitives;
    std::erase_if(primitives, [&](const Primitive& primitive) {
        Material& material = model.materials[primitive.materials[0]];
        const bool isOfCards = material.role == Role::Foliage && material.isGrown && !asset.model->isBaked();
        material.name = isOfCards ? "" : material.name; // Frees the name.
        return isOfCards;
    });
    std::map<std::size_t, Blades> blades;
    for (const auto& [key, kind] : kinds) {
        const FoliageMaterial& foliage = asset.spec.foliages[key[0]];
        if (!blades.contains(key[0])) {
            blades.emplace(key[0], bladesOf(asset.spec, key[0], cancel));
        }
        if (cancel.isCancelled()) {
            return Error::cancelled();
        }
        const auto copies = std::make_shared<const std::vector<Instance>>(kind.copies);
        std::array meshes = twigOf(foliage, blades.at(key[0]), key[2]);
        for (std::size_t i = 0; i < meshes.size(); ++i) {
            if (meshes[i].triangles() > 0) {
                archTwig(kind.arch / static_cast<float>(copies->size()), foliage.cardLength(), meshes[i]);
                primitives.push_back({std::move(meshes[i]),
                                      {model.add(i == 0 ? blades.at(key[0]).material : stemMaterialOf(foliage))},
                                      nullptr,
                                      copies});
            }
        }
    }
    return {};
}

} // namespace coppice
