#include "app/forest/density_overlay.h"

#include "core/terrain/brushes.h"

namespace coppice {
namespace {

constexpr int overlaySide = 512;
constexpr float opacity = 0.5F;

} // namespace

std::shared_ptr<const Image> DensityOverlay::of(const ForestAsset& forest, int layer, const CancelToken& cancel) {
    if (layer < 0 || layer >= std::ssize(forest.spec.layers)) {
        return nullptr;
    }
    if (m_placements.lock() == forest.placements && m_layer == layer) {
        return m_image;
    }
    const bool isSown = forest.spec.layers[layer].needsPaint;
    const Vec2 size = forest.terrain->size();
    const PaintedDensity density(forest.spec.strokes, forest.spec.layers[layer].name, size, isSown ? 0 : 1, cancel);
    if (cancel.isCancelled()) {
        return nullptr;
    }
    const Color color = Color::fromHex(isSown ? 0x60F0B0 : 0xF05038);
    Image image(overlaySide, overlaySide);
    for (int z = 0; z < overlaySide; ++z) {
        for (int x = 0; x < overlaySide; ++x) {
            const float share = density.at((Vec2(x, z) + 0.5F) * size / float{overlaySide});
            image(x, z) = {color.red, color.green, color.blue, toByte(opacity * (isSown ? share : 1 - share))};
        }
    }
    m_placements = forest.placements;
    m_layer = layer;
    m_image = std::make_shared<const Image>(std::move(image));
    return m_image;
}

} // namespace coppice
