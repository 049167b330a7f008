#pragma once

#include "app/viewport/projection.h"
#include "core/image/image.h"
#include "core/plant/spec/plant_spec.h"

#include <QImage>

namespace coppice {

/// Shows `reference` wherever `picture` has no alpha, upright on the plant's foot, and leaves all of it opaque.
void showBehind(Image& picture, const QImage& reference, const ReferenceSpec& spec, const Camera& camera);

} // namespace coppice
