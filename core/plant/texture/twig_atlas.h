#pragma once

#include "core/base/cancel.h"
#include "core/model/twig_atlas.h"
#include "core/plant/spec/leaf_spec.h"
#include "core/plant/spec/surface_spec.h"
#include "core/plant/spec/yearly_spec.h"

namespace coppice {

struct ScanImages;

/// Unfinished if cancelled.
TwigAtlas bakeTwigAtlas(const TwigSpec& twig, const LeafSpec& leaf, const ScanImages& pictures,
                        const CancelToken& cancel = {});

/// The flowers alone, cell for cell on the shoots of that atlas.
TwigAtlas bakeBlossomAtlas(const TwigSpec& twig, const LeafSpec& leaf, const BlossomSpec& blossom,
                           const CancelToken& cancel = {});

} // namespace coppice
