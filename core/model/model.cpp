#include "core/model/model.h"

namespace coppice {

std::size_t Level::triangles() const {
    std::size_t sum = 0;
    std::ranges::for_each(pieces, [&](const Piece& piece) { sum += piece.mesh.triangles(); });
    return sum;
}

Bounds Level::bounds() const {
    Bounds all;
    std::ranges::for_each(pieces, [&](const Piece& piece) { all.add(piece.mesh.bounds); });
    return all;
}

std::size_t Model::add(Material material, const std::string& suffix) {
    const auto like = std::ranges::find_if(materials, [&](const Material& other) {
        return other.role == material.role && other.isCutOut == material.isCutOut &&
               other.emission == material.emission &&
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

} // namespace coppice
