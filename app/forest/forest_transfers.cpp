#include "app/forest/forest_transfers.h"

#include "app/commands.h"
#include "app/exporting/file_list.h"
#include "app/forest/forest_document.h"
#include "app/forest/navigator.h"
#include "app/forest/plant_link.h"
#include "app/forest/terrain_import_dialog.h"
#include "app/inspector/section_entries.h"
#include "app/inspector/text_editors.h"
#include "app/shell/dialogs.h"
#include "core/base/try.h"
#include "core/build/forest_asset.h"
#include "core/export/forest_export.h"
#include "core/export/formats.h"
#include "core/export/packages/forest_package.h"
#include "core/export/placement_export.h"
#include "core/forest/forest_parameters.h"
#include "core/project/forests/forest_files.h"
#include "core/project/terrain/terrain_files.h"
#include "core/project/used_files.h"

#include "app/forest/biome_menu.h"
#include <QDialog>
#include <QDialogButtonBox>
#include <QDir>
#include <QFileInfo>
#include <QLabel>
#include <QPushButton>
#include <QVBoxLayout>

namespace coppice {
namespace {

Result<std::shared_ptr<const Terrain>> shapedTerrain(const ForestSpec& forest, ExportJob& job) {
    job.files.protect(filesReadBy(forest));
    const Result<ForestAsset> asset =
        ForestAssetBuilder().build(forest, {.use = ForestUse::Terrain, .missing = &job.missing}, job.cancel);
    TRY(asset);
    return asset->terrain;
}

} // namespace

ForestTransfers::ForestTransfers(QWidget& window, ForestDocument& document, const PlantLink& link,
                                 const Navigator& navigator)
    : QObject(&window), m_window(window), m_document(document), m_link(link), m_navigator(navigator),
      m_import(command(this, "import-terrain", "terrain", tr("&Import Terrain…"), tr("Ctrl+I"), [this] {
          const QStringList paths = askWhatToRead(m_window, tr("Import a Terrain"),
                                                  {FileEditor::filterFor(ParameterType::TerrainFile)}, Folder::Artwork);
          if (!paths.empty()) {
              importTerrain(paths.front());
          }
      })) {
    m_commands = {command(this, "export-forest", "export", tr("&Export…"), tr("Ctrl+E"), [this] { chooseAndExport(); }),
                  command(this, "export-forest-again", {}, tr("Export A&gain"), tr("F5"),
                          [this] {
                              const bool isPackage = m_document.forest().exporting.profile != ForestProfile::None;
                              m_lastExport.isEmpty() || QFileInfo(m_lastExport).isDir() != isPackage
                                  ? chooseAndExport()
                                  : exportTo(QString(m_lastExport), true);
                          }),
                  separator(this),
                  m_import,
                  command(this, "export-heights", {}, tr("Export &Heights…"), {}, [this] { exportHeights(); }),
                  command(this, "export-splats", {}, tr("Export Splat &Map…"), {}, [this] { exportSplats(); }),
                  command(this, "export-biome", {}, tr("Save Layers as a &Biome…"), {}, [this] { exportBiome(); })};
    connect(&document, &Document::replaced, this, [this] {
        m_lastExport.clear();
        m_runner.forget();
    });
}

void ForestTransfers::importTerrain(const QString& path) {
    const std::optional<TerrainSpec> terrain = askHowToImportTerrain(m_window, path, m_document.forest().terrain);
    if (terrain) {
        m_document.editItems(tr("Import a Terrain"), [&](ForestSpec& forest) {
            forest.terrain = *terrain;
            adoptGroundStack(forest.terrain, forest.cover);
            return ForestItem{ForestItem::Kind::Terrain};
        });
        emit terrainImported();
    }
}

bool ForestTransfers::askForSettings() {
    QDialog dialog(&m_window);
    dialog.setObjectName("forestExport");
    dialog.setWindowTitle(tr("Export the Forest"));
    auto* settings = new ParameterPanel;
    const auto showSettings = [this, settings] {
        std::vector<ParameterPanel::Entry> entries = entriesOfSections(
            m_document.forest(), m_document.opened(), [](std::string_view section) { return section == "export"; });
        std::ranges::for_each(entries, [](ParameterPanel::Entry& entry) { entry.group.clear(); });
        settings->showEntries(entries);
    };
    showSettings();
    connect(&m_document, &Document::changed, &dialog, showSettings);
    connect(settings, &ParameterPanel::edited, &m_document, &Document::setParameter);
    connect(settings, &ParameterPanel::finished, &m_document, &Document::finishGesture);

    const bool lacksEdits = !m_link.edited().empty();
    auto* note = new QLabel(lacksEdits ? tr("The changes in the Plant tab are not exported until that plant is saved.")
                                       : tr("Choose an engine for a level that runs there. You will see its files and "
                                            "their cost before they are written."));
    note->setProperty(lacksEdits ? "fault" : "secondary", true);
    note->setWordWrap(true);
    note->setMargin(10);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* go = buttons->addButton(tr("&Export…"), QDialogButtonBox::AcceptRole);
    go->setObjectName("exportButton");
    go->setShortcut(tr("Ctrl+E"));
    const QWidget* const window = m_window.window();
    dialog.addActions({window->findChild<QAction*>("undo"), window->findChild<QAction*>("redo")});
    connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    auto* column = new QVBoxLayout(&dialog);
    for (QWidget* widget : std::initializer_list<QWidget*>{settings, note, buttons}) {
        column->addWidget(widget);
    }
    dialog.setMinimumWidth(dialog.fontMetrics().horizontalAdvance('n') * 56);
    return dialog.exec() == QDialog::Accepted;
}

void ForestTransfers::chooseAndExport() {
    if (!askForSettings()) {
        return;
    }
    const QString path =
        m_document.forest().exporting.profile != ForestProfile::None
            ? askForFolder(m_window, tr("Choose a Folder for the Package"), Folder::Exports)
            : askWhereToWrite(m_window, tr("Export the Forest"), dialogFilters(&ExportFormat::takesForests),
                              Folder::Exports, m_document.fileStem());
    if (!path.isEmpty()) {
        exportTo(path, false);
    }
}

void ForestTransfers::exportTo(const QString& path, bool isRepeat) {
    const ForestSpec forest = m_document.forest();
    ExportRequest request{.path = path,
                          .failure = tr("The file could not be exported."),
                          .work = [&](ExportJob& job) { return exportForest(forest, path, job); },
                          .isRepeat = isRepeat};
    if (QFileInfo(path).isDir()) {
        request.work = [&, eye = m_navigator.camera().eye](ExportJob& job) {
            return exportPackage(forest, path, eye, job);
        };
        if (!isRepeat) {
            request.review = [&](ExportJob& job) { return FileList::review(m_window, job, path); };
        }
    }
    if (!formatOf(path).takesPlacements()) { // Placements are the same at any age, and with any shape of plant.
        request.subject = subjectAmong(listParameters(forest, "age"));
        std::ranges::move(subjectAmong(listParameters(forest, "season.")), std::back_inserter(request.subject));
        std::ranges::move(subjectAmong(listParameters(forest, "export.")), std::back_inserter(request.subject));
        if (isRepeat && !m_link.edited().empty()) { // Otherwise the dialog has said so.
            request.question = [] {
                return tr("The changes in the Plant tab are not exported until that plant is saved.");
            };
        }
    }
    const ExportRunner::Outcome outcome = m_runner.run(m_window, request);
    if (outcome.isWritten) {
        m_lastExport = path;
    }
    emit reported(outcome.report);
}

void ForestTransfers::exportHeights() {
    const QString path =
        askWhereToWrite(m_window, tr("Export the Heights"),
                        {tr("PNG, 16 bits (*.png)"), tr("TIFF, 16 bits (*.tif)"), tr("Unreal raw, 16 bits (*.r16)"),
                         tr("Unity raw, 16 bits (*.raw)"), tr("Raw, in metres (*.r32)")},
                        Folder::Exports, m_document.fileStem() + "-heights");
    std::shared_ptr<const Terrain> terrain;
    const auto work = [&, forest = m_document.forest()](ExportJob& job) -> Status {
        const auto shaped = shapedTerrain(forest, job);
        TRY(shaped);
        terrain = *shaped;
        return coppice::exportHeights(*terrain, path, job.files);
    };
    if (path.isEmpty() ||
        !ExportRunner().run(m_window, {path, tr("The file could not be exported."), work}).isWritten) {
        return;
    }
    const auto metres = [](float length) { return QLocale().toString(static_cast<double>(length), 'f', 3); };
    const Vec2 range = terrain->heightRange();
    const QString scale = path.endsWith(".r32", Qt::CaseInsensitive) ? tr("Its values are metres, from %1 to %2.")
                                                                     : tr("Black is at %1 m and white at %2 m.");
    // In a box, since the engine will ask for these figures.
    showProblem(m_window, tr("Exported %1").arg(QDir::toNativeSeparators(path)),
                tr("It has %1 by %2 samples, %3 m apart.")
                        .arg(terrain->heights.width())
                        .arg(terrain->heights.height())
                        .arg(metres(terrain->spacing)) +
                    ' ' + scale.arg(metres(range.x), metres(range.y)));
}

void ForestTransfers::exportBiome() {
    const QString path = askWhereToWrite(m_window, tr("Save Layers as a Biome"), {BiomeMenu::fileFilter()},
                                         Folder::Plants, m_document.fileStem());
    const auto work = [&, forest = m_document.forest()](ExportJob& job) { return exportForest(forest, path, job); };
    if (!path.isEmpty()) {
        emit reported(ExportRunner().run(m_window, {path, tr("The file could not be exported."), work}).report);
    }
}

void ForestTransfers::exportSplats() {
    const QString path = askWhereToWrite(m_window, tr("Export the Splat Map"), {tr("PNG (*.png)")}, Folder::Exports,
                                         m_document.fileStem() + "-splats");
    const auto work = [&, forest = m_document.forest()](ExportJob& job) -> Status {
        const auto shaped = shapedTerrain(forest, job);
        TRY(shaped);
        return coppice::exportSplats(**shaped, path, job.files);
    };
    if (!path.isEmpty() &&
        ExportRunner().run(m_window, {path, tr("The file could not be exported."), work}).isWritten) {
        emit reported(tr("Exported %1: red and green are grounds' numbers, and blue blends them")
                          .arg(QDir::toNativeSeparators(path)));
    }
}

} // namespace coppice
