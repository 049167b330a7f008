#include "app/cli/commands.h"

#include "core/base/limits.h"
#include "core/base/parameter.h"
#include "core/base/text.h"
#include "core/io/files.h"
#include "core/io/images/png.h"
#include "render/renderer.h"

#include "app/cli/forest_options.h"
#include "app/cli/forest_pictures.h"
#include "app/cli/picture_options.h"
#include "core/asset/plant_model.h"
#include "render/model_view.h"
#include <QRegularExpression>

namespace coppice::cli {
namespace {

Result<int> choiceOf(const std::string& text, std::initializer_list<const char*> keys) {
    ParameterInfo choices;
    choices.type = ParameterType::Choice;
    for (const char* key : keys) {
        choices.options.push_back({key, ""});
    }
    const Result<Value> value = parseValue(choices, text);
    return value ? Result<int>(std::get<int>(*value)) : value.error();
}

} // namespace

Result<Animation> animationFrom(const Options& options) {
    const Result<int> choice = choiceOf(options.animate, {"wind", "turntable", "growth", "year"});
    return choice ? Result<Animation>(static_cast<Animation>(*choice)) : choice.error().at("--animate");
}

float animate(Animation animation, int frame, int frames, float& age, Environment& environment) {
    const float share = static_cast<float>(frame) / static_cast<float>(frames);
    if (animation == Animation::Growth) {
        age *= frames == 1 ? 1 : static_cast<float>(frame) / static_cast<float>(frames - 1);
    } else if (animation == Animation::Year) {
        environment.year = glm::fract(environment.year + share);
    }
    return animation == Animation::Turntable ? 360 * share : 0;
}

Status writeFrame(const Options& options, int frame, const Image& picture) {
    QString path = QString::fromStdString(options.output);
    path.insert(path.size() - 4, options.frames ? QString("_%1").arg(frame + 1, 4, 10, QChar('0')) : QString());
    return writeFile(path, encodePng(picture, PngAlpha::Drop));
}

Status checkPictureName(const Options& options) {
    if (!QString::fromStdString(options.output).endsWith(".png", Qt::CaseInsensitive)) {
        return Error::badInput(translate("coppice", "pictures are PNG; end the name in .png")).at(options.output);
    }
    return {};
}

Result<View> viewFrom(const Options& options) {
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
    const Result<int> mode = choiceOf(options.view, {"shaded", "wireframe", "skeleton", "normals", "overdraw"});
    if (!mode) {
        return mode.error().at("--view");
    }
    view.mode = static_cast<ViewMode>(*mode);
    view.camera.orbit(options.yaw, 0);

    if (!options.levels.empty()) {
        const Result<int> levels = choiceOf(options.levels, {"side_by_side", "by_distance"});
        if (!levels) {
            return levels.error().at("--levels");
        }
        view.levels = *levels == 0 ? LevelView::SideBySide : LevelView::ByDistance;
    }
    view.colliders = options.colliders;
    view.animationSeconds = view.seconds = options.time;
    view.grid = options.grid;
    view.figure = options.figure;
    return view;
}

Status addLevels(PlantAsset& plant, View& view) {
    ExportSpec& settings = plant.spec.exporting;
    const bool showsAll = view.levels >= LevelView::SideBySide;
    if (!showsAll) {
        view.levels = static_cast<LevelView>(std::max(static_cast<int>(settings.level) - 1, 0));
    }
    if (!showsAll && settings.level == LevelChoice::ByProfile && settings.triangles == 0 &&
        settings.state == PlantState::Standing) {
        return {};
    }
    settings.hasAllSeasons = false;
    Result<Model> model = modelOf(plant, view.levels != LevelView::Level0);
    if (!model) {
        return model.error();
    }
    showModel(plant, std::make_shared<const Model>(std::move(*model)));
    return {};
}

void aim(View& view, const Options& options, const PlantAsset& plant) {
    view.sunAzimuth = options.sunAzimuth.value_or(plant.spec.environment.sunAzimuth());
    view.sunElevation = options.sunElevation.value_or(plant.spec.environment.sunElevation());
    view.camera.pitch = options.pitch.value_or(usualPitch(plant));
    view.camera.frame(shownBounds(plant, view), view.aspect());
    view.camera.distance = options.distance.value_or(view.camera.distance);
    if (options.targetHeight) {
        view.camera.target = up * *options.targetHeight;
    }
}

Status renderPicture(const Options& options) {
    if (namesForest(options)) {
        return renderForest(options);
    }
    const Status named = checkPictureName(options);
    Result<View> first = named ? viewFrom(options) : named.error();
    const Result<Animation> animation = animationFrom(options);
    if (!first || !animation) {
        return first ? animation.error() : first.error();
    }
    const Result<PlantSpec> plant = plantFrom(options);
    if (!plant) {
        return plant.error();
    }
    PlantAssetBuilder builder;
    Result<PlantAsset> asset = builder.build(*plant);
    const Result<std::unique_ptr<Renderer>> renderer = asset ? Renderer::create() : asset.error().at(options.plant);
    if (!renderer) {
        return renderer.error();
    }
    if (const Status added = addLevels(*asset, *first); !added) {
        return added.error().at(options.plant);
    }
    aim(*first, options, *asset);
    const int frames = options.frames.value_or(1);
    for (int frame = 0; frame < frames; ++frame) {
        PlantSpec now = *plant;
        View view = *first;
        view.animationSeconds = view.seconds += static_cast<float>(frame) / options.framesPerSecond;
        view.camera.orbit(animate(*animation, frame, frames, now.age, now.environment), 0);
        view.yearPasses = *animation == Animation::Year;
        Status built;
        if (frame > 0 ? now != asset->spec : now != *plant) {
            asset = builder.build(now);
            built = asset ? addLevels(*asset, view) : asset.error();
        }
        const Result<Image> picture = built ? (*renderer)->render(*asset, view) : built.error().at(options.plant);
        if (const Status written = picture ? writeFrame(options, frame, *picture) : picture.error(); !written) {
            return written;
        }
    }
    return {};
}

} // namespace coppice::cli
