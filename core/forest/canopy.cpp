#include "core/forest/canopy.h"

#include "core/base/color.h"
#include "core/terrain/brushes.h"

namespace coppice {
namespace {

constexpr float lowestCanopy = 2.5F;
constexpr float crownDepth = 1.15F; // Optical, through the middle.

} // namespace

Canopy::Canopy(Vec2 size)
    : m_spacing(std::max(std::max(size.x, size.y) / 1024, 1.5F)),
      m_sums(roundToInt(size.x / m_spacing) + 1, roundToInt(size.y / m_spacing) + 1, Vec3(0)) {}

void Canopy::add(Vec2 foot, float radius, float height, bool isDeciduous) {
    if (height <= lowestCanopy) {
        return;
    }
    const float reach = std::max(1.15F * radius, 0.8F * m_spacing);
    const Vec3 weight = Vec3(1, isDeciduous ? 1 : 0, height) * crownDepth * square(1.15F * radius / reach);
    forSamplesWithin(m_sums, m_spacing, foot, reach, [&](int x, int z, float distance) {
        m_sums(x, z) += weight * smoothStep(reach, 0.2F * reach, distance);
    });
}

Vec2 Canopy::shadeOn(Vec2 foot, float height) const {
    const Vec3 sum = m_sums.clamped(roundToInt(foot.x / m_spacing), roundToInt(foot.y / m_spacing));
    // A plant's own crown is in its vertices already.
    const float shade = 0.62F * (1 - std::exp(-std::max(sum.x - (height > lowestCanopy ? crownDepth : 0), 0.0F)));
    return {shade, shade * smoothStep(0.9F, 0.35F, height * sum.x / (sum.z + 1e-6F))};
}

Canopy::Cover Canopy::cover() const {
    Cover all(m_sums.width(), m_sums.height());
    for (int z = 0; z < all.height(); ++z) {
        for (int x = 0; x < all.width(); ++x) {
            const Vec3& sum = m_sums(x, z);
            const float hidden = sum.x > 0 ? 1 - std::exp(-sum.x) : 0;
            all(x, z) = {toByte(hidden), toByte(hidden * sum.y / (sum.x + 1e-6F))};
        }
    }
    return all;
}

} // namespace coppice
