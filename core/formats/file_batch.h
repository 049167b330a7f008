#pragma once

#include "core/base/result.h"

#include <QStringList>

#include <functional>
#include <memory>
#include <string_view>
#include <vector>

class QSaveFile;

namespace coppice {

/// False once the write has failed, after which the producer may as well stop.
using WritePiece = std::function<bool(std::string_view)>;
/// Gives a file that is too large to hold, a piece at a time.
using FileProducer = std::function<Status(const WritePiece&)>;

/// The one way to write files. Each goes to the disk in full under a temporary name, and no old file is touched until
/// `commit`. A batch that is dropped leaves nothing behind.
class FileBatch {
public:
    enum class Change : std::uint8_t { New, Replaced, Same };

    struct Entry {
        QString path;
        qint64 bytes;
        Change change;
        std::uint32_t checksum; ///< zlib's CRC-32.
    };

    FileBatch();
    FileBatch(const FileBatch&) = delete;
    FileBatch& operator=(const FileBatch&) = delete;
    ~FileBatch();

    /// `add` refuses these from now on, by whatever path they are reached.
    void protect(const QStringList& inputs);
    /// What `add` would say of this path, for a refusal that should not wait for the work.
    [[nodiscard]] Status check(const QString& path) const;

    /// From now on a file that has its bytes already is not touched, so that no engine imports it again.
    void spareUnchanged() { m_sparesUnchanged = true; }
    /// From now on nothing goes to the disk.
    void onlyMeasure() { m_onlyMeasures = true; }

    /// With those above it. They go again if they stay empty.
    void makeFolder(const QString& path);
    Status add(const QString& path, std::string_view bytes);
    Status add(const QString& path, const FileProducer& produce);

    /// Whether the disk has the file with those bytes.
    static bool isThere(const Entry& entry);
    /// Counts such a file among those added.
    void keep(Entry entry);
    /// It goes when the others are put in place.
    void remove(const QString& path);

    /// All that were added, in order.
    [[nodiscard]] const QStringList& paths() const { return m_paths; }
    [[nodiscard]] const std::vector<Entry>& entries() const { return m_entries; }
    /// Those of them that hold other bytes now.
    [[nodiscard]] QStringList replaced() const;

    /// Puts in place those that were added since the last call.
    Status commit();

private:
    QStringList m_inputs;  // Canonical.
    QStringList m_folders; // Those that it made, outermost first.
    QStringList m_paths;
    QStringList m_stale;
    std::vector<Entry> m_entries;
    bool m_sparesUnchanged = false;
    bool m_onlyMeasures = false;
    std::vector<std::unique_ptr<QSaveFile>> m_waiting;
};

/// A batch of one.
Status writeFile(const QString& path, std::string_view bytes);

} // namespace coppice
