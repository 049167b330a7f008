#include "core/export/kits/shader_inputs.h"

#include "core/build/scene.h"
#include "core/formats/models/material_maps.h"

namespace coppice {

QJsonArray ShaderVector::json() const {
    return {roundedForText(value.x), roundedForText(value.y), roundedForText(value.z), roundedForText(value.w)};
}

std::vector<ShaderVector> shaderVectorsOf(const Material& material, const Model& model) {
    const YearResponse& year = material.year;
    const WindResponse& wind = model.response;
    const bool swaysFromFifthSet = std::ranges::any_of(model.lods[0].primitives, [](const Primitive& primitive) {
        return !primitive.lightmapUvs.empty() || !primitive.pivotUvs.empty();
    });
    return {{"response", {wind.lean, wind.sway, wind.flutter, wind.pace}},
            {"early_color", {year.early, year.brightness}},
            {"late_color", {year.late, year.cardShare}},
            {"young_color", {year.young, year.isDeciduous ? 1 : 0}},
            {"stem_color", {year.stem, year.leafDelay}},
            {"blossom_color", {year.blossom, static_cast<int>(year.lifespan)}},
            {"glow", {material.emission, material.translucency}},
            {"sheet",
             {material.impostors, swaysFromFifthSet ? 1 : 0,
              (material.backs == Backs::Flipped ? 0.0F : 1.0F) + 0.4F * material.edgeFade}}};
}

const char* shaderKindOf(const Material& material) {
    return material.role == Role::Impostor ? "impostor"
                                           : (material.isCutOut || material.isTwoSided ? "foliage" : "wood");
}

QJsonObject shaderInputsOf(const Material& material, const Model& model) {
    QJsonArray maps;
    for (const auto& [kind, file] : material.files) {
        maps.append(QJsonObject{{"name", QString(nameOf(kind)) + "_map"}, {"file", QString::fromStdString(file.name)}});
    }
    QJsonArray vectors;
    for (const ShaderVector& vector : shaderVectorsOf(material, model)) {
        vectors.append(QJsonObject{{"name", vector.name}, {"value", vector.json()}});
    }
    return {{"kind", shaderKindOf(material)}, {"maps", maps}, {"vectors", vectors}};
}

} // namespace coppice
