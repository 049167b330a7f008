#pragma once

#include "core/lod/framebuffer.h"

#include <map>

namespace coppice {

/// A model's materials with their mip levels, each made when it is first asked for. For one thread at a time.
class Palette {
public:
    explicit Palette(const Model& model) : m_model(model) {}

    /// One for each primitive.
    std::vector<const Paint*> paintsOf(const Lod& lod, std::size_t variant);

private:
    const Model& m_model;
    std::map<std::size_t, Paint> m_paints;
};

/// A square atlas of equal cells, each of which holds one view.
class Atlas {
public:
    Atlas(int side, int cellsAcross);

    /// The size to give a framebuffer for a cell.
    [[nodiscard]] glm::ivec2 samples() const { return glm::ivec2(2 * inner()); }
    /// `share` runs over the framebuffer from its top left corner.
    [[nodiscard]] Vec2 uvOf(int cell, Vec2 share) const;
    /// `restate` may change each covered texel, and returns its normal in the card's own frame. For any thread.
    void store(int cell, const Framebuffer& framebuffer, const std::function<Vec3(Framebuffer::Texel&)>& restate);
    /// The corners of each row's opaque texels, as shares of the framebuffer.
    [[nodiscard]] std::vector<Vec2> rimOf(int cell) const;

    SurfaceMaps maps;

private:
    [[nodiscard]] int margin() const { return std::max(m_cellSide / 40, 1); }
    [[nodiscard]] int inner() const { return m_cellSide - 2 * margin(); }
    [[nodiscard]] glm::ivec2 originOf(int cell) const {
        return glm::ivec2(cell % m_cellsAcross, cell / m_cellsAcross) * maps.color.width() / m_cellsAcross + margin();
    }

    int m_cellsAcross;
    int m_cellSide;
};

} // namespace coppice
