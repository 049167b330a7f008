#pragma once

#include "core/build/plant_asset.h"

#include "core/project/preset_lists.h"
#include <functional>

namespace coppice::test {

/// Throws if the result is an error, which fails the test with its message.
template <class T>
T must(Result<T> result) {
    if (!result) {
        throw std::runtime_error(result.error().message);
    }
    return std::move(*result);
}

PlantSpec preset(const char* name);
/// The preset with the smallest textures.
PlantSpec quickPreset(const char* name);
/// A preset as the first release had it, with the smallest textures, for tests that count on its very parts and sizes.
PlantSpec releasedPreset(const QString& name);
/// An oak that stays as it is when the preset is tuned, for tests that aim at one of its limbs. Its textures are the
/// smallest.
PlantSpec steadyOak();
/// The oak and a dozen more, so that the tests take no longer as the library grows. `./check` sets COPPICE_PRESETS to a
/// number that turns the sample with each commit; "all" gives them all.
std::vector<Preset> sampledPresets();
/// Each setting is PATH=VALUE.
PlantSpec with(PlantSpec plant, std::initializer_list<std::string_view> settings);

/// A small plant whose every parameter is drawn from its slider's range, often at an end.
PlantSpec randomPlant(std::uint64_t seed);

/// One plain card for each of two foliages, for tests of geometry that need no textures.
CardShapes plainCards();

// The images of a plant's first bark and first foliage.
const std::shared_ptr<const SurfaceMaps>& barkOf(const PlantAsset& plant);
const BarkShading& barkShadingOf(const PlantAsset& plant);
const std::shared_ptr<const TwigAtlas>& twigsOf(const PlantAsset& plant);

bool sameMesh(const Mesh& left, const Mesh& right);

/// Runs `property` on seeds from RapidCheck, the same ones each time unless RC_PARAMS says otherwise. The property
/// returns what is wrong, or nothing; so does this, with the seed.
std::string forManySeeds(const std::function<std::string(std::uint64_t)>& property);

} // namespace coppice::test

#define VERIFY_NO_FAULT(expression)                                                                                    \
    do {                                                                                                               \
        const std::string fault = (expression);                                                                        \
        QVERIFY2(fault.empty(), fault.c_str());                                                                        \
    } while (false)
