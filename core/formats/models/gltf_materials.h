#pragma once

#include "core/formats/models/gltf_meshes.h"

namespace coppice {

/// A vertex has one pair of coordinates: those of the colour image, or else of the first image that there is.
UvSource uvSourceOf(const GltfSource& source, const QJsonValue& material);

/// Decodes each image once, for all the materials that share it.
class GltfMaterials {
public:
    GltfMaterials(GltfSource& source, ModelAssembler& assembler) : m_source(source), m_assembler(assembler) {}

    ImportedMaterial read(int index);

private:
    QImage imageOf(const QJsonValue& material, const QJsonValue& info);

    GltfSource& m_source;
    ModelAssembler& m_assembler;
    std::map<int, QImage> m_images;
};

} // namespace coppice
