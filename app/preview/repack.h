#pragma once

#include <QString>
#include <QVector3D>
#include <QVector4D>

#include <variant>
#include <vector>

namespace coppice::preview {

/// What Qt3D's importer forgets about a primitive and its material.
struct Surface {
    QVector4D colorFactor{1, 1, 1, 1};
    float alphaCutoff = 0; ///< 0 keeps every fragment.
    bool isDoubleSided = false;
    QVector3D low; ///< Bounds, in its node's space.
    QVector3D high;
};

struct Repacked {
    QString path;
    std::vector<Surface> surfaces; ///< Each mesh has one primitive, and is named by its index here.
};

/// Copies a `.glb` or `.gltf` into `folder`, in the form that Qt3D reads, or returns why it cannot. Vertices and images
/// keep their bytes. Primitives with no material are colliders, and are left out.
std::variant<Repacked, QString> repack(const QString& path, const QString& folder);

} // namespace coppice::preview
