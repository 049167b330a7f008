#pragma once

#include "app/inspector/value_editor.h"

class QMenu;
class QPushButton;

namespace coppice {

/// A preset's title, or a file's name.
QString plantTitle(const std::string& plant);
/// A preset's thumbnail, or a symbol for a file.
QIcon plantIcon(const std::string& plant);
/// Whether the file can be read as a plant. If not, the user is told why.
bool confirmPlantFile(QWidget& window, const QString& path);

/// A button that drops down the latest plants and the presets as pictures, and offers any other file too.
class PlantChooser final : public ValueEditor {
    Q_OBJECT

public:
    PlantChooser();
    void showValue(const Value& value) override;

private:
    void fill();
    void chooseFile();

    QPushButton* m_button;
    QMenu* m_popup;
    std::string m_plant;
};

} // namespace coppice
