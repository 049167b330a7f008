#include "core/formats/models/gltf_source.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/base/try.h"
#include "core/formats/images/stored_image.h"
#include "core/formats/models/file_search.h"

#include <QJsonDocument>
#include <QUrl>
#include <QtEndian>

#include <meshoptimizer.h>

namespace coppice {
namespace {

Error cutShortGltf() {
    return Error::badInput(translate("coppice", "the file ends too soon, and may have been cut short; save it again"));
}

/// The JSON and the binary chunk of a `.glb`.
Result<std::array<QByteArray, 2>> chunksOf(QFile& file) {
    const QByteArray header = file.read(12);
    std::array<QByteArray, 2> chunks;
    for (QByteArray& chunk : chunks) {
        const QByteArray head = file.read(8);
        if (head.isEmpty() && &chunk != chunks.data()) {
            break;
        }
        if (head.size() < 8 || qFromLittleEndian<quint32>(head.constData()) > file.bytesAvailable()) {
            return cutShortGltf();
        }
        chunk = file.read(qFromLittleEndian<quint32>(head.constData()));
    }
    if (qFromLittleEndian<quint32>(header.constData() + 4) != 2) {
        return Error::badInput(translate("coppice", "this is not glTF 2; export it again"));
    }
    return chunks;
}

Result<QJsonObject> parseGltfJson(const QByteArray& json) {
    QJsonParseError fault{};
    // Some programs pad with zeros, where the format asks for spaces.
    const QJsonObject root =
        QJsonDocument::fromJson(
            QByteArray::fromRawData(json.constData(),
                                    qstrnlen(json.constData(), static_cast<std::size_t>(json.size()))),
            &fault)
            .object();
    if (fault.error != QJsonParseError::NoError) {
        return Error::badInput(
            fill(translate("coppice", "line %1 is not valid JSON (%2)"),
                 {std::to_string(json.left(fault.offset).count('\n') + 1), fault.errorString().toStdString()}));
    }
    if (!root["asset"]["version"].toString().startsWith(u'2')) {
        return Error::badInput(translate("coppice", "this is not glTF 2; export it again"));
    }
    return root;
}

bool isDataUri(const QString& uri) {
    return uri.startsWith(u"data:");
}

QByteArray bytesOfDataUri(const QString& uri) {
    return QByteArray::fromBase64(QStringView(uri).mid(uri.indexOf(u',') + 1).toLatin1());
}

struct Component {
    qint64 bytes = 0; ///< 0 for a type that glTF lacks.
    double (*read)(const char*) = nullptr;
    double fullScale = 1;
};

template <class T>
Component componentOf() {
    return {sizeof(T), [](const char* bytes) { return static_cast<double>(qFromLittleEndian<T>(bytes)); },
            std::is_integral_v<T> ? static_cast<double>(std::numeric_limits<T>::max()) : 1};
}

Component componentOf(const QJsonValue& type) {
    static const std::map<int, Component> types{{5120, componentOf<qint8>()},   {5121, componentOf<quint8>()},
                                                {5122, componentOf<qint16>()},  {5123, componentOf<quint16>()},
                                                {5125, componentOf<quint32>()}, {5126, componentOf<float>()}};
    const auto found = types.find(type.toInt());
    return found == types.end() ? Component() : found->second;
}

/// Fills `numbers` from `bytes`. A stride of 0 is none. False if the items do not lie within.
bool readItems(const QByteArray& bytes, qint64 offset, qint64 stride, const QJsonValue& format, Numbers& numbers) {
    const Component component = componentOf(format["componentType"]);
    const auto width = static_cast<qint64>(numbers.width);
    const auto count = static_cast<qint64>(numbers.size());
    stride = stride > 0 ? stride : component.bytes * width;
    if (component.bytes == 0 || offset < 0 || offset > bytes.size() || stride > 256 ||
        (count > 0 && offset + (count - 1) * stride + component.bytes * width > bytes.size())) {
        return false;
    }
    const bool isNormalized = format["normalized"].toBool();
    for (qint64 item = 0; item < count; ++item) {
        for (qint64 i = 0; i < width; ++i) {
            const double number = component.read(bytes.constData() + offset + item * stride + i * component.bytes);
            numbers.values[item * width + i] = isNormalized ? std::max(number / component.fullScale, -1.0) : number;
        }
    }
    return true;
}

} // namespace

glm::vec4 Numbers::at(std::size_t item, glm::vec4 fallback) const {
    for (std::size_t i = 0; (item + 1) * width <= values.size() && i < std::min<std::size_t>(width, 4); ++i) {
        fallback[static_cast<int>(i)] = static_cast<float>(values[item * width + i]);
    }
    return fallback;
}

float numberIn(const QJsonValue& value, float fallback) {
    return static_cast<float>(std::clamp(value.toDouble(static_cast<double>(fallback)), -1e18, 1e18));
}

glm::vec4 vectorIn(const QJsonValue& array, glm::vec4 fallback) {
    for (int i = 0; i < 4; ++i) {
        fallback[i] = numberIn(array[i], fallback[i]);
    }
    return fallback;
}

Result<GltfSource> GltfSource::open(const QString& path, std::vector<FilePart>& parts) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        return Error::badInput(
            fill(translate("coppice", "cannot read the file: %1"), {file.errorString().toStdString()}));
    }
    const Result<std::array<QByteArray, 2>> chunks =
        file.peek(4) == "glTF" ? chunksOf(file) : std::array{file.readAll(), QByteArray()};
    TRY(chunks);
    const Result<QJsonObject> root = parseGltfJson(chunks->front());
    TRY(root);
    GltfSource source;
    source.m_path = path;
    source.m_root = *root;
    source.m_binaryChunk = chunks->back();
    for (const char* const list : {"buffers", "images"}) {
        for (const QJsonValue& entry : source[list].toArray()) {
            if (const QString uri = entry["uri"].toString(); !uri.isEmpty() && !isDataUri(uri)) {
                parts.push_back(source.fileAt(uri, list == std::string_view("images")));
            }
        }
    }
    return source;
}

