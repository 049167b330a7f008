#pragma once

#include "core/base/math.h"

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

namespace coppice {

/// A cone that stands for a plant's stem.
struct Trunk {
    Vec3 foot;
    Vec3 axis; ///< Of unit length.
    float height;
    float footRadius;
    float topRadius;
};

struct TrunkHit {
    std::uint32_t trunk;
    float distance;
    Vec3 point;
    Vec3 normal;
};

struct TrunkQuery {
    std::function<bool(std::uint32_t)> accepts = {}; ///< Empty for all.
    std::size_t* visits = nullptr;                   ///< If given, it counts the trunks that are looked at.
};

/// Finds trunks through a grid of 8 m cells, so that a query costs the trunks near it, however many there are.
/// Trunks go by their numbers in the list that it was given. Distances on the map are to the bark at the foot.
class TrunkIndex {
public:
    explicit TrunkIndex(std::vector<Trunk> trunks = {});

    [[nodiscard]] const Trunk& operator[](std::uint32_t trunk) const { return m_trunks[trunk]; }

    [[nodiscard]] std::optional<std::uint32_t> nearest(Vec2 place, float farthest, const TrunkQuery& query = {}) const;
    /// In the order of their numbers.
    [[nodiscard]] std::vector<std::uint32_t> within(Vec2 place, float radius, const TrunkQuery& query = {}) const;
    /// The first bark that a ray meets. `direction` is of unit length.
    [[nodiscard]] std::optional<TrunkHit> cast(const Vec3& from, const Vec3& direction, float farthest,
                                               const TrunkQuery& query = {}) const;

    /// The same for other shapes, such as crowns, that stay within `reach` of their feet on the map. `meets` gives the
    /// distance along the ray to one plant, or infinity. The hit has no normal.
    [[nodiscard]] std::optional<TrunkHit> castOn(const std::function<float(std::uint32_t)>& meets, float reach,
                                                 const Vec3& from, const Vec3& direction, float farthest,
                                                 const TrunkQuery& query = {}) const;

private:
    /// Both ends are inside.
    struct Cells {
        glm::ivec2 low{0};
        glm::ivec2 high{-1};
    };

    [[nodiscard]] Cells cellsOver(Vec2 low, Vec2 high) const;
    void visit(const Cells& cells, const Cells& done, const TrunkQuery& query,
               const std::function<void(std::uint32_t)>& visitor) const;
    [[nodiscard]] float gapTo(std::uint32_t trunk, Vec2 place) const;

    std::vector<Trunk> m_trunks;
    Vec2 m_origin{0};
    float m_cell = 8;
    glm::ivec2 m_counts{1};
    float m_widest = 0; // Radius.
    float m_reach = 0;  // From a foot to the farthest of its bark, on the map.
    std::vector<std::uint32_t> m_starts;
    std::vector<std::uint32_t> m_members;
};

} // namespace coppice
