#include "core/model/model.h"

namespace coppice {

std::size_t Level::triangles() const {
    std::size_t sum = 0;
    std::ranges::for_each(pieces, [&](const Piece& piece) { sum += piece.triangles(); });
    return sum;
}

Bounds Level::bounds() const {
    Bounds all;
    for (const Piece& piece : pieces) {
        if (piece.instances) {
            for (const Instance& instance : *piece.instances) {
                addToBounds(piece.mesh, instance.pose, all);
            }
        } else {
            all.add(piece.mesh->bounds);
        }
    }
    return all;
}

bool Model::isBaked() const {
    return !materials.empty() && std::ranges::all_of(materials, &Material::is<Baked>);
}

Level Model::adopt(const Model& other) {
    Level level = other.levels.front();
    for (Piece& piece : level.pieces) {
        const Material& material = other.materialOf(piece);
        piece.materials = {static_cast<std::size_t>(std::ranges::find(materials, material) - materials.begin())};
        if (piece.materials[0] == materials.size()) {
            materials.push_back(material);
        }
    }
    return level;
}

std::size_t Model::add(Material material, const std::string& suffix) {
    const auto like = std::ranges::find_if(materials, [&](const Material& other) {
        return other.role == material.role && other.isCutOut == material.isCutOut &&
               other.emission == material.emission && other.isGrown == material.isGrown &&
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
    for (Level& level : model.levels) {
        for (Piece& piece : level.pieces) {
            if (piece.instances) {
                piece = {flattened(piece.mesh, *piece.instances, model.materialOf(piece).isCutOut), piece.materials};
            }
        }
    }
    return model;
}

} // namespace coppice
