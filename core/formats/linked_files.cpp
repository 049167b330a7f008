#include "core/formats/linked_files.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>
#include <QStandardPaths>

#include <filesystem>

using namespace Qt::StringLiterals;

namespace coppice {
namespace {

/// Absolute, and unlike Qt's not tidied: "link/.." is not ".".
QString fromFolder(const QString& folder, const QString& path) {
    if (QDir::isAbsolutePath(path)) {
        return path;
    }
    return (QDir::isAbsolutePath(folder) ? folder : QDir::currentPath() + u'/' + folder) + u'/' + path;
}

QString withSlashes(const std::string& path) {
    return QString::fromStdString(path).replace(u'\\', u'/');
}

} // namespace

QString userFolder(const QString& kind) {
    const QString usual = QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/coppice";
    return QDir(qEnvironmentVariable("COPPICE_USER_FOLDER", usual)).absoluteFilePath(kind);
}

QString asFileStem(const QString& name) {
    return name.trimmed().left(80).replace(QRegularExpression(R"([./\\:*?"<>|\x00-\x1f])"), "-");
}

QString realPath(const QString& path) {
    if (path.startsWith(u':')) {
        return QDir::cleanPath(path); // Built into the program.
    }
    const QString absolute = fromFolder({}, path);
#ifdef Q_OS_WIN
    // Windows itself takes "link/.." for ".", and MinGW's library knows neither links nor \\server\share.
    const QFileInfo file(QDir::cleanPath(absolute));
    if (const QString real = file.canonicalFilePath(); !real.isEmpty()) {
        return real;
    }
    return file.fileName().isEmpty() || file.path() == file.filePath()
               ? file.filePath()
               : QDir(realPath(file.path())).filePath(file.fileName());
#else
    std::error_code failure;
    const std::filesystem::path real = std::filesystem::weakly_canonical(absolute.toStdU16String(), failure);
    return QDir::cleanPath(failure ? absolute : QString::fromStdU16String(real.generic_u16string()));
#endif
}

std::string relativeLink(const std::string& path, const QString& documentPath) {
    if (path.starts_with(":/")) {
        return path;
    }
    const QString target = QString::fromStdString(absoluteLink(path, {}));
    const QString realTarget = realPath(target);
    const QDir home = QFileInfo(realPath(documentPath)).dir();
    // The shortest climb wins. In a tie the way as it was written does, so a link inside a project stays in the path.
    QString best;
    for (const QString& way : {QFileInfo(documentPath).absoluteDir().relativeFilePath(target),
                               home.relativeFilePath(target), home.relativeFilePath(realTarget)}) {
        const bool arrives = realPath(fromFolder(home.path(), way)) == realTarget;
        if (arrives && (best.isNull() || way.count(u"../"_s) < best.count(u"../"_s))) {
            best = way;
        }
    }
    return (best.isNull() ? target : best).toStdString();
}

std::string linkInDocument(const std::string& path, const QString& documentPath) {
    const QString real = QString::fromStdString(absoluteLink(path, QFileInfo(realPath(documentPath)).path()));
    // Format 1 wrote paths from where the document seemed to be, and a file may still lie only there.
    const QString seeming = QDir::cleanPath(fromFolder(QFileInfo(documentPath).absolutePath(), withSlashes(path)));
    const bool isAsItSeems =
        realPath(seeming) == realPath(real) || (!QFileInfo::exists(real) && QFileInfo::exists(seeming));
    return (isAsItSeems ? seeming : real).toStdString();
}

std::string absoluteLink(const std::string& path, const QString& folder) {
    const QString joined = fromFolder(folder, withSlashes(path));
    const qsizetype lastClimb = joined.lastIndexOf(u"/../"_s);
    const QString tidied = QDir::cleanPath(joined);
    if (lastClimb < 0 || realPath(tidied) == realPath(joined)) {
        return tidied.toStdString();
    }
    return QDir::cleanPath(realPath(joined.left(lastClimb + 3)) + joined.mid(lastClimb + 3)).toStdString();
}

} // namespace coppice
