#include "app/leaf/leaf_picture.h"

#include "core/formats/images/png.h"
#include "core/plant/leaf/leaf_shape.h"
#include "core/plant/leaf/leaf_sheet.h"
#include "core/plant/leaf/leaf_sprite.h"

namespace coppice {

LeafPicture pictureOfLeaf(const LeafSpec& leaf, int longestSide) {
    std::vector<std::string> warnings; // The viewport shows these.
    const LeafShape shape = shapeLeaf(leaf, 0);
    const LeafSprite sprite = paintLeafSprite(
        {leaf, loadLeafPictures(leaf, warnings), shape, 0, pixelsFor(shape, static_cast<float>(longestSide))});
    Image lit(sprite.texels.width(), sprite.texels.height());
    std::ranges::transform(sprite.texels.cells(), &lit(0, 0), [](const LeafTexel& texel) {
        return colorPixel(texel.color * std::clamp(1.25F + glm::dot(texel.lean, Vec2(-0.7F, 0.7F)), 0.5F, 2.0F),
                          texel.coverage);
    });
    return {borrowedQImage(lit).convertToFormat(QImage::Format_ARGB32_Premultiplied), sprite.bounds};
}

} // namespace coppice
