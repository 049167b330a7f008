#pragma once

#include "core/base/result.h"

#include <QString>

#include <string_view>

#include <functional>
#include <memory>
#include <vector>

class QSaveFile;

namespace coppice {

/// The file as UTF-8 with "\n" line ends, whether it was UTF-8, UTF-16, UTF-32 or Windows-1252.
Result<std::string> readTextFile(const QString& path);

struct OutputFile {
    QString path;
    std::string bytes;
};

/// Writes files that belong together. No old one is replaced until `commit`, by when all the new ones are complete.
class FileBatch {
public:
    FileBatch();
    ~FileBatch();

    /// A path that the batch already has is passed over.
    Status add(const OutputFile& file);
    Status commit();

private:
    std::vector<std::unique_ptr<QSaveFile>> m_files;
};

/// Replaces the old file only once the new one is complete.
Status writeFile(const QString& path, std::string_view bytes);

using WritePiece = std::function<void(std::string_view)>;
/// The same for a file too large to hold, which `produce` gives a piece at a time.
Status writeFileInPieces(const QString& path, const std::function<Status(const WritePiece&)>& produce);

} // namespace coppice
