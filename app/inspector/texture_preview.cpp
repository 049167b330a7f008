#include "app/inspector/texture_preview.h"

#include "core/formats/images/png.h"

#include <QPainter>

namespace coppice {
namespace {

/// QPainter's own smoothing skips texels when it shrinks an image by more than half.
void drawShrunk(QPainter& painter, const QRect& into, const QImage& image) {
    const QSize pixels = into.size() * painter.device()->devicePixelRatioF();
    painter.drawImage(into, image.scaled(pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
}

} // namespace

TexturePreview::TexturePreview() {
    setFixedHeight(10 * fontMetrics().height());
}

void TexturePreview::setAsset(const PlantAsset& asset) {
    if (asset.materials != m_materials) {
        m_materials = asset.materials;
        m_firstSurface = asset.spec.barks.size();
        update();
    }
}

void TexturePreview::setSubject(MaterialId material) {
    if (material != m_subject) {
        m_subject = material;
        update();
    }
}

void TexturePreview::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), QColor(0xb4bec6));
    // A material that has just been added has no images yet.
    const std::size_t index = m_subject.index + (m_subject.kind == MaterialKind::Surface ? m_firstSurface : 0);
    if (m_subject.kind == MaterialKind::Foliage && index < m_materials.foliages.size()) {
        paintTwigs(painter, *m_materials.foliages[index].twigs);
    } else if (m_subject.kind != MaterialKind::Foliage && index < m_materials.barks.size()) {
        drawShrunk(painter, {0, 0, width(), width()}, borrowedQImage(m_materials.barks[index].material.maps->color));
    }
}

void TexturePreview::paintTwigs(QPainter& painter, const TwigAtlas& twigs) const {
    const QImage atlas = borrowedQImage(twigs.maps.color);
    const int shown = std::min(2, static_cast<int>(twigs.shapes.size()));
    for (int i = 0; i < shown; ++i) {
        Bounds metres;
        Bounds texels;
        for (const CardShape::Corner& corner : twigs.shapes[i].corners) {
            metres.add(Vec3(corner.position, 0));
            texels.add(Vec3(corner.uv * static_cast<float>(atlas.width()), 0));
        }
        const glm::ivec3 low(texels.low);
        const glm::ivec3 extent(texels.size());
        const glm::dvec3 shape(metres.size());
        QRect into({}, QSizeF(shape.x, shape.y)
                           .scaled(width() / static_cast<qreal>(shown), height() - 4, Qt::KeepAspectRatio)
                           .toSize());
        into.moveCenter({width() * (2 * i + 1) / (2 * shown), height() / 2});
        drawShrunk(painter, into, atlas.copy(low.x, low.y, extent.x, extent.y));
    }
}

} // namespace coppice
