#pragma once

#include <QString>

#include <string>

// How documents find the files that they name.

namespace coppice {

/// Where the user's own things of a kind are kept.
QString userFolder(const QString& kind);
/// A name that the user typed, less what a file's name cannot hold.
QString asFileStem(const QString& name);

/// A path as a document at `documentPath` holds it on disk, so that the two can move together. It holds by whatever
/// symbolic link the document is reached.
std::string relativeLink(const std::string& path, const QString& documentPath);
/// The reverse: a path that the document holds, as it is kept in memory.
std::string linkInDocument(const std::string& path, const QString& documentPath);
/// The same for a path that was written from `folder`. As in a shell, ".." leaves the folder that a link leads to.
std::string absoluteLink(const std::string& path, const QString& folder);

/// With every symbolic link followed. The file need not exist.
QString realPath(const QString& path);

} // namespace coppice
