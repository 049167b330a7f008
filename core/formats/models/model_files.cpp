#include "core/formats/models/model_files.h"

#include "core/formats/images/image_files.h"
#include "core/formats/models/model_reader.h"

#include <map>
#include <mutex>

namespace coppice {
namespace {

std::string stampsOf(const QStringList& paths) {
    std::string stamps;
    for (const QString& path : paths) {
        stamps += fileStamp(path.toStdString());
    }
    return stamps;
}

} // namespace

QStringList filesOfModel(const QString& path) {
    static std::mutex mutex;
    static std::map<QString, std::pair<QStringList, std::string>> known;
    const std::scoped_lock lock(mutex);
    auto& [files, stamps] = known[path];
    if (files.empty() || stamps != stampsOf(files)) {
        files = sourcesOf(examineModel(path).parts);
        stamps = stampsOf(files);
    }
    return files;
}

std::string modelFileStamps(const std::string& path) {
    const QString file = QString::fromStdString(path);
    return isModelFile(file) && !file.startsWith(u':') ? stampsOf(filesOfModel(file)) : fileStamp(path);
}

} // namespace coppice
