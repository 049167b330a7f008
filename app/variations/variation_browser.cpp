#include "app/variations/variation_browser.h"

#include "app/documents/live_plant.h"
#include "app/documents/plant_document.h"
#include "app/labels.h"
#include "app/theme.h"
#include "app/variations/lock_list.h"
#include "app/variations/thumbnail_maker.h"
#include "core/formats/images/png.h"
#include "core/plant/edit/mutation.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QSlider>
#include <QTabBar>

namespace coppice {
namespace {

constexpr int cells = 12;
constexpr int cellSide = 164;
enum Kind : int { Seeds, Mutations };

/// `variation` in the weather, and with the export settings, that `plant` has now.
PlantSpec inPlaceOf(const PlantSpec& plant, PlantSpec variation) {
    variation.environment = plant.environment;
    variation.exporting = plant.exporting;
    return variation;
}

QIcon untinted(const QPixmap& picture) {
    QIcon both(picture);
    both.addPixmap(picture, QIcon::Selected);
    return both;
}

} // namespace

VariationBrowser::VariationBrowser(PlantDocument& document, const LivePlant& plant, QWidget* parent)
    : QDialog(parent), m_document(document), m_plant(plant), m_kinds(new QTabBar),
      m_amount(new QSlider(Qt::Horizontal)), m_grid(new QListWidget), m_locks(new LockList(document)),
      m_status(new QLabel), m_maker(std::make_shared<ThumbnailMaker>()) {
    setWindowTitle(tr("Variations"));
    m_kinds->setObjectName("variationKinds");
    m_kinds->setDrawBase(false);
    m_kinds->addTab(tr("Other &Seeds"));
    m_kinds->addTab(tr("M&utations"));
    m_amount->setAccessibleName(tr("Amount"));
    m_amount->setRange(5, 100);
    m_amount->setValue(roundToInt(100 * usualMutation));
    m_grid->setObjectName("variations");
    m_grid->setAccessibleName(tr("Variations"));
    m_grid->setViewMode(QListView::IconMode);
    m_grid->setMovement(QListView::Static);
    m_grid->setResizeMode(QListView::Adjust);
    m_grid->setFrameShape(QFrame::NoFrame);
    m_grid->setIconSize({cellSide, cellSide});
    m_grid->setGridSize({cellSide + 12, cellSide + 30});
    m_grid->setMinimumWidth(4 * m_grid->gridSize().width() + 24);
    m_status->setProperty("secondary", true);
    m_status->setTextFormat(Qt::PlainText);
    m_status->setWordWrap(true);

    auto* mutation = new QWidget;
    auto* settings = new QVBoxLayout(mutation);
    settings->setContentsMargins({});
    settings->addWidget(new QLabel(tr("Amount")));
    settings->addWidget(m_amount);
    settings->addWidget(m_locks);
    mutation->setFixedWidth(230);
    mutation->setEnabled(false);
    auto* body = new QHBoxLayout;
    body->addWidget(m_grid, 1);
    body->addWidget(mutation);
    auto* foot = new QHBoxLayout;
    foot->addWidget(m_status, 1);
    const auto addButton = [&](const char* name, const QString& text, const std::function<void()>& run) {
        auto* button = new QPushButton(text);
        button->setObjectName(name);
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this, run);
        foot->addWidget(button);
    };
    addButton("moreVariations", tr("&More"), [this] {
        ++m_page;
        fill();
    });
    addButton("keepVariation", tr("Save as &Preset…"), [this] { emit presetWanted(); });
    addButton("closeVariations", tr("Close"), [this] { close(); });
    auto* column = new QVBoxLayout(this);
    column->addWidget(m_kinds, 0, Qt::AlignLeft);
    column->addLayout(body);
    column->addLayout(foot);
    resize(0, 3 * m_grid->gridSize().height() + 104);

    m_pause.setSingleShot(true);
    m_pause.setInterval(300);
    connect(&m_pause, &QTimer::timeout, this, &VariationBrowser::fill);
    connect(m_amount, &QSlider::valueChanged, &m_pause, qOverload<>(&QTimer::start));
    connect(m_kinds, &QTabBar::currentChanged, this, [this, mutation](int kind) {
        mutation->setEnabled(kind == Mutations);
        fill();
    });
    connect(&document, &Document::changed, this, &VariationBrowser::followDocument);
    const auto adoptItem = [this](const QListWidgetItem* item) { adopt(m_grid->row(item)); };
    connect(m_grid, &QListWidget::itemClicked, this, adoptItem);
    connect(m_grid, &QListWidget::itemActivated, this, adoptItem);
}

