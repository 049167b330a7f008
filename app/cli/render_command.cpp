#include "app/cli/commands.h"

#include "app/cli/writing.h"
#include "core/base/limits.h"
#include "core/base/parameter.h"
#include "core/base/text.h"
#include "core/base/try.h"
#include "core/formats/images/png.h"
#include "core/project/used_files.h"
#include "render/renderer.h"

#include "app/cli/forest_options.h"
#include "app/cli/forest_pictures.h"
#include "app/cli/picture_options.h"
#include "core/build/plant_model.h"
#include "core/formats/panorama.h"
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

QString framePath(const Options& options, int frame) {
    QString path = QString::fromStdString(options.output);
    return path.insert(path.size() - 4, options.frames ? QString("_%1").arg(frame + 1, 4, 10, QChar('0')) : QString());
}

Status renderPlant(const Options& options, const View& asked, Animation animation, ExportJob& job) {
    View first = asked;
    const Result<PlantSpec> plant = plantFrom(options);
    TRY(plant);
    job.files.protect(filesReadBy(*plant));
    TRY(checkFrames(options, job.files));
    PlantAssetBuilder builder;
    Result<PlantAsset> asset = blaming(options.plant, builder.build(*plant));
    TRY(asset);
    TRY(job.missing.add(asset->warnings));
    if (const auto sky = loadPanorama(QString::fromStdString(plant->sky.image)); !sky) {
        TRY(job.missing.add(std::array{sky.error().message}));
    }
    const Result<std::unique_ptr<Renderer>> renderer = Renderer::create();
    TRY(renderer);
    TRY(blaming(options.plant, addLods(*asset, first)));
    aim(first, options, *asset);
    const int frames = options.frames.value_or(1);
    for (int frame = 0; frame < frames; ++frame) {
        PlantSpec now = *plant;
        View view = first;
        view.animationSeconds = view.seconds += static_cast<float>(frame) / options.framesPerSecond;
        view.camera.orbit(animate(animation, frame, frames, now.age, now.environment), 0);
        view.yearPasses = animation == Animation::Year;
        if (frame > 0 ? now != asset->spec : now != *plant) {
            asset = blaming(options.plant, builder.build(now));
            TRY(asset);
            TRY(blaming(options.plant, addLods(*asset, view)));
        }
        const Result<Image> picture = (*renderer)->render(*asset, view);
        TRY(picture);
        TRY(writeFrame(options, frame, *picture, job.files));
    }
    return {};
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

Status checkFrames(const Options& options, const FileBatch& files) {
    for (int frame = 0; frame < options.frames.value_or(1); ++frame) {
        TRY(files.check(framePath(options, frame)));
    }
    return {};
}

Status writeFrame(const Options& options, int frame, const Image& picture, FileBatch& files) {
    TRY(files.add(framePath(options, frame), encodePng(picture, PngAlpha::Drop)));
    return files.commit();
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
        const Result<int> lods = choiceOf(options.levels, {"side_by_side", "by_distance"});
        if (!lods) {
            return lods.error().at("--levels");
        }
        view.lods = *lods == 0 ? LodView::SideBySide : LodView::ByDistance;
    }
    view.colliders = options.colliders;
    view.animationSeconds = view.seconds = options.time;
    view.grid = options.grid;
    view.figure = options.figure;
    return view;
}

Status addLods(PlantAsset& plant, View& view) {
    ExportSpec& settings = plant.spec.exporting;
    const bool showsAll = view.lods >= LodView::SideBySide;
    view.lods = showsAll ? view.lods : LodView::Lod0;
    if (!showsAll && settings.lod == LodChoice::ByProfile && settings.triangles == 0 &&
        settings.state == PlantState::Standing) {
        return {};
    }
    settings.hasAllSeasons = false;
    Result<Model> model = modelOf(plant, showsAll || settings.lod > LodChoice::Lod0);
    if (!model) {
        return model.error();
    }
    view.lods = showsAll ? view.lods : static_cast<LodView>(chosenLodNumber(*model, settings));
    showModel(plant, std::make_shared<const Model>(std::move(*model)));
    return {};
}

void aim(View& view, const Options& options, const PlantAsset& plant) {
    view.sunAzimuth = options.sunAzimuth.value_or(plant.spec.environment.sunAzimuth());
    view.sunElevation = options.sunElevation.value_or(plant.spec.environment.sunElevation());
    view.camera.pitch = options.pitch.value_or(usualPitch(plant));
    view.camera.frame(shownBounds(plant, view), view.aspect());
    if (options.usesSavedCamera && plant.spec.camera.distance > 0) {
        view.camera = cameraOf(plant.spec.camera);
        view.camera.orbit(options.yaw, options.pitch.value_or(view.camera.pitch) - view.camera.pitch);
    }
    view.camera.isOrthographic = view.camera.isOrthographic || options.isOrthographic;
    view.camera.distance = options.distance.value_or(view.camera.distance);
    if (options.targetHeight) {
        view.camera.target = up * *options.targetHeight;
    }
}

Status renderPicture(const Options& options) {
    TRY(checkPictureName(options));
    const Result<View> view = viewFrom(options);
    TRY(view);
    const Result<Animation> animation = animationFrom(options);
    TRY(animation);
    return runAndReport(options, [&](ExportJob& job, QJsonObject& /*figures*/) {
        return (namesForest(options) ? renderForest : renderPlant)(options, *view, *animation, job);
    });
}

} // namespace coppice::cli
