#pragma once

#include <QString>
#include <tiny_gltf.h>

namespace coppice::test {

/// Throws if it is no sound `.glb`.
inline tinygltf::Model gltfAt(const QString& path) {
    tinygltf::Model model;
    std::string problems;
    return tinygltf::TinyGLTF().LoadBinaryFromFile(&model, &problems, &problems, path.toStdString())
               ? model
               : throw std::runtime_error(problems);
}

} // namespace coppice::test
