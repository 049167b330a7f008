#include "app/cli/commands.h"

#include "core/base/limits.h"
#include "core/base/parameter.h"
#include "core/base/text.h"
#include "core/io/files.h"
#include "core/io/png.h"
#include "render/renderer.h"

#include "app/cli/picture_options.h"
#include <QRegularExpression>

namespace coppice::cli {
Result<View> viewFrom(const Options& options) {
    if (!QString::fromStdString(options.output).endsWith(".png", Qt::CaseInsensitive)) {
        return Error::badInput(translate("coppice", "pictures are PNG; end the name in .png")).at(options.output);
    }
    View view;
    const QRegularExpressionMatch size =
        QRegularExpression("^(\\d+)[xX](\\d+)$").match(QString::fromStdString(options.size));
    view.width = size.captured(1).toInt();
    view.height = size.captured(2).toInt();
    if (std::min(view.width, view.height) < 1 || std::max(view.width, view.height) > limits::imageSide) {
        return Error::badInput(
                   fill(translate("coppice", "%1 is not a size; write WIDTHxHEIGHT, each from 1 to the limit of %2"),
                        {inQuotes(options.size), std::to_string(limits::imageSide)}))
            .at("--size");
    }
    ParameterInfo modes;
    modes.type = ParameterType::Choice;
    modes.options = {{"shaded", ""}, {"wireframe", ""}, {"skeleton", ""}, {"normals", ""}, {"overdraw", ""}};
    const Result<Value> mode = parseValue(modes, options.view);
    if (!mode) {
        return mode.error().at("--view");
    }
    view.mode = static_cast<ViewMode>(std::get<int>(*mode));
    view.camera.orbit(options.yaw, 0);
    view.camera.pitch = options.pitch.value_or(view.camera.pitch);
    view.sunAzimuth = options.sunAzimuth.value_or(view.sunAzimuth);
    view.sunElevation = options.sunElevation.value_or(view.sunElevation);
    view.grid = options.grid;
    view.figure = options.figure;
    return view;
}

void aim(View& view, const Options& options, const PlantMesh& mesh) {
    view.camera.frame(mesh.bounds(), view.aspect());
    view.camera.distance = options.distance.value_or(view.camera.distance);
    if (options.targetHeight) {
        view.camera.target = up * *options.targetHeight;
    }
}

Status renderPicture(const Options& options) {
    const QString path = QString::fromStdString(options.output);
    Result<View> view = viewFrom(options);
    if (!view) {
        return view.error();
    }
    const Result<PlantAsset> asset = assetFrom(options);
    if (!asset) {
        return asset.error();
    }
    aim(*view, options, *asset->mesh);
    const Result<std::unique_ptr<Renderer>> renderer = Renderer::create();
    const Result<Image> picture = renderer ? (*renderer)->render(*asset, *view) : renderer.error();
    return picture ? writeFile(path, encodePng(*picture, PngAlpha::Drop)) : picture.error();
}

} // namespace coppice::cli
