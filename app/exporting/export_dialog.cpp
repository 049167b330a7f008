#include "app/exporting/export_dialog.h"

#include "app/documents/plant_document.h"
#include "app/exporting/file_list.h"
#include "app/exporting/live_lods.h"
#include "app/exporting/set_page.h"
#include "app/inspector/section_entries.h"

#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QTabWidget>
#include <QTableWidget>
#include <QVBoxLayout>

namespace coppice {
namespace {

/// The keys of each tab's settings, in order.
const std::array<QStringList, 4>& exportTabs() {
    static const std::array<QStringList, 4> keys{
        {{"profile", "triangles", "state", "fall_direction", "notch_depth", "burn", "all_seasons", "back_faces",
          "lightmap_uvs", "bones", "pivot_painter", "limb_radius", "page_controls"},
         {"lod", "lod_count", "lod1_triangles", "lod2_triangles", "lod3_triangles", "lod4_triangles", "impostor",
          "shadow_triangles", "distance", "msft_lod"},
         {"texture_size", "textures", "texture_format", "one_draw", "packing", "packed_red", "packed_green",
          "packed_blue", "packed_alpha"},
         {"variants", "ages", "seasons", "states", "targets", "library", "file_name", "node_name", "material_name",
          "texture_name"}}};
    return keys;
}

} // namespace

ExportDialog::ExportDialog(QWidget& window, PlantDocument& document, LiveLods& lods)
    : QDialog(&window), m_document(document), m_lods(lods), m_table(new QTableWidget(4, 6)), m_note(new QLabel) {
    setWindowTitle(tr("Export"));
    auto* tabs = new QTabWidget;
    tabs->setObjectName("exportTabs");
    tabs->setAccessibleName(tr("Export"));
    const QStringList titles{tr("&Model"), tr("&LODs"), tr("&Textures"), tr("&Set")};
    for (ParameterPanel*& panel : m_settings) {
        panel = new ParameterPanel;
        tabs->addTab(&panel == &m_settings.back() ? static_cast<QWidget*>(new SetPage(document, *panel)) : panel,
                     titles[tabs->count()]);
        connect(panel, &ParameterPanel::edited, &document, &PlantDocument::setParameter);
        connect(panel, &ParameterPanel::finished, &document, &PlantDocument::finishGesture);
    }
    m_table->setAccessibleName(tr("LODs"));
    m_table->setHorizontalHeaderLabels(
        {tr("Triangles"), tr("Draws"), tr("Textures"), tr("Overdraw"), tr("Silhouette"), tr("From")});
    m_table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    m_table->horizontalHeader()->setDefaultAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_table->verticalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    m_table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_table->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    m_table->setTabKeyNavigation(false);
    m_table->setShowGrid(false);
    m_table->setFixedHeight(fontMetrics().height() * 10);
    m_table->verticalHeader()->setMinimumSectionSize(fontMetrics().height());
    m_table->setMinimumWidth(fontMetrics().horizontalAdvance('n') * 68);
    m_note->setObjectName("levelsNote");
    m_note->setProperty("secondary", true);
    m_note->setTextFormat(Qt::PlainText);
    m_note->setWordWrap(true);
    m_note->setMinimumHeight(2 * fontMetrics().lineSpacing());

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    m_preview = buttons->addButton(tr("&Preview the File"), QDialogButtonBox::ResetRole);
    QPushButton* list = buttons->addButton(tr("List the &Files"), QDialogButtonBox::ResetRole);
    list->setObjectName("listButton");
    list->setToolTip(tr("Shows what the export would write, and what each file costs"));
    m_table->setObjectName("levelsTable");
    m_preview->setObjectName("previewButton");
    m_preview->setToolTip(tr("Opens the last glTF export in another renderer than the viewport's"));
    QPushButton* go = buttons->addButton(tr("&Export…"), QDialogButtonBox::AcceptRole);
    go->setObjectName("exportButton");
    go->setShortcut(tr("Ctrl+E"));
    // Return ends the typing of a value, and must not also start an export.
    for (QPushButton* button : buttons->findChildren<QPushButton*>() + tabs->findChildren<QPushButton*>()) {
        button->setAutoDefault(false);
    }
    auto* column = new QVBoxLayout(this);
    for (QWidget* widget : std::initializer_list<QWidget*>{tabs, m_table, m_note, buttons}) {
        column->addWidget(widget);
    }
    addActions({window.findChild<QAction*>("undo"), window.findChild<QAction*>("redo")});

    connect(go, &QPushButton::clicked, this, &ExportDialog::exportWanted);
    connect(m_preview, &QPushButton::clicked, this, &ExportDialog::previewWanted);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(list, &QPushButton::clicked, this,
            [this] { FileList::show(*this, m_document.plant(), likelyExportPath(m_document)); });
    connect(m_table, &QTableWidget::itemSelectionChanged, this, [this] {
        const int row = m_table->selectedItems().empty() ? -1 : m_table->currentRow();
        emit lodChosen(row >= 0 && row < std::ssize(m_lods.figures()) ? m_lods.figures()[row].kind : LodKind::Mesh,
                       row);
    });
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
    std::ranges::for_each(entries, [](ParameterPanel::Entry& entry) { entry.group.clear(); });
    for (std::size_t tab = 0; tab < m_settings.size(); ++tab) {
        std::vector<ParameterPanel::Entry> own;
        for (const QString& key : exportTabs()[tab]) {
            own.push_back(*std::ranges::find(entries, key.toStdString(), [](const ParameterPanel::Entry& entry) {
                return entry.parameter.info->key;
            }));
        }
        m_settings[tab]->showEntries(own);
    }
    const QString last = QString::fromStdString(m_document.plant().exporting.file).toLower();
    m_preview->setEnabled(last.endsWith(".glb") || last.endsWith(".gltf"));
    showFigures();
}

void ExportDialog::showFigures() {
    const auto decimal = [this](float number, int digits) {
        return locale().toString(static_cast<double>(number), 'f', digits);
    };
    const int rows = std::max(static_cast<int>(m_lods.figures().size()), 1);
    if (m_table->currentRow() >= rows) { // Or the table would choose another, and come back here while its rows go.
        m_table->selectionModel()->clear();
    }
    m_table->setRowCount(rows);
    QStringList names(m_table->rowCount());
    for (int row = 0; row < m_table->rowCount(); ++row) {
        QStringList cells(m_table->columnCount());
        if (row < std::ssize(m_lods.figures())) {
            const LodFigures& lod = m_lods.figures()[row];
            names[row] = lod.kind == LodKind::Mesh ? tr("LOD %1").arg(row)
                                                   : (lod.kind == LodKind::Impostor ? tr("Impostor") : tr("Shadow"));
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
    m_table->setVerticalHeaderLabels(names);
    const ExportSpec& settings = m_document.plant().exporting;
    const bool targetsDecide = !settings.targets.empty() && settings.lod == LodChoice::ByProfile;
    const QString scope = targetsDecide || exportsLods(settings)
                              ? tr("Click a LOD to see it in the viewport.")
                              : tr("Only LOD 0 is written with these settings. Click a LOD to see it in the viewport.");
    m_note->setText(m_lods.isBusy() ? tr("Measuring…") : (m_lods.failure().isEmpty() ? scope : m_lods.failure()));
}

} // namespace coppice
