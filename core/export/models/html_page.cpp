#include "core/export/models/html_page.h"

#include "core/base/try.h"
#include "core/export/models/engine_files.h"
#include "core/formats/base64_stream.h"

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

} // namespace coppice
