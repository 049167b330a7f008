#include "core/terrain/texture/ground_textures.h"

#include "core/base/limits.h"
#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/formats/images/image_files.h"
#include "core/formats/images/png.h"
#include "core/formats/images/stored_image.h"
#include "core/terrain/texture/ground_canvas.h"
#include "core/terrain/texture/ground_painters.h"

#include <mutex>

namespace coppice {
namespace {

constexpr std::size_t bytesForAll = std::size_t{96} << 20U;

/// `widest` is the artist's widest image.
int sideFor(std::size_t count, int widest) {
    int side = widest > GroundCanvas::side ? 2 * GroundCanvas::side : GroundCanvas::side;
    while (count * sizeof(Pixel) * side * side > bytesForAll) {
        side /= 2;
    }
    return side;
}

/// Painted once, on first use.
const Image& synthesised(GroundKind kind) {
    constexpr std::array painters{paintGrass, paintSoil, paintRock, paintSand, paintSnow};
    static std::array<Image, painters.size()> images;
    static std::mutex mutex;
    const auto index = static_cast<std::size_t>(kind);
    std::unique_lock lock(mutex);
    if (images[index].cells().empty()) {
        // Not under the lock: a thread that waits inside a parallel loop may take up another texture.
        lock.unlock();
        Image painted = painters[index]();
        lock.lock();
        if (images[index].cells().empty()) {
            images[index] = std::move(painted);
        }
    }
    return images[index];
}

/// Alpha is dropped first, since scaling would premultiply by it.
Image opaqueSquare(const QImage& source, int side) {
    const QImage scaled = source.convertToFormat(QImage::Format_RGB32)
                              .scaled(side, side, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                              .convertToFormat(QImage::Format_RGBX8888);
    Image image(side, side);
    std::memcpy(&image(0, 0), scaled.constBits(), image.cells().size() * sizeof(Pixel));
    return image;
}

Image resized(const Image& source, int side) {
    if (side == source.width()) {
        return source;
    }
    Image image = opaqueSquare(borrowedQImage(source), side);
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            image(x, y)[3] = source(x * source.width() / side, y * source.width() / side)[3];
        }
    }
    return image;
}

/// A photograph is dark in its hollows, so its brightness serves as its relief.
Image fromArtist(const QImage& source, int side) {
    Image image = opaqueSquare(source, side);
    Grid<float> brightness(side, side);
    std::ranges::transform(image.cells(), &brightness(0, 0),
                           [](const Pixel& texel) { return static_cast<float>(texel[0] + 2 * texel[1] + texel[2]); });
    storeRelief(brightness, image);
    return image;
}

GroundTexture tinted(Image image, Color tint, float size) {
    const Vec3 factor = tint.linear();
    glm::dvec3 sum(0);
    for (Pixel& texel : std::span(&image(0, 0), image.cells().size())) {
        const Vec3 color = linearColorOf(texel) * factor;
        texel = factor == Vec3(1) ? texel : colorPixel(color, fromByte(texel[3]));
        sum += color;
    }
    const Vec3 mean = sum / static_cast<double>(image.cells().size());
    return {std::move(image), mean, size};
}

Result<GroundTextures> cutStack(const CoverSpec& cover, const CancelToken& cancel) {
    const QString path = QString::fromStdString(cover.stack);
    const Result<QImage> stack = readStoredImage(path, ImageShape::Stack);
    if (!stack) {
        return stack.error();
    }
    const int count = cover.stackCount > 0 ? cover.stackCount : std::max(stack->height() / stack->width(), 1);
    if (static_cast<std::size_t>(count) > limits::grounds) {
        return refusalOf(path, fill(translate("coppice", "the stack's %1 textures pass the limit of %2"),
                                    {std::to_string(count), std::to_string(limits::grounds)}));
    }
    if (stack->height() % (cover.stackCount > 0 ? count : stack->width()) != 0) {
        return refusalOf(
            path,
            fill(translate("coppice", "the stack's %1 by %2 pixels do not divide into its textures; give their count"),
                 {std::to_string(stack->width()), std::to_string(stack->height())}));
    }
    GroundTextures textures(static_cast<std::size_t>(count));
    const int side = sideFor(textures.size(), stack->width());
    const int rows = stack->height() / count;
    // One by one: Qt scales a large image on several threads already.
    for (int i = 0; i < count; ++i) {
        if (cancel.isCancelled()) {
            return Error::cancelled();
        }
        textures[i] =
            tinted(fromArtist(stack->copy(0, i * rows, stack->width(), rows), side), {255, 255, 255}, cover.stackSize);
    }
    return textures;
}

} // namespace

GroundTextures makeGroundTextures(const std::vector<Ground>& grounds, const CoverSpec& cover,
                                  std::vector<std::string>& warnings, const CancelToken& cancel) {
    if (!cover.stack.empty()) {
        Result<GroundTextures> stacked = cutStack(cover, cancel);
        if (stacked) {
            return std::move(*stacked);
        }
        if (!cancel.isCancelled()) {
            warnings.push_back(stacked.error().message);
        }
    }
    std::vector<Ground> list = grounds.empty() ? standardGrounds() : grounds;
    list.resize(std::min(list.size(), limits::grounds));
    const bool hasImages = std::ranges::any_of(list, [](const Ground& ground) { return !ground.image.empty(); });
    const int side = sideFor(list.size(), hasImages ? limits::imageSide : 0);

    std::vector<Image> images(list.size());
    for (std::size_t i = 0; i < list.size() && !cancel.isCancelled(); ++i) {
        if (const QImage own = loadImageOrWarn(list[i].image, warnings); !own.isNull()) {
            images[i] = fromArtist(own, side);
        }
    }
    GroundTextures textures(list.size());
    forEachChunk(list.size(), 1, [&](Chunk chunk) {
        const Ground& ground = list[chunk.index];
        Image& image = images[chunk.index];
        if (cancel.isCancelled()) {
            image = Image(1, 1);
        } else if (image.cells().empty()) {
            image = resized(synthesised(ground.kind), side);
        }
        textures[chunk.index] = tinted(std::move(image), ground.tint, ground.size);
    });
    return cancel.isCancelled() ? GroundTextures{{Image(1, 1)}} : std::move(textures);
}

} // namespace coppice
