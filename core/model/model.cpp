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

bool Model::hasImpostor() const {
    return !lods.empty() && !lods.back().primitives.empty() &&
           materialOf(lods.back().primitives[0]).role == Role::Impostor;
}

std::vector<Lod*> Model::allLods() {
    std::vector<Lod*> all(lods.size());
    std::ranges::transform(lods, all.begin(), [](Lod& lod) { return &lod; });
    all.insert(all.end(), shadow.primitives.empty() ? 0 : 1, &shadow);
    return all;
}

std::vector<const Lod*> Model::allLods() const {
    const std::vector<Lod*> all = const_cast<Model*>(this)->allLods();
    return {all.begin(), all.end()};
}

std::size_t Model::trianglesOf(const Lod& lod) const {
    std::size_t sum = 0;
    for (const Primitive& primitive : lod.primitives) {
        sum += primitive.triangles() * materialOf(primitive).sides();
    }
    return sum;
}

std::vector<std::vector<Vec2>> Model::dataUvsOf(const Primitive& primitive) const {
    std::vector<std::vector<Vec2>> sets(3);
    for (const Vertex& vertex : primitive.mesh->vertices) {
        sets[0].emplace_back(vertex.wind.sway, vertex.wind.pivot);
        sets[1].emplace_back(vertex.wind.flutter, vertex.random);
        sets[2].emplace_back(leanOf(vertex, height), fromByte(vertex.sky));
    }
    // Engines look for either in the second set, so what was there goes last.
    for (const std::vector<Vec2>* more : {&primitive.lightmapUvs, &primitive.pivotUvs}) {
        if (!more->empty()) {
            sets.push_back(*more);
        }
    }
    if (sets.size() > 3) {
        std::swap(sets[0], sets[3]);
    }
    return sets;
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
               other.isGrown == material.isGrown && other.backs == material.backs && other.year == material.year &&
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
