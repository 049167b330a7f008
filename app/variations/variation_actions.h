#pragma once

#include <QObject>

class QMenu;
class QToolBar;

namespace coppice {

class LivePlant;
class PlantDocument;
class PresetBrowser;

/// The commands that make other plants of this one: variations, a preset, and a copy without random state.
class VariationActions : public QObject {
    Q_OBJECT

public:
    VariationActions(QWidget& window, PlantDocument& document, LivePlant& livePlant, PresetBrowser& presets,
                     QMenu& fileMenu, QToolBar& toolBar);

    void hideBrowser();

signals:
    void reported(const QString& message);

private:
    QWidget& m_window;
    PlantDocument& m_document;
    LivePlant& m_livePlant;
};

} // namespace coppice
