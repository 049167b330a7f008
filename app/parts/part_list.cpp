#include "app/parts/part_list.h"

#include "app/documents/plant_document.h"
#include "app/materials/material_list_view.h"
#include "app/shell/rename_delegate.h"
#include "app/theme.h"
#include "core/build/plant_asset.h"
#include "core/plant/spec/material_mix.h"
#include "core/plant/spec/part_tree.h"
#include "render/scene/guides.h"

#include <QDropEvent>
#include <QHeaderView>
#include <QMimeData>
#include <QPainter>
#include <QStyledItemDelegate>

namespace coppice {
namespace {

constexpr int nameRole = Qt::UserRole;

QIcon colorDot(Color color) {
    QPixmap dot(64, 64);
    dot.fill(Qt::transparent);
    QPainter painter(&dot);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(color.red, color.green, color.blue));
    painter.drawEllipse(14, 14, 36, 36);
    painter.end();
    return dot;
}

class ReadOnlyDelegate final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;
    QWidget* createEditor(QWidget* /*parent*/, const QStyleOptionViewItem& /*option*/,
                          const QModelIndex& /*index*/) const override {
        return nullptr;
    }
};

} // namespace

PartList::PartList(const PlantDocument& document)
    : m_document(document), m_marks{icon("unlocked"), icon("lock"), icon("hidden"), icon("eye")} {
    setAccessibleName(tr("Parts"));
    setColumnCount(4);
    setHeaderHidden(true);
    setRootIsDecorated(false);
    setExpandsOnDoubleClick(false);
    setIndentation(13);
    setAcceptDrops(true);
    setDragEnabled(true);
    setFrameShape(QFrame::NoFrame);
    setEditTriggers(QAbstractItemView::DoubleClicked);
    header()->setStretchLastSection(false);
    header()->setMinimumSectionSize(22);
    header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    header()->setSectionResizeMode(NameColumn, QHeaderView::Stretch);
    setItemDelegateForColumn(NameColumn, new RenameDelegate(this));
    for (const int column : {CountColumn, LockColumn, EyeColumn}) {
        setItemDelegateForColumn(column, new ReadOnlyDelegate(this));
    }

    connect(&document, &PlantDocument::changed, this, &PartList::refresh);
    connect(this, &QTreeWidget::currentItemChanged, this, [this] { emit partSelected(currentPart(), true); });
    connect(this, &QTreeWidget::itemClicked, this, [this](QTreeWidgetItem*, int column) {
        if (column == LockColumn) {
            emit lockClicked();
        } else if (column == EyeColumn) {
            emit eyeClicked();
        } else {
            emit partSelected(currentPart(), true);
        }
    });
    connect(this, &QTreeWidget::itemChanged, this, [this](const QTreeWidgetItem* item) {
        // Later, since renaming rebuilds the list, and the item is still being edited.
        QMetaObject::invokeMethod(
            this,
            [this, name = item->data(NameColumn, nameRole).toString(), typed = item->text(NameColumn).trimmed()] {
                emit renameRequested(name, typed);
                refresh();
            },
            Qt::QueuedConnection);
    });
}

QString PartList::currentPart() const {
    return currentItem() == nullptr ? QString() : currentItem()->data(NameColumn, nameRole).toString();
}

QTreeWidgetItem* PartList::itemOf(const QString& name) const {
    return m_items.value(name, topLevelItem(0));
}

void PartList::selectPart(const QString& name) {
    setCurrentItem(itemOf(name));
}

QString PartList::wearerAt(const QDropEvent& event) const {
    const PlantSpec& plant = m_document.plant();
    const QTreeWidgetItem* const item = itemAt(event.position().toPoint());
    const QString name = item == nullptr ? QString() : item->data(NameColumn, nameRole).toString();
    const Part* const part = findPart(plant, name.toStdString());
    const std::optional<MaterialId> material =
        findMaterial(plant, event.mimeData()->data(MaterialListView::dragType).toStdString());
    return part != nullptr && material && part->skin != Skin::None && canWear(part->skin, material->kind) ? name
                                                                                                          : QString();
}

QMimeData* PartList::mimeData(const QList<QTreeWidgetItem*>& items) const {
    auto* drag = new QMimeData;
    drag->setData(dragType,
                  items.isEmpty() ? QByteArray() : items.front()->data(NameColumn, nameRole).toString().toUtf8());
    return drag;
}

