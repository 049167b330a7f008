#include "app/window/preset_browser.h"

#include "core/io/plant_files.h"

#include <QKeyEvent>

namespace coppice {
namespace {

constexpr int pathRole = Qt::UserRole;

} // namespace

PresetBrowser::PresetBrowser(const std::vector<Preset>& presets, const QString& toolTip) {
    setAccessibleName(tr("Presets"));
    setViewMode(QListView::IconMode);
    setMovement(QListView::Static);
    setResizeMode(QListView::Adjust);
    setFrameShape(QFrame::NoFrame);
    setIconSize({100, 100});
    setSpacing(4);
    setUniformItemSizes(true);
    for (const Preset& preset : presets) {
        auto* item = new QListWidgetItem(QIcon(preset.thumbnailPath), preset.title(), this);
        item->setData(pathRole, preset.path);
        item->setToolTip(toolTip);
    }
    connect(this, &QListWidget::itemClicked, this,
            [this](const QListWidgetItem* item) { emit presetChosen(item->data(pathRole).toString()); });
}

void PresetBrowser::markCurrent(const QString& path) {
    clearSelection();
    for (int row = 0; row < count(); ++row) {
        if (item(row)->data(pathRole) == path) {
            setCurrentRow(row);
        }
    }
}

void PresetBrowser::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (currentItem() != nullptr && (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space)) {
        emit itemClicked(currentItem());
    } else {
        QListWidget::keyPressEvent(event);
    }
}

} // namespace coppice
