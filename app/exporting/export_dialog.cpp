#include "app/exporting/export_dialog.h"

#include "app/documents/plant_document.h"
#include "app/exporting/live_lods.h"
#include "app/inspector/section_entries.h"

#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QTableWidget>
#include <QVBoxLayout>

namespace coppice {

ExportDialog::ExportDialog(QWidget& window, PlantDocument& document, LiveLods& lods)
    : QDialog(&window), m_document(document), m_lods(lods), m_settings(new ParameterPanel),
      m_table(new QTableWidget(4, 6)), m_note(new QLabel) {
    setWindowTitle(tr("Export"));
    m_table->setAccessibleName(tr("LODs"));
    m_table->setHorizontalHeaderLabels(
        {tr("Triangles"), tr("Draws"), tr("Textures"), tr("Overdraw"), tr("Silhouette"), tr("From")});
    m_table->setVerticalHeaderLabels({tr("LOD 0"), tr("LOD 1"), tr("LOD 2"), tr("Impostor")});
    m_table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    m_table->horizontalHeader()->setDefaultAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_table->verticalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    m_table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_table->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    m_table->setTabKeyNavigation(false);
    m_table->setShowGrid(false);
    m_table->setFixedHeight(fontMetrics().height() * 9);
    m_table->setMinimumWidth(fontMetrics().horizontalAdvance('n') * 68);
    m_note->setProperty("secondary", true);
    m_note->setTextFormat(Qt::PlainText);
    m_note->setWordWrap(true);
    m_note->setMinimumHeight(2 * fontMetrics().lineSpacing());

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    m_preview = buttons->addButton(tr("&Preview the File"), QDialogButtonBox::ResetRole);
    m_table->setObjectName("levelsTable");
    m_preview->setObjectName("previewButton");
    m_preview->setToolTip(tr("Opens the last glTF export in another renderer than the viewport's"));
    QPushButton* go = buttons->addButton(tr("&Export…"), QDialogButtonBox::AcceptRole);
    go->setObjectName("exportButton");
    go->setShortcut(tr("Ctrl+E"));
    // Return ends the typing of a value, and must not also start an export.
    for (QPushButton* button : buttons->findChildren<QPushButton*>()) {
        button->setAutoDefault(false);
    }
    auto* column = new QVBoxLayout(this);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_settings, m_table, m_note, buttons}) {
        column->addWidget(widget);
    }
    addActions({window.findChild<QAction*>("undo"), window.findChild<QAction*>("redo")});

    connect(go, &QPushButton::clicked, this, &ExportDialog::exportWanted);
    connect(m_preview, &QPushButton::clicked, this, &ExportDialog::previewWanted);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_table, &QTableWidget::itemSelectionChanged, this,
            [this] { emit lodChosen(m_table->selectedItems().empty() ? -1 : m_table->currentRow()); });
    connect(m_settings, &ParameterPanel::edited, &document, &PlantDocument::setParameter);
    connect(m_settings, &ParameterPanel::finished, &document, &PlantDocument::finishGesture);
    connect(&document, &PlantDocument::changed, this, &ExportDialog::showSettings);
    connect(&lods, &LiveLods::changed, this, &ExportDialog::showFigures);
    showSettings();
}

void ExportDialog::showEvent(QShowEvent* event) {
    QDialog::showEvent(event);
    for (QPushButton* button : findChildren<QPushButton*>()) {
        button->setDefault(false);
    }
    m_lods.setWantedBy(this, true);
    showFigures();
}

void ExportDialog::hideEvent(QHideEvent* /*event*/) {
    m_table->clearSelection();
    m_lods.setWantedBy(this, false);
}

void ExportDialog::showSettings() {
    std::vector<ParameterPanel::Entry> entries = entriesOfSections(
        m_document.plant(), m_document.opened(), [](std::string_view section) { return section == "export"; });
    std::erase_if(entries,
                  [](const ParameterPanel::Entry& entry) { return entry.parameter.info->type == ParameterType::File; });
    std::ranges::for_each(entries, [](ParameterPanel::Entry& entry) { entry.group.clear(); });
    m_settings->showEntries(entries);
    const QString last = QString::fromStdString(m_document.plant().exporting.file).toLower();
    m_preview->setEnabled(last.endsWith(".glb") || last.endsWith(".gltf"));
    showFigures();
}

void ExportDialog::showFigures() {
    const auto decimal = [this](float number, int digits) {
        return locale().toString(static_cast<double>(number), 'f', digits);
    };
    for (int row = 0; row < m_table->rowCount(); ++row) {
        QStringList cells(m_table->columnCount());
        if (row < std::ssize(m_lods.figures())) {
            const LodFigures& lod = m_lods.figures()[row];
            cells = {locale().toString(static_cast<qulonglong>(lod.triangles)),
                     locale().toString(static_cast<qulonglong>(lod.drawCalls)),
                     locale().formattedDataSize(static_cast<qint64>(lod.textureBytes), 1),
                     tr("%1 ×").arg(decimal(lod.overdraw, 1)),
                     tr("%1%2%").arg(lod.silhouetteChange > 0 ? locale().positiveSign() : QString(),
                                     decimal(100 * lod.silhouetteChange, 1)),
                     tr("%1 m").arg(decimal(lod.from, lod.from < 10 ? 1 : 0))};
        }
        for (int column = 0; column < cells.size(); ++column) {
            if (m_table->item(row, column) == nullptr) {
                m_table->setItem(row, column, new QTableWidgetItem);
                m_table->item(row, column)->setTextAlignment(Qt::AlignRight | Qt::AlignVCenter);
            }
            m_table->item(row, column)->setText(cells[column]);
            m_table->item(row, column)->setForeground(m_lods.isBusy() ? palette().placeholderText() : palette().text());
        }
    }
    const QString scope = exportsLods(m_document.plant().exporting)
                              ? tr("Click a LOD to see it in the viewport.")
                              : tr("Only LOD 0 is written with these settings. Click a LOD to see it in the viewport.");
    m_note->setText(m_lods.isBusy() ? tr("Measuring…") : (m_lods.failure().isEmpty() ? scope : m_lods.failure()));
}

} // namespace coppice
