#include "core/formats/models/model_reader.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/formats/images/image_files.h"
#include "core/image/image_filters.h"

#include <QDir>
#include <QRegularExpression>
#include <assimp/DefaultIOSystem.h>
#include <assimp/Importer.hpp>
#include <assimp/postprocess.h>
#include <assimp/scene.h>

#include <QResource>
#include <map>

namespace coppice {
namespace {

constexpr std::size_t mostMaterials = 48;

bool isCollision(const aiNode& node) {
    static const QRegularExpression marks(
        R"(^U(CX|CP|BX|SP)_|[-_$](conv)?colonly$|(^|[-_ .])colli(der|sion)([-_ .\d]|$))",
        QRegularExpression::CaseInsensitiveOption);
    for (unsigned i = 0; node.mMetaData != nullptr && i < node.mMetaData->mNumProperties; ++i) {
        if (bool isSet = false; QString(node.mMetaData->mKeys[i].C_Str()).contains("collision", Qt::CaseInsensitive) &&
                                node.mMetaData->Get(i, isSet) && isSet) {
            return true;
        }
    }
    return marks.match(node.mName.C_Str()).hasMatch();
}

Vec3 vectorOf(const aiVector3D& vector) {
    return {vector.x, vector.y, vector.z};
}

Mesh meshOf(const aiMesh& source, const aiMatrix4x4& transform) {
    const aiMatrix3x3 turn(transform);
    const aiMatrix3x3 ofNormals = aiMatrix3x3(turn).Inverse().Transpose();
    const auto unit = [](const aiVector3D& vector) {
        const float length = glm::length(vectorOf(vector));
        return length > 0 && std::isfinite(length) ? vectorOf(vector) / length : up;
    };
    Mesh mesh;
    for (unsigned i = 0; i < source.mNumVertices; ++i) {
        Vertex& vertex =
            mesh.vertices.emplace_back(plainVertex(vectorOf(transform * source.mVertices[i]),
                                                   source.HasNormals() ? unit(ofNormals * source.mNormals[i]) : up));
        if (source.HasTextureCoords(0)) {
            vertex.uv = {source.mTextureCoords[0][i].x, 1 - source.mTextureCoords[0][i].y};
        }
        if (source.HasTangentsAndBitangents()) {
            vertex.tangent = perpendicular(unit(turn * source.mTangents[i]), vertex.normal);
        }
        if (source.HasVertexColors(0)) {
            vertex.tint = {toByte(source.mColors[0][i].r), toByte(source.mColors[0][i].g),
                           toByte(source.mColors[0][i].b)};
        }
    }
    const unsigned second = turn.Determinant() < 0 ? 2 : 1;
    for (const aiFace& face : std::span(source.mFaces, source.mNumFaces)) {
        if (face.mNumIndices == 3) {
            mesh.indices.insert(mesh.indices.end(),
                                {face.mIndices[0], face.mIndices[second], face.mIndices[3 - second]});
        }
    }
    return trianglesOf(mesh, [](auto) { return true; });
}

FilePart imageNamed(const aiString& name, const QDir& folder) {
    const QString named = QString(name.C_Str()).replace('\\', '/');
    // Files often name the folders of the machine that they were made on.
    const QString beside = QFileInfo(named).fileName();
    const QString found = folder.exists(named) || !folder.exists(beside) ? named : beside;
    return {folder.absoluteFilePath(found), QDir::isAbsolutePath(found) ? beside : found, true};
}

/// Notes the files that Assimp opens, and a material library that it asks for in vain.
class ListingIo : public Assimp::DefaultIOSystem {
public:
    Assimp::IOStream* Open(const char* path, const char* mode) override {
        Assimp::IOStream* const stream = DefaultIOSystem::Open(path, mode);
        const QString name = QString::fromUtf8(path);
        if (stream != nullptr) {
            m_opened << name;
        } else if (m_lostLibrary.isEmpty() && isLibrary(name)) {
            m_lostLibrary = name;
        }
        return stream;
    }

    [[nodiscard]] const QStringList& opened() const { return m_opened; }
    /// Empty if one was found after all: Assimp tries several names.
    [[nodiscard]] QString lostLibrary() const {
        return std::ranges::any_of(m_opened, isLibrary) ? QString() : m_lostLibrary;
    }

private:
    static bool isLibrary(const QString& name) { return name.endsWith(u".mtl"_qs, Qt::CaseInsensitive); }

    QStringList m_opened;
    QString m_lostLibrary;
};

/// The importer owns it.
const ListingIo& listFilesOf(Assimp::Importer& importer) {
    auto* const files = new ListingIo;
    importer.SetIOHandler(files);
    return *files;
}

class SceneReader {
public:
    SceneReader(const aiScene& scene, const QString& path, std::vector<std::string>& warnings)
        : m_scene(scene), m_folder(QFileInfo(path).absoluteDir()), m_warnings(warnings) {}

