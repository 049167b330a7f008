#include "app/cli/command_line.h"
#include "app/labels.h"
#include "app/theme.h"
#include "app/window/dialogs.h"
#include "app/window/main_window.h"
#include "core/base/text.h"
#include "core/io/plant_files.h"

#include <QApplication>

namespace coppice {
namespace {

constexpr const char* firstPreset = "oak";

bool canOpenWindows() {
#ifdef Q_OS_LINUX
    return !(qEnvironmentVariableIsEmpty("DISPLAY") && qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") &&
             qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM"));
#else
    return true;
#endif
}

/// A plant that cannot be opened gets a message, and the first preset takes its place.
void showFirstPlant(MainWindow& window, cli::Options options) {
    options.plant = options.plant.empty() ? firstPreset : options.plant;
    std::vector<std::string> notes;
    const Result<PlantSpec> plant = cli::plantFrom(options, &notes);
    if (!plant) {
        showFirstPlant(window, {});
        showProblem(window, MainWindow::tr("The plant could not be opened."), messageOf(plant.error()));
        return;
    }
    window.showPlant(*plant, *locatePlant(QString::fromStdString(options.plant)));
    if (const Result<PlantSpec> stored = loadPlantFile(*locatePlant(QString::fromStdString(options.plant)));
        !stored || *stored != *plant) {
        window.document().history().resetClean();
    }
    window.showImportNotes(notes);
}

Status runEditor(char** argv, const cli::Options& options) {
    if (!canOpenWindows()) {
        const Result<PlantSpec> named = options.plant.empty() ? PlantSpec() : cli::plantFrom(options);
        return named ? Error::failure("the editor needs a display; 'coppice --help' lists the commands that need none")
                     : named.error();
    }
    int nameOnly = 1;
    const QApplication application(nameOnly, argv);
    setTranslator(
        [](const char* context, const char* text) { return QCoreApplication::translate(context, text).toStdString(); });
    applyTheme();
    MainWindow window;
    window.show();
    showFirstPlant(window, options);
    QApplication::exec();
    return {};
}

} // namespace
} // namespace coppice

int main(int argc, char** argv) {
    QCoreApplication::setOrganizationName("Coppice");
    QCoreApplication::setApplicationName("Coppice");
    QCoreApplication::setApplicationVersion(COPPICE_VERSION);
    return coppice::cli::run(
        argc, argv, [argv](const coppice::cli::Options& options) { return coppice::runEditor(argv, options); });
}
