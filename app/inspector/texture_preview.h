#pragma once

#include "core/build/plant_asset.h"
#include "core/plant/spec/material_list.h"

#include <QWidget>

namespace coppice {

/// The bark or the twigs up close, in their true proportions: on the whole tree they are too small to judge.
class TexturePreview : public QWidget {
public:
    TexturePreview();

    void setAsset(const PlantAsset& asset);
    void setSubject(MaterialId material);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintTwigs(QPainter& painter, const TwigAtlas& twigs) const;

    PlantMaterials m_materials;
    std::size_t m_firstSurface = 0; // Among their barks.
    MaterialId m_subject{MaterialKind::Bark};
};

} // namespace coppice
