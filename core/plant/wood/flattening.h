#pragma once

#include "core/base/math.h"

#include <glm/mat2x2.hpp>

#include <array>
#include <span>
#include <vector>

namespace coppice {

/// A piece of surface whose texture coordinates are to stretch as little as they can. It is as-rigid-as-possible
/// parameterisation (Liu et al., 2008), by a few sweeps of Gauss and Seidel, so they must begin unfolded.
class Flattening {
public:
    /// Stretching by up to the factor `slack` is left as it is.
    explicit Flattening(float slack) : m_slack(slack) {}

    /// `freedom` is 1 in each coordinate that may change. Returns the point's number.
    std::size_t add(Vec2 freedom);
    /// `places` are in tiles. Triangles that share a point may have other `uvs` there, which then move together.
    /// The picture's up is turned toward `grain`, as firmly as that is long, from 0 to 1.
    void addTriangle(const std::array<std::size_t, 3>& corners, const std::array<Vec3, 3>& places,
                     const std::array<Vec2, 3>& uvs, const Vec3& grain = Vec3(0));

    /// The last `rigid` points also move as one across the grain.
    void relax(int sweeps, std::size_t rigid = 0);
    [[nodiscard]] Vec2 shiftOf(std::size_t point) const { return m_shifts[point]; }

private:
    struct Triangle {
        std::array<std::size_t, 3> corners;
        std::array<Vec2, 3> slopes; ///< Of each corner's weight, in the triangle's own plane.
        float area;
        glm::mat2 mapping; ///< From that plane to the texture.
        Vec2 grain;        ///< In that plane.
        glm::mat2 goal{0};
        float weight = 0;
        bool hasMoved = true;
    };

    /// False if its mapping is within the slack.
    bool aim(Triangle& triangle) const;

    float m_slack;
    std::vector<Vec2> m_shifts;
    std::vector<Vec2> m_freedoms;
    std::vector<Triangle> m_triangles;
};

} // namespace coppice
