#pragma once

#include "core/image/image.h"

namespace coppice {

/// Gives each fully clear texel of `maps.color` the colour and normal of the opaque ones nearby, so that filtering
/// draws no dark fringe.
void bleedUnderClearTexels(SurfaceMaps& maps);

/// Of red, green and blue. In an image that is noise to a PNG, the other two would only swell its file.
void keepSixBits(Image& image);

/// Beyond its edges the grid counts as 0.
Grid<float> blurred(Grid<float> values, glm::ivec2 radius);

/// The share of the texels that pass the alpha test.
float alphaCoverage(const Image& image);

/// Every mip level, beginning with `maps` itself. Colour is averaged in linear light, and alpha is rescaled to keep
/// its coverage (Castaño, "Computing alpha mipmaps", 2010), so that far foliage neither thins nor darkens.
std::vector<SurfaceMaps> buildMipChain(const SurfaceMaps& maps);

/// What a mip level should cover, if the full image covers `coverage`.
float coverageAtMip(float coverage, std::size_t level, bool hasThinLines);

/// All its images at another size.
SurfaceMaps resampled(const SurfaceMaps& maps, glm::ivec2 size);

/// For what has no use for a map of occlusion. It darkens the colour by about what it takes from daylight.
SurfaceMaps withOcclusionInColor(SurfaceMaps maps);

/// Scales alpha so that `coverage` of the texels pass the alpha test.
void matchCoverage(Image& image, float coverage);

/// Linear, over the opaque texels.
Vec3 meanColor(const Image& image);

/// Takes `amount` of the light and shade out of colour and relief, and closes small gaps, for looks that shade whole
/// masses.
void flattenDetail(SurfaceMaps& maps, float amount);

} // namespace coppice
