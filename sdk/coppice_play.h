// A forest's package in a game: its ground, its trunks, felling and fire, by the rules of Coppice's own Play. It needs
// C++17, and no Qt. Units are metres, degrees and seconds, +Y is up, and paths are UTF-8. See sdk.md in the manual.

#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#ifdef _WIN32
#ifdef coppice_play_EXPORTS
#define COPPICE_PLAY_API __declspec(dllexport)
#else
#define COPPICE_PLAY_API __declspec(dllimport)
#endif
#else
#define COPPICE_PLAY_API __attribute__((visibility("default")))
#endif

namespace coppice::play {

struct Point {
    float x = 0;
    float y = 0;
    float z = 0;
};

/// From a model's own space: it is scaled, turned, and then moved.
struct Pose {
    Point position;
    std::array<float, 4> rotation{0, 0, 0, 1}; ///< A quaternion's x, y, z and w.
    float scale = 1;
};

struct Tree {
    std::string model; ///< Its key in the manifest's `models`.
    Point foot;
    float height = 0;
    float radius = 0; ///< Of its trunk, at the hip.
    bool isUndergrowth = false;
    bool isFelled = false;
    bool isDown = false; ///< It has fallen, and lies still.
};

struct Hit {
    std::uint32_t tree = 0;
    float distance = 0;
    Point point;
    Point normal;
};

/// Its trees are all the package's plants that stand, and are numbered from 0. A number past them throws
/// `std::out_of_range`, and a place that is not finite `std::invalid_argument`. Constant functions are safe from
/// several threads.
class COPPICE_PLAY_API Level {
public:
    /// From the folder of a package that has its terrain. Throws `std::runtime_error`, which names the file and the
    /// cause.
    explicit Level(const std::string& folder);
    Level(Level&& other) noexcept;
    Level& operator=(Level&& other) noexcept;
    ~Level();

    /// A place outside takes the nearest edge's values.
    [[nodiscard]] float heightAt(float x, float z) const;
    [[nodiscard]] Point normalAt(float x, float z) const;
    [[nodiscard]] bool isHole(float x, float z) const;

    [[nodiscard]] std::uint32_t treeCount() const;
    [[nodiscard]] Tree tree(std::uint32_t number) const;
    /// Of all that is above the cut, once it is felled.
    [[nodiscard]] Pose poseOf(std::uint32_t number) const;

    /// These three find trunks that have not been felled, by their bark. Each costs only the trees near it.
    [[nodiscard]] std::optional<std::uint32_t> nearest(float x, float z, float farthest) const;
    [[nodiscard]] std::vector<std::uint32_t> within(float x, float z, float radius) const;
    [[nodiscard]] std::optional<Hit> cast(const Point& from, const Point& direction, float farthest) const;

    /// It falls toward `bearing`, from +Z toward +X. Gives the middle of the cut, or nothing for a house, a herb or a
    /// felled tree.
    std::optional<Point> fell(std::uint32_t number, float bearing);

    /// False if there is nothing to burn there. Roads, clearings and water stop a fire.
    bool ignite(float x, float z);
    /// False if nothing was burning there.
    bool douse(float x, float z, float radius);
    /// These two are from 0 to 1.
    [[nodiscard]] float charAt(float x, float z) const;
    [[nodiscard]] float heatAt(float x, float z) const;
    [[nodiscard]] bool isBurning() const;

    /// Moves falls and fires on, in steps of a sixtieth of a second. The wind blows toward its direction, with a length
    /// from 0 to 1. Gives the trees that have burnt through in this time.
    std::vector<std::uint32_t> advance(float seconds, float windX = 0, float windZ = 0);

private:
    struct Contents;
    std::unique_ptr<Contents> m_contents;
};

} // namespace coppice::play
