#include "app/window/file_actions.h"

#include "app/documents/plant_document.h"
#include "app/labels.h"
#include "app/theme.h"
#include "app/window/dialogs.h"
#include "core/io/plant_files.h"

#include <QAbstractButton>
#include <QDir>
#include <QFileInfo>
#include <QMenu>
#include <QMessageBox>

#include "core/base/text.h"
#include "core/io/flora_import.h"
#include "core/io/model_reader.h"
#include <QSettings>
#include <QToolBar>

namespace coppice {
namespace {

constexpr qsizetype mostRecentFiles = 10;
constexpr const char* recentKey = "files/recent";

void remember(const QString& path) {
    QSettings settings;
    const QFileInfo file(path);
    QStringList recent = settings.value(recentKey).toStringList();
    recent.removeAll(file.absoluteFilePath());
    recent.prepend(file.absoluteFilePath());
    settings.setValue(recentKey, recent.mid(0, mostRecentFiles));
    rememberFolder(Folder::Plants, path);
}

} // namespace

FileActions::FileActions(QWidget& window, PlantDocument& document, QMenu& menu, QToolBar& toolBar)
    : QObject(&window), m_window(window), m_document(document), m_follower(document) {
    connect(&m_follower, &FileFollower::failed, this, [this](const QString& cause) {
        emit followingFailed(tr("The file has changed but cannot be read, so the last good plant stays.") + '\n' +
                             cause);
    });
    connect(&m_follower, &FileFollower::reloaded, this, [this](const QString& path) {
        emit followingFailed({});
        emit reported(tr("Reloaded %1").arg(QDir::toNativeSeparators(path)));
    });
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
}

void FileActions::open(const QString& path) {
    Result<PlantSpec> plant;
    std::vector<std::string> notes;
    const auto load = [&](const CancelToken& cancel) -> Status {
        plant = loadPlantFile(path, cancel, &notes);
        return plant ? Status() : plant.error();
    };
    // The question comes first, because saving may change the very file that is to be opened.
    if (mayDiscard() && runOrComplain(m_window, tr("Opening %1…").arg(QFileInfo(path).fileName()),
                                      tr("The plant could not be opened."), load)) {
        adopt(std::move(*plant), path);
        showImportNotes(notes);
    } else {
        emit sourceShown(m_source);
    }
}

void FileActions::adopt(PlantSpec plant, const QString& source) {
    const bool builtIn = source.startsWith(':');
    m_document.replace(std::move(plant), builtIn || isFloraFile(source) || isModelFile(source)
                                             ? QString()
                                             : QFileInfo(source).absoluteFilePath());
    if (!builtIn) {
        remember(source);
    }
    m_source = source;
    m_follower.follow(source);
    emit sourceShown(source);
}

void FileActions::showImportNotes(const std::vector<std::string>& notes) {
    if (!notes.empty()) {
        showProblem(m_window, tr("The plant was imported. These settings have no exact equal:"),
                    QString::fromStdString("• " + join(notes, "\n• ")));
    }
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
        askWhatToRead(m_window, tr("Open a Plant"),
                      {tr("Plants and models (%1)").arg("*.tree *.tree.ron " + modelPatterns())}, Folder::Plants)
            .value(0);
    if (!path.isEmpty()) {
        open(path);
    }
}

bool FileActions::save() {
    return m_document.filePath().isEmpty() ? saveAs() : saveTo(m_document.filePath());
}

bool FileActions::saveAs() {
    const QString path =
        askWhereToWrite(m_window, tr("Save the Plant"), {tr("Plants (*.tree)")}, Folder::Plants, m_document.fileStem());
    return !path.isEmpty() && saveTo(path);
}

bool FileActions::saveTo(const QString& path) {
    if (const Status saved = m_document.saveAs(path); !saved) {
        showProblem(m_window, tr("The plant could not be saved."), messageOf(saved.error()));
        return false;
    }
    remember(path);
    m_follower.follow(path);
    emit followingFailed({});
    emit reported(tr("Saved %1").arg(QDir::toNativeSeparators(path)));
    return true;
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