VariationBrowser::~VariationBrowser() {
    m_cancel.cancel();
}

void VariationBrowser::showEvent(QShowEvent* event) {
    QDialog::showEvent(event);
    fill();
}

void VariationBrowser::hideEvent(QHideEvent* event) {
    QDialog::hideEvent(event);
    stop();
}

void VariationBrowser::stop() {
    std::exchange(m_cancel, {}).cancel();
    m_pause.stop();
    m_waiting = 0;
}

void VariationBrowser::followDocument() {
    if (!isVisible()) {
        return;
    }
    // The grid stays while the artist tries its cells, or undoes that.
    const PlantSpec& plant = m_document.plant();
    const auto same =
        std::ranges::find_if(m_variations, [&](const PlantSpec& each) { return inPlaceOf(plant, each) == plant; });
    m_grid->setCurrentRow(same == m_variations.end() ? -1 : static_cast<int>(same - m_variations.begin()));
    if (same == m_variations.end()) {
        m_pause.start();
    }
}

void VariationBrowser::fill() {
    stop();
    m_locks->refresh();
    m_grid->clear();
    const PlantSpec& plant = m_document.plant();
    m_variations = {plant};
    QPixmap blank(cellSide, cellSide);
    blank.fill(palette().base().color());
    m_grid->addItem(new QListWidgetItem(untinted(blank), tr("As it was")));
    for (int number = m_page * (cells - 1) + 1; std::ssize(m_variations) < cells; ++number) {
        const bool isSeed = m_kinds->currentIndex() == Seeds;
        PlantSpec& variation = m_variations.emplace_back(
            isSeed ? plant : mutated(plant, number, static_cast<float>(m_amount->value()) / 100));
        variation.seed =
            isSeed ? static_cast<int>((std::int64_t{plant.seed} + number) % (std::int64_t{1} << 31U)) : plant.seed;
        m_grid->addItem(new QListWidgetItem(untinted(blank), isSeed ? tr("Seed %1").arg(variation.seed)
                                                                    : tr("Mutation %1").arg(number)));
    }
    m_grid->setCurrentRow(0);
    m_waiting = cells;
    m_status->setText(tr("Growing…"));

    // One frame for all, so that their sizes can be compared.
    Bounds frame = m_plant.asset().mesh && !m_plant.isBusy() ? m_plant.asset().mesh->bounds() : Bounds();
    frame = frame.isEmpty() ? frame : Bounds{frame.low * 1.08F, frame.high * 1.08F};
    m_thread.post([this, variations = m_variations, frame, maker = m_maker, cancel = m_cancel] {
        for (int cell = 0; cell < cells && !cancel.isCancelled(); ++cell) {
            const Result<Image> image = maker->pictureOf(variations[cell], frame, cancel);
            QMetaObject::invokeMethod(this,
                                      [this, cell, cancel, picture = image ? borrowedQImage(*image).copy() : QImage(),
                                       failure = image ? QString() : messageOf(image.error())] {
                                          if (!cancel.isCancelled()) {
                                              receive(cell, picture, failure);
                                          }
                                      });
        }
    });
}

void VariationBrowser::receive(int cell, const QImage& picture, const QString& failure) {
    if (!picture.isNull()) {
        m_grid->item(cell)->setIcon(untinted(QPixmap::fromImage(picture)));
    }
    m_grid->item(cell)->setToolTip(failure.toHtmlEscaped());
    if (--m_waiting == 0) {
        m_status->setText(failure.isEmpty() ? tr("Click one to adopt it. Undo brings the old plant back.") : failure);
    }
}

void VariationBrowser::adopt(int cell) {
    if (m_pause.isActive()) {
        return; // The grid is of an older plant, and would undo what has changed since.
    }
    static_cast<void>(m_document.edit(tr("Adopt a Variation"), [&](PlantSpec& plant) {
        plant = inPlaceOf(plant, m_variations[cell]);
        return Status();
    }));
}

} // namespace coppice
