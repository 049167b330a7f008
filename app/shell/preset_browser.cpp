#include "app/shell/preset_browser.h"

#include "app/language.h"
#include "app/theme.h"
#include "core/project/plants/plant_files.h"

#include <QFileInfo>
#include <QKeyEvent>

namespace coppice {
namespace {

enum PresetRole { PathRole = Qt::UserRole, NameRole, GroupRole, ClimatesRole };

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
            [this](const QListWidgetItem* item) { emit presetChosen(item->data(PathRole).toString()); });
}

void PresetBrowser::setPresets(const std::vector<Preset>& presets) {
    clear();
    for (const Preset& preset : presets) {
        auto* item =
            new QListWidgetItem(QFileInfo::exists(preset.thumbnailPath) ? QIcon(preset.thumbnailPath) : icon("coppice"),
                                titleOf(preset.name), this);
        item->setData(PathRole, preset.path);
        item->setData(NameRole, preset.name);
        item->setData(GroupRole, preset.group);
        item->setData(ClimatesRole, preset.climates);
        item->setToolTip(m_itemTip);
    }
    markCurrent(m_currentPath);
    showOnly(m_words, m_group, m_climate);
}

void PresetBrowser::showOnly(const QStringList& words, const QString& group, const QString& climate) {
    std::tie(m_words, m_group, m_climate) = std::tuple(words, group, climate);
    for (int row = 0; row < count(); ++row) {
        const QListWidgetItem& preset = *item(row);
        const QString names = preset.text() + ' ' + preset.data(NameRole).toString();
        const bool isNamed =
            std::ranges::all_of(words, [&](const QString& word) { return names.contains(word, Qt::CaseInsensitive); });
        setRowHidden(row, !isNamed || (!group.isEmpty() && preset.data(GroupRole) != group) ||
                              (!climate.isEmpty() && !preset.data(ClimatesRole).toStringList().contains(climate)));
    }
}

QString PresetBrowser::pathAt(QPoint place) const {
    return indexAt(place).data(PathRole).toString();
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
        if (item(row)->data(PathRole) == path) {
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
