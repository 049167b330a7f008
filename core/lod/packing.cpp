#include "core/lod/packing.h"

#include "core/image/image_filters.h"
#include "core/image/plain_mips.h"
#include "core/lod/atlas.h"
#include "core/lod/sheets.h"

#include <set>

namespace coppice {
namespace {

constexpr std::size_t impostorsToASheet = 36;
constexpr int sharedImpostorSide = 672; ///< Each view has the 96 pixels at which it is first shown.

bool isBoughs(const Material& material) {
    return material.name.starts_with("boughs");
}

glm::ivec2 sizeOf(const SurfaceMaps& maps) {
    return {maps.color.width(), maps.color.height()};
}

SurfaceMaps shipped(const Material& material, glm::ivec2 size, bool isForPlainMips) {
    SurfaceMaps maps = resampled(*material.maps, size);
    if (isForPlainMips && material.isCutOut && (material.role == Role::Foliage || material.role == Role::Flower)) {
        // Boughs have small cells, and mip levels coarser than a cell would only haze them over.
        maps.color = withAlphaForPlainMips(std::move(maps.color), isBoughs(material) ? (maps.hasThinLines ? 5 : 4) : 7,
                                           maps.hasThinLines && !isBoughs(material));
    }
    return maps;
}

/// An imported material may clamp coordinates that lie outside its image, or have a map that the sheet lacks.
bool isPlainFoliage(const Material& material, const Mesh& mesh) {
    const auto isInside = [](const Vertex& vertex) {
        return glm::distance(vertex.uv, glm::clamp(vertex.uv, 0.0F, 1.0F)) < 0.01F;
    };
    return material.role == Role::Foliage && material.isCutOut && !material.tiles && material.emission == Vec3(0) &&
           material.opacity == 1 && material.maps->occlusion.cells().empty() &&
           (material.isGrown || std::ranges::all_of(mesh.vertices, isInside));
}

/// A primitive that is to be drawn from a tile of a sheet.
struct Tenant {
    Model* model;
    Primitive* primitive;
    std::size_t tile;
};

/// Gives one tile to all the primitives that have the same images.
class Tenancy {
public:
    void add(Model& model, Primitive& primitive) {
        const auto isSame = [&](const std::vector<Material>& tile) {
            return std::ranges::equal(tile, primitive.materials, [&](const Material& known, std::size_t own) {
                const Material& material = model.materials[own];
                return known.emission == material.emission &&
                       (known.maps == material.maps || *known.maps == *material.maps);
            });
        };
        const auto tile = static_cast<std::size_t>(std::ranges::find_if(tiles, isSame) - tiles.begin());
        if (tile == tiles.size()) {
            std::ranges::transform(primitive.materials, std::back_inserter(tiles.emplace_back()),
                                   [&](std::size_t own) { return model.materials[own]; });
        }
        tenants.push_back({&model, &primitive, tile});
    }

    /// Of each tile's largest variant.
    [[nodiscard]] std::vector<glm::ivec2> sizes() const {
        std::vector<glm::ivec2> all(tiles.size(), glm::ivec2(1));
        for (std::size_t i = 0; i < tiles.size(); ++i) {
            for (const Material& material : tiles[i]) {
                all[i] = glm::max(all[i], sizeOf(*material.maps) * glm::ivec2(material.tiles ? repeatsInColumn : 1, 1));
            }
        }
        return all;
    }

    /// For each variant.
    [[nodiscard]] std::vector<Sheet> paint(const SheetLayout& layout, bool isForPlainMips) const {
        std::vector<Sheet> sheets;
        for (std::size_t variant = 0; variant < tiles[0].size(); ++variant) {
            std::vector<Material> images;
            for (std::size_t i = 0; i < tiles.size(); ++i) {
                Material& material = images.emplace_back(tiles[i][variant]);
                const glm::ivec2 size = layout.tiles[i].size / glm::ivec2(tiles[i][0].tiles ? repeatsInColumn : 1, 1);
                material.maps =
                    std::make_shared<const SurfaceMaps>(shipped(material, glm::max(size, 1), isForPlainMips));
            }
            sheets.push_back(sheetOf(layout, images));
        }
        return sheets;
    }

