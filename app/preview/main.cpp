#include "app/preview/preview_window.h"
#include "app/preview/repack.h"

#include <QCommandLineParser>
#include <QFileInfo>
#include <QGuiApplication>
#include <QOpenGLContext>
#include <QSaveFile>
#include <QTemporaryDir>
#include <QtCore/QBuffer> // Qt 3D has a header of the same name.

#include <cstdio>
#include <optional>

namespace coppice::preview {
namespace {

constexpr int failure = 1;
constexpr int badInput = 2;

class Program {
    Q_DECLARE_TR_FUNCTIONS(Program)

public:
    int run(int argc, char** argv) {
        // The file is checked first, so that its faults are reported even with no display.
        if (const int status = prepare(argc, argv); status != 0) {
            return status;
        }
        qputenv("QT3D_RENDERER", "opengl");
        const QGuiApplication application(argc, argv);
        if (!hasOpenGl()) {
            return cannotShow(tr("OpenGL 3.2 is not available"), failure);
        }
        PreviewWindow window(QFileInfo(m_path).fileName());
        window.load(m_file, [&](bool loaded) {
            if (!loaded) {
                QCoreApplication::exit(
                    cannotShow(tr("Qt3D could not load it; is its glTF plugin installed?"), failure));
            } else if (!m_screenshot.isEmpty()) {
                window.capture([&](const QImage& image) { QCoreApplication::exit(save(image)); });
            }
        });
        window.show();
        return QGuiApplication::exec();
    }

private:
    static int report(const QString& message, int status) {
        std::fprintf(stderr, "coppice-preview: %s\n", qPrintable(message));
        return status;
    }

    /// Qt3D would crash without it.
    static bool hasOpenGl() {
        QSurfaceFormat format;
        format.setVersion(3, 2);
        format.setProfile(QSurfaceFormat::CoreProfile);
        QOpenGLContext context;
        context.setFormat(format);
        return context.create() && context.format().version() >= format.version();
    }

    [[nodiscard]] int cannotShow(const QString& cause, int status) const {
        return report(tr("cannot show %1: %2").arg(m_path, cause), status);
    }

    int prepare(int argc, char** argv) {
        const QCoreApplication application(argc, argv);
        QCommandLineParser parser;
        parser.setApplicationDescription(tr("Shows an exported plant through Qt3D. Drag to orbit, scroll to zoom."));
        parser.addHelpOption();
        parser.addOption({"screenshot", tr("Write one picture and exit."), "OUT.png"});
        parser.addPositionalArgument("FILE", tr("A .glb or .gltf."));
        if (!parser.parse(QCoreApplication::arguments())) {
            return report(parser.errorText(), badInput);
        }
        if (parser.isSet("help")) {
            parser.showHelp();
        }
        if (parser.positionalArguments().size() != 1) {
            return report(tr("name one .glb or .gltf file; see --help"), badInput);
        }
        m_path = parser.positionalArguments().first();
        m_screenshot = parser.value("screenshot");
        if (!m_folder.emplace().isValid()) {
            return cannotShow(tr("there is no temporary folder: %1").arg(m_folder->errorString()), failure);
        }
        const auto repacked = repack(m_path, m_folder->path());
        if (const auto* cause = std::get_if<QString>(&repacked)) {
            return cannotShow(*cause, badInput);
        }
        m_file = std::get<Repacked>(repacked);
        return 0;
    }

    [[nodiscard]] int save(const QImage& image) const {
        QBuffer png;
        QSaveFile file(m_screenshot);
        // Qt counts a write that was cut short as a success.
        if (!image.save(&png, "PNG") || !file.open(QIODevice::WriteOnly) ||
            file.write(png.data()) != png.data().size() || !file.flush() || !file.commit()) {
            return report(tr("cannot write %1: %2").arg(m_screenshot, file.errorString()), failure);
        }
        return 0;
    }

    QString m_path;
    QString m_screenshot;
    std::optional<QTemporaryDir> m_folder;
    Repacked m_file;
};

} // namespace
} // namespace coppice::preview

int main(int argc, char** argv) {
    return coppice::preview::Program().run(argc, argv);
}
