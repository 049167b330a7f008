#pragma once

#include <QListWidget>

namespace coppice {

/// The built-in plants, as pictures.
class PresetBrowser : public QListWidget {
    Q_OBJECT

public:
    PresetBrowser();

    /// Highlights the preset at `path`, or none.
    void markCurrent(const QString& path);

signals:
    void presetChosen(const QString& path);

protected:
    void keyPressEvent(QKeyEvent* event) override;
};

} // namespace coppice
