#pragma once

#include "core/base/result.h"

#include <QFileInfo>
#include <QString>

namespace coppice {

/// A path as a message gives it.
std::string shownPath(const QString& path);

/// Bad input, with the file's path in front.
Error refusalOf(const QString& path, const std::string& cause);

/// Reads each file's time once. QDir's own sorting reads it anew, and crashes if the file is replaced meanwhile.
QFileInfoList newestFirst(const QFileInfoList& files);

/// A text file as it is stored, within the limit on those.
Result<QByteArray> readTextBytes(const QString& path);

/// Reads UTF-8, or UTF-16 that has its byte order mark. Gives UTF-8 with "\n" line ends.
Result<std::string> readTextFile(const QString& path);

/// Refuses text in which git has left a conflict, and names its line.
Status checkMerged(const QString& text, const std::string& source);

} // namespace coppice
