#pragma once

#include <QDir>

#include <functional>
#include <iosfwd>
#include <memory>

namespace coppice {

/// Costly results by what they were made from, in a folder that any number of programs may share. Whatever goes wrong
/// with it, the result is only made again.
class DiskCache {
public:
    /// `build` tells this program's results from another's. Past `limit` bytes, those longest unused go.
    DiskCache(const QString& folder, qint64 limit, QByteArray build);

    /// The user's own, for the running program. Null if they have switched it off.
    static std::shared_ptr<const DiskCache> ofUser();
    /// Null until a program chooses one, so that the library leaves no files of its own accord.
    static std::shared_ptr<const DiskCache> current();
    static void use(std::shared_ptr<const DiskCache> cache);

    /// Calls `read` only with all of what was stored.
    void load(const QByteArray& key, const std::function<void(std::istream&)>& read) const;
    void store(const QByteArray& key, const std::function<void(std::ostream&)>& write) const;

    [[nodiscard]] qint64 size() const;
    void clear() const { trimTo(0); }

private:
    [[nodiscard]] QByteArray digestOf(const QByteArray& key) const;
    /// From the most recently used.
    [[nodiscard]] QFileInfoList entries() const;
    void trimTo(qint64 bytes) const;

    QString m_folder;
    qint64 m_limit;
    QByteArray m_build;
};

} // namespace coppice
