#include "app/preview/repack.h"

#include <QCoreApplication>
#include <QDir>
#include <QImage>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QSet>
#include <QUrl>
#include <QtEndian>

namespace coppice::preview {
namespace {

struct Refusal {
    QString cause;
};

QVector3D vectorOf(const QJsonValue& numbers) {
    const auto at = [&](int index) { return static_cast<float>(numbers[index].toDouble()); };
    return {at(0), at(1), at(2)};
}

/// Qt3D trusts every index and length that it is given, so each is checked on the way.
class Repacker {
    Q_DECLARE_TR_FUNCTIONS(Repacker)

public:
    Repacker(const QString& path, const QString& folder) : m_file(path), m_folder(folder) {}

    Repacked run() {
        parse();
        unpackBuffers();
        unpackImages();
        simplifyMaterials();
        const QJsonValue roots = item("scenes", m_json.value("scene").toInt(0))["nodes"];
        m_json["scenes"] = QJsonArray{QJsonObject{{"nodes", copyNodes(roots.toArray(), 0)}}};
        require(!m_surfaces.empty(), tr("it holds no mesh with a material"));
        m_json["scene"] = 0;
        m_json["nodes"] = m_nodes;
        m_json["meshes"] = m_meshes;
        m_json["accessors"] = m_accessors;
        return {m_folder.filePath(write("scene.gltf", QJsonDocument(m_json).toJson())), m_surfaces};
    }

private:
    static void require(bool condition, const QString& cause) {
        if (!condition) {
            throw Refusal{cause};
        }
    }

    static QByteArrayView slice(QByteArrayView bytes, qint64 start, qint64 length) {
        require(start >= 0 && length >= 0 && start <= bytes.size() && length <= bytes.size() - start,
                tr("its data is cut short"));
        return bytes.sliced(start, length);
    }

    [[nodiscard]] QJsonArray list(const char* name) const { return m_json[name].toArray(); }

    [[nodiscard]] QJsonValue item(const char* name, const QJsonValue& index) const {
        const QJsonValue found = list(name).at(index.toInt(-1));
        require(found.isObject(), tr("an entry of \"%1\" is missing").arg(name));
        return found;
    }

    [[nodiscard]] QString write(const QString& name, const QByteArray& bytes) const {
        QFile file(m_folder.filePath(name));
        const bool written = file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size() && file.flush();
        require(written, tr("a temporary copy could not be written: %1").arg(file.errorString()));
        return name;
    }

    [[nodiscard]] QByteArray resolve(const QString& uri) const {
        if (uri.startsWith("data:")) {
            return QByteArray::fromBase64(QStringView(uri).sliced(uri.indexOf(u',') + 1).toLatin1());
        }
        QFile file(QFileInfo(m_file).dir().filePath(QUrl::fromPercentEncoding(uri.toUtf8())));
        const bool opened = file.open(QIODevice::ReadOnly);
        require(opened, tr("%1: %2").arg(uri, file.errorString()));
        return file.readAll();
    }

    [[nodiscard]] QByteArrayView bytesOf(const QJsonValue& view) const {
        const int buffer = view["buffer"].toInt(-1);
        require(buffer >= 0 && buffer < m_buffers.size(), tr("an entry of \"%1\" is missing").arg("buffers"));
        return slice(m_buffers[buffer], view["byteOffset"].toInteger(), view["byteLength"].toInteger());
    }

    void parse() {
        const bool opened = m_file.open(QIODevice::ReadOnly);
        require(opened, m_file.errorString());
        require(!m_file.fileName().endsWith(".obj", Qt::CaseInsensitive),
                tr("the preview does not read OBJ; export a .glb or .gltf to see the plant"));
        QByteArray text = m_file.readAll();
        if (text.startsWith("glTF")) {
            constexpr qint64 fileHeader = 12;
            constexpr qint64 chunkHeader = 8;
            const auto chunkAt = [&](qint64 start) {
                const auto length = qFromLittleEndian<quint32>(slice(text, start, chunkHeader).data());
                return slice(text, start + chunkHeader, length).toByteArray();
            };
            const QByteArray json = chunkAt(fileHeader);
            if (const qint64 next = fileHeader + chunkHeader + json.size(); next < text.size()) {
                m_binaryChunk = chunkAt(next);
            }
            text = json;
        }
        QJsonParseError error;
        m_json = QJsonDocument::fromJson(text, &error).object();
        require(error.error == QJsonParseError::NoError,
                tr("it is damaged, or not glTF (%1)").arg(error.errorString()));
        require(m_json.value("asset")["version"].toString().startsWith("2."), tr("it is not glTF 2"));
        const QJsonArray required = list("extensionsRequired");
        require(required.isEmpty(), tr("it needs the extension %1").arg(required.at(0).toString()));
    }

    void unpackBuffers() {
        QJsonArray buffers;
        for (const QJsonValue buffer : list("buffers")) {
            m_buffers << (buffer["uri"].isString() ? resolve(buffer["uri"].toString()) : m_binaryChunk);
            buffers << QJsonObject{{"uri", write(QString("%1.bin").arg(buffers.size()), m_buffers.last())},
                                   {"byteLength", m_buffers.last().size()}};
        }
        m_json["buffers"] = buffers;
    }

    /// Qt3D finds no image in a buffer view.
    void unpackImages() {
        QJsonArray images;
        for (const QJsonValue image : list("images")) {
            const QByteArray bytes = image["uri"].isString()
                                         ? resolve(image["uri"].toString())
                                         : bytesOf(item("bufferViews", image["bufferView"])).toByteArray();
            require(!QImage::fromData(bytes).isNull(), tr("image %1 is damaged").arg(images.size()));
            const QString name = QString(bytes.startsWith("\x89PNG") ? "%1.png" : "%1.jpg").arg(images.size());
            images << QJsonObject{{"uri", write(name, bytes)}};
        }
        m_json["images"] = images;
    }

