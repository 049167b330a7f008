#include "core/plant/grow/rock.h"

#include "core/base/space_noise.h"

namespace coppice {

Rock::Rock(int seed) : m_seed(seed) {
    Random random(subKey(keyOfText("rock"), static_cast<std::uint64_t>(seed)));
    for (std::size_t i = 0; i < m_faces.size(); ++i) {
        const float height = 1 - (2 * static_cast<float>(i) + 1) / static_cast<float>(m_faces.size());
        const Vec2 level = onCircle(radians(137.5F) * static_cast<float>(i)) * std::sqrt(1 - square(height));
        const Vec3 normal = glm::normalize(Vec3(level.x, height, level.y) + random.inCube() * 0.3F);
        m_faces[i] = normal / random.between(0.76F, 0.98F);
    }
}

float Rock::sizeAt(const Vec3& point) const {
    const Vec3 way = unitOr(point, up);
    float sum = 0;
    for (const Vec3& face : m_faces) { // A high norm is the largest of them, rounded off.
        sum += square(square(square(square(square(std::max(glm::dot(face, way), 0.0F))))));
    }
    const auto key = static_cast<std::uint64_t>(m_seed);
    return glm::length(point) * std::sqrt(std::sqrt(std::sqrt(std::sqrt(std::sqrt(sum))))) *
           (1 + 0.035F * spaceNoise(key, 3.0F * way).x + 0.012F * spaceNoise(key, 8.0F * way).y);
}

} // namespace coppice
