#pragma once

#include "core/base/distance_field.h"
#include "core/plant/grow/rock.h"
#include "core/plant/spec/hand_spec.h"

#include <map>
#include <memory>
#include <optional>

namespace coppice {

/// The models that shapers name, by their paths. One that is missing counts as its box.
using ShaperModels = std::map<std::pair<std::string, UpAxis>, std::shared_ptr<const DistanceField>>;

/// The body of an obstacle or a volume. The shaper and the models must outlive it.
class Solid {
public:
    explicit Solid(const Shaper& shaper, const ShaperModels& models = {});

    /// Metres from its surface, roughly; negative inside.
    [[nodiscard]] float distance(const Vec3& point) const;
    /// The gradient of that. Dividing by its length makes the distance true close to the surface.
    [[nodiscard]] Vec3 slope(const Vec3& point) const;
    [[nodiscard]] Vec3 normal(const Vec3& point) const;
    [[nodiscard]] Bounds bounds() const;
    /// `unit` runs from -1 to 1 across its box.
    [[nodiscard]] Vec3 pointAt(const Vec3& unit) const;
    /// Each three are a triangle.
    [[nodiscard]] std::vector<Vec3> triangles() const;
    [[nodiscard]] const Shaper& shaper() const { return *m_shaper; }

private:
    const Shaper* m_shaper;
    const DistanceField* m_model = nullptr;
    std::optional<Rock> m_rock;
    Vec3 m_half;
    Vec2 m_turn;
};

/// The solids of one kind that are on, as one body.
class Solids {
public:
    Solids() = default;
    Solids(std::span<const Shaper> shapers, ShaperKind kind, const ShaperModels& models = {});

    struct Nearest {
        const Solid* solid = nullptr;
        float distance = std::numeric_limits<float>::max();
    };

    [[nodiscard]] Nearest nearest(const Vec3& point) const;
    [[nodiscard]] const std::vector<Solid>& all() const { return m_solids; }
    [[nodiscard]] bool isEmpty() const { return m_solids.empty(); }

private:
    std::vector<Solid> m_solids;
};

} // namespace coppice
