#include "tests/support/files.h"

#include "core/formats/file_batch.h"
#include "tests/support/plants.h"

#include <QFile>
#include <QFileInfo>
#include <QProcess>
#include <QRegularExpression>

namespace coppice::test {
namespace {

QString validated(const QStringList& options, const QStringList& paths) {
    QProcess node;
    node.setProcessChannelMode(QProcess::MergedChannels);
    node.start("node", QStringList{sourcePath("tests/tools/validate_gltf.mjs")} + options + paths);
    const bool finished = node.waitForFinished(-1);
    const QString report = QString::fromUtf8(node.readAll());
    return finished && node.exitCode() == 0 && report.count(": valid\n") == paths.size()
               ? QString()
               : "The validator says: " + QString(report).remove(QRegularExpression(".*: valid\n"));
}

} // namespace

QString sourcePath(const QString& relative) {
    return SOURCE_FOLDER "/" + relative;
}

QByteArray contentsOf(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        throw std::runtime_error("cannot read " + path.toStdString());
    }
    return file.readAll();
}

void write(const QString& path, const QByteArray& contents) {
    must(writeFile(path, contents.toStdString()));
}

QString gltfFaults(const QStringList& paths) {
    const auto isForUnity = [](const QString& path) { return QFileInfo(path).fileName().contains("unity"); };
    QStringList forUnity;
    QStringList others;
    std::ranges::partition_copy(paths, std::back_inserter(forUnity), std::back_inserter(others), isForUnity);
    return (others.empty() && !forUnity.empty() ? "" : validated({}, others)) +
           (forUnity.empty() ? "" : validated({"--expect=MESH_PRIMITIVE_GENERATED_TANGENT_SPACE"}, forUnity));
}

} // namespace coppice::test
