#include "app/forest/navigator.h"

#include <glm/trigonometric.hpp>

#include <utility>

namespace coppice {
namespace {

constexpr float steepest = 85;
constexpr float leastClearance = 0.6F;
constexpr float walkingSpeed = 4;
constexpr float farthestInSizes = 4;

const float halfField = std::tan(radians(ForestCamera::verticalField / 2));

Vec3 levelForward(const ForestCamera& camera) {
    return glm::cross(up, camera.right());
}

} // namespace

void Navigator::setTerrain(std::shared_ptr<const Terrain> terrain) {
    m_terrain = std::move(terrain);
    keepInBounds();
}

void Navigator::setMode(Mode mode) {
    const Mode old = std::exchange(m_mode, mode);
    if (!m_terrain || mode == old) {
        return;
    }
    if (mode == Mode::Walk) {
        m_camera.eye = clearance() < 10 ? m_camera.eye : pointAlong(m_camera.forward());
        m_camera.pitch = 0;
    } else if (mode == Mode::Orbit && old == Mode::Walk) {
        m_camera = ForestCamera::around(m_terrain->pointAt(onMap(m_camera.eye)), m_camera.yaw, 32, 90);
    }
    keepInBounds();
}

float Navigator::clearance() const {
    return m_camera.eye.y - m_terrain->heightAt(onMap(m_camera.eye));
}

Vec3 Navigator::pointAlong(const Vec3& ray) const {
    const float toMiddle = glm::distance(m_camera.eye, m_terrain->pointAt(m_terrain->size() / 2.0F));
    return m_terrain->hit(m_camera.eye, ray).value_or(m_camera.eye + ray * std::min(toMiddle, 8 * clearance() + 20));
}

void Navigator::keepInBounds() {
    if (!m_terrain) {
        return;
    }
    const bool walks = m_mode == Mode::Walk;
    const float beyond = farthestInSizes * glm::length(m_terrain->size()) + 100;
    const Vec2 margin(walks ? 0 : beyond);
    const Vec2 place = glm::clamp(onMap(m_camera.eye), -margin, m_terrain->size() + margin);
    const float ground = m_terrain->heightAt(place);
    m_camera.eye = {place.x,
                    walks ? ground + ForestCamera::eyeHeight
                          : std::clamp(m_camera.eye.y, ground + leastClearance, ground + beyond),
                    place.y};
}

void Navigator::beginDrag() {
    if (m_terrain) {
        m_pivot = pointAlong(m_camera.forward());
        m_reach = glm::distance(m_pivot, m_camera.eye);
    }
}

void Navigator::turn(Vec2 degrees) {
    m_camera.yaw = std::remainder(m_camera.yaw - degrees.x, 360.0F);
    const float lowest = m_mode == Mode::Orbit ? std::min(m_camera.pitch, -10.0F) : -steepest;
    m_camera.pitch = std::clamp(m_camera.pitch + degrees.y, lowest, steepest);
    if (m_mode == Mode::Orbit) {
        m_camera = ForestCamera::around(m_pivot, m_camera.yaw, m_camera.pitch, m_reach);
    }
    keepInBounds();
}

void Navigator::pan(Vec2 drag) {
    const float foreshortening = std::max(std::sin(radians(m_camera.pitch)), 0.35F);
    const Vec3 shift =
        (levelForward(m_camera) * (drag.y / foreshortening) - m_camera.right() * drag.x) * (2 * halfField * m_reach);
    m_camera.eye += shift;
    m_pivot += shift;
    keepInBounds();
}

void Navigator::zoom(const Vec3& ray, float factor) {
    if (!m_terrain) {
        return;
    }
    const float distance = m_mode == Mode::Walk ? 15 : glm::distance(pointAlong(ray), m_camera.eye);
    m_camera.eye += ray * (std::max(distance, 3.0F) * (1 - factor));
    keepInBounds();
}

void Navigator::travel(const Vec3& wish, float seconds) {
    if (!m_terrain) {
        return;
    }
    const bool walks = m_mode == Mode::Walk;
    const float speed = walks ? walkingSpeed : 2 * walkingSpeed + 0.6F * clearance();
    const Vec3 forward = walks ? levelForward(m_camera) : m_camera.forward();
    m_camera.eye += (m_camera.right() * wish.x + up * wish.y + forward * wish.z) * (speed * seconds);
    keepInBounds();
}

void Navigator::focus(Vec2 place, float radius) {
    if (!m_terrain) {
        return;
    }
    if (m_mode == Mode::Walk) {
        m_camera.eye = m_terrain->pointAt(place) - levelForward(m_camera) * 4.0F;
    } else {
        m_camera = ForestCamera::around(m_terrain->pointAt(place), m_camera.yaw, std::max(m_camera.pitch, 20.0F),
                                        radius / halfField);
    }
    keepInBounds();
}

void Navigator::frameAll(float aspect) {
    if (m_terrain) {
        m_camera.pitch = 45;
        focus(m_terrain->size() / 2.0F, 0.6F * glm::length(m_terrain->size()) / std::min(aspect, 1.25F));
    }
}

void Navigator::goHome(const HomeView& home) {
    if (m_terrain) {
        m_camera = ForestCamera::atHome(home, *m_terrain);
        keepInBounds();
    }
}

HomeView Navigator::asHome() const {
    // A home looks at the ground. Where the view meets none, it looks at the nearest that there is.
    const Vec2 place = glm::clamp(onMap(pointAlong(m_camera.forward())), Vec2(0), m_terrain->size());
    const Vec3 back = m_camera.eye - m_terrain->pointAt(place);
    const auto rounded = [](float value, float steps) { return std::round(value * steps) / steps; };
    const float distance = std::max(glm::length(back), leastClearance);
    return {
        rounded(place.x / m_terrain->size().x, 1e4F), rounded(place.y / m_terrain->size().y, 1e4F),
        rounded(m_camera.yaw, 10),
        rounded(std::clamp(glm::degrees(std::asin(std::clamp(back.y / distance, -1.0F, 1.0F))), -steepest, steepest),
                10),
        std::clamp(rounded(distance / m_terrain->size().x, 1e4F), 0.001F, 10.0F)};
}

} // namespace coppice
