#pragma once

#include "core/forest/forest_spec.h"
#include "core/terrain/map_box.h"

namespace coppice {

struct Candidate {
    Vec2 place;
    std::uint64_t key; ///< Of its own random streams.
};

/// An endless queue of random places, each of which joins at a density of its own. A place gives way to any nearer than
/// the spacing that joined before it (Matérn's second process). So more density only adds, and more spacing only
/// removes.
class NaturalPattern {
public:
    /// `density` is to a square metre.
    NaturalPattern(const ForestLayer& layer, std::uint64_t key, double density, float spacing);

    /// What the spacing leaves of it, about.
    [[nodiscard]] double density() const;
    /// The mean distance between the places that are tried.
    [[nodiscard]] double grain() const;
    void add(const MapBox& box, std::vector<Candidate>& batch) const;

private:
    struct Point {
        Candidate candidate;
        float turn; ///< The density at which it joins.
    };

    void addGeneration(int generation, const MapBox& box, std::vector<Point>& points) const;
    /// Adds those of `points` from `first` on that are in `box`, and that no earlier one crowds out.
    void addUncrowded(std::span<const Point> points, std::size_t first, const MapBox& box,
                      std::vector<Candidate>& batch) const;
    /// The share of places that have the room that evenness asks for.
    [[nodiscard]] float survival() const;
    [[nodiscard]] float roomOf(float turn) const;

    std::uint64_t m_key;
    float m_spacing;
    float m_clumpSize;
    float m_clumping;  // The share of plants that gather in clumps.
    float m_aloofness; // The number of earlier places that a place would find, on average, in the room that it wants.
    float m_order;     // The share of places that take a sixteenth of their cell in turn, and not any part of it.
    float m_lastTurn;
};

} // namespace coppice
