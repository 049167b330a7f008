#include "render/passes/cascades.h"

#include <glm/gtc/matrix_transform.hpp>

namespace coppice {
namespace {

/// Its columns point right, down and toward the sun.
glm::mat3 axesOf(const Vec3& towardSun) {
    const Vec3 right = levelSide(towardSun);
    return {right, glm::cross(right, towardSun), towardSun};
}

} // namespace

glm::mat4 Cascade::clipFromEye(const Vec3& eye) const {
    const float depth = above + 2 * radius;
    const glm::mat4 fitted =
        glm::scale(glm::translate(glm::mat4(1), Vec3(0, 0, 2 * radius / depth)), 1.0F / Vec3(radius, radius, depth));
    return glm::translate(fitted * glm::mat4(glm::transpose(axesOf(towardSun))), eye - centre);
}

std::vector<Cascade> cascadesOf(const ForestCamera& camera, float clearance, const Bounds& world,
                                const Vec3& towardSun) {
    const glm::mat3 axes = axesOf(towardSun);
    const Vec3 seen = glm::abs(axes[0]) * world.size();
    const Vec3 seenDown = glm::abs(axes[1]) * world.size();
    const float whole = 0.6F * std::max({seen.x + seen.y + seen.z, seenDown.x + seenDown.y + seenDown.z, 1.0F});
    float radius = 17;
    while (radius < 1.1F * (clearance - 10)) {
        radius *= 1.4F;
    }
    std::vector<Cascade> cascades;
    for (const float growth : {3.3F, 3.5F, 4.5F, 0.0F}) {
        const bool isWhole = radius * (growth == 0 ? 1.8F : 1.3F) > whole;
        radius = isWhole ? whole : radius;
        const float step = radius / 4;
        const Vec3 centre =
            isWhole ? world.centre()
                    : axes * (glm::round((camera.eye + camera.forward() * (0.7F * radius)) * axes / step) * step);
        const float toTop = (world.high.y - centre.y + radius) / std::max(towardSun.y, 0.05F);
        cascades.push_back(
            {centre, towardSun, radius, std::clamp(toTop, radius, std::max(glm::length(world.size()), radius))});
        if (isWhole) {
            break;
        }
        radius *= growth;
    }
    return cascades;
}

} // namespace coppice
