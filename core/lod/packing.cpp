#include "core/lod/packing.h"

#include "core/image/image_filters.h"
#include <set>

namespace coppice {
namespace {

int longestSideOf(const SurfaceMaps& maps) {
    return std::max(maps.color.width(), maps.color.height());
}

SurfaceMaps within(const SurfaceMaps& maps, int side) {
    if (longestSideOf(maps) <= side) {
        return maps;
    }
    std::vector<SurfaceMaps> chain = buildMipChain(maps);
    return std::move(*std::ranges::find_if(chain, [&](const SurfaceMaps& lod) { return longestSideOf(lod) <= side; }));
}

bool isBoughs(const Material& material) {
    return material.name.starts_with("boughs");
}

SurfaceMaps shipped(const Material& material, const Packing& packing) {
    SurfaceMaps maps = within(*material.maps, packing.longestSide);
    if (packing.isForPlainMips && (material.role == Role::Foliage || material.role == Role::Flower)) {
        // Boughs have small cells, and mip levels coarser than a cell would only haze them over.
        maps.color = withAlphaForPlainMips(std::move(maps.color), isBoughs(material) ? 3 : 7);
    }
    return maps;
}

/// An imported material may clamp coordinates that lie outside its image, or have a map that the atlas lacks.
bool fitsInAtlas(const Material& material, const Mesh& mesh) {
    return material.isGrown ||
           (material.maps->occlusion.cells().empty() && std::ranges::all_of(mesh.vertices, [](const Vertex& vertex) {
                return glm::distance(vertex.uv, glm::clamp(vertex.uv, 0.0F, 1.0F)) < 0.01F;
            }));
}

struct Slot {
    std::vector<std::size_t> materials;
    glm::ivec2 origin;
    int side;
};

void paste(const Material& source, const Slot& slot, bool isForPlainMips, SurfaceMaps& target) {
    const SurfaceMaps maps = shipped(source, {slot.side, isForPlainMips});
    for (int y = 0; y < slot.side; ++y) {
        for (int x = 0; x < slot.side; ++x) {
            const glm::ivec2 from = glm::ivec2(x * maps.color.width(), y * maps.color.height()) / slot.side;
            const glm::ivec2 to = slot.origin + glm::ivec2(x, y);
            target.color(to.x, to.y) = maps.color(from.x, from.y);
            target.normal(to.x, to.y) = maps.normal(from.x, from.y);
            target.translucency(to.x, to.y) = maps.translucency.cells().empty() ? 0 : maps.translucency(from.x, from.y);
        }
    }
}

Grid<float> halved(const Grid<float>& values) {
    Grid<float> half(values.width() / 2, values.height() / 2);
    for (int y = 0; y < half.height(); ++y) {
        for (int x = 0; x < half.width(); ++x) {
            half(x, y) = (values(2 * x, 2 * y) + values(2 * x + 1, 2 * y) + values(2 * x, 2 * y + 1) +
                          values(2 * x + 1, 2 * y + 1)) /
                         4;
        }
    }
    return half;
}

/// Moves the alpha of the block at `x`, `y` of mip `lod` so that its mean is just on the wanted side of the cutoff.
void nudge(Grid<float>& alpha, int level, glm::ivec2 block, float mean, bool passes) {
    // Clear texels can rise almost to the cutoff, and opaque ones sink almost to it.
    const auto limitOf = [&](float value) {
        return passes ? (value < alphaCutoff ? 0.47F : 1.0F) : (value < alphaCutoff ? 0.0F : 0.53F);
    };
    const int side = 1 << level;
    const auto forEachTexel = [&](const auto& visit) {
        for (int i = 0; i < side * side; ++i) {
            visit(alpha(block.x * side + i % side, block.y * side + i / side));
        }
    };
    float limit = 0;
    forEachTexel([&](float value) { limit += limitOf(value) / static_cast<float>(side * side); });
    const float share = saturate(((passes ? 0.515F : 0.485F) - mean) / (limit - mean + 1e-9F));
    forEachTexel([&](float& value) { value = lerp(value, limitOf(value), share); });
}

void mergeFoliage(Model& model, const Packing& packing) {
    std::vector<Slot> slots;
    int side = 0;
    for (const Lod& lod : model.lods) {
        for (const Primitive& primitive : lod.primitives) {
            const Material& material = model.materialOf(primitive);
            const bool isWanted =
                isBoughs(material) ||
                (slots.empty() && material.role == Role::Foliage && material.isCutOut && !material.tiles &&
                 material.emission == Vec3(0) && material.opacity == 1 && fitsInAtlas(material, primitive.mesh));
            constexpr std::size_t mostSlots = 5; // The twigs, and four quarters.
            if (isWanted && slots.size() < mostSlots &&
                std::ranges::find(slots, primitive.materials, &Slot::materials) == slots.end()) {
                side = slots.empty() ? std::min(longestSideOf(*material.maps), packing.longestSide / 2) : side;
                const auto quarter = static_cast<int>(slots.size()) - 1;
                slots.push_back(slots.empty() ? Slot{primitive.materials, {0, 0}, side}
                                              : Slot{primitive.materials,
                                                     glm::ivec2(2 + quarter % 2, quarter / 2) * (side / 2), side / 2});
            }
        }
    }
    if (slots.size() < 2) {
        return;
    }
    for (const std::size_t material : slots[0].materials) {
        model.materials[material].name += "_alone"; // Frees the name.
    }
    const std::vector<std::size_t> merged = model.addForEachVariant([&](std::size_t variant) {
        SurfaceMaps maps{Image(2 * side, side), Image(2 * side, side), {2 * side, side}};
        std::ranges::for_each(slots, [&](const Slot& slot) {
            paste(model.materials[slot.materials[variant]], slot, packing.isForPlainMips, maps);
        });
        bleedUnderClearTexels(maps);
        return Material{"foliage", Role::Foliage, std::make_shared<const SurfaceMaps>(std::move(maps)), true};
    });
    for (Lod& lod : model.lods) {
        for (Primitive& primitive : lod.primitives) {
            if (const auto slot = std::ranges::find(slots, primitive.materials, &Slot::materials);
                slot != slots.end()) {
                for (Vertex& vertex : primitive.mesh.edit().vertices) {
                    vertex.uv =
                        (Vec2(slot->origin) + vertex.uv * static_cast<float>(slot->side)) / Vec2(2 * side, side);
                }
                primitive.materials = merged;
            }
        }
    }
}

void dropUnusedMaterials(Model& model) {
    std::vector<Material> used;
    std::vector<std::size_t> oldNumbers;
    for (Lod& lod : model.lods) {
        for (Primitive& primitive : lod.primitives) {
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

void packMaterials(Model& model, const Packing& packing) {
    const std::size_t unmerged = model.materials.size();
    mergeFoliage(model, packing);
    std::set<std::size_t> used;
    for (const Lod& lod : model.lods) {
        std::ranges::for_each(lod.primitives, [&](const Primitive& primitive) {
            used.insert(primitive.materials.begin(), primitive.materials.end());
        });
    }
    for (const std::size_t index : used) {
        if (Material& material = model.materials[index]; index < unmerged) {
            material.maps = std::make_shared<const SurfaceMaps>(shipped(material, packing));
        }
    }
    dropUnusedMaterials(model);
}

// At each mip level the fullest blocks should pass, as many as make the true coverage. Those on the wrong side are
// nudged over, coarse ones first, and then all once more, since each disturbs the others a little.
Image withAlphaForPlainMips(Image image, std::size_t levels) {
    std::vector<Grid<float>> truth{Grid<float>(image.width(), image.height())};
    std::ranges::transform(image.cells(), &truth[0](0, 0), [](const Pixel& pixel) { return fromByte(pixel[3]); });
    while (truth.size() <= levels && std::min(truth.back().width(), truth.back().height()) >= 16) {
        truth.push_back(halved(truth.back()));
    }
    const float coverage = alphaCoverage(image);
    Grid<float> alpha = truth[0];
    for (int step = 2 * (static_cast<int>(truth.size()) - 1); step-- > 0 && coverage > 0 && coverage < 1;) {
        const int level = 1 + step % (static_cast<int>(truth.size()) - 1);
        std::vector<float> sorted = truth[level].cells();
        const auto edge =
            sorted.begin() +
            std::min(static_cast<std::ptrdiff_t>(coverage * static_cast<float>(sorted.size())), std::ssize(sorted) - 1);
        std::ranges::nth_element(sorted, edge, std::greater());
        Grid<float> means = halved(alpha);
        for (int i = 1; i < level; ++i) {
            means = halved(means);
        }
        for (int y = 0; y < means.height(); ++y) {
            for (int x = 0; x < means.width(); ++x) {
                const float own = truth[level](x, y);
                if (const bool passes = own > *edge; own != *edge && passes != (means(x, y) >= alphaCutoff)) {
                    nudge(alpha, level, {x, y}, means(x, y), passes);
                }
            }
        }
    }
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            image(x, y)[3] = toByte(alpha(x, y));
        }
    }
    return image;
}

} // namespace coppice
