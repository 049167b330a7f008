#include "app/documents/plant_stature.h"

#include "core/formats/images/image_files.h"
#include "core/project/plants/plant_files.h"

#include <map>
#include <mutex>

namespace coppice {
namespace {

constexpr float lowestShrubMetres = 1;
constexpr float lowestTreeMetres = 3;

struct KnownStatures {
    std::mutex mutex;
    std::map<std::string, Stature> byStamp;
};

KnownStatures& known() {
    static KnownStatures statures;
    return statures;
}

Stature statureOfSpec(const PlantSpec& plant) {
    const float height = plant.height;
    if (plant.substance != Substance::Plant) { // A stump sits as a rock does.
        const auto lies = [](const Part& part) { return part.onGround() && part.attach.angle.value > 60; };
        return plant.substance == Substance::DeadWood && std::ranges::any_of(plant.parts, lies) ? Stature::Log
                                                                                                : Stature::Rock;
    }
    if (height < lowestShrubMetres) {
        return Stature::GroundCover;
    }
    return height < lowestTreeMetres ? Stature::Shrub : Stature::Tree;
}

} // namespace

Result<Stature> readStature(const std::string& plant, const CancelToken& cancel) {
    const Result<QString> path = locatePlant(QString::fromStdString(plant));
    if (!path) {
        return path.error();
    }
    const Result<PlantSpec> spec = loadPlantFile(*path, cancel);
    if (!spec) {
        return spec.error();
    }
    const Stature stature = statureOfSpec(*spec);
    const std::scoped_lock lock(known().mutex);
    known().byStamp[fileStamp(plant)] = stature;
    return stature;
}

Stature statureOf(const std::string& plant) {
    {
        const std::scoped_lock lock(known().mutex);
        if (const auto found = known().byStamp.find(fileStamp(plant)); found != known().byStamp.end()) {
            return found->second;
        }
    }
    const Result<Stature> stature = readStature(plant);
    return stature ? *stature : Stature::Tree;
}

} // namespace coppice
