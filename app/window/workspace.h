#pragma once

#include "app/window/workspace_tabs.h"

class QMimeData;

namespace coppice {

class Document;
class FileActions;
class PlayPage;
class SharedRenderer;
class World;

/// The parts of the window that workspaces add their panels and commands to.
struct WindowFrame {
    QMainWindow& window;
    WorkspaceTabs& tabs;
    FileActions& files;
    QToolBar& toolBar;
    QMenu& fileMenu;
    QMenu& editMenu;
    QMenu& viewMenu;
    std::shared_ptr<SharedRenderer> renderer; ///< For the main view of each tab.
};

/// One tab of the window, with its panels and its commands.
class Workspace : public QObject {
    Q_OBJECT

public:
    explicit Workspace(const WindowFrame& frame) : m_frame(frame) {}

    [[nodiscard]] virtual const char* manualPage() const = 0;
    /// Every workspace hears of every change of tab.
    virtual void follow(Tab front) = 0;

signals:
    void reported(const QString& message);

protected:
    [[nodiscard]] const WindowFrame& frame() const { return m_frame; }

private:
    WindowFrame m_frame;
};

/// A workspace that edits a document. The window's own commands go to the one that is edited.
class EditingWorkspace : public Workspace {
public:
    using Workspace::Workspace;

    virtual Document& document() = 0;
    virtual void focusSearch() = 0;
    virtual void resetLayout() = 0;
    /// For what is dragged onto the window, before it is taken for a file to open.
    [[nodiscard]] virtual bool takesDrop(const QMimeData& data) const = 0;
    virtual void takeDrop(const QMimeData& data, QPoint onScreen) = 0;

    virtual void startPlay(PlayPage& page) = 0;
    /// Each is a step of the history, named `title`.
    virtual void keepPlay(const World& world, const QString& title) = 0;
    virtual void forgetPlayed(const QString& title) = 0;
    [[nodiscard]] virtual bool hasBeenPlayed() const = 0;
};

/// Empty unless one local file is dragged.
QString droppedFile(const QMimeData& data);

} // namespace coppice
