#include "app/forest/ground_swatch.h"

#include "core/formats/images/png.h"
#include "core/terrain/texture/ground_textures.h"

namespace coppice {

QIcon groundSwatch(const GroundTexture& texture) {
    QImage swatch = borrowedQImage(texture.color).scaled(32, 32).copy();
    swatch.reinterpretAsFormat(QImage::Format_RGBX8888); // Its alpha is relief.
    return QPixmap::fromImage(swatch.convertToFormat(QImage::Format_RGB888));
}

} // namespace coppice
