#pragma once

#include "core/lod/framebuffer.h"

#include <map>
#include <optional>

namespace coppice {

/// What there is to see of a plant whose season an engine changes.
enum class YearPhase : std::uint8_t { AsBaked, Bare, Blossom };

/// A model's materials with their mip levels, each made when it is first asked for. For one thread at a time.
class Palette {
public:
    /// `underside` is how much paler the shader draws the backs of the foliage.
    explicit Palette(const Model& model, float underside = 0) : m_model(model), m_underside(underside) {}

    /// One for each primitive.
    std::vector<const Paint*> paintsOf(const Lod& lod, std::size_t variant, YearPhase phase = YearPhase::AsBaked);

private:
    const Model& m_model;
    float m_underside;
    std::map<std::pair<std::size_t, YearPhase>, Paint> m_paints;
};

/// Those of its phases that `lod` has: always the first.
std::vector<YearPhase> phasesOf(const Model& model, const Lod& lod);
/// For a picture of all of `lod`, which has each leaf's moment in its texels.
YearResponse yearOfPicture(const Model& model, const Lod& lod);

/// Linear, with its tints. None if it has no wood.
std::optional<Vec3> barkColorOf(const Model& model, const Lod& lod);

/// An atlas of equal cells, each of which holds one view. Any thread may store a cell of its own.
class Atlas {
public:
    Atlas(glm::ivec2 size, int cellsAcross, bool hasYear, bool hasDepth);

    /// The size to give a framebuffer for a cell.
    [[nodiscard]] glm::ivec2 samples() const { return 2 * inner(); }
    /// The clear texels around each cell.
    [[nodiscard]] int margin() const { return std::max(std::min(m_cell.x, m_cell.y) / 40, m_cell.x < 32 ? 1 : 2); }
    /// `share` runs over the framebuffer from its top left corner.
    [[nodiscard]] Vec2 uvOf(int cell, Vec2 share) const;

    /// How a covered texel is stored.
    struct Relief {
        Vec3 normal; ///< In the card's own frame.
        float depth = 0.5F;
    };
    /// `restate` may change each covered texel. The phases come in their order.
    void store(int cell, YearPhase phase, const Framebuffer& framebuffer,
               const std::function<Relief(Framebuffer::Texel&)>& restate);
    /// Once the atlas is bled. A shader finds a depth from beside the texel that it is after, so each clear texel takes
    /// that of the nearest in its row.
    void spreadDepths(int cell);
    /// The corners of each row's texels that show in some season, as shares of the framebuffer.
    [[nodiscard]] std::vector<Vec2> rimOf(int cell) const;

    SurfaceMaps maps;

private:
    [[nodiscard]] glm::ivec2 size() const { return {maps.color.width(), maps.color.height()}; }
    [[nodiscard]] glm::ivec2 inner() const { return glm::max(m_cell - 2 * margin(), 1); }
    [[nodiscard]] glm::ivec2 originOf(int cell) const {
        return glm::ivec2(cell % m_cellsAcross, cell / m_cellsAcross) * size() / m_cellsAcross + margin();
    }

    int m_cellsAcross;
    glm::ivec2 m_cell;
};

} // namespace coppice
