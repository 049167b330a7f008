#pragma once

#include <QWidget>

class QLabel;
class QMenu;

namespace coppice {

class PlantDocument;
struct ExportSpec;
struct Option;

/// Goes below the settings of an export set: menus that fill its lists, and the models that they come to.
class SetPage : public QWidget {
    Q_OBJECT

public:
    SetPage(PlantDocument& document, QWidget& settings);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* menuFor(const QString& title, const char* name, std::string ExportSpec::*list,
                     const std::vector<Option>& options);
    void setList(std::string ExportSpec::*list, const QString& text);
    void addPlants();
    void showModels();

    PlantDocument& m_document;
    QLabel* m_models;
};

/// Where the plant was last exported as a model, or else a name for it in the folder of the last export.
QString likelyExportPath(const PlantDocument& document);

} // namespace coppice
