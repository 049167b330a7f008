#include "core/base/text.h"
#include "core/base/try.h"
#include "core/formats/models/assimp_files.h"
#include "core/formats/models/file_search.h"
#include "core/formats/models/format_readers.h"
#include "core/formats/models/model_assembler.h"

#include <QResource>
#include <assimp/Importer.hpp>
#include <assimp/config.h>
#include <assimp/postprocess.h>
#include <assimp/scene.h>
#include <meshoptimizer.h>

namespace coppice {
namespace {

template <class T>
T metadataOf(const aiMetadata* data, const std::string& key, T fallback) {
    if (data != nullptr) {
        data->Get(key, fallback);
    }
    return fallback;
}

bool hasCollisionProperty(const aiNode& node) {
    const std::span keys = node.mMetaData == nullptr ? std::span<aiString>()
                                                     : std::span(node.mMetaData->mKeys, node.mMetaData->mNumProperties);
    return std::ranges::any_of(keys, [&](const aiString& key) {
        return QString(key.C_Str()).contains(u"collision", Qt::CaseInsensitive) &&
               metadataOf(node.mMetaData, key.C_Str(), false);
    });
}

/// Turns an FBX file's up, front and right to +Y, +Z and +X.
glm::mat3 uprightOf(const aiScene& scene) {
    glm::mat3 rows(0);
    for (int row = 0; row < 3; ++row) {
        const std::string name = std::array{"CoordAxis", "UpAxis", "FrontAxis"}[row];
        rows[row][std::clamp(metadataOf(scene.mMetaData, name, row), 0, 2)] =
            metadataOf(scene.mMetaData, name + "Sign", 1) < 0 ? -1 : 1;
    }
    rows[0] = glm::cross(rows[1], rows[2]); // Never a reflection.
    if (rows[0] == Vec3(0)) {
        rows[0] = levelSide(rows[1]);
        rows[2] = glm::cross(rows[0], rows[1]);
    }
    return glm::transpose(rows);
}

/// Assimp gives each corner of each face a vertex. Its own welding takes several times as long.
Mesh meshOf(const aiMesh& source, const glm::mat3& ofUvs) {
    std::vector<meshopt_Stream> streams{{source.mVertices, sizeof(aiVector3D), sizeof(aiVector3D)}};
    for (const aiVector3D* const vectors : {source.mNormals, source.mTextureCoords[0]}) {
        if (vectors != nullptr) {
            streams.push_back({vectors, sizeof(aiVector3D), sizeof(aiVector3D)});
        }
    }
    if (source.HasVertexColors(0)) {
        streams.push_back({source.mColors[0], sizeof(aiColor4D), sizeof(aiColor4D)});
    }
    Mesh mesh;
    for (const aiFace& face : std::span(source.mFaces, source.mNumFaces)) {
        mesh.indices.insert(mesh.indices.end(), face.mIndices, face.mIndices + (face.mNumIndices == 3 ? 3 : 0));
    }
    if (mesh.indices.empty()) {
        return mesh;
    }
    std::vector<std::uint32_t> welded(source.mNumVertices);
    mesh.vertices.resize(meshopt_generateVertexRemapMulti(welded.data(), mesh.indices.data(), mesh.indices.size(),
                                                          welded.size(), streams.data(), streams.size()));
    const auto vectorAt = [](const aiVector3D* vectors, std::uint32_t i) {
        return vectors == nullptr ? up : Vec3(vectors[i].x, vectors[i].y, vectors[i].z);
    };
    for (std::uint32_t& index : mesh.indices) {
        const Vec2 uv(ofUvs * Vec3(Vec2(vectorAt(source.mTextureCoords[0], index)), 1));
        Vertex& vertex = mesh.vertices[welded[index]] =
            plainVertex(vectorAt(source.mVertices, index), up, {uv.x, 1 - uv.y});
        vertex.normal = vectorAt(source.mNormals, index);
        if (const aiColor4D* const colors = source.mColors[0]) {
            vertex.tint = {toByte(colors[index].r), toByte(colors[index].g), toByte(colors[index].b)};
        }
        index = welded[index];
    }
    completeVertices(mesh, {.normals = source.HasNormals()});
    return mesh;
}

/// Blender writes normal maps where others write heights.
bool looksLikeNormals(const QImage& image) {
    const Image mean = opaqueTexels(image, {1, 1});
    return !image.isNull() && mean(0, 0)[2] > std::max(mean(0, 0)[0], mean(0, 0)[1]) + 15;
}

class AssimpReader {
public:
    AssimpReader(const aiScene& scene, const QString& path, ModelReading& reading)
        : m_scene(scene), m_path(path), m_reading(reading), m_assembler(reading) {}

