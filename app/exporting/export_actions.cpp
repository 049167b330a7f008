#include "app/exporting/export_actions.h"

#include "app/documents/plant_document.h"
#include "app/exporting/export_dialog.h"
#include "app/shell/dialogs.h"
#include "app/theme.h"
#include "core/export/formats.h"
#include "core/export/plant_export.h"
#include "core/export/sets/set_plan.h"
#include "core/plant/spec/plant_parameters.h"

#include <QCoreApplication>
#include <QDir>
#include <QMenu>
#include <QProcess>
#include <QStandardPaths>
#include <QToolBar>

namespace coppice {

ExportActions::ExportActions(QWidget& window, PlantDocument& document, LiveLods& lods, QMenu& menu, QToolBar& toolBar)
    : QObject(&window), m_window(window), m_document(document), m_lods(lods) {
    QAction* open = menu.addAction(icon("export"), tr("&Export…"), tr("Ctrl+E"), this, &ExportActions::openDialog);
    open->setObjectName("export");
    toolBar.addAction(open);
    menu.addAction(tr("Export A&gain"), tr("F5"), this, [this] {
        const QString path = QString::fromStdString(m_document.plant().exporting.file);
        if (formatOf(path).writeScene != nullptr) {
            exportTo(path, true);
        } else {
            openDialog();
        }
    });
    connect(&document, &Document::replaced, this, [this] { m_runner.forget(); });
}

QWidget& ExportActions::frontWindow() const {
    return m_dialog != nullptr && m_dialog->isVisible() ? *m_dialog : m_window;
}

void ExportActions::openDialog() {
    if (m_dialog == nullptr) {
        m_dialog = new ExportDialog(m_window, m_document, m_lods);
        connect(m_dialog, &ExportDialog::exportWanted, this, &ExportActions::chooseAndExport);
        connect(m_dialog, &ExportDialog::previewWanted, this, &ExportActions::preview);
        connect(m_dialog, &ExportDialog::lodChosen, this, &ExportActions::lodChosen);
        // Over the inspector, so that the viewport stays in sight.
        m_dialog->adjustSize();
        m_dialog->move(m_window.mapToGlobal(QPoint(m_window.width() - m_dialog->width() - 8, 60)));
    }
    m_dialog->show();
    m_dialog->activateWindow();
}

void ExportActions::chooseAndExport() {
    QStringList filters = dialogFilters(&ExportFormat::takesPlants);
    if (m_document.plant().exporting.profile == Profile::Nanite) {
        filters = filters.filter(".usda");
    }
    const QString path =
        askWhereToWrite(frontWindow(), tr("Export the Plant"), filters, Folder::Exports, m_document.fileStem());
    if (!path.isEmpty()) {
        exportTo(path, false);
    }
}

void ExportActions::exportTo(const QString& path, bool isRepeat) {
    const PlantSpec plant = m_document.plant();
    const ExportRequest request{.path = path,
                                .failure = tr("The plant could not be exported."),
                                .work = [&](ExportJob& job) { return exportPlant(plant, path, job); },
                                .isRepeat = isRepeat,
                                .subject = subjectAmong(listParameters(plant))};
    // A skeleton is not repeated, so it does not take the place of the last model.
    const bool isModel = formatOf(path).writeScene != nullptr;
    const ExportRunner::Outcome outcome =
        isModel ? m_runner.run(frontWindow(), request) : ExportRunner().run(frontWindow(), request);
    if (outcome.isWritten && isModel) {
        m_document.editInGesture(tr("Remember the Export"),
                                 [&](PlantSpec& edited) { edited.exporting.file = path.toStdString(); });
        m_document.finishGesture();
    }
    emit reported(outcome.report);
}

void ExportActions::preview() {
    const QString headline = tr("The file could not be previewed.");
    const QString program = QStandardPaths::findExecutable("coppice-preview", {QCoreApplication::applicationDirPath()});
    if (program.isEmpty()) {
        showProblem(frontWindow(), headline,
                    tr("This copy of Coppice was built without Qt 3D, which the preview needs."));
        return;
    }
    const QString last = QString::fromStdString(m_document.plant().exporting.file);
    const Result<std::vector<SetTarget>> targets = planSet(m_document.plant(), last);
    auto* process = new QProcess(this);
    connect(process, &QProcess::finished, this, [this, process, headline](int status) {
        process->deleteLater();
        if (status != 0) {
            showProblem(frontWindow(), headline,
                        QString::fromLocal8Bit(process->readAllStandardError()).trimmed().section('\n', -1));
        }
    });
    connect(&m_window, &QObject::destroyed, process, [process] { process->disconnect(); });
    process->start(program, {targets ? targets->front().members[0].path : last});
}

} // namespace coppice
