#pragma once

#include "core/formats/models/model_reader.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonObject>

#include <map>

// tinygltf 2.7 refuses the buffers that meshoptimizer and Draco leave, and trusts a file's indices. So it only writes.

namespace coppice {

/// The items of an accessor, such as a mesh's positions.
struct Numbers {
    std::vector<double> values;
    std::size_t width = 1; ///< Of an item.

    [[nodiscard]] std::size_t size() const { return values.size() / width; }
    /// What the item lacks is as in `fallback`.
    [[nodiscard]] glm::vec4 at(std::size_t item, glm::vec4 fallback = {0, 0, 0, 1}) const;
};

/// Up to four numbers of a JSON array. What it lacks is as in `fallback`.
glm::vec4 vectorIn(const QJsonValue& array, glm::vec4 fallback);
float numberIn(const QJsonValue& value, float fallback);

/// The JSON of a glTF file, and the bytes that it names. Every index and range is checked.
class GltfSource {
public:
    /// Adds the files that it names to `parts`, even if it then fails.
    static Result<GltfSource> open(const QString& path, std::vector<FilePart>& parts);

    [[nodiscard]] QJsonValue operator[](const char* key) const { return m_root[QLatin1String(key)]; }
    /// An item of one of the root's lists. Undefined if there is none of that index.
    [[nodiscard]] QJsonValue item(const char* list, const QJsonValue& index) const {
        return (*this)[list][index.toInt(-1)];
    }

    Result<QByteArray> viewBytes(const QJsonValue& index);
    Result<Numbers> numbers(const QJsonValue& accessor);
    Result<QImage> image(const QJsonValue& index);

    /// Counts memory that is about to be taken against the limit.
    Status claim(double bytes);
    static Error damaged(const char* list, const QJsonValue& index);

private:
    [[nodiscard]] FilePart fileAt(const QString& uri, bool isImage) const;
    Result<QByteArray> bufferBytes(const QJsonValue& index);
    Result<QByteArray> rangeOf(const QJsonValue& range, const QJsonValue& view);
    Result<QByteArray> unpacked(const QJsonValue& packing, const QJsonValue& view);
    Status applySparse(const QJsonValue& index, Numbers& numbers);

    QString m_path;
    QJsonObject m_root;
    QByteArray m_binaryChunk;
    std::map<int, QByteArray> m_buffers;
    std::map<int, QByteArray> m_unpackedViews;
    double m_claimed = 0;
};

} // namespace coppice
