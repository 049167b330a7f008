#pragma once

#include "render/forest_view.h"

#include <memory>

namespace coppice {

/// Moves a camera over a terrain, and never under it. Without a terrain nothing moves.
class Navigator {
public:
    enum class Mode : std::uint8_t { Orbit, Fly, Walk };

    [[nodiscard]] const ForestCamera& camera() const { return m_camera; }
    [[nodiscard]] Mode mode() const { return m_mode; }

    void setTerrain(std::shared_ptr<const Terrain> terrain);
    /// A walk begins at what was in the middle of the view, and ends by drawing back from where it stands.
    void setMode(Mode mode);

    /// Takes what is in the middle of the view as the centre of the turns that follow.
    void beginDrag();
    /// By degrees: about that centre in orbit, and else on the spot.
    void turn(Vec2 degrees);
    /// Pulls the ground along by a drag, in heights of the picture.
    void pan(Vec2 drag);
    /// Multiplies the distance to what `ray` meets by `factor`.
    void zoom(const Vec3& ray, float factor);
    /// `wish` is to the right, up and forward, in shares of the usual speed.
    void travel(const Vec3& wish, float seconds);

    /// Looks at `place` from where `radius` fills the view, or else walks there.
    void focus(Vec2 place, float radius);
    void frameAll(float aspect);
    void goHome(const HomeView& home);
    [[nodiscard]] HomeView asHome() const;

private:
    [[nodiscard]] Vec3 pointAlong(const Vec3& ray) const;
    [[nodiscard]] float clearance() const;
    void keepInBounds();

    std::shared_ptr<const Terrain> m_terrain;
    ForestCamera m_camera;
    Mode m_mode = Mode::Orbit;
    Vec3 m_pivot{0};
    float m_reach = 1; // From the eye to the pivot.
};

} // namespace coppice
