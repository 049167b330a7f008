#include "app/materials/material_list_view.h"

#include "app/documents/plant_document.h"
#include "app/labels.h"
#include "app/shell/rename_delegate.h"
#include "core/build/plant_asset.h"
#include "core/formats/images/png.h"
#include "core/plant/mesh/bark_mix.h"

#include <QMimeData>
#include <QPainter>

namespace coppice {
namespace {

constexpr int swatchSide = 32;

/// Of the top left quarter, which in a foliage's atlas is one twig.
QIcon swatchOf(const Image& image) {
    QPixmap swatch(2 * swatchSide, 2 * swatchSide);
    swatch.fill(QColor(0xb4bec6));
    const QImage quarter = borrowedQImage(image).copy(0, 0, (image.width() + 1) / 2, (image.height() + 1) / 2);
    QPainter(&swatch).drawImage(0, 0, quarter.scaled(swatch.size(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    return swatch;
}

} // namespace

MaterialListView::MaterialListView(PlantDocument& document) : m_document(document) {
    setObjectName("materials");
    setAccessibleName(tr("Materials"));
    setFrameShape(QFrame::NoFrame);
    setIconSize({swatchSide, swatchSide});
    setEditTriggers(QAbstractItemView::DoubleClicked);
    setItemDelegate(new RenameDelegate(this));
    setDragDropMode(QAbstractItemView::DragOnly);

    connect(&document, &PlantDocument::changed, this, &MaterialListView::refresh);
    connect(&document, &PlantDocument::materialChosen, this, &MaterialListView::select);
    connect(this, &QListWidget::currentRowChanged, this, [this] { m_document.choose(current()); });
    const auto pick = [this] {
        m_document.choose(current());
        emit picked(current());
    };
    connect(this, &QListWidget::itemClicked, this, pick);
    connect(this, &QListWidget::itemActivated, this, pick);
    connect(this, &QListWidget::itemChanged, this, [this](const QListWidgetItem* item) {
        // Later, since the item is still being edited.
        QMetaObject::invokeMethod(
            this,
            [this, material = m_materials[row(item)], typed = item->text().trimmed()] {
                emit renameRequested(material, typed);
                refresh();
            },
            Qt::QueuedConnection);
    });
    refresh();
}

MaterialId MaterialListView::current() const {
    return m_materials[std::max(currentRow(), 0)];
}

void MaterialListView::select(MaterialId material) {
    const QSignalBlocker quiet(this);
    setCurrentRow(static_cast<int>(std::ranges::find(m_materials, material) - m_materials.begin()));
}

void MaterialListView::refresh() {
    const PlantSpec& plant = m_document.plant();
    const QSignalBlocker quiet(this);
    if (const std::vector<MaterialId> materials = materialsOf(plant); materials != m_materials) {
        const bool wasFoliage = !m_materials.empty() && current().kind == MaterialKind::Foliage;
        m_materials = materials;
        clear();
        for (const MaterialId material : materials) {
            auto* item = new QListWidgetItem(this);
            item->setFlags(item->flags().setFlag(Qt::ItemIsEditable, !material.isDefault()));
            item->setSizeHint({0, swatchSide + 4});
            item->setToolTip(tr("%1. Drop it on a part to have that wear it, or with Shift to mix it in.")
                                 .arg(translated(materialKinds()[static_cast<std::size_t>(material.kind)].label)));
        }
        select(wasFoliage ? MaterialId{MaterialKind::Foliage, m_document.chosenFoliage()} : m_document.chosenBark());
    }
    for (int row = 0; row < count(); ++row) {
        item(row)->setText(QString::fromStdString(nameOf(plant, m_materials[row])));
    }
}

void MaterialListView::showSwatches(const PlantAsset& asset) {
    const PlantMaterials& images = asset.materials;
    if (images != m_swatchesOf) {
        m_swatchesOf = images;
        m_swatches.clear();
        for (const BarkAsset& bark : images.barks) {
            m_swatches.push_back(swatchOf(bark.material.maps->color));
        }
        for (const FoliageAsset& foliage : images.foliages) {
            m_swatches.push_back(swatchOf(foliage.twigs->maps.color));
        }
    }
    const QSignalBlocker quiet(this);
    for (int row = 0; row < count(); ++row) { // The asset may be of a plant from before the last edit.
        if (const std::optional<MaterialId> material = findMaterial(asset.spec, item(row)->text().toStdString())) {
            item(row)->setIcon(
                m_swatches[material->kind == MaterialKind::Foliage ? images.barks.size() + material->index
                                                                   : barkNumberOf(asset.spec, *material)]);
        }
    }
}

QMimeData* MaterialListView::mimeData(const QList<QListWidgetItem*>& items) const {
    auto* drag = new QMimeData;
    drag->setData(dragType, items.isEmpty() ? QByteArray() : items.front()->text().toUtf8());
    return drag;
}

} // namespace coppice
