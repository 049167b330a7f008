#include "core/io/models/html_page.h"

#include "core/io/models/engine_files.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace coppice {

std::string formatHtmlPage(std::string_view glb, const PageSettings& settings) {
    const QJsonObject numbers{{"wind", static_cast<double>(settings.wind)},
                              {"windDirection", static_cast<double>(settings.windDirection)}};
    const QByteArray model = QByteArray::fromRawData(glb.data(), std::ssize(glb)).toBase64();
    return embeddedText(":/resources/engines/page/page.html",
                        {{"@TITLE@", QString::fromStdString(settings.title).toHtmlEscaped().toStdString()},
                         {"@THREE@", embeddedText(":/three/three.min.js")},
                         {"@LOADER@", embeddedText(":/three/GLTFLoader.js")},
                         {"@CONTROLS@", settings.hasControls ? embeddedText(":/three/OrbitControls.js") : ""},
                         {"@COPPICE_TREE@", engineFiles("web").at(0).text},
                         {"@MODEL@", std::string_view(model.constData(), model.size())},
                         {"@SETTINGS@", QJsonDocument(numbers).toJson(QJsonDocument::Compact).toStdString()}});
}

} // namespace coppice
