#include "app/window/file_actions.h"

#include "app/documents/plant_document.h"
#include "app/labels.h"
#include "app/theme.h"
#include "app/window/dialogs.h"
#include "core/io/plant_files.h"

#include <QAbstractButton>
#include <QFileDialog>
#include <QMenu>
#include <QMessageBox>
#include <QRegularExpression>
#include <QSettings>
#include <QToolBar>

namespace coppice {
namespace {

constexpr qsizetype mostRecentFiles = 10;
constexpr const char* recentKey = "files/recent";
constexpr const char* plantFolderKey = "files/folder";
constexpr const char* exportFolderKey = "files/exportFolder";

QString extensionOf(const QString& filter) {
    return filter.section("*.", 1, 1).section(')', 0, 0);
}

void remember(const QString& path) {
    QSettings settings;
    const QFileInfo file(path);
    QStringList recent = settings.value(recentKey).toStringList();
    recent.removeAll(file.absoluteFilePath());
    recent.prepend(file.absoluteFilePath());
    settings.setValue(recentKey, recent.mid(0, mostRecentFiles));
    settings.setValue(plantFolderKey, file.absolutePath());
}

} // namespace

FileActions::FileActions(QWidget& window, PlantDocument& document, QMenu& menu, QToolBar& toolBar)
    : QObject(&window), m_window(window), m_document(document) {
    const auto command = [&](const char* name, const QString& text, const QKeySequence& keys,
                             const std::function<void()>& run) {
        QAction* action = menu.addAction(icon(name), text, keys, this, run);
        action->setObjectName(name);
        toolBar.addAction(action);
        return action;
    };
    command("new", tr("&New"), QKeySequence::New, [this] { open(":/resources/new.tree"); });
    command("open", tr("&Open…"), QKeySequence::Open, [this] { chooseAndOpen(); });
    QMenu* recent = menu.addMenu(tr("Open &Recent"));
    recent->setObjectName("recent");
    connect(recent, &QMenu::aboutToShow, this, [this, recent] { listRecent(*recent); });
    menu.addSeparator();
    command("save", tr("&Save"), QKeySequence::Save, [this] { save(); });
    menu.addAction(tr("Save &As…"), tr("Ctrl+Shift+S"), this, &FileActions::saveAs)->setObjectName("save-as");
    command("export", tr("&Export…"), tr("Ctrl+E"), [this] { chooseAndExport(); });
}

void FileActions::open(const QString& path) {
    Result<PlantSpec> plant;
    const auto load = [&] {
        const Status loaded = runWithProgress(m_window, tr("Opening %1…").arg(QFileInfo(path).fileName()),
                                              [&](const CancelToken& cancel) -> Status {
                                                  plant = loadPlantFile(path, cancel);
                                                  return plant ? Status() : plant.error();
                                              });
        if (!loaded && loaded.error().kind != Error::Kind::Cancelled) {
            showProblem(m_window, tr("The plant could not be opened."), messageOf(loaded.error()));
        }
        return static_cast<bool>(loaded);
    };
    // The question comes first, because saving may change the very file that is to be opened.
    if (mayDiscard() && load()) {
        adopt(std::move(*plant), path);
    } else {
        emit sourceShown(m_source);
    }
}

void FileActions::adopt(PlantSpec plant, const QString& source) {
    const bool builtIn = source.startsWith(':');
    m_document.replace(std::move(plant), builtIn ? QString() : QFileInfo(source).absoluteFilePath());
    if (!builtIn) {
        remember(source);
    }
    m_source = source;
    emit sourceShown(source);
}

bool FileActions::mayDiscard() {
    if (!m_document.isModified()) {
        return true;
    }
    QMessageBox question(QMessageBox::NoIcon, QCoreApplication::applicationName(),
                         tr("Save the changes to %1?").arg(QString::fromStdString(m_document.plant().name)),
                         QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, &m_window);
    question.setTextFormat(Qt::PlainText);
    question.button(QMessageBox::Discard)->setText(tr("&Don't Save"));
    const int answer = question.exec();
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

void FileActions::chooseAndOpen() {
    const QString path =
        QFileDialog::getOpenFileName(&m_window, tr("Open a Plant"), QSettings().value(plantFolderKey).toString(),
                                     tr("Plants (*.tree)") + ";;" + tr("All files (*)"));
    if (!path.isEmpty()) {
        open(path);
    }
}

bool FileActions::save() {
    return m_document.filePath().isEmpty() ? saveAs() : saveTo(m_document.filePath());
}

bool FileActions::saveAs() {
    const QString path = askWhereToWrite(tr("Save the Plant"), {tr("Plants (*.tree)")}, plantFolderKey);
    return !path.isEmpty() && saveTo(path);
}

bool FileActions::saveTo(const QString& path) {
    if (const Status saved = m_document.saveAs(path); !saved) {
        showProblem(m_window, tr("The plant could not be saved."), messageOf(saved.error()));
        return false;
    }
    remember(path);
    emit reported(tr("Saved %1").arg(QDir::toNativeSeparators(path)));
    return true;
}

void FileActions::chooseAndExport() {
    const QString path = askWhereToWrite(
        tr("Export the Plant"), {tr("glTF, binary (*.glb)"), tr("glTF, text (*.gltf)"), tr("Skeleton (*.json)")},
        exportFolderKey);
    if (path.isEmpty()) {
        return;
    }
    const Status exported = runWithProgress(
        m_window, tr("Exporting %1…").arg(QFileInfo(path).fileName()),
        [&path, plant = m_document.plant()](const CancelToken& cancel) { return exportPlant(plant, path, cancel); });
    if (exported) {
        QSettings().setValue(exportFolderKey, QFileInfo(path).absolutePath());
        emit reported(tr("Exported %1 (%2)")
                          .arg(QDir::toNativeSeparators(path), QLocale().formattedDataSize(QFileInfo(path).size(), 1)));
    } else if (exported.error().kind == Error::Kind::Cancelled) {
        emit reported(tr("The export was cancelled"));
    } else {
        showProblem(m_window, tr("The plant could not be exported."), messageOf(exported.error()));
    }
}

QString FileActions::askWhereToWrite(const QString& title, const QStringList& filters, const QString& folderKey) const {
    const QSettings settings;
    QFileDialog dialog(&m_window, title, settings.value(folderKey, settings.value(plantFolderKey)).toString());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    dialog.setDefaultSuffix(extensionOf(filters.front()));
    connect(&dialog, &QFileDialog::filterSelected, &dialog,
            [&](const QString& filter) { dialog.setDefaultSuffix(extensionOf(filter)); });
    const QString fromName = QString::fromStdString(m_document.plant().name)
                                 .toLower()
                                 .replace(QRegularExpression(R"([\s./\\:*?"<>|]+)"), "-");
    const QString stem =
        m_document.filePath().isEmpty() ? fromName : QFileInfo(m_document.filePath()).completeBaseName();
    dialog.selectFile((stem.isEmpty() ? tr("plant") : stem) + '.' + dialog.defaultSuffix());
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

void FileActions::listRecent(QMenu& menu) {
    menu.clear();
    for (const QString& path : QSettings().value(recentKey).toStringList()) {
        menu.addAction(QDir::toNativeSeparators(path).replace("&", "&&"), this, [this, path] { open(path); });
    }
    if (menu.isEmpty()) {
        menu.addAction(tr("No recent files"))->setEnabled(false);
    }
}

} // namespace coppice
