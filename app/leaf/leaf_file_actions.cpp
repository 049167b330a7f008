#include "app/leaf/leaf_file_actions.h"

#include "app/documents/plant_document.h"
#include "app/exporting/export_runner.h"
#include "app/labels.h"
#include "app/leaf/scan_question.h"
#include "app/leaf/shape_chooser.h"
#include "app/shell/dialogs.h"
#include "app/theme.h"
#include "core/base/try.h"
#include "core/export/leaf_export.h"
#include "core/plant/outlines/leaf_library.h"
#include "core/plant/outlines/vector_formats.h"

#include <QClipboard>
#include <QDesktopServices>
#include <QDir>
#include <QGuiApplication>
#include <QInputDialog>
#include <QMenu>
#include <QMessageBox>
#include <QMimeData>

using namespace Qt::StringLiterals;

namespace coppice {
namespace {

constexpr const char* svgType = "image/svg+xml";

QStringList leafFilesIn(const QMimeData& data) {
    QStringList paths;
    for (const QUrl& url : data.urls()) {
        if (isLeafFile(url.toLocalFile())) {
            paths << url.toLocalFile();
        }
    }
    return paths;
}

std::string leafTextIn(const QMimeData& data) {
    for (const char* type : {svgType, "image/x-inkscape-svg"}) {
        if (data.hasFormat(type)) {
            return data.data(type).toStdString();
        }
    }
    const std::string text = data.text().toStdString();
    return looksLikeLeafText(text) ? text : std::string();
}

} // namespace

LeafFileActions::LeafFileActions(QWidget& window, PlantDocument& document, QMenu& menu)
    : QObject(&window), m_window(window), m_document(document) {
    const auto command = [&](const char* name, const QString& text, const QKeySequence& keys,
                             void (LeafFileActions::*run)()) {
        QAction* action = menu.addAction(text, keys, this, run);
        action->setObjectName(name);
        return action;
    };
    QAction* importing =
        command("import-leaf", tr("&Import a Drawing or Scan…"), tr("Ctrl+I"), &LeafFileActions::chooseAndImport);
    m_chooseShapes = command("choose-shapes", tr("Choose the &Shapes…"), {}, &LeafFileActions::chooseOtherShapes);
    command("export-leaf", tr("&Export the Leaf…"), tr("Ctrl+Shift+E"), &LeafFileActions::chooseAndExport);
    menu.addSeparator();
    m_copy = command("copy-leaf", tr("&Copy as SVG"), {}, &LeafFileActions::copy);
    m_paste = command("paste-leaf", tr("&Paste an Outline"), {}, &LeafFileActions::paste);
    menu.addSeparator();
    QAction* adding = command("add-to-library", tr("&Add to the Library…"), {}, &LeafFileActions::nameAndAddToLibrary);
    menu.addAction(tr("Open the Library's &Folder"), this, [] {
        QDir().mkpath(userLeafFolder());
        QDesktopServices::openUrl(QUrl::fromLocalFile(userLeafFolder()));
    });
    importing->setIcon(icon("open"));
    adding->setIcon(icon("add-leaves"));
    m_libraryActions = {importing, adding};
    m_chooseShapes->setEnabled(false);
    setOwnsClipboardKeys(false);
    connect(&document, &PlantDocument::replaced, this, [this] { m_chooseShapes->setEnabled(false); });
}

void LeafFileActions::setOwnsClipboardKeys(bool owns) {
    m_copy->setShortcuts(owns ? QList<QKeySequence>{QKeySequence::Copy, tr("Ctrl+Shift+C")}
                              : QList<QKeySequence>{tr("Ctrl+Shift+C")});
    m_paste->setShortcuts(owns ? QList<QKeySequence>{QKeySequence::Paste, tr("Ctrl+Shift+V")}
                               : QList<QKeySequence>{tr("Ctrl+Shift+V")});
}

Status LeafFileActions::import(const QString& name, const Reader& read) {
    Result<ImportedLeaf> leaf;
    Status outcome = runWithProgress(m_window, tr("Importing %1…").arg(name), [&](const CancelToken& cancel) {
        leaf = read(cancel);
        return cancel.isCancelled() ? Error::cancelled() : (leaf ? Status() : leaf.error());
    });
    outcome = outcome ? m_document.edit(tr("Import a Leaf"),
                                        [&](PlantSpec& plant) { return adoptLeaf(m_document.foliageIn(plant), *leaf); })
                      : outcome;
    if (!outcome) {
        return outcome;
    }
    m_document.finishGesture();
    m_lastImport = std::move(*leaf);
    m_chooseShapes->setEnabled(m_lastImport.chosen.size() > 1 &&
                               markedOutlines(*m_lastImport.drawing, m_lastImport.chosen).empty());
    QStringList report{m_lastImport.outlines.size() > 1
                           ? tr("Found %1 leaves in %2").arg(m_lastImport.outlines.size()).arg(name)
                           : tr("The leaf is now %1").arg(name)};
    if (m_chooseShapes->isEnabled()) {
        report = {tr("Took %1 of the %2 shapes in %3. Leaf > Choose the Shapes takes others.")
                      .arg(std::ranges::count(m_lastImport.chosen, true))
                      .arg(m_lastImport.chosen.size())
                      .arg(name)};
    } else if (m_lastImport.isCard) {
        report = {tr("The card is now %1. Its cut-out and its base are in the Leaf tab.").arg(name)};
    }
    std::ranges::transform(m_lastImport.notes, std::back_inserter(report), QString::fromStdString);
    emit reported(report.join(u" · "_s));
    return outcome;
}

void LeafFileActions::complain(const Status& outcome) {
    if (!outcome && outcome.error().kind != Error::Kind::Cancelled) {
        showProblem(m_window, tr("The leaf could not be imported."), messageOf(outcome.error()));
    }
}

void LeafFileActions::importFiles(const QStringList& paths) {
    const QString name = QFileInfo(paths.value(0)).fileName();
    complain(hasImageExtension(name) ? importImages(name, paths) : import(name, [&](const CancelToken& cancel) {
        return importLeafFiles(paths, cancel);
    }));
}

Status LeafFileActions::importImages(const QString& name, const QStringList& paths) {
    Result<ScanReadings> readings;
    const FoliageMaterial foliage = m_document.foliage();
    TRY(runWithProgress(m_window, tr("Importing %1…").arg(name), [&](const CancelToken& cancel) {
        readings = readScanEachWay(paths, foliage);
        return cancel.isCancelled() ? Error::cancelled() : (readings ? Status() : readings.error());
    }));
    const ScanAnswer answer = askWhatScanShows(m_window, *readings);
    if (answer == ScanAnswer::Leaves || answer == ScanAnswer::Card) {
        return import(
            name, [&](const CancelToken&) { return answer == ScanAnswer::Card ? readings->cards : readings->leaves; });
    }
    m_document.editInGesture(tr("Import an Image"), [&](PlantSpec& plant) {
        if (answer == ScanAnswer::Trace) {
            m_document.foliageIn(plant).leaf.scan = readings->files;
            m_document.foliageIn(plant).leaf.wearsPicture = false;
        } else if (answer == ScanAnswer::Bark) {
            const MaterialId chosen = m_document.chosenBark();
            adoptScanFiles(plant.barks[chosen.kind == MaterialKind::Bark ? chosen.index : 0].bark.scan, readings->files,
                           ScanOf::Bark);
        }
    });
    m_document.finishGesture();
    return {};
}

bool LeafFileActions::holdsLeaf(const QMimeData& data) {
    return !leafFilesIn(data).empty() || !leafTextIn(data).empty();
}

void LeafFileActions::importLater(const QMimeData& data) {
    const auto run = [this, paths = leafFilesIn(data), text = leafTextIn(data)] {
        const QString name = tr("the pasted text");
        if (paths.empty()) {
            complain(import(
                name, [&](const CancelToken& cancel) { return importLeafText(text, name.toStdString(), cancel); }));
        } else {
            importFiles(paths);
        }
    };
    QMetaObject::invokeMethod(this, run, Qt::QueuedConnection);
}

void LeafFileActions::chooseAndImport() {
    const QStringList paths = askWhatToRead(
        m_window, tr("Import a Leaf"), {tr("Drawings and scans (%1)").arg("*.svg *.svgz *.fxg " + imagePatterns())},
        Folder::Artwork, true);
    if (!paths.empty()) {
        importFiles(paths);
    }
}

void LeafFileActions::paste() {
    const QMimeData* const data = QGuiApplication::clipboard()->mimeData();
    if (data != nullptr && holdsLeaf(*data)) {
        importLater(*data);
    } else {
        complain(Error::badInput(tr("the clipboard holds no SVG, FXG, path data or leaf file").toStdString()));
    }
}

void LeafFileActions::copy() {
    const QByteArray text = QByteArray::fromStdString(
        formatOutlines(m_document.foliage().leaf.outlines, VectorFormat::Svg, shapeSettingsOf(m_document.foliage())));
    auto* data = new QMimeData;
    data->setData(svgType, text);
    data->setText(QString::fromUtf8(text));
    QGuiApplication::clipboard()->setMimeData(data);
}

void LeafFileActions::chooseOtherShapes() {
    if (const auto chosen = chooseShapes(m_window, *m_lastImport.drawing, m_lastImport.chosen)) {
        complain(import(tr("the drawing"), [&](const CancelToken& cancel) {
            return importShapes(m_lastImport.drawing, *chosen, cancel);
        }));
    }
}

void LeafFileActions::chooseAndExport() {
    const QString path = askWhereToWrite(
        m_window, tr("Export the Leaf"),
        {tr("SVG outline (*.svg)"), tr("FXG outline (*.fxg)"), tr("Texture maps (*.png)"), tr("Flat blade (*.glb)")},
        Folder::Exports, tr("%1-leaf").arg(m_document.fileStem()));
    PlantSpec plant = m_document.plant();
    std::swap(plant.foliages.front(), m_document.foliageIn(plant)); // The exporters take the first.
    const auto work = [&path, &plant](ExportJob& job) -> Status {
        TRY(exportLeaf(plant, path, job));
        return path.endsWith(".png", Qt::CaseInsensitive) ? exportLeafMaps(plant, path, job) : Status();
    };
    if (!path.isEmpty()) {
        emit reported(ExportRunner().run(m_window, {path, tr("The leaf could not be exported."), work}).report);
    }
}

void LeafFileActions::nameAndAddToLibrary() {
    const QString name =
        QInputDialog::getText(&m_window, tr("Add to the Library"), tr("The name of this leaf:")).trimmed();
    if (name.isEmpty() ||
        (QFileInfo::exists(userLeafPath(name)) &&
         QMessageBox::question(&m_window, tr("Add to the Library"),
                               tr("The library has a leaf of this name. Replace it?")) != QMessageBox::Yes)) {
        return;
    }
    if (const Status added = addToLibrary(m_document.foliage(), name); !added) {
        showProblem(m_window, tr("The leaf could not be added."), messageOf(added.error()));
    }
    emit libraryChanged();
}

} // namespace coppice