    Result<Model> read(float metresAUnit) {
        aiMatrix4x4 scale;
        visit(*m_scene.mRootNode, aiMatrix4x4::Scaling(aiVector3D(metresAUnit), scale), false);
        if (m_triangles > limits::triangles || m_meshes.size() > mostMaterials) {
            return Error::badInput(
                fill(translate("coppice", "the model passes the limit of %1 triangles or %2 materials"),
                     {std::to_string(limits::triangles), std::to_string(mostMaterials)}));
        }
        Lod& lod = m_model.lods.emplace_back();
        for (auto& [material, mesh] : m_meshes) {
            if (!std::ranges::all_of(mesh.vertices, [](const Vertex& v) {
                    return glm::length(v.position) < 1e9F && glm::length(v.uv) < 1e5F;
                })) {
                return Error::badInput(translate("coppice", "a vertex is not at a finite place; the file is damaged"));
            }
            if (mesh.triangles() > 0) {
                lod.primitives.push_back({std::move(mesh), {m_model.materials.size()}});
                m_model.materials.push_back(materialOf(*m_scene.mMaterials[material]));
            }
        }
        if (lod.primitives.empty()) {
            return Error::badInput(translate("coppice", "the file has no triangles to draw"));
        }
        return std::move(m_model);
    }

private:
    void visit(const aiNode& node, const aiMatrix4x4& parent, bool collides) {
        static const QRegularExpression lowerLod(R"((^|_)LOD[1-9](_|$))");
        if (lowerLod.match(node.mName.C_Str()).hasMatch() && &node != m_scene.mRootNode) {
            return;
        }
        const aiMatrix4x4 transform = parent * node.mTransformation;
        collides = collides || (&node != m_scene.mRootNode && isCollision(node));
        for (const unsigned index : std::span(node.mMeshes, node.mNumMeshes)) {
            const aiMesh& source = *m_scene.mMeshes[index];
            m_triangles += source.mNumFaces;
            if (m_triangles <= limits::triangles) {
                append(collides ? m_model.colliders.proxies.emplace_back() : m_meshes[source.mMaterialIndex],
                       meshOf(source, transform));
            }
        }
        for (const aiNode* child : std::span(node.mChildren, node.mNumChildren)) {
            visit(*child, transform, collides);
        }
    }

    /// Null if the material has none of that kind.
    QImage imageOf(const aiMaterial& material, aiTextureType kind) {
        aiString name;
        if (material.GetTexture(kind, 0, &name) != AI_SUCCESS) {
            return {};
        }
        if (const aiTexture* const embedded = m_scene.GetEmbeddedTexture(name.C_Str())) {
            const auto* const bytes = reinterpret_cast<const uchar*>(embedded->pcData);
            const auto width = static_cast<int>(embedded->mWidth);
            QImage image =
                embedded->mHeight == 0
                    ? QImage::fromData(bytes, width)
                    : QImage(bytes, width, static_cast<int>(embedded->mHeight), QImage::Format_ARGB32).copy();
            if (image.isNull()) {
                m_warnings.push_back(fill(translate("coppice", "the image of the material %1 is damaged"),
                                          {inQuotes(material.GetName().C_Str())}));
            }
            return image;
        }
        return loadImageOrWarn(imageNamed(name, m_folder).source.toStdString(), m_warnings);
    }

    Material materialOf(const aiMaterial& source) {
        const QImage painted = imageOf(source, aiTextureType_DIFFUSE);
        aiColor4D factor(1);
        if (source.Get(AI_MATKEY_BASE_COLOR, factor) != AI_SUCCESS && painted.isNull()) {
            source.Get(AI_MATKEY_COLOR_DIFFUSE, factor);
        }
        const QSize size = textureSizeFor(painted);
        const auto fitted = [&](const QImage& image) {
            return image.isNull() ? image
                                  : image.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                                        .convertToFormat(QImage::Format_ARGB32);
        };
        const QImage color = fitted(painted);
        const QImage opacity = fitted(imageOf(source, aiTextureType_OPACITY));
        const QImage normal = fitted(imageOf(source, aiTextureType_NORMALS));
        SurfaceMaps maps{
            Image(size.width(), size.height()), Image(size.width(), size.height(), normalPixel({0, 0, 1}, 0.8F)), {}};
        for (int y = 0; y < size.height(); ++y) {
            for (int x = 0; x < size.width(); ++x) {
                const QRgb own = color.isNull() ? 0xFFFFFFFF : color.pixel(x, y);
                const int alpha = opacity.isNull() || painted.hasAlphaChannel()
                                      ? qAlpha(own)
                                      : qGray(opacity.pixel(x, y)) * qAlpha(opacity.pixel(x, y)) / 255;
                maps.color(x, y) = colorPixel(Color::fromHex(own).linear() * Vec3(factor.r, factor.g, factor.b),
                                              static_cast<float>(alpha) / 255);
                if (!normal.isNull()) {
                    const Color relief = Color::fromHex(normal.pixel(x, y));
                    maps.normal(x, y) = {relief.red, relief.green, relief.blue, maps.normal(x, y)[3]};
                }
            }
        }
        const bool isCutOut = alphaCoverage(maps.color) < 0.99F;
        if (isCutOut) {
            maps.translucency = {size.width(), size.height(), 200};
            bleedUnderClearTexels(maps);
        }
        const std::string name = source.GetName().length > 0 ? source.GetName().C_Str()
                                                             : "material" + std::to_string(m_model.materials.size());
        return {name, isCutOut ? Role::Foliage : Role::Wood, std::make_shared<const SurfaceMaps>(std::move(maps)),
                isCutOut, true};
    }

