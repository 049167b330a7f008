#pragma once

#include "core/base/cancel.h"
#include "core/formats/file_batch.h"
#include "core/model/model.h"
#include <QJsonObject>

namespace coppice {

enum class GltfForm { Binary, Text };

struct GltfNode {
    std::string name;
    const Lod* lod = nullptr;       ///< Either this,
    const Mesh* collider = nullptr; ///< or bare triangles with no material.
};

struct GltfLayout {
    std::string name;
    std::vector<GltfNode> nodes; ///< One is the root itself. Several are its children.
    QJsonObject extras;          ///< Of the root.
    /// If there are any, the nodes are LODs of `MSFT_lod`, each with the share of the screen down to which it shows.
    std::vector<float> screenCoverage = {};
};

/// What an engine's wind shader needs to know of a species.
QJsonObject windExtrasOf(const WindResponse& wind);

/// One self-contained file, with only the materials that its nodes use. docs/export.md describes it.
Status writeGltf(const Model& model, const GltfLayout& layout, GltfForm form, const WritePiece& write,
                 const CancelToken& cancel);

} // namespace coppice
