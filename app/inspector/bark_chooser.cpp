#include "app/inspector/bark_chooser.h"

#include "app/documents/plant_document.h"
#include "app/language.h"
#include "core/formats/images/png.h"
#include "core/plant/texture/bark_texture.h"
#include "core/project/plants/plant_files.h"

#include <QListWidget>
#include <QMenu>
#include <QWidgetAction>

namespace coppice {

BarkChooser::BarkChooser(PlantDocument& document) : QPushButton(tr("Choose a Bark")), m_list(new QListWidget) {
    setObjectName("chooseBark");
    m_list->setObjectName("barks");
    m_list->setViewMode(QListView::IconMode);
    m_list->setMovement(QListView::Static);
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setIconSize({84, 84});
    m_list->setFixedSize(5 * 100 + 16, 4 * (96 + fontMetrics().height()) + 8);
    auto* popup = new QMenu(this);
    auto* holder = new QWidgetAction(popup);
    holder->setDefaultWidget(m_list);
    popup->addAction(holder);
    setMenu(popup);
    connect(popup, &QMenu::aboutToShow, this, &BarkChooser::fill);
    connect(popup, &QMenu::aboutToShow, m_list, qOverload<>(&QWidget::setFocus));
    const auto choose = [&document, popup](const QListWidgetItem* item) {
        popup->close();
        if (const Result<PlantSpec> other = loadPlantFile(item->data(Qt::UserRole).toString())) {
            document.editInGesture(tr("Choose a Bark"),
                                   [&](PlantSpec& plant) { takeBark(plant, *other, document.chosenBark().index); });
            document.finishGesture();
        }
    };
    connect(m_list, &QListWidget::itemClicked, this, choose);
    connect(m_list, &QListWidget::itemActivated, this, choose);
}

BarkChooser::~BarkChooser() {
    m_cancel.cancel();
}

void BarkChooser::fill() {
    if (m_list->count() > 0) {
        return;
    }
    std::vector<BarkSpec> barks;
    for (const Preset& preset : presets()) {
        const Result<PlantSpec> plant = loadPlantFile(preset.path);
        if (!plant || std::ranges::count(plant->parts, Skin::Wood, &Part::skin) == 0) {
            continue;
        }
        barks.emplace_back(plant->barks.front().bark).textureSize = TextureSize::Pixels256;
        auto* item = new QListWidgetItem(titleOf(preset.name), m_list);
        item->setData(Qt::UserRole, preset.path);
        item->setTextAlignment(Qt::AlignHCenter | Qt::AlignBottom);
        item->setSizeHint({100, 96 + fontMetrics().height()});
    }
    m_thread.post([this, barks] {
        for (int row = 0; row < std::ssize(barks) && !m_cancel.isCancelled(); ++row) {
            const QImage swatch = borrowedQImage(synthesiseBark(barks[row]).color).copy(0, 0, 168, 168);
            QMetaObject::invokeMethod(this,
                                      [this, row, swatch] { m_list->item(row)->setIcon(QPixmap::fromImage(swatch)); });
        }
    });
}

} // namespace coppice
