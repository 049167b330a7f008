#include "core/lod/atlas.h"

namespace coppice {

std::vector<const Paint*> Palette::paintsOf(const Lod& lod, std::size_t variant) {
    std::vector<const Paint*> paints;
    paints.reserve(lod.primitives.size());
    for (const Primitive& primitive : lod.primitives) {
        const std::size_t material = primitive.materials[variant];
        if (!m_paints.contains(material)) {
            m_paints.emplace(material, Paint::filtered(m_model.materials[material]));
        }
        paints.push_back(&m_paints.at(material));
    }
    return paints;
}

Atlas::Atlas(int side, int cellsAcross)
    : maps{Image(side, side), Image(side, side), {side, side}}, m_cellsAcross(cellsAcross),
      m_cellSide(side / cellsAcross) {}

Vec2 Atlas::uvOf(int cell, Vec2 share) const {
    return (Vec2(originOf(cell)) + share * static_cast<float>(inner())) / static_cast<float>(maps.color.width());
}

void Atlas::store(int cell, const Framebuffer& framebuffer, const std::function<Vec3(Framebuffer::Texel&)>& restate) {
    for (int y = 0; y < inner(); ++y) {
        for (int x = 0; x < inner(); ++x) {
            if (Framebuffer::Texel texel = framebuffer.averageAt(x, y); texel.coverage > 0) {
                const glm::ivec2 at = originOf(cell) + glm::ivec2(x, y);
                const Vec3 normal = restate(texel);
                // Every other one of those that are half covered passes. Some renderers would blend a partial alpha,
                // and just above none keeps the colour from being bled over.
                maps.color(at.x, at.y) =
                    colorPixel(texel.color, texel.coverage > ((x + y) % 2 == 0 ? 0.4F : 0.6F) ? 1.0F : 0.004F);
                maps.normal(at.x, at.y) = normalPixel(normal, texel.roughness);
                maps.translucency(at.x, at.y) = toByte(texel.translucency);
            }
        }
    }
}

std::vector<Vec2> Atlas::rimOf(int cell) const {
    std::vector<Vec2> rim;
    for (int y = 0; y < inner(); ++y) {
        glm::ivec2 span(inner(), 0);
        for (int x = 0; x < inner(); ++x) {
            span = maps.color(originOf(cell).x + x, originOf(cell).y + y)[3] > 0
                       ? glm::ivec2(std::min(span.x, x), x + 1)
                       : span;
        }
        for (int i = 0; i < 4 && span.x < span.y; ++i) {
            rim.push_back(Vec2(span[i % 2], y + i / 2) / static_cast<float>(inner()));
        }
    }
    return rim;
}

} // namespace coppice