    Result<Model> read() {
        listImages();
        const auto centimetres =
            metadataOf(m_scene.mMetaData, "UnitScaleFactor", // FBX alone says.
                       static_cast<float>(metadataOf(m_scene.mMetaData, "UnitScaleFactor", 100.0)));
        m_reading.upright = uprightOf(m_scene);
        TRY(place(*m_scene.mRootNode, glm::mat4(glm::mat3(centimetres / 100)), {}));
        for (const auto& [index, copies] : m_copies) {
            const aiMesh& source = *m_scene.mMeshes[index];
            if ((source.mPrimitiveTypes & (aiPrimitiveType_POINT | aiPrimitiveType_LINE)) != 0) {
                m_assembler.leaveOut(translate("coppice", "points and lines"));
            }
            aiUVTransform moved;
            m_scene.mMaterials[source.mMaterialIndex]->Get(AI_MATKEY_UVTRANSFORM_DIFFUSE(0), moved);
            const Mesh mesh = meshOf(source, {moved.mScaling.x, 0, 0, 0, moved.mScaling.y, 0, moved.mTranslation.x,
                                              moved.mTranslation.y, 1});
            for (const auto& [transform, role] : copies) {
                m_assembler.add(mesh, transform, role, static_cast<int>(source.mMaterialIndex));
            }
        }
        for (const auto& [isThere, what] : {std::pair{m_scene.HasAnimations(), translate("coppice", "animation")},
                                            {m_scene.HasCameras(), translate("coppice", "cameras")},
                                            {m_scene.HasLights(), translate("coppice", "lights")}}) {
            if (isThere) {
                m_assembler.leaveOut(what);
            }
        }
        return m_assembler.finish([&](int material) { return describe(*m_scene.mMaterials[material]); });
    }

private:
    [[nodiscard]] FilePart fileOf(const aiString& name) const {
        return findNamedFile(name.C_Str(), QFileInfo(m_path).absoluteDir(), true);
    }

    void listImages() {
        for (const aiMaterial* const material : std::span(m_scene.mMaterials, m_scene.mNumMaterials)) {
            for (unsigned kind = aiTextureType_DIFFUSE; kind <= AI_TEXTURE_TYPE_MAX; ++kind) {
                if (aiString name; material->GetTexture(static_cast<aiTextureType>(kind), 0, &name) == AI_SUCCESS &&
                                   m_scene.GetEmbeddedTexture(name.C_Str()) == nullptr) {
                    m_reading.parts.push_back(fileOf(name));
                }
            }
        }
    }

    Status place(const aiNode& node, const glm::mat4& parent, NodeRole role) {
        // The root is Assimp's own node, and from 5.4 it has the turn and the scale that we apply ourselves.
        const aiMatrix4x4 own = &node == m_scene.mRootNode ? aiMatrix4x4() : node.mTransformation;
        const glm::mat4 transform = parent * glm::mat4(own.a1, own.b1, own.c1, own.d1, own.a2, own.b2, own.c2, own.d2,
                                                       own.a3, own.b3, own.c3, own.d3, own.a4, own.b4, own.c4, own.d4);
        if (&node != m_scene.mRootNode) { // That has the file's name.
            role = role.under(node.mName.C_Str());
            role.collides = role.collides || hasCollisionProperty(node);
        }
        for (const unsigned index : std::span(node.mMeshes, node.mNumMeshes)) {
            TRY(m_assembler.expect(m_scene.mMeshes[index]->mNumFaces));
            m_copies[index].emplace_back(transform, role);
        }
        for (const aiNode* const child : std::span(node.mChildren, node.mNumChildren)) {
            TRY(place(*child, transform, role));
        }
        return {};
    }

    [[nodiscard]] Result<QImage> storedImage(const aiString& name) const {
        const aiTexture* const embedded = m_scene.GetEmbeddedTexture(name.C_Str());
        if (embedded == nullptr) {
            return readStoredImage(fileOf(name).source);
        }
        // An FBX file holds whole image files, whose length stands in the width.
        return blaming(
            shownPath(m_path) + ": " + inQuotes(name.C_Str()),
            decodeImage(QByteArray::fromRawData(reinterpret_cast<const char*>(embedded->pcData), embedded->mWidth)));
    }

    /// The first of those kinds that the material has, or null.
    QImage imageOf(const aiMaterial& material, std::initializer_list<aiTextureType> kinds,
                   ImageUse use = ImageUse::Numbers) {
        for (const aiTextureType kind : kinds) {
            if (material.GetTexture(kind, 0, &m_lastName) == AI_SUCCESS) {
                const auto [known, isNew] = m_images.try_emplace({m_lastName.C_Str(), use});
                if (isNew) {
                    known->second = m_assembler.imageFrom(storedImage(m_lastName), use);
                }
                return known->second;
            }
        }
        return {};
    }

    ScanChannel mapOf(const aiMaterial& material, std::initializer_list<aiTextureType> kinds, ScanMap map) {
        const QImage image = imageOf(material, kinds);
        return {image, channelOf(m_lastName.C_Str(), map)};
    }

