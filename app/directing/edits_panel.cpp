#include "app/directing/edits_panel.h"

#include "app/commands.h"
#include "app/directing/branch_card.h"
#include "app/directing/selection.h"
#include "app/documents/live_plant.h"
#include "app/documents/plant_document.h"
#include "app/inspector/parameter_panel.h"
#include "app/labels.h"
#include "app/theme.h"
#include "core/plant/spec/plant_schema.h"

#include <QKeyEvent>
#include <QScrollArea>
#include <QToolBar>
#include <QToolButton>
#include <QTreeWidget>
#include <QVBoxLayout>
#include <array>

namespace coppice {
namespace {

constexpr QColor lostTextColor(240, 144, 124);

template <class Item>
QString kindOf(const Schema<Item>& schema, const Item& item, const char* key = "kind") {
    const Field<Item>& kind =
        *std::ranges::find(schema.front().fields, key, [](const Field<Item>& field) { return field.info.key; });
    return translated(kind.info.options[std::get<int>(kind.get(item))].label);
}

const char* iconOf(const HandEdit& edit) {
    constexpr std::array names{"prune-tool",  "bend-tool", "lengthen-tool", "thicken-tool", "slide-tool",
                               "reroll-tool", "draw-tool", "scar-tool",     "paint-tool",   "sprout-tool"};
    return edit.tool == HandTool::Prune && edit.at > 0 ? (edit.isSnapped ? "snap-tool" : "stub-tool")
                                                       : names[static_cast<std::size_t>(edit.tool)];
}

const char* iconOf(const Shaper& shaper) {
    constexpr std::array names{"attractor", "wind", "obstacle", "volume"};
    return names[static_cast<std::size_t>(shaper.kind)];
}

template <class Item>
std::vector<ParameterPanel::Entry> entriesOf(const Schema<Item>& schema, const Item& item, const std::string& prefix) {
    std::vector<ParameterPanel::Entry> entries;
    // The list shows the first two.
    for (const Field<Item>& field : std::span(schema.front().fields).subspan(2)) {
        if (field.isEnabled(item)) {
            entries.push_back({{prefix + field.info.key, &schema.front().info, &field.info, field.get(item)},
                               field.info.defaultValue,
                               {}});
        }
    }
    return entries;
}

void fillRow(QTreeWidgetItem& row, const char* iconName, const QString& title, const QString& detail, bool isOn) {
    if (row.data(0, Qt::UserRole) != iconName) {
        row.setData(0, Qt::UserRole, iconName);
        row.setIcon(0, icon(iconName));
    }
    row.setText(0, title);
    row.setText(1, detail);
    row.setCheckState(0, isOn ? Qt::Checked : Qt::Unchecked);
}

} // namespace

EditsPanel::EditsPanel(PlantDocument& document, const LivePlant& plant, Selection& selection, QAction& addShaper)
    : m_document(document), m_plant(plant), m_selection(selection), m_list(new QTreeWidget), m_note(new QLabel),
      m_settings(new ParameterPanel),
      m_remove(command(this, "remove-edit", "remove", tr("Delete"), {}, [this] { emit removalWanted(); })) {
    auto* tools = new QToolBar;
    tools->setIconSize({16, 16});
    tools->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    tools->addActions({&addShaper, m_remove});
    qobject_cast<QToolButton*>(tools->widgetForAction(&addShaper))->setPopupMode(QToolButton::InstantPopup);
    m_list->setObjectName("edits");
    m_list->setAccessibleName(tr("Shapers and hand edits"));
    m_list->setColumnCount(2);
    m_list->setHeaderHidden(true);
    m_list->setRootIsDecorated(false);
    m_list->setUniformRowHeights(true);
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setTextElideMode(Qt::ElideLeft);

    m_list->installEventFilter(this);
    m_note->setObjectName("editsNote");
    m_note->setWordWrap(true);
    m_note->setMargin(10);
    m_note->setProperty("secondary", true);
    auto* scroller = new QScrollArea;
    scroller->setWidget(m_settings);
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_settings->setContentsMargins(0, 6, 6, 0);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(tools);
    column->addWidget(m_list, 2);
    column->addWidget(new BranchCard(plant, selection));
    column->addWidget(m_note);
    column->addWidget(scroller, 3);

    connect(m_settings, &ParameterPanel::edited, &document, &PlantDocument::setParameter);
    connect(m_settings, &ParameterPanel::finished, &document, &PlantDocument::finishGesture);
    connect(&document, &Document::changed, this, &EditsPanel::refreshList);
    connect(&plant, &LivePlant::built, this, &EditsPanel::refreshList);
    connect(&selection, &Selection::changed, this, &EditsPanel::refreshSelection);
    connect(m_list, &QTreeWidget::itemSelectionChanged, this, [this] {
        if (const QList<QTreeWidgetItem*> rows = m_list->selectedItems(); !rows.isEmpty()) {
            select(m_list->indexOfTopLevelItem(rows.front()));
        }
    });
    connect(m_list, &QTreeWidget::itemChanged, this, [this](QTreeWidgetItem* row) {
        switchItem(m_list->indexOfTopLevelItem(row), row->checkState(0) == Qt::Checked);
    });
    refreshList();
}

bool EditsPanel::isLost(std::size_t edit) const {
    return edit < m_isLost.size() && m_isLost[edit];
}

void EditsPanel::refreshList() {
    const PlantSpec& plant = m_document.plant();
    if (const PlantAsset& built = m_plant.asset(); built.mesh && built.spec.edits == plant.edits) {
        m_isLost.assign(plant.edits.size(), false);
        for (const std::uint32_t number : built.mesh->skeleton.lostEdits) {
            m_isLost[number] = true;
        }
    } else if (m_isLost.size() != plant.edits.size()) {
        m_isLost.clear();
    }
    QSignalBlocker quiet(m_list);
    const auto count = static_cast<int>(plant.shapers.size() + plant.edits.size());
    while (m_list->topLevelItemCount() > count) {
        delete m_list->topLevelItem(m_list->topLevelItemCount() - 1);
    }
    while (m_list->topLevelItemCount() < count) {
        m_list->addTopLevelItem(new QTreeWidgetItem);
    }
    int row = 0;
    for (const Shaper& shaper : plant.shapers) {
        const QString size = tr("%L1 × %L2 × %L3 m")
                                 .arg(static_cast<double>(shaper.width), 0, 'f', 1)
                                 .arg(static_cast<double>(shaper.height), 0, 'f', 1)
                                 .arg(static_cast<double>(shaper.depth), 0, 'f', 1);
        QTreeWidgetItem& item = *m_list->topLevelItem(row++);
        fillRow(item, iconOf(shaper), kindOf(shaperSchema(), shaper), shaper.isSolid() ? size : QString(), shaper.isOn);
        item.setForeground(0, palette().text());
        item.setForeground(1, palette().placeholderText());
    }
    for (std::size_t i = 0; i < plant.edits.size(); ++i) {
        const HandEdit& edit = plant.edits[i];
        const QString kind =
            kindOf(editSchema(), edit,
                   edit.tool == HandTool::Scar ? "scar" : (edit.tool == HandTool::Paint ? "paint" : "tool"));
        QTreeWidgetItem& item = *m_list->topLevelItem(row++);
        fillRow(item, iconOf(edit), isLost(i) ? tr("%1 (branch gone)").arg(kind) : kind,
                QString::fromStdString(edit.branch), edit.isOn);
        item.setForeground(0, isLost(i) ? QBrush(lostTextColor) : palette().text());
        item.setForeground(1, palette().placeholderText());
    }
    int widest = 0;
    for (row = 0; row < count; ++row) {
        widest = std::max(widest, fontMetrics().horizontalAdvance(m_list->topLevelItem(row)->text(0)));
    }
    m_list->setColumnWidth(0, widest + 60); // With the tick and the icon.
    quiet.unblock();
    refreshSelection();
}

void EditsPanel::refreshSelection() {
    const PlantSpec& plant = m_document.plant();
    const std::optional<std::size_t> edit = m_selection.edit();
    const std::optional<std::size_t> shaper = m_selection.shaper();
    const QSignalBlocker quiet(m_list);
    m_list->setCurrentItem(edit || shaper
                               ? m_list->topLevelItem(static_cast<int>(shaper ? *shaper : plant.shapers.size() + *edit))
                               : nullptr);
    m_remove->setEnabled(edit || shaper);
    m_settings->showEntries(
        shaper ? entriesOf(shaperSchema(), plant.shapers[*shaper], "shapers." + std::to_string(*shaper) + ".")
        : edit ? entriesOf(editSchema(), plant.edits[*edit], "edits." + std::to_string(*edit) + ".")
               : std::vector<ParameterPanel::Entry>());
    const bool isEmpty = m_list->topLevelItemCount() == 0;
    m_list->setVisible(!isEmpty);
    m_note->setVisible(isEmpty || (edit && isLost(*edit)));
    m_note->setText(isEmpty ? tr("Prune, bend or draw branches with the tools beside the view, or add a shaper. Each "
                                 "change is listed here, and follows the sliders.")
                            : tr("The plant no longer has this branch, so the edit does nothing. It acts again if the "
                                 "branch returns."));
}

void EditsPanel::select(int row) {
    const std::size_t shapers = m_document.plant().shapers.size();
    if (const auto number = static_cast<std::size_t>(row); number < shapers) {
        m_selection.selectShaper(number);
    } else {
        m_selection.selectEdit(number - shapers);
    }
}

void EditsPanel::switchItem(int row, bool isOn) {
    static_cast<void>(m_document.edit(isOn ? tr("Switch On") : tr("Switch Off"), [&](PlantSpec& plant) {
        const auto number = static_cast<std::size_t>(row);
        (number < plant.shapers.size() ? plant.shapers[number].isOn : plant.edits[number - plant.shapers.size()].isOn) =
            isOn;
        return Status();
    }));
}

bool EditsPanel::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::KeyPress || !static_cast<QKeyEvent*>(event)->matches(QKeySequence::Delete)) {
        return false;
    }
    m_remove->trigger();
    return true;
}

} // namespace coppice
