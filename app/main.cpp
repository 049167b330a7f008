#include "app/cli/command_line.h"
#include "app/cli/forest_commands.h"
#include "app/cli/forest_options.h"
#include "app/fonts.h"
#include "app/forest/forest_document.h"
#include "app/labels.h"
#include "app/language.h"
#include "app/shell/device_menu.h"
#include "app/shell/dialogs.h"
#include "app/shell/file_actions.h"
#include "app/theme.h"
#include "app/window/main_window.h"
#include "core/base/system/process.h"
#include "core/formats/cache/disk_cache.h"
#include "core/project/forests/forest_files.h"
#include "core/project/placements/props_files.h"

#include <QApplication>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#endif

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

void prepareForWriting() {
#ifdef Q_OS_UNIX
    // Past a limit on file size, a write should fail with a message and not end the program with its unsaved work.
    std::signal(SIGXFSZ, SIG_IGN);
    // Each file of an export stays open until all are complete.
    if (rlimit files{}; getrlimit(RLIMIT_NOFILE, &files) == 0) {
        files.rlim_cur = files.rlim_max;
        setrlimit(RLIMIT_NOFILE, &files);
    }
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

/// A forest that cannot be opened gets a message, and the Plant tab stays in front.
void showFirstForest(MainWindow& window, const cli::Options& options) {
    showFirstPlant(window, {});
    if (cli::namesCache(options)) {
        window.findChild<FileActions*>()->open(QString::fromStdString(options.plant));
        return;
    }
    std::vector<std::string> notes;
    const Result<ForestSpec> forest = cli::forestFrom(options, &notes);
    if (!forest) {
        showProblem(window, MainWindow::tr("The forest could not be opened."), messageOf(forest.error()));
        return;
    }
    const QString path = *locateForest(QString::fromStdString(options.plant));
    window.showForest(*forest, path);
    if (const Result<ForestSpec> stored = loadForestFile(path); !stored || *stored != *forest) {
        window.forestDocument().history().resetClean();
    }
    window.showImportNotes(notes);
}

/// Whether what the options name can be read.
Status check(const cli::Options& options) {
    const auto statusOf = [](const auto& read) { return read ? Status() : read.error(); };
    if (options.plant.empty()) {
        return {};
    }
    if (cli::namesCache(options)) {
        return statusOf(examineCache(QString::fromStdString(options.plant)));
    }
    return cli::namesForest(options) ? statusOf(cli::forestFrom(options)) : statusOf(cli::plantFrom(options));
}

Status runEditor(char** argv, const cli::Options& options) {
    if (!canOpenWindows()) {
        const Status named = check(options);
        return named ? Error::failure("the editor needs a display; 'coppice --help' lists the commands that need none")
                     : named.error();
    }
    int nameOnly = 1;
    const QApplication application(nameOnly, argv);
    QGuiApplication::setDesktopFileName("coppice");
    DiskCache::use(DiskCache::ofUser());
    addBundledFonts();
    applyLanguage();
    applyTheme();
    if (options.device.empty()) {
        restoreDevice();
    }
    MainWindow window;
    window.show();
    cli::namesForest(options) || cli::namesCache(options) ? showFirstForest(window, options)
                                                          : showFirstPlant(window, options);
    window.greet(!options.plant.empty());
    QApplication::exec();
    return {};
}

} // namespace
} // namespace coppice

int main(int argc, char** argv) {
    QCoreApplication::setOrganizationName("Coppice");
    QCoreApplication::setApplicationName("Coppice");
    QCoreApplication::setApplicationVersion(COPPICE_VERSION);
    coppice::prepareForWriting();
    const coppice::PlainStreams streams;
    return coppice::cli::run(
        argc, argv, [argv](const coppice::cli::Options& options) { return coppice::runEditor(argv, options); });
}