    ImportedMaterial describe(const aiMaterial& source) {
        ImportedMaterial read{.name = source.GetName().C_Str(), .alphaMode = AlphaMode::Mask};
        ScanImages& images = read.images;
        images.color = imageOf(source, {aiTextureType_DIFFUSE, aiTextureType_BASE_COLOR}, ImageUse::Color);
        const aiString colorName = m_lastName;
        images.opacity = mapOf(source, {aiTextureType_OPACITY}, &ScanSpec::opacity);
        images.opacity = m_lastName == colorName && !images.color.isNull() ? ScanChannel() : images.opacity;
        const QImage bumps = imageOf(source, {aiTextureType_NORMALS, aiTextureType_NORMAL_CAMERA, aiTextureType_HEIGHT,
                                              aiTextureType_DISPLACEMENT});
        (looksLikeNormals(bumps) ? images.normal : images.height.image) = bumps;
        read.normalScale.y = !images.normal.isNull() && isNamedDirectX(m_lastName.C_Str()) ? -1 : 1;
        // Blender writes roughness as shininess. A gloss map says so in its name.
        images.roughness =
            mapOf(source, {aiTextureType_DIFFUSE_ROUGHNESS, aiTextureType_SHININESS}, &ScanSpec::roughness);
        read.roughness = images.roughness ? 1 : read.roughness;
        images.occlusion =
            mapOf(source, {aiTextureType_AMBIENT_OCCLUSION, aiTextureType_LIGHTMAP, aiTextureType_AMBIENT},
                  &ScanSpec::occlusion);
        images.occlusion =
            m_lastName == colorName ? ScanChannel() : images.occlusion; // 3ds Max repeats the colour there.
        read.emissionImage = imageOf(source, {aiTextureType_EMISSIVE, aiTextureType_EMISSION_COLOR}, ImageUse::Color);

        aiColor4D color(1);
        if (source.Get(AI_MATKEY_BASE_COLOR, color) != AI_SUCCESS && images.color.isNull()) {
            source.Get(AI_MATKEY_COLOR_DIFFUSE, color);
        }
        aiColor4D glow(0);
        source.Get(AI_MATKEY_COLOR_EMISSIVE, glow);
        const auto held = [](const aiColor4D& own) {
            const Vec3 channels(own.r, own.g, own.b);
            return glm::clamp(glm::mix(channels, Vec3(0), glm::isnan(channels)), 0.0F, 1000.0F);
        };
        read.factor = {held(color), 1};
        read.emission = held(glow) == Vec3(0) && !read.emissionImage.isNull() ? Vec3(1) : held(glow);
        for (const aiTextureType kind : {aiTextureType_SPECULAR, aiTextureType_METALNESS, aiTextureType_REFLECTION}) {
            if (aiString name; source.GetTexture(kind, 0, &name) == AI_SUCCESS) {
                m_assembler.leaveOut(
                    fill(translate("coppice", "the specular or metal map %1"), {inQuotes(name.C_Str())}));
            }
        }
        return read;
    }

    const aiScene& m_scene;
    QString m_path;
    ModelReading& m_reading;
    ModelAssembler m_assembler;
    std::map<unsigned, std::vector<std::pair<glm::mat4, NodeRole>>> m_copies; ///< By mesh.
    std::map<std::pair<std::string, ImageUse>, QImage> m_images;
    aiString m_lastName; ///< Of the image that `imageOf` last found.
};

} // namespace

Result<Model> readWithAssimp(const QString& path, ModelReading& reading) {
    Assimp::Importer importer;
    auto* const libraries = new AssimpFiles(path, reading);
    importer.SetIOHandler(libraries); // It takes ownership.
    constexpr unsigned steps = aiProcess_ValidateDataStructure | aiProcess_Triangulate;
    const QByteArray builtIn = path.startsWith(u':') ? QResource(path).uncompressedData() : QByteArray();
    const aiScene* const scene =
        builtIn.isEmpty() ? importer.ReadFile(QFileInfo(path).absoluteFilePath().toStdString(), steps)
                          : importer.ReadFileFromMemory(builtIn.constData(), static_cast<std::size_t>(builtIn.size()),
                                                        steps, qPrintable(QFileInfo(path).suffix()));
    if (const std::optional<FilePart> lost = libraries->lostLibrary(); lost && builtIn.isEmpty()) {
        reading.parts.push_back(*lost);
        reading.warnings.push_back(
            fill(translate("coppice", "%1: the model's materials are missing"), {shownPath(lost->source)}));
    }
    if (scene == nullptr || scene->mRootNode == nullptr) {
        return Error::badInput(fill(translate("coppice", "cannot read the model: %1"),
                                    {QString(importer.GetErrorString()).simplified().left(200).toStdString()}));
    }
    return AssimpReader(*scene, path, reading).read();
}

} // namespace coppice
