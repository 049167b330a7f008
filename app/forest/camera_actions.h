#pragma once

#include "app/forest/navigator.h"

#include <QKeySequence>
#include <QObject>

class QAction;

namespace coppice {

class ForestDocument;
class ForestViewport;

/// The controls of the forest's viewport: the kind of camera, framing, the home view, the sector grid and the debug
/// views.
class CameraActions : public QObject {
    Q_OBJECT

public:
    /// `playWind` gives up its key while the camera needs it.
    CameraActions(ForestDocument& document, ForestViewport& viewport, QAction& playWind);

    [[nodiscard]] const QList<QAction*>& menuCommands() const { return m_menu; }
    [[nodiscard]] const QList<QAction*>& toolBarCommands() const { return m_toolBar; }

    void frameAll();
    /// Or the whole terrain, if the selection is not on the map.
    void frameSelection();

private:
    void setMode(Navigator::Mode mode);
    void stopWalking();
    void setHome();

    ForestDocument& m_document;
    ForestViewport& m_viewport;
    QAction& m_playWind;
    QKeySequence m_windKey;
    QList<QAction*> m_modes;
    QList<QAction*> m_menu;
    QList<QAction*> m_toolBar;
};

} // namespace coppice
