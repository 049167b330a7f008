#pragma once

#include "app/inspector/parameter_panel.h"

namespace coppice {

class Document;

/// The season, the wind and the daylight, under a button for each named season.
class EnvironmentPanel : public QWidget {
    Q_OBJECT

public:
    using Entries = std::function<std::vector<ParameterPanel::Entry>()>;

    /// `entries` gives the document's parameters for them, as they are now.
    EnvironmentPanel(Document& document, QAction& playWind, Entries entries);

    void refresh();

private:
    Document& m_document;
    Entries m_entries;
    QList<QAction*> m_seasons;
    ParameterPanel* m_rows;
};

} // namespace coppice
