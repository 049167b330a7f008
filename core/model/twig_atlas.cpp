#include "core/model/twig_atlas.h"

#include "core/base/contour.h"

namespace coppice {

float TwigAtlas::wastedShare() const {
    float cards = 0;
    float leaves = 0;
    for (const CardShape& shape : shapes) {
        const auto at = [&](std::size_t i) {
            return shape.corners[shape.indices.empty() ? i : shape.indices[i]].position;
        };
        for (std::size_t i = 0; i < shape.triangles() && shape.relief.empty(); ++i) {
            cards += signedArea(shape.indices.empty() ? Ring{at(0), at(i + 1), at(i + 2)}
                                                      : Ring{at(3 * i), at(3 * i + 1), at(3 * i + 2)});
        }
        cards += shape.relief.empty() ? 0 : shape.leafArea;
        leaves += shape.leafArea;
    }
    return cards > 0 ? saturate(1 - leaves / cards) : 0;
}

} // namespace coppice
