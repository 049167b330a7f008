#include "app/shell/file_actions.h"

#include "app/documents/cache_keeper.h"
#include "app/documents/plant_document.h"
#include "app/documents/recovery_copy.h"
#include "app/exporting/export_runner.h"
#include "app/forest/forest_document.h"
#include "app/shell/dialogs.h"
#include "app/theme.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/base/try.h"
#include "core/formats/models/model_reader.h"
#include "core/project/collecting.h"
#include "core/project/forests/deterrain_import.h"
#include "core/project/forests/forest_files.h"
#include "core/project/placements/props_files.h"
#include "core/project/plants/flora_import.h"
#include "core/project/plants/path_plant_import.h"
#include "core/project/plants/user_presets.h"

#include <QDir>
#include <QFileInfo>
#include <QMenu>
#include <QMessageBox>
#include <QToolBar>

namespace coppice {
namespace {

constexpr const char* newPlant = ":/resources/new.tree";
constexpr const char* newForest = ":/resources/new.forest";
constexpr const char* firstForest = "mixed-wood";

} // namespace

FileActions::FileActions(QWidget& window, PlantDocument& plant, ForestDocument& forest, QMenu& menu, QToolBar& toolBar)
    : QObject(&window), m_window(window), m_plant(plant), m_forest(forest),
      m_plantFiles(window, plant,
                   {"tree", recentPlantsKey, tr("Save the Plant"), tr("Plants (*.tree)"),
                    tr("The plant could not be saved."),
                    tr("The file has changed but cannot be read, so the last good plant stays.")}),
      m_forestFiles(window, forest,
                    {"forest", "files/recentForests", tr("Save the Forest"), tr("Forests (*.forest)"),
                     tr("The forest could not be saved."),
                     tr("The file has changed but cannot be read, so the last good forest stays.")}) {
    const auto command = [&](const char* name, const QString& text, const QKeySequence& keys,
                             const std::function<void()>& run) {
        QAction* action = menu.addAction(icon(name), text, keys, this, run);
        action->setObjectName(name);
        toolBar.addAction(action);
        return action;
    };
    command("new", tr("&New"), QKeySequence::New, [this] { open(m_front == &m_forestFiles ? newForest : newPlant); });
    menu.addAction(icon("forest-workspace"), tr("New &Forest"), this, [this] { open(newForest); })
        ->setObjectName("new-forest");
    command("open", tr("&Open…"), QKeySequence::Open, [this] { chooseAndOpen(); });
    QMenu* recent = menu.addMenu(tr("Open &Recent"));
    recent->setObjectName("recent");
    connect(recent, &QMenu::aboutToShow, this, [this, recent] { listRecent(*recent); });
    menu.addAction(tr("Reco&ver Unsaved Work…"), this,
                   [this] {
                       if (!offerRecovery()) {
                           showProblem(m_window, tr("There is nothing to recover."),
                                       tr("Coppice keeps a copy of unsaved edits, and offers it here after a crash."));
                       }
                   })
        ->setObjectName("recover");
    menu.addSeparator();
    command("save", tr("&Save"), QKeySequence::Save, [this] { m_front->save(); });
    menu.addAction(tr("Save &As…"), tr("Ctrl+Shift+S"), this, [this] { m_front->saveAs(); })->setObjectName("save-as");
    menu.addAction(tr("&Collect Files…"), this, &FileActions::collect)->setObjectName("collect");

    auto* keeper = new CacheKeeper(this);
    connect(&m_forestFiles, &DocumentFiles::saved, keeper,
            [this, keeper] { keeper->follow(m_forest.forest(), m_forest.filePath()); });
    connect(keeper, &CacheKeeper::reported, &m_forestFiles, &DocumentFiles::reported);
}

bool FileActions::isForestFile(const QString& path) {
    return path.endsWith(".forest", Qt::CaseInsensitive) || isDeterrainFile(path) || isCacheFile(path);
}

bool FileActions::open(const QString& path) {
    if (isCacheFile(path)) {
        return openCache(path);
    }
    DocumentFiles& files = isForestFile(path) ? m_forestFiles : m_plantFiles;
    // The question comes first, because saving may change the very file that is to be opened.
    if (files.mayDiscard() && (isForestFile(path) ? openForest(path, path) : openPlant(path, path))) {
        return true;
    }
    emit files.sourceShown(files.source());
    return false;
}

bool FileActions::openPlant(const QString& path, const QString& source) {
    Result<PlantSpec> plant;
    std::vector<std::string> notes;
    const auto load = [&](const CancelToken& cancel) -> Status {
        plant = loadPlantFile(path, cancel, &notes);
        return plant ? Status() : plant.error();
    };
    if (!runOrComplain(m_window, tr("Opening %1…").arg(QFileInfo(path).fileName()),
                       tr("The plant could not be opened."), load)) {
        return false;
    }
    adopt(std::move(*plant), source);
    showImportNotes(notes);
    return true;
}

bool FileActions::openCache(const QString& path) {
    const QFileInfo file(path);
    Result<CacheFigures> cache;
    const auto examine = [&](const CancelToken& cancel) -> Status {
        cache = examineCache(path, cancel);
        return cache ? Status() : cache.error();
    };
    if (const QString forest = file.dir().filePath(file.completeBaseName() + ".forest"); QFileInfo::exists(forest)) {
        return open(forest);
    }
    if (runOrComplain(m_window, tr("Opening %1…").arg(file.fileName()), tr("The cache could not be opened."),
                      examine)) {
        QStringList layers;
        for (const CacheFigures::Layer& layer : cache->layers) {
            layers << tr("• %1: %L2").arg(QString::fromStdString(layer.name)).arg(layer.plants);
        }
        showProblem(
            m_window,
            tr("%1 is a cache for a game. To edit it, open the forest that it was baked from.").arg(file.fileName()),
            tr("It is sound, and holds %L1 plants in %L2 of the forest's %L3 sectors.")
                    .arg(cache->plants)
                    .arg(cache->sectorsHeld)
                    .arg(cache->sectors.x * cache->sectors.y) +
                '\n' + layers.mid(0, limits::layers + 1).join('\n'));
    }
    return false;
}

bool FileActions::openForest(const QString& path, const QString& source) {
    Result<ForestSpec> forest;
    std::vector<std::string> notes;
    const auto load = [&](const CancelToken& cancel) -> Status {
        forest = loadForestFile(path, cancel, &notes);
        return forest ? Status() : forest.error();
    };
    if (!runOrComplain(m_window, tr("Opening %1…").arg(QFileInfo(path).fileName()),
                       tr("The forest could not be opened."), load)) {
        return false;
    }
    adopt(std::move(*forest), source);
    showImportNotes(notes);
    return true;
}

void FileActions::openNewPlant() {
    open(newPlant);
}

void FileActions::openFirstForest() {
    if (m_forestFiles.source().isEmpty()) {
        const std::vector<Preset> all = forestPresets();
        const auto first = std::ranges::find(all, firstForest, &Preset::name);
        const QString path = first == all.end() ? newForest : first->path;
        openForest(path, path);
    }
}

void FileActions::adopt(PlantSpec plant, const QString& source) {
    const bool hasNoFile = source.startsWith(':') || isUserPreset(source) || isFloraFile(source) ||
                           isPathPlantFile(source) || isModelFile(source);
    m_plant.replace(std::move(plant), hasNoFile ? QString() : QFileInfo(source).absoluteFilePath());
    m_plantFiles.setSource(source);
    emit plantOpened();
}

void FileActions::adopt(ForestSpec forest, const QString& source) {
    const bool hasNoFile = source.startsWith(':') || isDeterrainFile(source);
    m_forest.replace(std::move(forest), hasNoFile ? QString() : QFileInfo(source).absoluteFilePath());
    m_forestFiles.setSource(source);
    emit forestOpened();
}

void FileActions::showImportNotes(const std::vector<std::string>& notes) {
    if (!notes.empty()) {
        showProblem(m_window,
                    m_front == &m_forestFiles ? tr("The forest was imported. These settings have no exact equal:")
                                              : tr("The plant was imported. These settings have no exact equal:"),
                    QString::fromStdString("• " + join(notes, "\n• ")));
    }
}

bool FileActions::offerRecovery() {
    const std::vector<std::shared_ptr<RecoveryCopy>> copies = RecoveryCopy::abandoned();
    QSet<bool> recoveredKinds; // The window holds one plant and one forest; older copies wait.
    for (const std::shared_ptr<RecoveryCopy>& copy : copies) {
        if (recoveredKinds.contains(isForestFile(copy->path()))) {
            continue;
        }
        const RecoveryCopy::Origin origin = copy->origin();
        const int answer = ask(m_window,
                               tr("Coppice stopped with unsaved edits to %1.\n\nThere is a copy from %2.")
                                   .arg(origin.file.isEmpty() ? origin.name : QDir::toNativeSeparators(origin.file),
                                        QLocale().toString(copy->writtenAt(), QLocale::ShortFormat)),
                               {{QMessageBox::Open, tr("&Recover")},
                                {QMessageBox::Discard, tr("&Discard")},
                                {QMessageBox::Cancel, tr("&Later")}});
        if (answer == QMessageBox::Discard) {
            copy->discardWhenDropped();
        } else if (answer == QMessageBox::Open) {
            recover(copy);
            recoveredKinds << isForestFile(copy->path());
        }
    }
    return !copies.empty();
}

void FileActions::recover(const std::shared_ptr<RecoveryCopy>& copy) {
    const bool isForest = isForestFile(copy->path());
    DocumentFiles& files = isForest ? m_forestFiles : m_plantFiles;
    // A file that was saved since holds other work, which Save must not replace without asking.
    const QString file = copy->origin().file;
    const QString source = file.isEmpty() || QFileInfo(file).lastModified() > copy->writtenAt() ? ":/recovered" : file;
    if (files.mayDiscard() && (isForest ? openForest(copy->path(), source) : openPlant(copy->path(), source))) {
        files.setRecovered(copy);
    }
}

void FileActions::collect() {
    const bool isForest = m_front == &m_forestFiles;
    const QString path = askWhereToWrite(m_window, tr("Save a Copy with Its Files"), {m_front->kind().filter},
                                         Folder::Exports, isForest ? m_forest.fileStem() : m_plant.fileStem());
    const QString source = m_front->source().startsWith(':') ? QString() : m_front->source();
    const QString own = isForest ? m_forest.filePath() : m_plant.filePath();
    QStringList outside;
    const auto work = [&, plant = m_plant.plant(), forest = m_forest.forest()](ExportJob& job) -> Status {
        const QString home = own.isEmpty() ? source : own;
        const Result<QStringList> taken =
            isForest ? collectForest(forest, home, path, job) : collectPlant(plant, home, path, job);
        TRY(taken);
        outside = *taken;
        return {};
    };
    const auto question = [&] {
        return outside.empty() ? QString()
                               : tr("These files would be copied from outside the document's folder:") + "\n\n" +
                                     QDir::toNativeSeparators(bulleted(outside));
    };
    const ExportRequest request{
        .path = path, .failure = tr("The files could not be collected."), .work = work, .question = question};
    if (!path.isEmpty() && ExportRunner().run(m_window, request).isWritten) {
        emit m_front->reported(tr("Saved %1").arg(QDir::toNativeSeparators(path)));
    }
}

void FileActions::chooseAndOpen() {
    const QString plants = tr("Plants and models (%1)").arg("*.tree *.tree.ron *.txt " + modelPatterns());
    const QString forests = tr("Forests (%1)").arg("*.forest *.props *.deterrain *.dehterrain");
    const QStringList paths = m_front == &m_forestFiles
                                  ? askWhatToRead(m_window, tr("Open a Forest"), {forests, plants}, Folder::Plants)
                                  : askWhatToRead(m_window, tr("Open a Plant"), {plants, forests}, Folder::Plants);
    if (!paths.empty()) {
        open(paths.front());
    }
}

void FileActions::listRecent(QMenu& menu) {
    menu.clear();
    for (const QString& path : m_front->recentFiles()) {
        menu.addAction(QDir::toNativeSeparators(path).replace("&", "&&"), this, [this, path] { open(path); });
    }
    if (menu.isEmpty()) {
        menu.addAction(tr("No recent files"))->setEnabled(false);
    }
}

} // namespace coppice
