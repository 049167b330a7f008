#include "app/shell/preset_browser.h"

#include "app/language.h"
#include "app/theme.h"
#include "core/project/plants/plant_files.h"

#include <QFileInfo>
#include <QKeyEvent>

namespace coppice {
namespace {

constexpr int pathRole = Qt::UserRole;

} // namespace

PresetBrowser::PresetBrowser(const std::vector<Preset>& presets, const QString& toolTip) : m_itemTip(toolTip) {
    setAccessibleName(tr("Presets"));
    setViewMode(QListView::IconMode);
    setMovement(QListView::Static);
    setResizeMode(QListView::Adjust);
    setFrameShape(QFrame::NoFrame);
    setIconSize({100, 100});
    setSpacing(4);
    setUniformItemSizes(true);
    setPresets(presets);
    connect(this, &QListWidget::itemClicked, this,
            [this](const QListWidgetItem* item) { emit presetChosen(item->data(pathRole).toString()); });
}

void PresetBrowser::setPresets(const std::vector<Preset>& presets) {
    clear();
    for (const Preset& preset : presets) {
        auto* item =
            new QListWidgetItem(QFileInfo::exists(preset.thumbnailPath) ? QIcon(preset.thumbnailPath) : icon("coppice"),
                                titleOf(preset.name), this);
        item->setData(pathRole, preset.path);
        item->setToolTip(m_itemTip);
    }
    markCurrent(m_currentPath);
}

QString PresetBrowser::pathAt(QPoint place) const {
    return indexAt(place).data(pathRole).toString();
}

void PresetBrowser::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) { // The other asks for a menu, and must not choose.
        QListWidget::mousePressEvent(event);
    }
}

void PresetBrowser::markCurrent(const QString& path) {
    m_currentPath = path;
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
