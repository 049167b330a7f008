#pragma once

#include "app/documents/file_watch.h"
#include "app/documents/newest_job_thread.h"

namespace coppice {

struct ForestSpec;
struct PlantSpec;

/// The files that the document itself names. None is opened.
QStringList linksOf(PlantSpec plant);
QStringList linksOf(ForestSpec forest);

/// Says when a file that a document is built from changes: one that it links to, or one that those name in turn,
/// such as a model's texture.
class SourceWatch : public QObject {
    Q_OBJECT

public:
    /// Lists all the files. It may open some, so it runs on a thread.
    using Lister = std::function<QStringList()>;

    SourceWatch();

    /// `list` runs only when `links` differ from the last ones, and when a file changes.
    void follow(QStringList links, Lister list);

signals:
    void changed();

private:
    void relist();

    QStringList m_links;
    Lister m_list;
    int m_version = 0; // Of the links. A list for earlier ones is out of date.
    FileWatch m_files;
    NewestJobThread m_thread{NewestJobThread::Urgency::Plant};
};

} // namespace coppice