    /// Keeps the maps that are drawn. Qt3D would split the roughness map pixel by pixel.
    void simplifyMaterials() {
        m_materials = list("materials");
        QJsonArray materials;
        for (const QJsonValue material : std::as_const(m_materials)) {
            const QJsonValue color = material["pbrMetallicRoughness"]["baseColorTexture"];
            QJsonObject pbr;
            pbr.insert("baseColorTexture", color);
            QJsonObject simple{{"pbrMetallicRoughness", pbr}};
            simple.insert("normalTexture", material["normalTexture"]);
            materials << simple;
        }
        m_json["materials"] = materials;
    }

    /// Copies a tree of nodes. Each primitive becomes a child, whose mesh's name leads back to its surface.
    QJsonArray copyNodes(const QJsonArray& indices, int depth) {
        constexpr int maxDepth = 100;
        QJsonArray copies;
        for (const QJsonValue index : indices) {
            require(depth < maxDepth && !m_visited.contains(index.toInt()), tr("its nodes do not form a tree"));
            m_visited << index.toInt();
            QJsonObject node = item("nodes", index).toObject();
            QJsonArray children = copyNodes(node.value("children").toArray(), depth + 1);
            const QJsonValue mesh = node.contains("mesh") ? item("meshes", node.take("mesh")) : QJsonValue();
            for (const QJsonValue primitive : mesh["primitives"].toArray()) {
                if (!primitive["material"].isUndefined()) {
                    children << m_nodes.size();
                    m_nodes << QJsonObject{{"mesh", m_meshes.size()}};
                    addMesh(primitive);
                }
            }
            if (!children.isEmpty()) {
                node["children"] = children;
                copies << m_nodes.size();
                m_nodes << node;
            }
        }
        return copies;
    }

    void addMesh(const QJsonValue& source) {
        const QJsonValue positions = item("accessors", source["attributes"]["POSITION"]);
        const qint64 vertices = positions["count"].toInteger();
        // Qt3D gives every TEXCOORD_n one name, so the wind data would hide the texture coordinates.
        QJsonObject attributes;
        for (const char* name : {"POSITION", "NORMAL", "TANGENT", "TEXCOORD_0", "COLOR_0"}) {
            if (const QJsonValue index = source["attributes"][name]; !index.isUndefined()) {
                attributes[name] = addAccessor(item("accessors", index), vertices);
            }
        }
        QJsonObject primitive = source.toObject();
        primitive["attributes"] = attributes;
        if (!source["indices"].isUndefined()) {
            primitive["indices"] = addAccessor(item("accessors", source["indices"]), 1);
        }
        m_meshes << QJsonObject{{"name", QString::number(m_meshes.size())}, {"primitives", QJsonArray{primitive}}};

        const QJsonValue material = m_materials.at(source["material"].toInt(-1));
        require(material.isObject(), tr("an entry of \"%1\" is missing").arg("materials"));
        Surface& surface = m_surfaces.emplace_back();
        if (const QJsonValue factor = material["pbrMetallicRoughness"]["baseColorFactor"]; factor.isArray()) {
            surface.colorFactor = {vectorOf(factor), static_cast<float>(factor[3].toDouble(1))};
        }
        if (material["alphaMode"].toString("OPAQUE") != "OPAQUE") {
            surface.alphaCutoff = static_cast<float>(material["alphaCutoff"].toDouble(0.5));
        }
        surface.isDoubleSided = material["doubleSided"].toBool();
        surface.low = vectorOf(positions["min"]);
        surface.high = vectorOf(positions["max"]);
    }

    qsizetype addAccessor(const QJsonValue& source, qint64 leastCount) {
        static const QHash<int, int> sizes{{5120, 1}, {5121, 1}, {5122, 2}, {5123, 2}, {5125, 4}, {5126, 4}};
        const QStringList types{"SCALAR", "VEC2", "VEC3", "VEC4"};
        const qint64 size =
            sizes.value(source["componentType"].toInt()) * (types.indexOf(source["type"].toString()) + 1);
        const QJsonValue view = item("bufferViews", source["bufferView"]);
        const qint64 stride = view["byteStride"].toInt(static_cast<int>(size));
        const qint64 count = source["count"].toInt();
        require(size > 0 && stride >= size && count > 0 && count >= leastCount, tr("a mesh is damaged"));
        slice(bytesOf(view), source["byteOffset"].toInteger(), (count - 1) * stride + size);
        QJsonObject accessor = source.toObject();
        accessor.insert("byteStride", view["byteStride"]); // Qt3D looks for it here, as in glTF 1.
        m_accessors << accessor;
        return m_accessors.size() - 1;
    }

    QFile m_file;
    QDir m_folder;
    QJsonObject m_json;
    QByteArray m_binaryChunk;
    QByteArrayList m_buffers;
    QJsonArray m_materials;
    QSet<int> m_visited;
    QJsonArray m_nodes;
    QJsonArray m_meshes;
    QJsonArray m_accessors;
    std::vector<Surface> m_surfaces;
};

} // namespace

std::variant<Repacked, QString> repack(const QString& path, const QString& folder) {
    try {
        return Repacker(path, folder).run();
    } catch (const Refusal& refusal) {
        return refusal.cause;
    }
}

} // namespace coppice::preview
