#pragma once

#include <QObject>

class QWidget;

namespace coppice {

class PlantDocument;
class PresetBrowser;

/// Saves the plant among the user's presets, and keeps the browser's list of them.
class PresetKeeper : public QObject {
    Q_OBJECT

public:
    PresetKeeper(QWidget& window, const PlantDocument& document, PresetBrowser& browser);

    /// Asks for a name first.
    void savePlant();

signals:
    void reported(const QString& message);

private:
    void offerRemoval(QPoint at);
    void refresh();

    QWidget& m_window;
    const PlantDocument& m_document;
    PresetBrowser& m_browser;
};

} // namespace coppice
