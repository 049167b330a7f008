#pragma once

#include "app/documents/newest_job_thread.h"
#include "core/base/cancel.h"

#include <QObject>

namespace coppice {

struct ForestSpec;

/// Brings the cache beside a saved forest up to date, off the interface's thread.
class CacheKeeper : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;
    ~CacheKeeper() override;

    /// `forest` has just been saved to `path`. Without a cache beside it, nothing happens.
    void follow(const ForestSpec& forest, const QString& path);

signals:
    /// That the cache was updated, or why it was not.
    void reported(const QString& message);

private:
    CancelToken m_cancel;
    NewestJobThread m_thread;
};

} // namespace coppice
