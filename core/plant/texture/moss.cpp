#include "core/plant/texture/moss.h"

#include "core/base/random.h"
#include "core/image/tiling_noise.h"

namespace coppice {
namespace {

Grid<float> mossNoise(const BarkSpec& bark, int side, std::uint64_t layer, NoiseShape shape) {
    return bark.moss > 0 ? tilingNoise(side, subKey(static_cast<std::uint64_t>(bark.seed), layer), shape)
                         : Grid<float>();
}

} // namespace

Moss::Moss(const BarkSpec& bark, int side)
    : m_amount(bark.moss), m_color(bark.mossColor.linear()), m_patches(mossNoise(bark, side, 14, {4, 3, 7, 0.72F})),
      m_grain(mossNoise(bark, side, 5, {70, 40, 4, 0.85F})), m_mottle(mossNoise(bark, side, 6, {7, 5, 6, 0.75F})) {}

Moss::Tuft Moss::at(glm::ivec2 texel, float furrow) const {
    const float tuft = tuftAt(texel);
    return {smoothStep(0, 0.3F, m_patches(texel.x, texel.y) + 0.2F * furrow + 0.2F * tuft + 1.7F * m_amount - 1),
            m_color * std::max(1 + 0.7F * tuft + 0.4F * m_mottle(texel.x, texel.y) - 0.5F * furrow, 0.0F),
            0.004F + 0.001F * tuft};
}

Vec3 Moss::normalAt(glm::ivec2 texel) const {
    return glm::normalize(Vec3(tuftAt(texel - glm::ivec2(1, 0)) - tuftAt(texel + glm::ivec2(1, 0)),
                               tuftAt(texel + glm::ivec2(0, 1)) - tuftAt(texel - glm::ivec2(0, 1)), 2));
}

} // namespace coppice
