#pragma once

#include "core/model/model.h"

#include <QJsonArray>
#include <QJsonObject>

// What the shaders of all kits take from a material. kit_rules.glsl says what each number means.
namespace coppice {

struct ShaderVector {
    const char* name;
    glm::vec4 value;

    [[nodiscard]] QJsonArray json() const;
};

std::vector<ShaderVector> shaderVectorsOf(const Material& material, const Model& model);

/// Which of a kit's three shaders draws it: "wood", "foliage" or "impostor".
const char* shaderKindOf(const Material& material);

/// Those, and the names of its files, in lists that any JSON reader takes.
QJsonObject shaderInputsOf(const Material& material, const Model& model);

} // namespace coppice
