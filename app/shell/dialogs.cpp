#include "app/shell/dialogs.h"

#include <QCoreApplication>
#include <QLabel>
#include <QMessageBox>
#include <QProgressDialog>
#include <QPushButton>

#include "app/labels.h"
#include <QFileDialog>
#include <QSettings>
#include <future>

namespace coppice {

namespace {

QString keyOf(Folder folder) {
    constexpr std::array keys{"files/folder", "files/exportFolder", "files/artworkFolder"};
    return keys[static_cast<std::size_t>(folder)];
}

QString extensionOf(const QString& filter) {
    return filter.section("*.", 1, 1).section(')', 0, 0);
}

} // namespace

void showProblem(QWidget& parent, const QString& headline, const QString& cause) {
    QMessageBox box(QMessageBox::NoIcon, QCoreApplication::applicationName(), headline + "\n\n" + cause,
                    QMessageBox::Ok, &parent);
    box.setTextFormat(Qt::PlainText);
    box.exec();
}

int ask(QWidget& parent, const QString& question, const std::vector<Answer>& answers) {
    QMessageBox box(QMessageBox::NoIcon, QCoreApplication::applicationName(), question, QMessageBox::NoButton, &parent);
    box.setTextFormat(Qt::PlainText);
    for (const Answer& answer : answers) {
        QPushButton* button = box.addButton(static_cast<QMessageBox::StandardButton>(answer.button));
        button->setText(answer.text.isEmpty() ? button->text() : answer.text);
    }
    return box.exec();
}

bool confirm(QWidget& parent, const QString& question, const QString& yes) {
    constexpr qsizetype mostLines = 22;
    QMessageBox box(QMessageBox::NoIcon, QCoreApplication::applicationName(), question,
                    QMessageBox::Yes | QMessageBox::Cancel, &parent);
    if (question.count('\n') > mostLines) {
        box.setText(question.section('\n', 0, mostLines - 1) + "\n…");
        box.setDetailedText(question);
    }
    box.setTextFormat(Qt::PlainText);
    box.button(QMessageBox::Yes)->setText(yes);
    box.setDefaultButton(QMessageBox::Cancel);
    return box.exec() == QMessageBox::Yes;
}

QString bulleted(const QStringList& items) {
    return "• " + items.join("\n• ");
}

Status runWithProgress(QWidget& parent, const QString& label, const std::function<Status(const CancelToken&)>& work) {
    const CancelToken cancel;
    std::future<Status> outcome = std::async(std::launch::async, [&]() -> Status {
        try {
            return work(cancel);
        } catch (const std::bad_alloc&) {
            return Error::failure(QCoreApplication::translate("coppice", "there is not enough memory").toStdString());
        }
    });
    const auto isDone = [&](int milliseconds) {
        return outcome.wait_for(std::chrono::milliseconds(milliseconds)) == std::future_status::ready;
    };
    if (isDone(60)) {
        return outcome.get();
    }
    QProgressDialog progress({}, QCoreApplication::translate("coppice", "Cancel"), 0, 0, &parent);
    auto* text = new QLabel(label);
    text->setTextFormat(Qt::PlainText);
    progress.setLabel(text);
    progress.setWindowTitle(QCoreApplication::applicationName());
    progress.setWindowModality(Qt::ApplicationModal);
    QObject::connect(&progress, &QProgressDialog::canceled, [&] { cancel.cancel(); });
    progress.show();
    progress.setAutoClose(false);
    progress.setAutoReset(false);
    while (!isDone(10)) {
        if (cancel.progress() > 0 && !cancel.isCancelled()) {
            progress.setMaximum(100);
            progress.setValue(static_cast<int>(100 * cancel.progress()));
        }
        // Cancelling hides the dialog, which then no longer keeps input from the window.
        QCoreApplication::processEvents(cancel.isCancelled() ? QEventLoop::ExcludeUserInputEvents
                                                             : QEventLoop::AllEvents);
    }
    return outcome.get();
}

bool runOrComplain(QWidget& parent, const QString& label, const QString& headline,
                   const std::function<Status(const CancelToken&)>& work) {
    const Status outcome = runWithProgress(parent, label, work);
    if (!outcome && outcome.error().kind != Error::Kind::Cancelled) {
        showProblem(parent, headline, messageOf(outcome.error()));
    }
    return static_cast<bool>(outcome);
}

QString lastUsed(Folder folder) {
    const QSettings settings;
    return settings.value(keyOf(folder), settings.value(keyOf(Folder::Plants))).toString();
}

void rememberFolder(Folder folder, const QString& pathInIt) {
    QSettings().setValue(keyOf(folder), QFileInfo(pathInIt).absolutePath());
}

QStringList askWhatToRead(QWidget& parent, const QString& title, const QStringList& filters, Folder folder,
                          bool several) {
    QFileDialog dialog(&parent, title, lastUsed(folder));
    dialog.setNameFilters(filters + QStringList(QCoreApplication::translate("coppice", "All files (*)")));
    dialog.setFileMode(several ? QFileDialog::ExistingFiles : QFileDialog::ExistingFile);
    if (dialog.exec() != QDialog::Accepted) {
        return {};
    }
    rememberFolder(folder, dialog.selectedFiles().value(0));
    return dialog.selectedFiles();
}

QString askForFolder(QWidget& parent, const QString& title, Folder folder) {
    QString path = QFileDialog::getExistingDirectory(&parent, title, lastUsed(folder));
    if (!path.isEmpty()) {
        rememberFolder(folder, path);
    }
    return path;
}

QString askWhereToWrite(QWidget& parent, const QString& title, const QStringList& filters, Folder folder,
                        const QString& stem) {
    QFileDialog dialog(&parent, title, lastUsed(folder));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    dialog.setDefaultSuffix(extensionOf(filters.front()));
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog,
                     [&](const QString& filter) { dialog.setDefaultSuffix(extensionOf(filter)); });
    // A system's own dialog asks about the name as it was typed, before Qt adds the extension.
    dialog.setOption(QFileDialog::DontConfirmOverwrite);
    dialog.selectFile(stem + '.' + dialog.defaultSuffix());
    while (dialog.exec() == QDialog::Accepted) {
        const QFileInfo chosen(dialog.selectedFiles().value(0));
        const QString question = QCoreApplication::translate("coppice", "%1 is there already. Replace it?");
        if (!chosen.exists() ||
            confirm(parent, question.arg(chosen.fileName()), QCoreApplication::translate("coppice", "&Replace"))) {
            rememberFolder(folder, chosen.filePath());
            return chosen.filePath();
        }
    }
    return {};
}

} // namespace coppice
