#pragma once

#include "tests/support/files.h"

#include <QBuffer>
#include <QImage>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace coppice::test {

/// JSON with single quotes.
inline QJsonObject json(QString text) {
    QJsonParseError fault{};
    const QJsonObject object = QJsonDocument::fromJson(text.replace('\'', '"').toUtf8(), &fault).object();
    return fault.error == QJsonParseError::NoError ? object : throw std::runtime_error(text.toStdString());
}

template <class T>
QByteArray bytesIn(const std::vector<T>& items) {
    return {reinterpret_cast<const char*>(items.data()), static_cast<qsizetype>(items.size() * sizeof(T))};
}

inline QByteArray pngOf(const QImage& image) {
    QBuffer buffer;
    image.save(&buffer, "PNG");
    return buffer.data();
}

/// Puts a glTF file together from pieces of JSON. It shares no code with the reader or the writer.
class GltfMaker {
public:
    QJsonObject root = json("{'asset': {'version': '2.0'}}");

    /// Returns its index.
    int add(const QString& list, const QJsonValue& item) {
        QJsonArray items = root[list].toArray();
        items.append(item);
        root[list] = items;
        return static_cast<int>(items.size()) - 1;
    }

    QJsonObject store(const QByteArray& bytes) {
        const QJsonObject range{{"buffer", 0}, {"byteOffset", m_binary.size()}, {"byteLength", bytes.size()}};
        m_binary += bytes + QByteArray(3 - (bytes.size() + 3) % 4, 0);
        return range;
    }

    int view(const QByteArray& bytes) { return add("bufferViews", store(bytes)); }

    /// Of floats.
    int accessor(const std::vector<float>& numbers, int width) {
        return add("accessors", QJsonObject{{"bufferView", view(bytesIn(numbers))},
                                            {"componentType", 5126},
                                            {"count", static_cast<int>(numbers.size()) / width},
                                            {"type", "VEC" + QString::number(width)}});
    }

    int texture(const QImage& image) {
        return add("textures", QJsonObject{{"source", add("images", QJsonObject{{"bufferView", view(pngOf(image))}})}});
    }

    /// A square of a metre that faces +Z, with the image upright on it. Its second coordinates are mirrored.
    int square(int material = 0) {
        const QJsonObject attributes{{"POSITION", accessor({0, 0, 0, 1, 0, 0, 0, 1, 0, 1, 1, 0}, 3)},
                                     {"TEXCOORD_0", accessor({0, 1, 1, 1, 0, 0, 1, 0}, 2)},
                                     {"TEXCOORD_1", accessor({1, 1, 0, 1, 1, 0, 0, 0}, 2)}};
        return add("meshes",
                   QJsonObject{{"primitives", QJsonArray{QJsonObject{
                                                  {"attributes", attributes}, {"mode", 5}, {"material", material}}}}});
    }

    /// As `.glb` or as `.gltf`, by the name.
    [[nodiscard]] QString save(const QString& path) const {
        const bool isBinary = path.endsWith(".glb");
        QJsonObject whole = root;
        QJsonObject buffer{{"byteLength", m_binary.size()}};
        if (!isBinary) {
            buffer["uri"] = "data:application/octet-stream;base64," + QString(m_binary.toBase64());
        }
        whole["buffers"] = QJsonArray{
            buffer, json("{'byteLength': 1, 'extensions': {'EXT_meshopt_compression': {'fallback': true}}}")};
        QByteArray text = QJsonDocument(whole).toJson();
        text += QByteArray(3 - (text.size() + 3) % 4, ' ');
        const auto word = [](qsizetype number) { return bytesIn(std::vector{static_cast<std::uint32_t>(number)}); };
        write(path, isBinary ? "glTF" + word(2) + word(28 + text.size() + m_binary.size()) + word(text.size()) +
                                   "JSON" + text + word(m_binary.size()) + QByteArray("BIN\0", 4) + m_binary
                             : text);
        return path;
    }

private:
    QByteArray m_binary;
};

} // namespace coppice::test
