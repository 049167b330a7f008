#include "app/leaf/outline_pane.h"

#include "app/leaf/outline_actions.h"
#include "app/leaf/outline_canvas.h"
#include "app/leaf/outline_model.h"
#include "app/leaf/source_pane.h"
#include "app/theme.h"
#include "core/base/limits.h"

#include <QComboBox>
#include <QGridLayout>
#include <QMenu>
#include <QSplitter>
#include <QToolBar>

namespace coppice {

OutlinePane::OutlinePane(PlantDocument& document, OutlineModel& model, QMenu& menu) : m_model(model) {
    auto* canvas = new OutlineCanvas(model);
    auto* source = new SourcePane(document);
    auto* tools = new QToolBar;
    auto* commands = new QToolBar;
    tools->setOrientation(Qt::Vertical);
    tools->setIconSize({20, 20});
    commands->setIconSize({18, 18});
    new OutlineActions(model, *canvas, menu, *tools, *commands);
    addOutlineChooser(*commands);

    QAction* showSource =
        menu.addAction(icon("source"), tr("Source Te&xt"), tr("Ctrl+U"), source, &QWidget::setVisible);
    showSource->setObjectName("source");
    showSource->setCheckable(true);
    tools->addAction(showSource);

    auto* splitter = new QSplitter(Qt::Vertical);
    splitter->addWidget(canvas);
    splitter->addWidget(source);
    splitter->setChildrenCollapsible(false);
    splitter->setSizes({7000, 3000});
    source->hide();
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(0);
    grid->addWidget(commands, 0, 0, 1, 2);
    grid->addWidget(tools, 1, 0);
    grid->addWidget(splitter, 1, 1);
    setFocusProxy(canvas);
}

void OutlinePane::addOutlineChooser(QToolBar& bar) {
    auto* gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    bar.addWidget(gap);
    auto* chooser = new QComboBox;
    chooser->setObjectName("outlineChooser");
    chooser->setToolTip(tr("The leaves on a twig take these outlines in turn"));
    chooser->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    QAction* choosing = bar.addWidget(chooser);
    QAction* add =
        bar.addAction(icon("duplicate"), tr("Add a Copy of This Outline"), &m_model, &OutlineModel::duplicateOutline);
    QAction* remove = bar.addAction(icon("remove"), tr("Remove This Outline"), &m_model, &OutlineModel::removeOutline);
    add->setObjectName("add-outline");
    remove->setObjectName("remove-outline");
    const auto refresh = [=, this] {
        const std::size_t count = m_model.leaf().outlines.size();
        if (std::cmp_not_equal(chooser->count(), count)) {
            chooser->clear();
            for (std::size_t number = 1; number <= count; ++number) {
                chooser->addItem(tr("%1 of %2").arg(number).arg(count));
            }
        }
        chooser->setCurrentIndex(m_model.index());
        choosing->setVisible(count > 1);
        remove->setVisible(count > 1);
        add->setEnabled(count < limits::outlines);
    };
    connect(&m_model, &OutlineModel::changed, this, refresh);
    connect(chooser, &QComboBox::activated, &m_model, &OutlineModel::setIndex);
    refresh();
}

} // namespace coppice
