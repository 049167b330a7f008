#include "core/texture/atlas_cell.h"

#include "core/texture/cutout.h"

namespace coppice {

AtlasCell::AtlasCell(TwigAtlas& atlas, int cellsAcross, int index)
    : m_atlas(atlas), m_size(atlas.bare.width() / cellsAcross),
      m_origin(index % cellsAcross * m_size, index / cellsAcross * m_size) {}

void AtlasCell::cover(const Bounds& box) {
    m_centre = box.centre();
    m_texelsPerMetre = Vec2(1, -1) * static_cast<float>(m_size - 2 * margin()) / Vec2(box.size());
}

void AtlasCell::store(int x, int y, const LeafTexel& texel, std::uint8_t leafNumber) {
    const glm::ivec2 at = m_origin + glm::ivec2(x, y);
    storeTexel(texel, at, m_atlas.maps);
    m_atlas.leafNumbers(at.x, at.y) = leafNumber;
}

CardShape AtlasCell::cutOut(int corners) const {
    CardShape shape;
    std::vector<Vec2> rim;
    int covered = 0;
    for (int y = 0; y < m_size; ++y) {
        int left = m_size;
        int right = 0;
        for (int x = 0; x < m_size; ++x) {
            if (m_atlas.maps.color(m_origin.x + x, m_origin.y + y)[3] >= toByte(alphaCutoff)) {
                left = std::min(left, x);
                right = x + 1;
                ++covered;
            }
        }
        if (left < right) {
            rim.insert(rim.end(), {{left, y}, {right, y}, {left, y + 1}, {right, y + 1}});
        }
    }
    shape.leafArea = static_cast<float>(covered) / (texelsPerMetre().x * texelsPerMetre().y);
    const auto side = static_cast<float>(m_size);
    for (const Vec2 texel : enclosingPolygon(rim, corners, Vec2(0), Vec2(side))) {
        shape.corners.push_back({(texel - side / 2) / m_texelsPerMetre + m_centre,
                                 (texel + Vec2(m_origin)) / static_cast<float>(m_atlas.bare.width())});
    }
    std::ranges::reverse(shape.corners); // The image's y runs down.
    const auto fromBase = [](const CardShape::Corner& corner) { return glm::length(corner.position); };
    std::ranges::rotate(shape.corners, std::ranges::min_element(shape.corners, {}, fromBase));
    return shape;
}

} // namespace coppice
