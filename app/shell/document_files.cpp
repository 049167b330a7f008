#include "app/shell/document_files.h"

#include "app/documents/document.h"
#include "app/labels.h"
#include "app/shell/dialogs.h"

#include <QDir>
#include <QFileInfo>
#include <QMessageBox>
#include <QSettings>

namespace coppice {
namespace {

constexpr qsizetype mostRecentFiles = 10;

} // namespace

DocumentFiles::DocumentFiles(QWidget& window, Document& document, Kind kind)
    : m_window(window), m_document(document), m_kind(std::move(kind)),
      m_follower(document, [this] { return mayReplaceEdits(); }), m_autosave(document, m_kind.extension) {
    connect(&m_autosave, &Autosave::failed, this, [this](const QString& cause) {
        showProblem(m_window, tr("Autosave is failing, so a crash would lose your unsaved edits."), cause);
    });
    connect(&m_follower, &FileFollower::readable, this, [this] {
        m_isFileUnreadable = false;
        emit followingFailed({});
    });
    connect(&m_follower, &FileFollower::failed, this, [this](const QString& cause) {
        m_isFileUnreadable = true;
        emit followingFailed(m_kind.notReloaded + '\n' + cause);
    });
    connect(&m_follower, &FileFollower::reloaded, this,
            [this](const QString& path) { emit reported(tr("Reloaded %1").arg(QDir::toNativeSeparators(path))); });
}

void DocumentFiles::setSource(const QString& source) {
    if (!source.startsWith(':')) {
        remember(source);
    }
    m_source = source;
    m_isFileUnreadable = false;
    m_follower.follow(source);
    emit sourceShown(source);
}

QStringList DocumentFiles::recentFiles() const {
    return QSettings().value(m_kind.recentKey).toStringList();
}

void DocumentFiles::remember(const QString& path) const {
    const QString absolute = QFileInfo(path).absoluteFilePath();
    QStringList recent = recentFiles();
    recent.removeAll(absolute);
    recent.prepend(absolute);
    QSettings().setValue(m_kind.recentKey, recent.mid(0, mostRecentFiles));
    rememberFolder(Folder::Plants, path);
}

bool DocumentFiles::mayDiscard() {
    if (!m_document.isModified()) {
        return true;
    }
    const int answer = ask(m_window, tr("Save the changes to %1?").arg(m_document.name()),
                           {{QMessageBox::Save}, {QMessageBox::Discard, tr("&Don't Save")}, {QMessageBox::Cancel}});
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

bool DocumentFiles::mayReplaceEdits() {
    const QString file = m_document.filePath().isEmpty() ? m_source : m_document.filePath();
    return ask(m_window,
               tr("Another program has changed %1, and you have unsaved edits.\n\nIf you load the file, Undo brings "
                  "your edits back.")
                   .arg(QFileInfo(file).fileName()),
               {{QMessageBox::Open, tr("&Load the File")}, {QMessageBox::Cancel, tr("&Keep My Edits")}}) ==
           QMessageBox::Open;
}

void DocumentFiles::setRecovered(std::shared_ptr<RecoveryCopy> copy) {
    m_document.history().resetClean();
    m_autosave.takeOver(std::move(copy));
}

bool DocumentFiles::save() {
    const QString path = m_document.filePath();
    if (path.isEmpty()) {
        return saveAs();
    }
    const QString question =
        tr("Another program has changed %1, and Coppice cannot read it. Saving would replace those changes.");
    if (m_isFileUnreadable && !confirm(m_window, question.arg(QFileInfo(path).fileName()), tr("&Replace"))) {
        return false;
    }
    return saveTo(path);
}

bool DocumentFiles::saveAs() {
    const QString path =
        askWhereToWrite(m_window, m_kind.saveTitle, {m_kind.filter}, Folder::Plants, m_document.fileStem());
    return !path.isEmpty() && saveTo(path);
}

bool DocumentFiles::saveTo(const QString& path) {
    if (const Status written = m_document.saveAs(path); !written) {
        showProblem(m_window, m_kind.notSaved, messageOf(written.error()));
        return false;
    }
    remember(path);
    m_isFileUnreadable = false;
    m_follower.follow(path);
    emit followingFailed({});
    emit reported(tr("Saved %1").arg(QDir::toNativeSeparators(path)));
    emit saved();
    return true;
}

} // namespace coppice