Error GltfSource::damaged(const char* list, const QJsonValue& index) {
    return Error::badInput(fill(translate("coppice", "%1 is missing or damaged; export the model again"),
                                {std::string(list) + "[" + std::to_string(index.toInt(-1)) + "]"}));
}

Status GltfSource::claim(double bytes) {
    m_claimed += std::abs(bytes);
    if (m_claimed > static_cast<double>(limits::modelBytes)) {
        return Error::badInput(fill(translate("coppice", "unpacked, the model passes the limit of %1 MB"),
                                    {std::to_string(limits::modelBytes >> 20U)}));
    }
    return {};
}

FilePart GltfSource::fileAt(const QString& uri, bool isImage) const {
    const QDir folder = QFileInfo(m_path).absoluteDir();
    // Not every program escapes a percent sign in a name.
    return findNamedFile(folder.exists(uri) ? uri : QUrl::fromPercentEncoding(uri.toUtf8()), folder, isImage);
}

Result<QByteArray> GltfSource::bufferBytes(const QJsonValue& index) {
    if (const auto known = m_buffers.find(index.toInt(-1)); known != m_buffers.end()) {
        return known->second;
    }
    const QJsonValue buffer = item("buffers", index);
    const QString uri = buffer["uri"].toString();
    if (!buffer.isObject()) {
        return damaged("buffers", index);
    }
    if (uri.isEmpty() || isDataUri(uri)) {
        return m_buffers[index.toInt()] = uri.isEmpty() ? m_binaryChunk : bytesOfDataUri(uri);
    }
    QFile file(fileAt(uri, false).source);
    if (!QFileInfo(file).isFile() || !file.open(QIODevice::ReadOnly)) {
        return Error::badInput(
            fill(translate("coppice", "its meshes are in %1, which is missing"), {inQuotes(uri.toStdString())}));
    }
    TRY(claim(static_cast<double>(file.size())));
    return m_buffers[index.toInt()] = file.readAll();
}

Result<QByteArray> GltfSource::rangeOf(const QJsonValue& range, const QJsonValue& view) {
    const Result<QByteArray> buffer = bufferBytes(range["buffer"]);
    TRY(buffer);
    const qint64 offset = range["byteOffset"].toInteger();
    const qint64 length = range["byteLength"].toInteger();
    if (offset < 0 || length < 0 || length > buffer->size() - offset) {
        return damaged("bufferViews", view);
    }
    return QByteArray::fromRawData(buffer->constData() + offset, length); // The buffer is kept.
}

