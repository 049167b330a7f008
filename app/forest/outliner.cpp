#include "app/forest/outliner.h"

#include "app/forest/forest_document.h"
#include "app/forest/forest_editing.h"
#include "app/forest/ground_swatch.h"
#include "app/forest/overlays.h"
#include "app/inspector/plant_chooser.h"
#include "app/shell/rename_delegate.h"
#include "app/theme.h"

#include <QHeaderView>

namespace coppice {
namespace {

using Kind = ForestItem::Kind;

struct RowWidget final : QTreeWidgetItem {
    explicit RowWidget(ForestItem shown) : item(shown) {}
    ForestItem item;
};

ForestItem itemOf(const QTreeWidgetItem* row) {
    return row == nullptr ? ForestItem() : static_cast<const RowWidget*>(row)->item;
}

bool hasName(ForestItem item) {
    return item.kind == Kind::Forest ||
           (item.isMember() && item.kind != Kind::Variation && item.kind != Kind::Correction);
}

bool canHide(ForestItem item) {
    return item.isMember() && (item.kind == Kind::Layer || item.kind == Kind::Biome);
}

QString pictureOf(const ForestSpec& forest, ForestItem item) {
    if (item.kind == Kind::Variation || (item.kind == Kind::Prop && item.isMember())) {
        return ':' + QString::fromStdString(plantOf(forest, item));
    }
    if (item.kind == Kind::Area && item.isMember() && forest.areas[item.index].kind != AreaKind::Clearing) {
        return forest.areas[item.index].kind == AreaKind::Lake ? "lake-tool" : "region-tool";
    }
    if (item.kind == Kind::Correction && item.isMember()) {
        return forest.corrections[item.index].isRemoved ? "remove" : "pin-plant";
    }
    if (item.kind == Kind::Layer && item.isMember() && forest.layers[item.index].variations.empty()) {
        return "ground-tool";
    }
    constexpr std::array names{"forest-workspace", "terrain",       "ground-tool", "layer",      "",
                               "road-tool",        "clearing-tool", "marker-tool", "river-tool", "biome",
                               "correct-tool"};
    return names[static_cast<std::size_t>(item.kind)];
}

} // namespace

QString titleOf(const ForestSpec& forest, ForestItem item) {
    const auto nameIn = [&](const auto& list, const QString& heading) {
        return item.isMember() ? QString::fromStdString(list[item.index].name) : heading;
    };
    switch (item.kind) {
    case Kind::Forest:
        return forest.name.empty() ? Outliner::tr("Forest") : QString::fromStdString(forest.name);
    case Kind::Terrain:
        return Outliner::tr("Terrain");
    case Kind::Ground:
        return nameIn(forest.grounds, Outliner::tr("Grounds"));
    case Kind::Layer:
        return nameIn(forest.layers, Outliner::tr("Layers"));
    case Kind::Road:
        return nameIn(forest.roads, Outliner::tr("Roads"));
    case Kind::Area:
        return nameIn(forest.areas, Outliner::tr("Areas"));
    case Kind::River:
        return nameIn(forest.rivers, Outliner::tr("Rivers"));
    case Kind::Biome:
        return nameIn(forest.biomes, Outliner::tr("Biomes"));
    case Kind::Correction:
        if (!item.isMember()) {
            return Outliner::tr("Corrected plants");
        }
        return Outliner::tr("%2, %3 in %1")
            .arg(QString::fromStdString(forest.corrections[item.index].layer),
                 QString::number(roundToInt(forest.corrections[item.index].place().x)),
                 QString::number(roundToInt(forest.corrections[item.index].place().y)));
    case Kind::Prop:
        if (!item.isMember()) {
            return Outliner::tr("Props");
        }
        if (const std::string& name = forest.props[item.index].className; !name.empty()) {
            return QString::fromStdString(name);
        }
        [[fallthrough]];
    default:
        return plantOf(forest, item).empty() ? Outliner::tr("Marker") : plantTitle(plantOf(forest, item));
    }
}

Outliner::Outliner(ForestDocument& document) : m_document(document), m_folded{tr("Grounds")} {
    setAccessibleName(tr("Outliner"));
    setColumnCount(4);
    setHeaderHidden(true);
    setUniformRowHeights(true);
    setExpandsOnDoubleClick(false);
    setIndentation(13);
    setIconSize({18, 18});
    setFrameShape(QFrame::NoFrame);
    setEditTriggers(QAbstractItemView::NoEditTriggers);
    setItemDelegateForColumn(NameColumn, new RenameDelegate(this));
    header()->setStretchLastSection(false);
    header()->setMinimumSectionSize(22);
    header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    header()->setSectionResizeMode(NameColumn, QHeaderView::Stretch);

    connect(&document, &Document::changed, this, &Outliner::refresh);
    connect(&document, &ForestDocument::hiddenChanged, this, &Outliner::refresh);
    connect(&document, &ForestDocument::selected, this, &Outliner::showSelection);
    connect(this, &QTreeWidget::currentItemChanged, this,
            [this](const QTreeWidgetItem* row) { m_document.select(itemOf(row)); });
    connect(this, &QTreeWidget::itemClicked, this, [this](const QTreeWidgetItem* row, int column) {
        m_document.select(itemOf(row));
        if (column >= EyeColumn && !row->icon(column).isNull()) {
            column == EyeColumn ? emit eyeClicked() : emit switchClicked();
        }
    });
    connect(this, &QTreeWidget::itemDoubleClicked, this, [this](QTreeWidgetItem* row, int column) {
        if (itemOf(row).isOnMap()) {
            emit framingWanted();
        } else if (column == NameColumn) {
            canRenameSelection() ? renameSelection() : row->setExpanded(!row->isExpanded());
        }
    });
    connect(this, &QTreeWidget::itemChanged, this, [this](const QTreeWidgetItem* row) {
        // Later, since renaming may rebuild the list, and the row is still being edited.
        QMetaObject::invokeMethod(
            this, [this, item = itemOf(row), name = row->text(NameColumn).trimmed()] { rename(item, name); },
            Qt::QueuedConnection);
    });
    connect(this, &QTreeWidget::itemCollapsed, this,
            [this](const QTreeWidgetItem* row) { m_folded.insert(row->text(NameColumn)); });
    connect(this, &QTreeWidget::itemExpanded, this,
            [this](const QTreeWidgetItem* row) { m_folded.remove(row->text(NameColumn)); });
    refresh();
}

QTreeWidgetItem* Outliner::rowOf(ForestItem item) const {
    const auto found = m_widgets.find(item.whole());
    return found == m_widgets.end() ? nullptr : found->second;
}

bool Outliner::canRenameSelection() const {
    return hasName(m_document.selection());
}

void Outliner::renameSelection() {
    editItem(rowOf(m_document.selection()), NameColumn);
}

void Outliner::rename(ForestItem item, const QString& name) {
    const auto row = std::ranges::find(m_rows, item, &Row::item);
    if (row != m_rows.end() && row->title != name) {
        showRow(*row); // In case the name is refused.
        m_document.editItems(tr("Rename"),
                             [&](ForestSpec& forest) { return renameItem(forest, item, name.toStdString()); });
    }
}

std::vector<Outliner::Row> Outliner::listRows() const {
    const ForestSpec& forest = m_document.forest();
    std::vector<Row> rows;
    const auto add = [&](ForestItem item, bool isEnabled) {
        const QString title = titleOf(forest, item);
        rows.push_back({item, title, pictureOf(forest, item), isEnabled,
                        canHide(item) && m_document.hidden().contains(title.toStdString())});
    };
    for (const Kind kind : {Kind::Forest, Kind::Terrain, Kind::Ground, Kind::Layer, Kind::Biome, Kind::Road,
                            Kind::River, Kind::Area, Kind::Prop, Kind::Correction}) {
        add({kind}, true);
        for (int i = 0; i < siblingCount(forest, {kind}); ++i) {
            add({kind, i},
                kind == Kind::Biome ? forest.biomes[i].isEnabled : kind != Kind::Layer || forest.layers[i].isEnabled);
            for (int part = 0; kind == Kind::Layer && part < std::ssize(forest.layers[i].variations); ++part) {
                add({Kind::Variation, i, part}, forest.layers[i].isEnabled);
            }
        }
    }
    return rows;
}

void Outliner::refresh() {
    std::vector<Row> rows = listRows();
    if (!std::ranges::equal(rows, m_rows, {}, &Row::item, &Row::item)) {
        rebuild(rows);
    } else {
        for (std::size_t i = 0; i < rows.size(); ++i) {
            if (rows[i] != m_rows[i]) {
                showRow(rows[i]);
            }
        }
    }
    m_rows = std::move(rows);
    if (currentItem() != rowOf(m_document.selection())) {
        showSelection();
    }
}

void Outliner::rebuild(const std::vector<Row>& rows) {
    const QSignalBlocker quiet(this);
    clear();
    m_widgets.clear();
    QList<QTreeWidgetItem*> headings;
    for (const Row& row : rows) {
        const ForestItem item = row.item;
        auto* widget = new RowWidget(item);
        if (hasName(item)) {
            widget->setFlags(widget->flags() | Qt::ItemIsEditable);
        }
        widget->setTextAlignment(CountColumn, Qt::AlignRight | Qt::AlignVCenter);
        widget->setForeground(CountColumn, palette().placeholderText());
        if (item.isMember()) {
            rowOf(item.kind == Kind::Variation ? ForestItem{Kind::Layer, item.index} : ForestItem{item.kind})
                ->addChild(widget);
        } else {
            headings << widget;
        }
        m_widgets.emplace(item, widget);
        showRow(row);
    }
    addTopLevelItems(headings);
    for (const auto& [item, widget] : m_widgets) {
        if (!item.isMember() || item.kind == Kind::Layer) {
            widget->setExpanded(!m_folded.contains(widget->text(NameColumn)));
        }
        if (!item.isMember() && item.kind != Kind::Layer && widget->childCount() > 0) {
            widget->setText(CountColumn, locale().toString(widget->childCount()));
        }
    }
    showCounts();
    showSwatches();
}

void Outliner::showRow(const Row& row) {
    const QSignalBlocker quiet(this);
    QTreeWidgetItem* widget = rowOf(row.item);
    widget->setText(NameColumn, row.title);
    widget->setForeground(NameColumn, row.isEnabled ? palette().text() : palette().placeholderText());
    if (!m_icons.contains(row.picture)) {
        m_icons[row.picture] =
            row.picture.startsWith(':') ? plantIcon(row.picture.mid(1).toStdString()) : icon(qPrintable(row.picture));
    }
    if (row.item.kind != Kind::Ground || widget->icon(NameColumn).isNull()) {
        widget->setIcon(NameColumn, m_icons[row.picture]);
    }
    if (canHide(row.item)) {
        widget->setIcon(EyeColumn, icon(row.isHidden ? "hidden" : "eye"));
        widget->setToolTip(EyeColumn, tr("Hide its plants from the view, or show them"));
        widget->setIcon(SwitchColumn, icon(row.isEnabled ? "power" : "power-off"));
        widget->setToolTip(SwitchColumn, tr("Switch this layer on or off"));
    }
}

void Outliner::showForest(const std::shared_ptr<const ForestAsset>& forest) {
    const std::shared_ptr<const ForestAsset> old = std::exchange(m_forest, forest);
    const QSignalBlocker quiet(this);
    if (!old || !forest || old->placements != forest->placements) {
        showCounts();
    }
    if (!old || !forest || old->grounds != forest->grounds) {
        showSwatches();
    }
}

void Outliner::showCounts() {
    const auto show = [this](ForestItem item, std::size_t count) {
        if (QTreeWidgetItem* row = rowOf(item)) {
            row->setText(CountColumn, locale().toString(static_cast<qulonglong>(count)));
        }
    };
    std::map<std::string, std::size_t> inBiomes;
    for (int layer = 0; m_forest && layer < std::ssize(m_forest->spec.layers); ++layer) {
        const ForestLayer& own = m_forest->spec.layers[layer];
        if (!own.biome.empty()) {
            inBiomes[own.biome] += m_forest->placements->count(layer);
            continue;
        }
        std::vector<std::size_t> counts(own.variations.size());
        for (const Sector& sector : m_forest->placements->sectors) {
            for (const PlacedPlant& plant : sector.layers[layer]) {
                ++counts[plant.variation];
            }
        }
        show({Kind::Layer, layer}, m_forest->placements->count(layer));
        for (int part = 0; part < std::ssize(counts); ++part) {
            show({Kind::Variation, layer, part}, counts[part]);
        }
    }
    for (int biome = 0; m_forest && biome < std::ssize(m_forest->spec.biomes); ++biome) {
        show({Kind::Biome, biome}, inBiomes[m_forest->spec.biomes[biome].name]);
    }
    showOrphans();
}

void Outliner::showOrphans() {
    for (int i = 0; m_forest && i < std::ssize(m_forest->spec.corrections); ++i) {
        if (QTreeWidgetItem* row = rowOf({Kind::Correction, i})) {
            const bool isGone = std::ranges::binary_search(m_forest->placements->orphans, static_cast<std::size_t>(i));
            row->setText(CountColumn, isGone ? tr("gone") : QString());
            row->setToolTip(CountColumn, isGone ? tr("The rules no longer grow this plant") : QString());
            row->setForeground(CountColumn, goneColor);
        }
    }
}

void Outliner::showSwatches() {
    for (int i = 0; m_forest && m_forest->spec.cover.stack.empty() && i < std::ssize(*m_forest->grounds); ++i) {
        if (QTreeWidgetItem* row = rowOf({Kind::Ground, i})) {
            row->setIcon(NameColumn, groundSwatch((*m_forest->grounds)[i]));
        }
    }
}

void Outliner::showSelection() {
    const QSignalBlocker quiet(this);
    setCurrentItem(rowOf(m_document.selection()));
    scrollToItem(currentItem());
}

} // namespace coppice
