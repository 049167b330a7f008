#include "core/export/kits/godot_text.h"

#include "core/base/text.h"

#include <QFileInfo>

namespace coppice {

std::string godotString(const std::string& text) {
    return '"' + QString::fromStdString(text).replace('\\', "\\\\").replace('"', "\\\"").toStdString() + '"';
}

std::string godotNumbers(std::initializer_list<Vec3> vectors) {
    std::vector<std::string> numbers;
    for (const Vec3& vector : vectors) {
        numbers.insert(numbers.end(), {formatNumber(vector.x), formatNumber(vector.y), formatNumber(vector.z)});
    }
    return join(numbers);
}

std::string externalResource(const char* type, const std::string& file, const std::string& id) {
    return fill("[ext_resource type=\"%1\" path=%2 id=\"%3\"]\n", {type, godotString("./" + file), id});
}

Status addImportSettings(const QString& asset, const std::string& importer, const std::string& parameters,
                         ExportJob& job) {
    const QString path = asset + ".import";
    if (QFileInfo::exists(path) || job.files.paths().contains(path)) {
        return {};
    }
    return job.files.add(path, fill("[remap]\n\nimporter=%1\n\n[params]\n\n%2", {godotString(importer), parameters}));
}

std::string godotBytes(std::span<const std::byte> bytes) {
    constexpr int quick = 2;
    constexpr qsizetype sizeInFront = 4; // Qt's own. The rest is a zlib stream.
    const QByteArray packed = qCompress(reinterpret_cast<const uchar*>(bytes.data()), std::ssize(bytes), quick);
    return "PackedByteArray(\"" + packed.sliced(sizeInFront).toBase64().toStdString() + "\")";
}

} // namespace coppice
