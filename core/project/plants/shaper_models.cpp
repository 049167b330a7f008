#include "core/project/plants/shaper_models.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/formats/models/model_files.h"
#include "core/formats/models/model_reader.h"

#include <mutex>

namespace coppice {
namespace {

Result<std::shared_ptr<const DistanceField>> readField(const std::string& path, UpAxis upAxis) {
    std::vector<std::string> aboutImages; // It needs none.
    const Result<Model> model = readModel(QString::fromStdString(path), aboutImages, upAxis);
    if (!model) {
        return model.error();
    }
    std::vector<Vec3> corners;
    for (const Primitive& primitive : model->lods[0].primitives) {
        std::ranges::transform(primitive.mesh->indices, std::back_inserter(corners),
                               [&](std::uint32_t index) { return primitive.mesh->vertices[index].position; });
    }
    if (corners.empty()) {
        return Error::badInput(translate("coppice", "the model has no triangles")).at(path);
    }
    return std::make_shared<const DistanceField>(std::move(corners));
}

} // namespace

Result<std::shared_ptr<const DistanceField>> loadShaperModel(const Shaper& shaper) {
    static std::mutex mutex;
    static std::vector<std::pair<std::string, std::shared_ptr<const DistanceField>>> recent;
    const std::scoped_lock lock(mutex);
    const std::string key = modelFileStamps(shaper.model) + std::to_string(static_cast<int>(shaper.upAxis));
    if (const auto found = std::ranges::find(recent, key, [](const auto& each) { return each.first; });
        found != recent.end()) {
        return found->second;
    }
    Result<std::shared_ptr<const DistanceField>> field = readField(shaper.model, shaper.upAxis);
    if (field) {
        recent.insert(recent.begin(), {key, *field});
        recent.resize(std::min(recent.size(), limits::shapers));
    }
    return field;
}

ShaperModels loadShaperModels(std::span<const Shaper> shapers, std::vector<std::string>& warnings) {
    ShaperModels models;
    for (const Shaper& shaper : shapers) {
        if (shaper.isOn && shaper.isSolid() && shaper.shape == SolidShape::Model && !shaper.model.empty()) {
            if (const auto field = loadShaperModel(shaper)) {
                models[{shaper.model, shaper.upAxis}] = *field;
            } else {
                warnings.push_back(field.error().message);
            }
        }
    }
    return models;
}

} // namespace coppice
