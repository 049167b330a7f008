#pragma once

#include "core/plant/spec/plant_spec.h"

#include <QByteArray>

// Keys for core/formats/cache/cached_results.h. Each is empty where the result is not to be kept: there is no cache, it
// is quickly made, or no key could say all that it depends on.

namespace coppice {

QByteArray cacheKeyOf(const BarkSpec& bark);
QByteArray cacheKeyOf(const TwigSpec& twig, const LeafSpec& leaf);
/// Of all that an export bakes of it.
QByteArray cacheKeyOf(PlantSpec plant);

} // namespace coppice
