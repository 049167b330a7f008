#pragma once

#include <QString>

namespace coppice::test {

QString sourcePath(const QString& relative);
QByteArray contentsOf(const QString& path);
void write(const QString& path, const QByteArray& contents);

/// What the Khronos validator finds wrong with the files: empty if there is no error and no warning. A file with
/// "unity" in its name may leave its tangents to the reader.
QString gltfFaults(const QStringList& paths);

} // namespace coppice::test

#ifdef Q_OS_LINUX
#define NEEDS_LINUX(reason) static_cast<void>(reason)
#else
#define NEEDS_LINUX(reason) QSKIP(reason)
#endif

#define VERIFY_CONTAINS(text, part) QVERIFY2(QString(text).contains(part), qPrintable(QString(text)))
