#include "tests/support/files.h"

#include "core/formats/file_batch.h"
#include "tests/support/plants.h"

#include <QFile>
#include <QProcess>
#include <QRegularExpression>

namespace coppice::test {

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
    QProcess node;
    node.setProcessChannelMode(QProcess::MergedChannels);
    node.start("node", QStringList{sourcePath("tests/tools/validate_gltf.mjs")} + paths);
    const bool finished = node.waitForFinished(-1);
    const QString report = QString::fromUtf8(node.readAll());
    return finished && node.exitCode() == 0 && report.count(": valid\n") == paths.size()
               ? QString()
               : "The validator says: " + QString(report).remove(QRegularExpression(".*: valid\n"));
}

} // namespace coppice::test
