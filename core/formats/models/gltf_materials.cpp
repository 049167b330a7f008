#include "core/formats/models/gltf_materials.h"

#include "core/base/text.h"

namespace coppice {
namespace {

constexpr int clampToEdge = 33071;
constexpr int mirroredRepeat = 33648;

/// Older files have this in place of the core model.
QJsonValue glossModelOf(const QJsonValue& material) {
    return material["extensions"]["KHR_materials_pbrSpecularGlossiness"];
}

QJsonValue colorTextureOf(const QJsonValue& material) {
    return glossModelOf(material).isObject() ? glossModelOf(material)["diffuseTexture"]
                                             : material["pbrMetallicRoughness"]["baseColorTexture"];
}

QJsonValue leadingTextureOf(const QJsonValue& material) {
    for (const QJsonValue& info :
         {colorTextureOf(material), material["normalTexture"],
          material["pbrMetallicRoughness"]["metallicRoughnessTexture"], material["emissiveTexture"]}) {
        if (info.isObject()) {
            return info;
        }
    }
    return material["occlusionTexture"];
}

UvSource uvSourceOfTexture(const QJsonValue& info) {
    const QJsonValue moved = info["extensions"]["KHR_texture_transform"];
    const Vec2 scale(vectorIn(moved["scale"], glm::vec4(1)));
    const float angle = numberIn(moved["rotation"], 0);
    return {moved["texCoord"].toInt(info["texCoord"].toInt()),
            glm::mat3(Vec3(std::cos(angle), -std::sin(angle), 0) * scale.x,
                      Vec3(std::sin(angle), std::cos(angle), 0) * scale.y,
                      Vec3(Vec2(vectorIn(moved["offset"], glm::vec4(0))), 1))};
}

glm::ivec2 wrappingOf(const GltfSource& source, const QJsonValue& material) {
    const QJsonValue sampler =
        source.item("samplers", source.item("textures", leadingTextureOf(material)["index"])["sampler"]);
    return {sampler["wrapS"].toInt(), sampler["wrapT"].toInt()};
}

} // namespace

UvSource uvSourceOf(const GltfSource& source, const QJsonValue& material) {
    UvSource uvs = uvSourceOfTexture(leadingTextureOf(material));
    const glm::ivec2 wrapping = wrappingOf(source, material);
    glm::mat3 ontoDoubled(1);
    for (int axis = 0; axis < 2; ++axis) {
        ontoDoubled[axis][axis] = wrapping[axis] == mirroredRepeat ? 0.5F : 1;
    }
    uvs.transform = ontoDoubled * uvs.transform;
    return uvs;
}

QImage GltfMaterials::imageOf(const QJsonValue& material, const QJsonValue& info) {
    if (!info.isObject()) {
        return {};
    }
    if (uvSourceOfTexture(info) != uvSourceOfTexture(leadingTextureOf(material))) {
        m_assembler.leaveOut(
            fill(translate("coppice", "a map of the material %1 that has texture coordinates of its own"),
                 {inQuotes(material["name"].toString().toStdString())}));
        return {};
    }
    const QJsonValue texture = m_source.item("textures", info["index"]);
    const QJsonValue webp = texture["extensions"]["EXT_texture_webp"]["source"];
    const QJsonValue index = webp.isUndefined() ? texture["source"] : webp;
    const auto [known, isNew] = m_images.try_emplace(index.toInt(-1));
    if (isNew) {
        // glTF says how its images are encoded, whatever profile they have.
        known->second = m_assembler.imageFrom(m_source.image(index), ImageUse::Numbers);
    }
    return known->second;
}

ImportedMaterial GltfMaterials::read(int index) {
    const QJsonValue material = m_source.item("materials", index);
    const QJsonValue model = material["pbrMetallicRoughness"];
    const QJsonValue gloss = glossModelOf(material);
    const QString mode = material["alphaMode"].toString();
    const glm::ivec2 wrapping = wrappingOf(m_source, material);
    const float glow = numberIn(material["extensions"]["KHR_materials_emissive_strength"]["emissiveStrength"], 1);
    ImportedMaterial read{
        .name = material["name"].toString().toStdString(),
        .emissionImage = imageOf(material, material["emissiveTexture"]),
        .factor = vectorIn(gloss.isObject() ? gloss["diffuseFactor"] : model["baseColorFactor"], glm::vec4(1)),
        .emission = glm::clamp(Vec3(vectorIn(material["emissiveFactor"], glm::vec4(0))) * glow, 0.0F, 1000.0F),
        .alphaMode = mode == u"MASK" ? AlphaMode::Mask : (mode == u"BLEND" ? AlphaMode::Blend : AlphaMode::Opaque),
        .cutoff = numberIn(material["alphaCutoff"], alphaCutoff),
        .roughness =
            gloss.isObject() ? 1 - numberIn(gloss["glossinessFactor"], 1) : numberIn(model["roughnessFactor"], 1),
        .normalScale = Vec2(numberIn(material["normalTexture"]["scale"], 1)),
        .occlusionStrength = numberIn(material["occlusionTexture"]["strength"], 1),
        .isTwoSided = material["doubleSided"].toBool(),
        .tiles = wrapping != glm::ivec2(clampToEdge),
        .mirrors = glm::equal(wrapping, glm::ivec2(mirroredRepeat))};
    read.images.color = imageOf(material, colorTextureOf(material));
    read.images.normal = imageOf(material, material["normalTexture"]);
    read.images.roughness = {imageOf(material, model["metallicRoughnessTexture"]), {1}};
    read.images.occlusion = {imageOf(material, material["occlusionTexture"]), {0}};
    if (const QImage shine = imageOf(material, gloss["specularGlossinessTexture"]); !shine.isNull()) {
        read.images.roughness = {shine.convertToFormat(QImage::Format_ARGB32), {3, true}};
        read.roughness = 1;
    }
    const auto leaveOut = [&](bool applies, const std::string& pattern) {
        if (applies) {
            m_assembler.leaveOut(fill(pattern, {inQuotes(read.name)}));
        }
    };
    const Grid<std::uint8_t> metal = texelsOf({read.images.roughness.image, {2}}, {1, 1});
    leaveOut(model.isObject() && !gloss.isObject() &&
                 numberIn(model["metallicFactor"], 1) * (metal.cells().empty() ? 1 : fromByte(metal(0, 0))) > 0.05F,
             translate("coppice", "the metal of the material %1"));
    leaveOut(read.alphaMode == AlphaMode::Blend,
             translate("coppice", "the blending of the material %1, which is cut out instead"));
    return read;
}

} // namespace coppice
