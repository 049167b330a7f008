#pragma once

#include "core/forest/scatter/natural_pattern.h"

#include <functional>
#include <optional>

namespace coppice {

/// The places where a layer may have a plant. They follow from its seed, spacing and density alone, so any box of them
/// can be made without the rest.
class CandidateField {
public:
    /// `density` is to a hectare, and `extent` is the terrain's longer side.
    CandidateField(const ForestLayer& layer, std::uint64_t key, float density, float extent);

    /// To a square metre.
    [[nodiscard]] double density() const { return m_density; }

    /// Hands over those in `box` a batch at a time, until `take` returns false.
    void forEachBatch(const MapBox& box, const std::function<bool(std::span<const Candidate>)>& take) const;

private:
    void addScattered(const MapBox& box, std::vector<Candidate>& batch) const;
    void addRows(const MapBox& box, std::vector<Candidate>& batch) const;

    std::uint64_t m_key;
    bool m_isInRows;
    Vec2 m_rowHeading;
    double m_unit; // Metres to a unit of the pattern.
    double m_density = 0;
    double m_share = 1; // Of the pattern's points.
    std::optional<NaturalPattern> m_natural;
};

} // namespace coppice
