#include "core/export/models/html_page.h"

#include "core/base/try.h"
#include "core/export/kits/engine_files.h"
#include "core/export/models/gltf_writer.h"
#include "core/formats/base64_stream.h"
#include "core/formats/files.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace coppice {

Status writeHtmlPage(const FileProducer& glb, const PageSettings& settings, const WritePiece& write) {
    const QJsonObject numbers{{"wind", static_cast<double>(settings.wind)},
                              {"windDirection", static_cast<double>(settings.windDirection)}};
    // A title is escaped, so it cannot hold this.
    constexpr std::string_view modelMark = "<model>";
    const std::string page =
        embeddedText(":/resources/engines/page/page.html",
                     {{"@TITLE@", QString::fromStdString(settings.title).toHtmlEscaped().toStdString()},
                      {"@THREE@", embeddedText(":/three/three.min.js")},
                      {"@LOADER@", embeddedText(":/three/GLTFLoader.js")},
                      {"@CONTROLS@", settings.hasControls ? embeddedText(":/three/OrbitControls.js") : ""},
                      {"@COPPICE_TREE@", engineFiles("web").at(0).text},
                      {"@MODEL@", modelMark},
                      {"@SETTINGS@", QJsonDocument(numbers).toJson(QJsonDocument::Compact).toStdString()}});
    const std::size_t place = page.find(modelMark);
    write(std::string_view(page).substr(0, place));
    TRY(writeBase64(glb, write));
    write(std::string_view(page).substr(place + modelMark.size()));
    return {};
}

Status exportHtmlPage(const Scene& scene, const QString& path, ExportJob& job) {
    const Result<std::shared_ptr<const Model>> model = scene.models[0]();
    TRY(model);
    Scene shaded = scene;
    shaded.describesShading = true;
    const auto glb = [&](const WritePiece& write) {
        return blaming(shownPath(path), writeGltf(shaded, GltfForm::Binary, write, job.cancel));
    };
    const PageSettings page{(*model)->name, scene.hasControls, scene.environment.wind, scene.environment.windDirection};
    return job.files.add(path, [&](const WritePiece& write) { return writeHtmlPage(glb, page, write); });
}

} // namespace coppice
