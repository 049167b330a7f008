#include "core/plant/leaf/scan_split.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/plant/leaf/leaf_ends.h"
#include "core/plant/leaf/mask.h"
#include "core/plant/leaf/outline_region.h"
#include "core/plant/spec/leaf_spec.h"

namespace coppice {
namespace {

template <class Read>
Mask maskOf(const QImage& image, const Read& read) {
    Mask mask(image.width(), image.height());
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            mask(x, y) = static_cast<std::uint8_t>(read(image.pixel(x, y)));
        }
    }
    return mask;
}

int difference(QRgb a, QRgb b) {
    return std::max({std::abs(qRed(a) - qRed(b)), std::abs(qGreen(a) - qGreen(b)), std::abs(qBlue(a) - qBlue(b))});
}

/// The colour of most of the border, if most of it has one colour.
std::optional<QRgb> plainGround(const QImage& image) {
    std::vector<QRgb> border;
    constexpr int steps = 50;
    for (int i = 0; i < steps; ++i) {
        const QPoint at(image.width() * i / steps, image.height() * i / steps);
        border.insert(border.end(), {image.pixel(at.x(), 0), image.pixel(at.x(), image.height() - 1),
                                     image.pixel(0, at.y()), image.pixel(image.width() - 1, at.y())});
    }
    std::ranges::sort(border, {}, [](QRgb color) { return qGray(color); });
    const QRgb median = border[border.size() / 2];
    const auto alike = std::ranges::count_if(border, [&](QRgb color) { return difference(color, median) < 30; });
    return alike * 10 >= std::ssize(border) * 8 ? std::optional(median) : std::nullopt;
}

/// Tracing a mask with hard edges would give a staircase.
void softenIfHard(Mask& mask) {
    if (std::ranges::any_of(mask.cells(), [](int coverage) { return coverage > 0 && coverage < 255; })) {
        return;
    }
    const Mask hard = mask;
    for (int y = 0; y < mask.height(); ++y) {
        for (int x = 0; x < mask.width(); ++x) {
            // The pixel itself outweighs its neighbours, so that a stalk one pixel wide survives.
            const int around =
                hard.clamped(x - 1, y) + hard.clamped(x + 1, y) + hard.clamped(x, y - 1) + hard.clamped(x, y + 1);
            mask(x, y) = static_cast<std::uint8_t>((5 * hard(x, y) + around) / 9);
        }
    }
}

struct Piece {
    std::vector<Ring> rings; ///< The first holds the rest.
    Bounds box;
};

std::vector<Piece> piecesOf(std::vector<Ring> rings) {
    float largest = 20; // Pixels: anything less is dust.
    for (const Ring& ring : rings) {
        largest = std::max(largest, signedArea(ring));
    }
    std::vector<Piece> pieces;
    for (Ring& ring : rings) {
        const float area = signedArea(ring);
        const auto holder = std::ranges::find_if(pieces, [&](const Piece& piece) {
            return area < -std::max(1e-4F * largest, 2.0F) &&
                   ring[0] == glm::clamp(ring[0], Vec2(piece.box.low), Vec2(piece.box.high)) &&
                   toQt({piece.rings[0]}).contains(toQt(ring[0]));
        });
        if (holder != pieces.end()) {
            holder->rings.push_back(std::move(ring));
        } else if (area >= std::max(0.02F * largest, 20.0F) && pieces.size() <= limits::outlines) {
            pieces.push_back({{ring}, boundsOf({ring})});
        }
    }
    // They come by their tops. A row goes on for as long as its leaves begin above the middle of its first.
    for (auto row = pieces.begin(); row != pieces.end();) {
        const auto next =
            std::find_if(row, pieces.end(), [&](const Piece& piece) { return piece.box.low.y > row->box.centre().y; });
        std::sort(row, next, [](const Piece& a, const Piece& b) { return a.box.centre().x < b.box.centre().x; });
        row = next;
    }
    return pieces;
}

} // namespace

Result<Mask> coverageOf(const ScanImages& pictures) {
    if (pictures.opacity) {
        return maskOf(pictures.opacity.grey(), [](QRgb color) { return qGreen(color); });
    }
    Mask alpha = maskOf(pictures.color, [](QRgb color) { return qAlpha(color); });
    if (std::ranges::min(alpha.cells()) < 128) {
        return alpha;
    }
    const std::optional<QRgb> ground = plainGround(pictures.color);
    if (!ground) {
        return Error::badInput(translate(
            "coppice",
            "the image has no clear or plain ground around its leaves; give it an alpha channel or an opacity map"));
    }
    return maskOf(pictures.color,
                  [&](QRgb color) { return std::clamp((difference(color, *ground) - 40) * 4, 0, 255); });
}

Result<SplitScan> splitScan(Mask mask) {
    softenIfHard(mask);
    std::vector<Piece> pieces = piecesOf(traceMask(mask));
    if (pieces.empty()) {
        return Error::badInput(translate("coppice", "nothing is drawn; the image is all clear, or all one colour"));
    }
    if (pieces.size() > limits::outlines) {
        return Error::badInput(fill(translate("coppice", "the image passes the limit of %1 leaves; crop it"),
                                    {std::to_string(limits::outlines)}));
    }
    const float scale = pictureWidth / static_cast<float>(mask.width());
    SplitScan split;
    for (Piece& piece : pieces) {
        for (Ring& ring : piece.rings) {
            std::ranges::transform(ring, ring.begin(), [scale](Vec2 pixel) { return pixel * scale; });
        }
        LeafOutline outline{fitContours(piece.rings, scale * std::max(0.45F, 1.5e-3F * glm::length(piece.box.size())))};
        const LeafEnds ends = guessEnds(outline.contours, 1);
        outline.stalk = ends.stalk;
        outline.tip = ends.tip;
        orientContours(outline);
        split.outlines.push_back(std::move(outline));
        split.hasLeafLikeEnds = split.hasLeafLikeEnds && ends.isLeafLike;
    }
    return split;
}

} // namespace coppice
