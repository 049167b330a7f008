#include "render/forest_view.h"

#include "render/camera.h"

#include <glm/gtc/matrix_transform.hpp>

namespace coppice {
namespace {

const float halfForestField = std::tan(radians(ForestCamera::verticalField / 2));

} // namespace

Vec3 ForestCamera::forward() const {
    return -glm::normalize(directionAt(yaw, pitch));
}

Vec3 ForestCamera::right() const {
    return glm::normalize(directionAt(yaw + 90, 0));
}

glm::mat4 ForestCamera::clipFromEye(float aspect) const {
    glm::mat4 clipFromView(0);
    clipFromView[0][0] = 1 / (halfForestField * aspect);
    clipFromView[1][1] = -1 / halfForestField;
    clipFromView[2][3] = -1;
    clipFromView[3][2] = nearest;
    return clipFromView * glm::lookAt(Vec3(0), forward(), glm::cross(right(), forward()));
}

Vec3 ForestCamera::rayThrough(Vec2 share, float aspect) const {
    const Vec2 slope = (2.0F * share - 1.0F) * Vec2(aspect, -1) * halfForestField;
    return glm::normalize(forward() + right() * slope.x + glm::cross(right(), forward()) * slope.y);
}

std::optional<Vec2> ForestCamera::shareOf(const Vec3& point, float aspect) const {
    const glm::vec4 clip = clipFromEye(aspect) * glm::vec4(point - eye, 1);
    return clip.w > nearest ? std::optional(Vec2(clip) / clip.w * 0.5F + 0.5F) : std::nullopt;
}

ForestCamera ForestCamera::around(const Vec3& target, float yaw, float pitch, float distance) {
    return {target + directionAt(yaw, pitch) * distance, yaw, pitch};
}

ForestCamera ForestCamera::atHome(const HomeView& home, const Terrain& terrain) {
    ForestCamera camera = around(terrain.pointAt(Vec2(home.x, home.z) * terrain.size()), home.yaw, home.pitch,
                                 home.distance * terrain.size().x);
    camera.eye.y = std::max(camera.eye.y, terrain.heightAt(onMap(camera.eye)) + eyeHeight);
    return camera;
}

} // namespace coppice
