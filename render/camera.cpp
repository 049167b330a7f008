#include "render/camera.h"

#include <glm/ext/matrix_transform.hpp>

namespace coppice {
namespace {

const float halfField = std::tan(radians(Camera::verticalField / 2));
/// So far off, the rays that light and pick an orthographic view are parallel to within a pixel or two.
constexpr float orthographicRetreat = 100;

Vec3 rightOf(const Camera& camera) {
    return directionAt(camera.yaw + 90, 0);
}

} // namespace

Vec3 directionAt(float azimuth, float elevation) {
    return tilted(up, {0, 0, 1}, radians(90 - elevation), radians(azimuth));
}

Vec3 Camera::eye() const {
    Vec3 position =
        target + directionAt(yaw, std::min(pitch, 89.99F)) * (distance * (isOrthographic ? orthographicRetreat : 1));
    position.y = std::max(position.y, 0.02F * std::min(distance, 10.0F));
    return position;
}

glm::mat4 Camera::clipFromWorld(float aspect) const {
    glm::mat4 clipFromView(0);
    if (isOrthographic) {
        const float depth = 4 * distance + 100; // On each side of the target.
        clipFromView[0][0] = 1 / (halfField * distance * aspect);
        clipFromView[1][1] = -1 / (halfField * distance);
        clipFromView[2][2] = 0.5F / depth;
        clipFromView[3][2] = 0.5F;
        clipFromView[3][3] = 1;
        return clipFromView * glm::lookAt(target, target - glm::normalize(eye() - target),
                                          glm::cross(glm::normalize(eye() - target), rightOf(*this)));
    }
    clipFromView[0][0] = 1 / (halfField * aspect);
    clipFromView[1][1] = -1 / halfField;
    clipFromView[2][3] = -1;
    clipFromView[3][2] = distance / 200;
    return clipFromView * glm::lookAt(eye(), target, up);
}

Vec3 Camera::rayThrough(Vec2 place) const {
    const Vec3 back = glm::normalize(eye() - target);
    const Vec3 right = rightOf(*this);
    return glm::normalize((right * place.x + glm::cross(back, right) * place.y) *
                              (spanAt(glm::distance(eye(), target)) / glm::distance(eye(), target)) -
                          back);
}

float Camera::spanAt(float depth) const {
    return 2 * halfField * (isOrthographic ? distance : depth);
}

void Camera::orbit(float yawBy, float pitchBy) {
    yaw = std::remainder(yaw + yawBy, 360.0F);
    pitch = std::clamp(pitch + pitchBy, -85.0F, 88.0F);
}

void Camera::pan(Vec2 shift) {
    const Vec3 back = glm::normalize(eye() - target);
    const Vec3 right = rightOf(*this);
    target -= (right * shift.x + glm::cross(back, right) * shift.y) * (2 * halfField * distance);
    target.y = std::max(target.y, 0.0F);
}

void Camera::zoom(float factor) {
    distance = std::clamp(distance * factor, 0.05F, 5000.0F);
}

void Camera::closeIn(const Bounds& bounds, float aspect) {
    target = bounds.centre();
    target.y = std::max(target.y, 0.0F);
    distance = std::clamp(0.6F * glm::length(bounds.size()) / (halfField * std::min(aspect, 1.0F)), 0.05F, 5000.0F);
}

void Camera::frame(const Bounds& plant, float aspect) {
    const float height = plant.isEmpty() ? 2 : std::max(plant.high.y, 0.02F);
    // On the axis, so that orbiting turns the plant about its foot, unless it leans far from there.
    const Vec3 middle = plant.isEmpty() ? Vec3(0) : plant.centre() * Vec3(1, 0, 1);
    const Vec3 pivot = middle * smoothStep(0.1F, 0.2F, glm::length(middle) / height);
    const Vec3 reach = plant.isEmpty() ? Vec3(0) : glm::max(pivot - plant.low, plant.high - pivot);
    const float radius = 0.92F * std::max(reach.x, reach.z);
    target = pivot + up * (height * 0.49F);
    // From above, the near side of a low, wide plant takes up height too.
    const float lowered = radius * sine(radians(std::clamp(pitch, 0.0F, 30.0F)));
    // The top may be on the near side of the crown.
    distance = std::max(1.13F * (height / 2 + lowered) / halfField + 0.7F * radius,
                        1.13F * radius / aspect / halfField + 0.4F * radius);
}

} // namespace coppice
