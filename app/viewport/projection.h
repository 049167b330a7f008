#pragma once

#include "render/camera.h"

#include <QPointF>
#include <QSizeF>
#include <optional>

namespace coppice {

/// Between the world and the pixels of a view.
class Projection {
public:
    Projection(const Camera& camera, QSizeF size);

    [[nodiscard]] bool isInFront(const Vec3& point) const { return depthOf(point) > m_camera.distance / 200; }
    [[nodiscard]] float depthOf(const Vec3& point) const { return glm::dot(point - m_eye, m_forward); }
    [[nodiscard]] QPointF pixelOf(const Vec3& point) const;
    [[nodiscard]] float pixelsPerMetre(const Vec3& point) const;
    [[nodiscard]] const Vec3& forward() const { return m_forward; }
    [[nodiscard]] const Vec3& eye() const { return m_eye; }
    /// The direction from the eye.
    [[nodiscard]] Vec3 rayThrough(QPointF pixel) const;

    /// Where the pixel's ray meets a plane. Nothing if that is behind the eye.
    [[nodiscard]] std::optional<Vec3> onPlane(QPointF pixel, const Vec3& point, const Vec3& normal) const;
    /// How far `point` moves across the view when its pixel moves by `pixels`.
    [[nodiscard]] Vec3 shiftFor(const Vec3& point, QPointF pixels) const;

private:
    Camera m_camera;
    QSizeF m_size;
    Vec3 m_eye;
    Vec3 m_forward;
    glm::mat4 m_clipFromWorld;
};

inline Vec2 toVec2(QPointF point) {
    return {point.x(), point.y()};
}

inline QPointF toPoint(Vec2 vector) {
    return {static_cast<qreal>(vector.x), static_cast<qreal>(vector.y)};
}

} // namespace coppice
