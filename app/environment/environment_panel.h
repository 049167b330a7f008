#pragma once

#include <QList>
#include <QWidget>

namespace coppice {

class ParameterPanel;
class PlantDocument;

/// The season, the wind and the daylight, under a button for each named season.
class EnvironmentPanel : public QWidget {
    Q_OBJECT

public:
    EnvironmentPanel(PlantDocument& document, QAction& playWind);

private:
    void refresh();

    PlantDocument& m_document;
    QList<QAction*> m_seasons;
    ParameterPanel* m_rows;
};

} // namespace coppice