std::optional<QString> PartList::bearerAt(const QDropEvent& event) const {
    const QTreeWidgetItem* const item = itemAt(event.position().toPoint());
    const QString name = item == nullptr ? QString() : item->data(NameColumn, nameRole).toString();
    const std::string dragged = event.mimeData()->data(dragType).toStdString();
    PlantSpec trial;
    trial.parts = m_document.plant().parts;
    return item != nullptr && findPart(trial, dragged) != nullptr && reparentPart(trial, dragged, name.toStdString())
               ? std::optional(name)
               : std::nullopt;
}

void PartList::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(event->mimeData()->hasFormat(MaterialListView::dragType) ||
                       event->mimeData()->hasFormat(dragType));
}

void PartList::dragMoveEvent(QDragMoveEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->setAccepted(!wearerAt(*event).isEmpty() || bearerAt(*event));
}

void PartList::dropEvent(QDropEvent* event) {
    if (const std::optional<QString> bearer = bearerAt(*event)) {
        event->setDropAction(Qt::CopyAction); // After a move, Qt would take the row out itself.
        event->accept();
        emit partDropped(QString::fromUtf8(event->mimeData()->data(dragType)), *bearer);
    } else if (const QString part = wearerAt(*event); !part.isEmpty()) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
        emit materialDropped(part, QString::fromUtf8(event->mimeData()->data(MaterialListView::dragType)),
                             event->modifiers().testFlag(Qt::ShiftModifier));
        selectPart(part);
        emit partSelected(part, true);
    }
}

void PartList::rebuild() {
    const QString selected = currentPart();
    clear();
    m_items = {{QString(), new QTreeWidgetItem(this)}};
    for (const Part& part : m_document.plant().parts) {
        const QString name = QString::fromStdString(part.name);
        auto* item = new QTreeWidgetItem(itemOf(QString::fromStdString(part.parent)));
        item->setData(NameColumn, nameRole, name);
        item->setIcon(NameColumn, colorDot(partColor(static_cast<std::size_t>(m_items.size()) - 1)));
        item->setTextAlignment(CountColumn, Qt::AlignRight | Qt::AlignVCenter);
        item->setForeground(CountColumn, palette().placeholderText());
        item->setToolTip(LockColumn, tr("Lock this part's seed"));
        item->setToolTip(EyeColumn, tr("Show or hide this part"));
        m_items.insert(name, item);
    }
    for (QTreeWidgetItem* item : std::as_const(m_items)) {
        item->setFlags(item->flags() | Qt::ItemIsEditable);
    }
    topLevelItem(0)->setIcon(NameColumn, icon("coppice"));
    expandAll();
    selectPart(selected);
}

void PartList::refresh() {
    const PlantSpec& plant = m_document.plant();
    const QString selected = currentPart();
    QSignalBlocker quiet(this);
    QStringList structure{QString()};
    for (const Part& part : plant.parts) {
        structure << QString::fromStdString(part.name) << QString::fromStdString(part.parent);
    }
    if (structure != m_structure) {
        m_structure = structure;
        rebuild();
    }
    topLevelItem(0)->setText(NameColumn, plant.name.empty() ? tr("Plant") : QString::fromStdString(plant.name));
    for (const Part& part : plant.parts) {
        const QString name = QString::fromStdString(part.name);
        QTreeWidgetItem* item = itemOf(name);
        item->setText(NameColumn, name);
        item->setForeground(NameColumn, isShown(plant, part) ? palette().text() : palette().placeholderText());
        item->setIcon(LockColumn, m_marks[part.seedLocked ? 1 : 0]);
        item->setIcon(EyeColumn, m_marks[part.visible ? 3 : 2]);
    }
    quiet.unblock();
    if (currentPart() != selected) {
        emit partSelected(currentPart(), false);
    }
}

void PartList::showCounts(const PlantAsset& asset) {
    std::vector<int> counts(asset.spec.parts.size());
    for (const Branch& branch : asset.mesh->skeleton.branches) {
        counts[branch.part] += branch.length > 0 ? 1 : 0;
    }
    for (const Card& card : asset.mesh->skeleton.cards) {
        ++counts[card.part];
    }
    const QSignalBlocker quiet(this);
    for (std::size_t i = 0; i < counts.size(); ++i) {
        if (QTreeWidgetItem* item = m_items.value(QString::fromStdString(asset.spec.parts[i].name))) {
            item->setText(CountColumn, locale().toString(counts[i]));
        }
    }
}

} // namespace coppice
