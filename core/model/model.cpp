#include "core/model/model.h"
#include "core/image/image_filters.h"

namespace coppice {

std::size_t Lod::triangles() const {
    std::size_t sum = 0;
    std::ranges::for_each(primitives, [&](const Primitive& primitive) { sum += primitive.triangles(); });
    return sum;
}

Bounds Lod::bounds() const {
    Bounds all;
    for (const Primitive& primitive : primitives) {
        if (primitive.instances) {
            for (const Instance& instance : *primitive.instances) {
                addToBounds(primitive.mesh, instance.pose, all);
            }
        } else {
            all.add(primitive.mesh->bounds);
        }
    }
    return all;
}

Vec3 Material::meanEmission() const {
    return maps && !maps->emission.cells().empty() ? emission * meanColor(maps->emission) : emission;
}

bool Model::isBaked() const {
    return !materials.empty() && std::ranges::all_of(materials, &Material::is<Baked>);
}

Lod Model::adopt(const Model& other) {
    Lod lod = other.lods.front();
    for (Primitive& primitive : lod.primitives) {
        const Material& material = other.materialOf(primitive);
        primitive.materials = {static_cast<std::size_t>(std::ranges::find(materials, material) - materials.begin())};
        if (primitive.materials[0] == materials.size()) {
            materials.push_back(material);
        }
    }
    return lod;
}

std::size_t Model::add(Material material, const std::string& suffix) {
    const auto like = std::ranges::find_if(materials, [&](const Material& other) {
        return other.role == material.role && other.isCutOut == material.isCutOut &&
               other.emission == material.emission && other.opacity == material.opacity &&
               other.isGrown == material.isGrown &&
               (other.maps == material.maps ||
                (other.maps->color == material.maps->color && other.maps->normal == material.maps->normal));
    });
    if (like != materials.end()) {
        return static_cast<std::size_t>(like - materials.begin());
    }
    while (std::ranges::find(materials, material.name, &Material::name) != materials.end()) {
        material.name += "_" + suffix;
    }
    materials.push_back(std::move(material));
    return materials.size() - 1;
}

std::vector<std::size_t> Model::addForEachVariant(const std::function<Material(std::size_t)>& materialIn) {
    std::vector<std::size_t> numbers(variantCount());
    for (std::size_t variant = 0; variant < numbers.size(); ++variant) {
        numbers[variant] = add(materialIn(variant), variants.empty() ? "2" : variants[variant]);
    }
    return numbers;
}

Model flattened(Model model) {
    for (Lod& lod : model.lods) {
        for (Primitive& primitive : lod.primitives) {
            if (primitive.instances) {
                primitive = {flattened(primitive.mesh, *primitive.instances, model.materialOf(primitive).isCutOut),
                             primitive.materials};
            }
        }
    }
    return model;
}

} // namespace coppice