    const aiScene& m_scene;
    QDir m_folder;
    std::vector<std::string>& m_warnings;
    Model m_model;
    std::map<unsigned, Mesh> m_meshes;
    std::size_t m_triangles = 0;
};

} // namespace

QString modelPatterns() {
    return "*.glb *.gltf *.obj *.fbx";
}

bool isModelFile(const QString& path) {
    return modelPatterns().split(' ').contains("*." + QFileInfo(path).suffix().toLower());
}

Result<Model> readModel(const QString& path, std::vector<std::string>& warnings) {
    const std::string shown = QDir::toNativeSeparators(path).toStdString();
    if (!QFileInfo(path).isFile() || !isModelFile(path)) {
        return Error::badInput(translate("coppice", "there is no .glb, .gltf, .obj or .fbx file of this name"))
            .at(shown);
    }
    Assimp::Importer importer;
    const ListingIo& files = listFilesOf(importer);
    constexpr unsigned steps = aiProcess_ValidateDataStructure | aiProcess_Triangulate |
                               aiProcess_JoinIdenticalVertices | aiProcess_GenSmoothNormals |
                               aiProcess_CalcTangentSpace;
    const QByteArray builtIn = path.startsWith(u':') ? QResource(path).uncompressedData() : QByteArray();
    const aiScene* const scene =
        builtIn.isEmpty() ? importer.ReadFile(path.toStdString(), steps)
                          : importer.ReadFileFromMemory(builtIn.constData(), static_cast<std::size_t>(builtIn.size()),
                                                        steps, qPrintable(QFileInfo(path).suffix()));
    if (scene == nullptr || scene->mRootNode == nullptr) {
        return Error::badInput(fill(translate("coppice", "cannot read the model: %1"),
                                    {QString(importer.GetErrorString()).simplified().left(200).toStdString()}))
            .at(shown);
    }
    if (const QString library = files.lostLibrary(); !library.isEmpty() && builtIn.isEmpty()) {
        warnings.push_back(fill(translate("coppice", "%1: the model's materials are missing"),
                                {QDir::toNativeSeparators(library).toStdString()}));
    }
    float centimetresAUnit = 100; // FBX alone says.
    if (double wide = 0; scene->mMetaData != nullptr && !scene->mMetaData->Get("UnitScaleFactor", centimetresAUnit) &&
                         scene->mMetaData->Get("UnitScaleFactor", wide)) {
        centimetresAUnit = static_cast<float>(wide);
    }
    Result<Model> model = SceneReader(*scene, path, warnings).read(centimetresAUnit / 100);
    return model ? std::move(model) : model.error().at(shown);
}

std::vector<FilePart> partsOfModel(const QString& path) {
    const QDir folder = QFileInfo(path).absoluteDir();
    QStringList files{QFileInfo(path).absoluteFilePath()};
    Assimp::Importer importer;
    const ListingIo& listing = listFilesOf(importer);
    const aiScene* const scene = importer.ReadFile(files.front().toStdString(), 0);
    files << listing.opened() << listing.lostLibrary();
    files.removeAll(QString());
    files.removeDuplicates();
    std::vector<FilePart> parts;
    for (const QString& file : std::as_const(files)) {
        parts.push_back({file, folder.relativeFilePath(file)});
    }
    for (unsigned i = 0; scene != nullptr && i < scene->mNumMaterials; ++i) {
        for (unsigned kind = aiTextureType_DIFFUSE; kind <= AI_TEXTURE_TYPE_MAX; ++kind) {
            aiString name;
            if (scene->mMaterials[i]->GetTexture(static_cast<aiTextureType>(kind), 0, &name) == AI_SUCCESS &&
                scene->GetEmbeddedTexture(name.C_Str()) == nullptr) {
                parts.push_back(imageNamed(name, folder));
            }
        }
    }
    return parts;
}

} // namespace coppice
