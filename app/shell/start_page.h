#pragma once

#include <QWidget>

class QListWidget;
class QMainWindow;

namespace coppice {

class FileActions;
class PresetBrowser;

/// The ways to begin, laid over all of the window but its menus. The editor is ready behind it.
class StartPage : public QWidget {
    Q_OBJECT

public:
    /// It begins hidden.
    StartPage(QMainWindow& window, FileActions& files);

    static bool isWantedAtStart();

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    bool focusNextPrevChild(bool next) override;

private:
    QWidget* createSide();
    QWidget* createGalleries();
    void listRecent();
    void cover();

    QMainWindow& m_window;
    FileActions& m_files;
    QListWidget* m_recent;
    PresetBrowser* m_plants;
};

} // namespace coppice