    /// `dress` makes each one's new material from its old one, which already has the sheet's images.
    void moveIn(const SheetLayout& layout, std::span<const Sheet> sheets,
                const std::function<void(const Model&, Material&)>& dress) const {
        std::vector<std::vector<Material>> dressed;
        for (const auto& [model, primitive, tile] : tenants) {
            moveOntoTile(primitive->mesh.edit(), layout, tile, tiles[tile][0].tiles);
            std::vector<Material>& own = dressed.emplace_back();
            for (std::size_t variant = 0; variant < sheets.size(); ++variant) {
                Material& material = own.emplace_back(model->materialOf(*primitive, variant));
                std::tie(material.maps, material.emission) = std::tie(sheets[variant].maps, sheets[variant].emission);
                dress(*model, material);
            }
        }
        for (const auto& [model, primitive, tile] : tenants) { // Frees their names.
            std::ranges::for_each(primitive->materials,
                                  [owner = model](std::size_t old) { owner->materials[old].name.clear(); });
        }
        for (std::size_t i = 0; i < tenants.size(); ++i) {
            tenants[i].primitive->materials =
                tenants[i].model->addForEachVariant([&](std::size_t variant) { return dressed[i][variant]; });
        }
    }

    std::vector<std::vector<Material>> tiles; ///< Each by variant.
    std::vector<Tenant> tenants;
};

template <class Visit>
void forEachPrimitive(Model& model, const Visit& visit) {
    for (Lod* lod : model.allLods()) {
        std::ranges::for_each(lod->primitives, visit);
    }
}

using Packed = std::set<const SurfaceMaps*>;

void notePacked(std::span<const Sheet> sheets, Packed& packed) {
    std::ranges::for_each(sheets, [&](const Sheet& sheet) { packed.insert(sheet.maps.get()); });
}

void joinFoliage(std::span<Model> models, const Packing& packing, Packed& packed) {
    Tenancy tenancy;
    for (Model& model : models) {
        std::vector<std::size_t> leading;
        forEachPrimitive(model, [&](Primitive& primitive) {
            const Material& material = model.materialOf(primitive);
            if (isPlainFoliage(material, primitive.mesh)) {
                leading = leading.empty() && !isBoughs(material) ? primitive.materials : leading;
                if (packing.isLibrary || isBoughs(material) || primitive.materials == leading) {
                    tenancy.add(model, primitive);
                }
            }
        });
    }
    if (tenancy.tiles.size() < 2) {
        return;
    }
    const SheetLayout layout = sheetFor(tenancy.sizes(), packing.longestSide);
    const std::vector<Sheet> sheets = tenancy.paint(layout, packing.isForPlainMips);
    tenancy.moveIn(layout, sheets, [](const Model& model, Material& material) { // So that twigs and boughs become one.
        const auto boughs = std::ranges::find_if(model.materials, isBoughs);
        material.year.blossom = boughs == model.materials.end() ? Vec3(0) : boughs->year.blossom;
        material.name = "foliage";
        material.isGrown = false;
    });
    notePacked(sheets, packed);
}

void joinPrimitives(Lod& lod) {
    std::vector<Primitive> joined;
    for (Primitive& primitive : lod.primitives) {
        const auto like = std::ranges::find_if(joined, [&](const Primitive& other) {
            return other.materials == primitive.materials && !other.clip && !primitive.clip;
        });
        if (like == joined.end()) {
            joined.push_back(std::move(primitive));
        } else {
            append(like->mesh.edit(), primitive.mesh);
        }
    }
    lod.primitives = std::move(joined);
}

void joinAll(std::span<Model> models, const Packing& packing, Packed& packed) {
    Tenancy tenancy;
    std::map<const Model*, Material> joint;
    for (Model& model : models) {
        Material& all = joint[&model] = {.name = "plant", .role = Role::Wood, .maps = {}, .tiles = true};
        forEachPrimitive(model, [&](Primitive& primitive) {
            const Material& material = model.materialOf(primitive);
            if (material.role == Role::Impostor || (material.opacity > 0 && material.opacity < 1)) {
                return;
            }
            tenancy.add(model, primitive);
            if (material.isCutOut || material.opacity == 0) {
                all.backs = material.isCutOut ? material.backs : all.backs;
                all.role = Role::Foliage;
                all.isCutOut = true;
            }
            all.isTwoSided = all.isTwoSided || material.isTwoSided;
            all.translucency = material.translucency;
        });
        all.year = yearOfPicture(model, model.lods[0]);
    }
    if (tenancy.tiles.size() < 2) {
        return;
    }
    const SheetLayout layout = columnsFor(tenancy.sizes(), packing.longestSide);
    const std::vector<Sheet> sheets = tenancy.paint(layout, packing.isForPlainMips);
    tenancy.moveIn(layout, sheets, [&](const Model& model, Material& material) {
        Material all = joint.at(&model);
        std::tie(all.maps, all.emission) = std::tie(material.maps, material.emission);
        material = std::move(all);
    });
    notePacked(sheets, packed);
    for (Model& model : models) {
        std::ranges::for_each(model.allLods(), [](Lod* lod) { joinPrimitives(*lod); });
    }
}

void joinImpostors(std::span<Model> models, const Packing& packing, Packed& packed) {
    std::vector<Tenancy> tenancies;
    for (Model& model : models) {
        if (model.hasImpostor()) {
            tenancies.resize(tenancies.size() +
                             (tenancies.empty() || tenancies.back().tiles.size() == impostorsToASheet ? 1 : 0));
            tenancies.back().add(model, model.lods.back().primitives[0]);
        }
    }
    for (const Tenancy& tenancy : tenancies) {
        if (tenancy.tiles.size() > 1) {
            const SheetLayout layout =
                gridFor(tenancy.tiles.size(),
                        std::min(sharedImpostorSide, std::max(tenancy.sizes()[0].x, tenancy.sizes()[0].y)),
                        packing.longestSide);
            const std::vector<Sheet> sheets = tenancy.paint(layout, packing.isForPlainMips);
            std::map<std::string, Vec3>
                stems; // A plant's seeds differ a little in this alone, and can be one material.
            tenancy.moveIn(layout, sheets, [&](const Model& model, Material& material) {
                material.year.stem = stems.try_emplace(model.name, material.year.stem).first->second;
                material.impostors = layout.size / layout.tiles[0].size;
            });
            notePacked(sheets, packed);
        }
    }
}

void dropUnusedMaterials(Model& model) {
    std::vector<Material> used;
    std::vector<std::size_t> oldNumbers;
    for (Lod* lod : model.allLods()) {
        for (Primitive& primitive : lod->primitives) {
            for (std::size_t& material : primitive.materials) {
                if (std::ranges::count(oldNumbers, material) == 0) {
                    oldNumbers.push_back(material);
                    used.push_back(model.materials[material]);
                }
                material = static_cast<std::size_t>(std::ranges::find(oldNumbers, material) - oldNumbers.begin());
            }
        }
    }
    model.materials = std::move(used);
}

} // namespace

void packMaterials(std::span<Model> models, const Packing& packing) {
    Packed packed;
    (packing.isOneDraw ? joinAll : joinFoliage)(models, packing, packed);
    joinImpostors(models, packing, packed);
    std::vector<std::pair<std::shared_ptr<const SurfaceMaps>, std::shared_ptr<const SurfaceMaps>>> done;
    for (Model& model : models) {
        dropUnusedMaterials(model);
        for (Material& material : model.materials) {
            if (packed.contains(material.maps.get())) {
                continue;
            }
            auto known = std::ranges::find_if(
                done, [&](const auto& pair) { return pair.first == material.maps || *pair.first == *material.maps; });
            if (known == done.end()) {
                glm::ivec2 size = sizeOf(*material.maps);
                while (std::max(size.x, size.y) > packing.longestSide) {
                    size = (size + 1) / 2;
                }
                known = done.insert(known, {material.maps, std::make_shared<const SurfaceMaps>(
                                                               shipped(material, size, packing.isForPlainMips))});
            }
            material.maps = known->second;
        }
    }
}

glm::ivec2 impostorSizeFor(std::size_t count, int side, int longestSide) {
    return count < 2 ? glm::ivec2(side)
                     : gridFor(std::min(count, impostorsToASheet), std::min(sharedImpostorSide, side), longestSide)
                           .tiles[0]
                           .size;
}

} // namespace coppice
