#include "app/viewport/projection.h"

namespace coppice {

Projection::Projection(const Camera& camera, QSizeF size)
    : m_camera(camera), m_size(size), m_eye(camera.eye()), m_forward(camera.rayThrough(Vec2(0))),
      m_clipFromWorld(camera.clipFromWorld(static_cast<float>(size.width() / size.height()))) {}

QPointF Projection::pixelOf(const Vec3& point) const {
    const glm::vec4 clip = m_clipFromWorld * glm::vec4(point, 1);
    return toPoint((Vec2(clip) / std::max(clip.w, 1e-4F) + 1.0F) * Vec2(m_size.width(), m_size.height()) / 2.0F);
}

float Projection::pixelsPerMetre(const Vec3& point) const {
    return static_cast<float>(m_size.height()) / m_camera.spanAt(std::max(depthOf(point), 1e-4F));
}

Vec3 Projection::rayThrough(QPointF pixel) const {
    return m_camera.rayThrough(Vec2(pixel.x() - m_size.width() / 2, m_size.height() / 2 - pixel.y()) /
                               static_cast<float>(m_size.height()));
}

std::optional<Vec3> Projection::onPlane(QPointF pixel, const Vec3& point, const Vec3& normal) const {
    const Vec3 ray = rayThrough(pixel);
    const float distance = glm::dot(point - m_eye, normal) / glm::dot(ray, normal);
    return std::isfinite(distance) && distance > 0 ? std::optional(m_eye + ray * distance) : std::nullopt;
}

Vec3 Projection::shiftFor(const Vec3& point, QPointF pixels) const {
    return onPlane(pixelOf(point) + pixels, point, m_forward).value_or(point) - point;
}

} // namespace coppice
