#pragma once

#include <QWidget>

class QComboBox;
class QMenu;
class QToolBar;

namespace coppice {

class OutlineCanvas;
class OutlineModel;
class PlantDocument;

/// The canvas, with its tools beside and above it and the source text below.
class OutlinePane : public QWidget {
    Q_OBJECT

public:
    OutlinePane(PlantDocument& document, OutlineModel& model, QMenu& menu);

private:
    void addOutlineChooser(QToolBar& bar);

    OutlineModel& m_model;
};

} // namespace coppice
