#include "core/export/packages/terrain_shading.h"

#include "core/base/parallel.h"
#include "core/base/try.h"
#include "core/build/scene.h"
#include "core/play/aftermath.h"
#include "core/terrain/texture/leaf_litter.h"
#include "core/terrain/texture/terrain_maps.h"

namespace coppice {
namespace {

constexpr int widestAtlas = 8192;
constexpr int marginsInATile = 16;

/// Tiling images side by side, each in a margin of its own repeats, so that mip levels do not mix them.
class TileAtlas {
public:
    TileAtlas(std::size_t count, int side)
        : m_columns(static_cast<int>(std::ceil(std::sqrt(count)))),
          m_rows((static_cast<int>(count) - 1) / m_columns + 1), m_side(side) {
        while (m_columns * pitch() > widestAtlas) {
            m_side /= 2;
        }
    }

    /// An empty image is all `plain`.
    [[nodiscard]] Image of(const std::vector<const Image*>& images, const Pixel& plain) const {
        Image atlas(m_columns * pitch(), m_rows * pitch(), plain);
        forEachRow(atlas.height(), [&](int y) {
            for (int x = 0; x < atlas.width(); ++x) {
                if (const int tile = y / pitch() * m_columns + x / pitch();
                    tile < std::ssize(images) && images[tile]->width() > 0) {
                    const glm::ivec2 at = (glm::ivec2(x, y) % pitch() - margin()) * (images[tile]->width() / m_side);
                    atlas(x, y) = images[tile]->wrapped(at.x, at.y);
                    atlas(x, y)[3] =
                        std::max<std::uint8_t>(atlas(x, y)[3], 1); // Some readers lose a clear texel's colour.
                }
            }
        });
        return atlas;
    }

    [[nodiscard]] QJsonArray layout() const { return {m_columns, m_rows, static_cast<double>(margin()) / pitch()}; }

private:
    [[nodiscard]] int margin() const { return m_side / marginsInATile; }
    [[nodiscard]] int pitch() const { return m_side + 2 * margin(); }

    int m_columns;
    int m_rows;
    int m_side;
};

/// The crowns' cover in red and green, and the char in blue.
Image overheadOf(const Package& package, Vec2 size, const CharMap* burns) {
    const Canopy::Cover cover = package.canopy.cover();
    Image image(cover.width(), cover.height());
    for (int z = 0; z < image.height(); ++z) {
        for (int x = 0; x < image.width(); ++x) {
            const Vec2 place = (Vec2(x, z) + 0.5F) / Vec2(image.width(), image.height()) * size;
            image(x, z) = {cover(x, z)[0], cover(x, z)[1], toByte(burns == nullptr ? 0 : burns->at(place)), 255};
        }
    }
    return image;
}

} // namespace

Result<QJsonObject> addTerrainShading(const Package& package, const Terrain& terrain, const CharMap* burns,
                                      ExportJob& job) {
    const GroundTextures& grounds = *package.forest.grounds;
    const GroundTexture litter = paintLeafLitter(grounds[0].color.width());
    std::vector<const Image*> colors;
    std::vector<const Image*> normals;
    for (const GroundTexture& ground : grounds) {
        colors.push_back(&ground.color);
        normals.push_back(&ground.normal);
    }
    colors.push_back(&litter.color);
    const TileAtlas atlas(colors.size(), litter.color.width());
    TerrainMaps maps = mapsOf(terrain, grounds);
    for (Pixel& splat : std::span(&maps.splats(0, 0), maps.splats.cells().size())) {
        splat[3] = splat[3] == 0 ? 255 : 128;
    }
    const Pixel flat = normalPixel({0, 0, 1}, 1);
    const std::map<QString, Image> images{
        {"splat_map", std::move(maps.splats)},
        {"mean_map", std::move(maps.meanColors)},
        {"slope_map", std::move(maps.slopes)},
        {"overhead_map", overheadOf(package, terrain.size(), burns)},
        {"ground_map", atlas.of(colors, flat)},
        {"finish_map", hasNormalMaps(grounds) ? atlas.of(normals, flat) : Image(4, 4, flat)}};
    QJsonObject files;
    for (const auto& [name, image] : images) {
        files[name] = "terrain/" + name + ".png";
        TRY(package.addImage(files[name].toString(), image, name != u"mean_map" && name != u"overhead_map", job));
    }
    return QJsonObject{{"maps", files},
                       {"atlas", atlas.layout() << static_cast<int>(grounds.size())},
                       {"litterSize", roundedForText(litter.size)}};
}

} // namespace coppice
