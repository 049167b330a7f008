#include "app/window/dialogs.h"

#include <QCoreApplication>
#include <QLabel>
#include <QMessageBox>
#include <QProgressDialog>

#include <future>

namespace coppice {

void showProblem(QWidget& parent, const QString& headline, const QString& cause) {
    QMessageBox box(QMessageBox::NoIcon, QCoreApplication::applicationName(), headline + "\n\n" + cause,
                    QMessageBox::Ok, &parent);
    box.setTextFormat(Qt::PlainText);
    box.exec();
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
    while (!isDone(10)) {
        // Cancelling hides the dialog, which then no longer keeps input from the window.
        QCoreApplication::processEvents(cancel.isCancelled() ? QEventLoop::ExcludeUserInputEvents
                                                             : QEventLoop::AllEvents);
    }
    return outcome.get();
}

} // namespace coppice