Result<QByteArray> GltfSource::unpacked(const QJsonValue& packing, const QJsonValue& view) {
    const Result<QByteArray> packed = rangeOf(packing, view);
    TRY(packed);
    TRY(claim(packing["count"].toDouble() * packing["byteStride"].toDouble()));
    const auto count = static_cast<std::size_t>(std::max(packing["count"].toInt(), 0));
    const auto stride = static_cast<std::size_t>(std::max(packing["byteStride"].toInt(), 0));
    const QString mode = packing["mode"].toString();
    const QString filter = packing["filter"].toString();
    // The library asserts all of this.
    const bool isSound = mode == u"ATTRIBUTES"
                             ? stride > 0 && stride % 4 == 0 && stride <= 256
                             : (stride == 2 || stride == 4) && (mode != u"TRIANGLES" || count % 3 == 0);
    const auto decode = mode == u"ATTRIBUTES" ? meshopt_decodeVertexBuffer
                        : mode == u"TRIANGLES"
                            ? static_cast<decltype(&meshopt_decodeVertexBuffer)>(meshopt_decodeIndexBuffer)
                            : static_cast<decltype(&meshopt_decodeVertexBuffer)>(meshopt_decodeIndexSequence);
    QByteArray bytes(static_cast<qsizetype>(count * stride), 0);
    if (!isSound || decode(bytes.data(), count, stride, reinterpret_cast<const uchar*>(packed->constData()),
                           static_cast<std::size_t>(packed->size())) != 0) {
        return damaged("bufferViews", view);
    }
    if (filter == u"OCTAHEDRAL" && (stride == 4 || stride == 8)) {
        meshopt_decodeFilterOct(bytes.data(), count, stride);
    } else if (filter == u"QUATERNION" && stride == 8) {
        meshopt_decodeFilterQuat(bytes.data(), count, stride);
    } else if (filter == u"EXPONENTIAL" && stride % 4 == 0) {
        meshopt_decodeFilterExp(bytes.data(), count, stride);
    } else if (!filter.isEmpty() && filter != u"NONE") {
        return damaged("bufferViews", view);
    }
    return m_unpackedViews[view.toInt()] = bytes;
}

Result<QByteArray> GltfSource::viewBytes(const QJsonValue& index) {
    const QJsonValue view = item("bufferViews", index);
    if (!view.isObject()) {
        return damaged("bufferViews", index);
    }
    if (const auto known = m_unpackedViews.find(index.toInt()); known != m_unpackedViews.end()) {
        return known->second;
    }
    const QJsonValue packing = view["extensions"]["EXT_meshopt_compression"];
    return packing.isObject() ? unpacked(packing, index) : rangeOf(view, index);
}

Status GltfSource::applySparse(const QJsonValue& index, Numbers& numbers) {
    const QJsonValue accessor = item("accessors", index);
    const QJsonValue sparse = accessor["sparse"];
    const auto count = std::min(static_cast<std::size_t>(std::max(sparse["count"].toInt(), 0)), numbers.size());
    const Result<QByteArray> placeBytes = viewBytes(sparse["indices"]["bufferView"]);
    const Result<QByteArray> valueBytes = viewBytes(sparse["values"]["bufferView"]);
    TRY(placeBytes);
    TRY(valueBytes);
    Numbers places{std::vector<double>(count)};
    Numbers values{std::vector<double>(count * numbers.width), numbers.width};
    if (!readItems(*placeBytes, sparse["indices"]["byteOffset"].toInteger(), 0, sparse["indices"], places) ||
        !readItems(*valueBytes, sparse["values"]["byteOffset"].toInteger(), 0, accessor, values) ||
        !std::ranges::all_of(places.values,
                             [&](double place) { return place >= 0 && place < static_cast<double>(numbers.size()); })) {
        return damaged("accessors", index);
    }
    for (std::size_t i = 0; i < count; ++i) {
        std::copy_n(&values.values[i * numbers.width], numbers.width,
                    &numbers.values[static_cast<std::size_t>(places.values[i]) * numbers.width]);
    }
    return {};
}

Result<Numbers> GltfSource::numbers(const QJsonValue& accessor) {
    static const std::map<QString, std::size_t> widths{
        {"SCALAR", 1}, {"VEC2", 2}, {"VEC3", 3}, {"VEC4", 4}, {"MAT4", 16}};
    const QJsonValue format = item("accessors", accessor);
    const auto width = widths.find(format["type"].toString());
    if (width == widths.end() || format["count"].toInt(-1) < 0) {
        return damaged("accessors", accessor);
    }
    const std::size_t count = static_cast<std::size_t>(format["count"].toInt()) * width->second;
    TRY(claim(static_cast<double>(count * sizeof(float))));
    Numbers numbers{std::vector<double>(count), width->second};
    if (const QJsonValue view = format["bufferView"]; !view.isUndefined()) {
        const Result<QByteArray> bytes = viewBytes(view);
        TRY(bytes);
        if (!readItems(*bytes, format["byteOffset"].toInteger(), item("bufferViews", view)["byteStride"].toInteger(),
                       format, numbers)) {
            return damaged("accessors", accessor);
        }
    }
    if (format["sparse"].isObject()) {
        TRY(applySparse(accessor, numbers));
    }
    return numbers;
}

Result<QImage> GltfSource::image(const QJsonValue& index) {
    const QJsonValue entry = item("images", index);
    const QString uri = entry["uri"].toString();
    if (!uri.isEmpty() && !isDataUri(uri)) {
        return readStoredImage(fileAt(uri, true).source);
    }
    const Result<QByteArray> bytes = uri.isEmpty() ? viewBytes(entry["bufferView"]) : bytesOfDataUri(uri);
    return blaming(shownPath(m_path) + ": images[" + std::to_string(index.toInt(-1)) + "]",
                   bytes ? decodeImage(*bytes) : bytes.error());
}

} // namespace coppice
