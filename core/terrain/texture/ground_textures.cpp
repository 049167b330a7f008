#include "core/terrain/texture/ground_textures.h"

#include "core/base/limits.h"
#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/formats/images/image_files.h"
#include "core/formats/images/png.h"
#include "core/formats/images/scan_images.h"
#include "core/formats/images/stored_image.h"
#include "core/image/image_filters.h"
#include "core/terrain/texture/ground_canvas.h"
#include "core/terrain/texture/ground_painters.h"

#include <bit>
#include <mutex>

namespace coppice {
namespace {

/// `widest` is the artist's widest image.
int sideFor(std::size_t count, int widest) {
    // A list of scans may have more than a stack of hundreds.
    const std::size_t bytesForAll = std::size_t{count > 16 ? 96U : 192U} << 20U;
    int side = std::clamp(static_cast<int>(std::bit_ceil(static_cast<unsigned>(widest))), GroundCanvas::side,
                          largestTextureSide);
    while (count * sizeof(Pixel) * side * side > bytesForAll) {
        side /= 2;
    }
    return side;
}

/// Painted once, on first use.
const Image& synthesised(GroundKind kind) {
    constexpr std::array painters{paintGrass,  paintSoil,    paintRock, paintSand,   paintSnow,
                                  paintLeaves, paintNeedles, paintMoss, paintPebbles};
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

Image resized(const Image& source, int side) {
    if (side == source.width()) {
        return source;
    }
    Image image = opaqueTexels(borrowedQImage(source), {side, side});
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            image(x, y)[3] = source(x * source.width() / side, y * source.width() / side)[3];
        }
    }
    return image;
}

/// A photograph is dark in its hollows, so its brightness serves as its relief.
Image fromArtist(const QImage& source, int side) {
    Image image = opaqueTexels(source, {side, side});
    Grid<float> brightness(side, side);
    std::ranges::transform(image.cells(), &brightness(0, 0),
                           [](const Pixel& texel) { return static_cast<float>(texel[0] + 2 * texel[1] + texel[2]); });
    storeRelief(brightness, image);
    return image;
}

/// Before its tint.
GroundTexture fromScan(const ScanSpec& spec, const ScanImages& scan, int side) {
    const QSize size(side, side);
    SurfaceMaps maps =
        withOcclusionInColor({.color = fromArtist(scan.color, side), .occlusion = texelsOf(scan.occlusion, size)});
    GroundTexture texture{.color = std::move(maps.color), .normal = opaqueTexels(scan.normal, size)};
    const Grid<std::uint8_t> heights = texelsOf(scan.height, size);
    if (scan.height) {
        Grid<float> relief(side, side);
        std::ranges::copy(heights.cells(), &relief(0, 0));
        storeRelief(relief, texture.color);
    }
    const Grid<std::uint8_t> roughness = texelsOf(scan.roughness, size);
    if (scan.normal.isNull() && (scan.height || scan.roughness)) {
        texture.normal = Image(side, side, normalPixel({0, 0, 1}, 1));
    }
    const glm::mat3 correction = correctionOf(spec);
    const bool isCorrected = correction != correctionOf({});
    forEachRow(side, [&](int y) {
        for (int x = 0; x < side; ++x) {
            if (Pixel& texel = texture.color(x, y); isCorrected) {
                texel = colorPixel(glm::clamp(correction * linearColorOf(texel), 0.0F, 1.0F), fromByte(texel[3]));
            }
            if (!scan.normal.isNull()) {
                texture.normal(x, y) =
                    normalPixel(normalOf(texture.normal(x, y)) * Vec3(1, spec.normalsAreDirectX ? -1 : 1, 1), 1);
            } else if (scan.height) {
                texture.normal(x, y) =
                    normalPixel(normalOfHeights(heights, {x, y}, 0.03F * static_cast<float>(side)), 1);
            }
            if (scan.roughness) {
                texture.normal(x, y)[3] = roughness(x, y);
            }
        }
    });
    return texture;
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
        textures[i] = tinted(fromArtist(workingCopyOf(stack->copy(0, i * rows, stack->width(), rows), ImageUse::Color,
                                                      limits::imageSide),
                                        side),
                             {255, 255, 255}, cover.stackSize);
    }
    return textures;
}

} // namespace

Image normalsOfRelief(const Image& color, float depth) {
    Grid<std::uint8_t> relief(color.width(), color.height());
    std::ranges::transform(color.cells(), &relief(0, 0), [](const Pixel& texel) { return texel[3]; });
    Image normals(relief.width(), relief.height());
    forEachRow(relief.height(), [&](int y) {
        for (int x = 0; x < relief.width(); ++x) {
            normals(x, y) = normalPixel(normalOfHeights(relief, {x, y}, depth * static_cast<float>(relief.width())), 1);
        }
    });
    return normals;
}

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
    std::vector<ScanImages> scans(list.size());
    int widest = 0;
    for (std::size_t i = 0; i < list.size() && !cancel.isCancelled(); ++i) {
        scans[i] = loadScan(list[i].scan, warnings, sideFor(list.size(), largestTextureSide));
        widest = std::max(widest, scans[i].color.width());
    }
    const int side = sideFor(list.size(), widest);
    GroundTextures textures(list.size());
    for (std::size_t i = 0; i < list.size() && !cancel.isCancelled(); ++i) {
        textures[i] = scans[i].color.isNull() ? GroundTexture() : fromScan(list[i].scan, scans[i], side);
    }
    forEachChunk(list.size(), 1, [&](Chunk chunk) {
        const Ground& ground = list[chunk.index];
        GroundTexture own = std::move(textures[chunk.index]);
        Image& image = own.color;
        if (cancel.isCancelled()) {
            image = Image(1, 1);
        } else if (image.cells().empty()) {
            image = resized(synthesised(ground.kind), side);
            own.normal = ground.kind >= GroundKind::Leaves ? normalsOfRelief(image, 0.02F) : Image();
        }
        textures[chunk.index] = tinted(std::move(image), ground.tint, ground.size);
        textures[chunk.index].normal = std::move(own.normal);
    });
    if (cancel.isCancelled()) {
        return GroundTextures{{Image(1, 1)}};
    }
    return textures;
}

} // namespace coppice
