#pragma once

#include "core/build/plant_asset.h"

#include <QWidget>

namespace coppice {

/// The bark or the twigs up close, in their true proportions: on the whole tree they are too small to judge.
class TexturePreview : public QWidget {
public:
    enum class Subject { Bark, Twigs };

    TexturePreview();

    void setAsset(const PlantAsset& asset);
    void setSubject(Subject subject);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintBark(QPainter& painter) const;
    void paintTwigs(QPainter& painter) const;

    std::shared_ptr<const SurfaceMaps> m_bark;
    std::shared_ptr<const TwigAtlas> m_twigs;
    Subject m_subject = Subject::Bark;
};

} // namespace coppice
