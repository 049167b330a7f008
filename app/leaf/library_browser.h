#pragma once

#include "app/documents/newest_job_thread.h"
#include "core/base/cancel.h"

#include <QWidget>

class QLineEdit;
class QListWidget;
class QListWidgetItem;

namespace coppice {

/// The library's outlines as thumbnails, which a thread paints the first time that it is shown.
class LibraryBrowser : public QWidget {
    Q_OBJECT

public:
    /// `actions` become buttons above the list.
    explicit LibraryBrowser(const QList<QAction*>& actions);
    ~LibraryBrowser() override;

    /// Lists the user's folder again.
    void reload();

signals:
    void leafChosen(const QString& path);

protected:
    void showEvent(QShowEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void filter();
    void showThumbnail(const QString& path, const QImage& thumbnail);

    QLineEdit* m_search;
    QListWidget* m_list;
    CancelToken m_cancel;
    NewestJobThread m_thread;
};

} // namespace coppice
