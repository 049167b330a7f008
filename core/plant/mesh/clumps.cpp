#include "core/plant/mesh/clumps.h"

#include <algorithm>
#include <glm/vec4.hpp>

namespace coppice {

std::vector<Vec3> clumpCentres(std::span<const Vec3> points, float radius) {
    constexpr std::size_t mostClumps = 400;
    std::vector<Vec3> centres;
    const auto nearest = [&](const Vec3& point) {
        return std::ranges::min_element(centres, {},
                                        [&](const Vec3& centre) { return glm::dot(centre - point, centre - point); });
    };
    // A sample is enough to find the masses of a huge crown.
    const std::size_t stride = 1 + points.size() / 8000;
    for (std::size_t i = 0; i < points.size() && centres.size() < mostClumps; i += stride) {
        if (centres.empty() || glm::distance(*nearest(points[i]), points[i]) > 1.3F * radius) {
            centres.push_back(points[i]);
        }
    }
    for (int round = 0; round < 3; ++round) { // Lloyd's relaxation.
        std::vector<glm::vec4> sums(centres.size(), glm::vec4(0));
        for (std::size_t i = 0; i < points.size(); i += stride) {
            sums[static_cast<std::size_t>(nearest(points[i]) - centres.begin())] += glm::vec4(points[i], 1);
        }
        std::ranges::transform(sums, centres, centres.begin(), [](const glm::vec4& sum, const Vec3& old) {
            return sum.w > 0 ? Vec3(sum) / sum.w : old;
        });
    }
    std::vector<Vec3> own(points.size());
    std::ranges::transform(points, own.begin(), [&](const Vec3& point) { return *nearest(point); });
    return own;
}

} // namespace coppice
