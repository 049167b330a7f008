#include "core/plant/texture/atlas_cell.h"

#include "core/image/cutout.h"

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

std::vector<glm::ivec2> AtlasCell::opaqueSpans(CardShape& shape) const {
    std::vector<glm::ivec2> spans(static_cast<std::size_t>(m_size), {m_size, 0});
    int covered = 0;
    for (int y = 0; y < m_size; ++y) {
        for (int x = 0; x < m_size; ++x) {
            if (m_atlas.maps.color(m_origin.x + x, m_origin.y + y)[3] >= toByte(alphaCutoff)) {
                spans[y] = {std::min(spans[y].x, x), x + 1};
                ++covered;
            }
        }
    }
    shape.leafArea = static_cast<float>(covered) / (texelsPerMetre().x * texelsPerMetre().y);
    return spans;
}

CardShape::Corner AtlasCell::cornerAt(Vec2 texel) const {
    return {(texel - static_cast<float>(m_size) / 2) / m_texelsPerMetre + m_centre,
            (texel + Vec2(m_origin)) / static_cast<float>(m_atlas.bare.width())};
}

CardShape AtlasCell::cutRibbon(int segments) const {
    CardShape shape;
    const std::vector<glm::ivec2> spans = opaqueSpans(shape);
    const float middle = std::clamp(toTexels(Vec2(0)).x, 2.0F, static_cast<float>(m_size) - 2);
    const auto rowOf = [&](int joint) {
        return m_size - margin() + 1 - (m_size - 2 * margin() + 2) * std::clamp(joint, 0, segments) / segments;
    };
    for (int joint = 0; joint <= segments; ++joint) {
        // As wide as the widest row of the segments on either side.
        Vec2 span(middle - 1, middle + 1);
        for (int y = rowOf(joint + 1); y < rowOf(joint - 1); ++y) {
            span = {std::min(span.x, static_cast<float>(spans[y].x)), std::max(span.y, static_cast<float>(spans[y].y))};
        }
        for (const float x : {span.x, middle, span.y}) {
            shape.corners.push_back(cornerAt({x, rowOf(joint)}));
        }
    }
    for (std::uint32_t i = 0; i + 4 < shape.corners.size(); i += i % 3 == 1 ? 2 : 1) {
        shape.indices.insert(shape.indices.end(), {i, i + 1, i + 4, i, i + 4, i + 3});
    }
    return shape;
}

CardShape AtlasCell::cutOut(int corners) const {
    CardShape shape;
    std::vector<Vec2> rim;
    int y = 0;
    for (const glm::ivec2 span : opaqueSpans(shape)) {
        if (span.x < span.y) {
            rim.insert(rim.end(), {{span.x, y}, {span.y, y}, {span.x, y + 1}, {span.y, y + 1}});
        }
        ++y;
    }
    for (const Vec2 texel : enclosingPolygon(rim, corners, Vec2(0), Vec2(static_cast<float>(m_size)))) {
        shape.corners.push_back(cornerAt(texel));
    }
    std::ranges::reverse(shape.corners); // The image's y runs down.
    const auto fromBase = [](const CardShape::Corner& corner) { return glm::length(corner.position); };
    std::ranges::rotate(shape.corners, std::ranges::min_element(shape.corners, {}, fromBase));
    return shape;
}

} // namespace coppice
