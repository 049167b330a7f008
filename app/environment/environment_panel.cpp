#include "app/environment/environment_panel.h"

#include "app/documents/document.h"
#include "app/labels.h"

#include <QAction>
#include <QScrollArea>
#include <QToolButton>
#include <QVBoxLayout>

namespace coppice {
namespace {

QToolButton* wideButton(QAction* action) {
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setProperty("wide", true);
    button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    return button;
}

} // namespace

EnvironmentPanel::EnvironmentPanel(Document& document, QAction& playWind, Entries entries)
    : m_document(document), m_entries(std::move(entries)), m_rows(new ParameterPanel) {
    auto* seasons = new QHBoxLayout;
    seasons->setSpacing(3);
    for (const NamedSeason& season : namedSeasons()) {
        auto* action = m_seasons.emplace_back(new QAction(translated(season.label), this));
        action->setObjectName(season.key);
        action->setCheckable(true);
        connect(action, &QAction::triggered, this, [this, year = season.year] {
            m_document.editEnvironment(tr("Change Season"),
                                       [year](Environment& environment) { environment.year = year; });
            m_document.finishGesture();
            refresh();
        });
        seasons->addWidget(wideButton(action));
    }
    QToolButton* play = wideButton(&playWind);
    play->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    play->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    auto* buttons = new QVBoxLayout;
    buttons->setContentsMargins(10, 8, 10, 8);
    buttons->setSpacing(6);
    buttons->addLayout(seasons);
    buttons->addWidget(play);

    auto* scroller = new QScrollArea;
    scroller->setWidget(m_rows);
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(buttons);
    column->addWidget(scroller);

    connect(m_rows, &ParameterPanel::edited, &document, &Document::setParameter);
    connect(m_rows, &ParameterPanel::finished, &document, &Document::finishGesture);
    connect(&document, &Document::changed, this, &EnvironmentPanel::refresh);
}

void EnvironmentPanel::refresh() {
    m_rows->showEntries(m_entries());
    for (qsizetype i = 0; i < m_seasons.size(); ++i) {
        m_seasons[i]->setChecked(m_document.environment().year == namedSeasons()[i].year);
    }
}

} // namespace coppice
