#include "core/lod/impostor.h"

#include "core/base/parallel.h"
#include "core/lod/sunlight.h"
#include "core/texture/cutout.h"
#include "core/texture/image_filters.h"

namespace coppice {
namespace {

constexpr int sideViews = 8;
constexpr int corners = 7;

std::vector<Lens> lensesOf(const Level& level) {
    std::vector<Lens> lenses;
    lenses.reserve(sideViews + 1);
    for (int view = 0; view < sideViews; ++view) {
        lenses.push_back(sideLens(level, 360.0F * static_cast<float>(view) / sideViews));
    }
    Lens::Fitting above{up * (0.62F * level.bounds().high.y), {1, 0, 0}, {0, 0, -1}};
    std::ranges::for_each(level.pieces, [&](const Piece& piece) { above.add(piece.mesh, piece.mesh.indices); });
    lenses.push_back(above.lens());
    return lenses;
}

/// Lowers alpha toward the cutoff near gaps, so that a higher cutoff wears the leaves back evenly. Wood stays whole.
void gradeAlpha(SurfaceMaps& maps) {
    Grid<float> cover(maps.color.width(), maps.color.height());
    std::ranges::transform(maps.color.cells(), &cover(0, 0), [](const Pixel& pixel) { return fromByte(pixel[3]); });
    const Grid<float> near = blurred(cover, glm::ivec2(std::max(cover.width() / 400, 1)));
    for (int y = 0; y < cover.height(); ++y) {
        for (int x = 0; x < cover.width(); ++x) {
            if (cover(x, y) >= alphaCutoff) {
                const float depth =
                    maps.translucency(x, y) < 8 ? lerp(near(x, y), cover(x, y), 0.6F) : square(near(x, y));
                maps.color(x, y)[3] = toByte(lerp(0.51F, 1.0F, depth));
            }
        }
    }
}

/// The shares of the sky and of the sun that reach what a snapshot shows, with its brighter texels counting more.
Vec2 meanLightOf(const Snapshot& snapshot, glm::ivec2 size, const Sunlight& sunlight) {
    Vec3 sum(0);
    for (int y = 0; y < size.y; y += 3) {
        for (int x = 0; x < size.x; x += 3) {
            if (const Snapshot::Texel texel = snapshot.averageAt(x, y); texel.coverage > 0) {
                sum += Vec3(texel.sky, sunlight.at(texel.position, texel.normal), 1) *
                       (texel.coverage * (texel.color.g + 1e-3F));
            }
        }
    }
    return Vec2(sum) / std::max(sum.z, 1e-9F);
}

void addCard(const Lens& lens, const Sheet& sheet, int view, std::vector<Vec2> rim, Vec2 skyAndSun, Mesh& mesh) {
    if (rim.empty()) {
        return;
    }
    const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
    constexpr float fineness = 512; // The polygon is fitted in units of about a texel.
    std::ranges::for_each(rim, [](Vec2& point) { point *= fineness; });
    for (const Vec2 corner : enclosingPolygon(std::move(rim), corners, Vec2(0), Vec2(fineness))) {
        // Opposite views stand a little apart, so that a renderer that culls nothing meets the right one first.
        const Vec3 position = lens.pointAt(corner / fineness) + lens.toward() * (0.0005F * lens.size.y);
        Vertex& vertex =
            mesh.vertices.emplace_back(plainVertex(position, lens.toward(), sheet.uvOf(view, corner / fineness)));
        vertex.tangent = lens.right;
        vertex.sky = toByte(skyAndSun.x);
        vertex.random = skyAndSun.y;
    }
    for (std::uint32_t i = first + 1; i + 1 < mesh.vertices.size(); ++i) {
        mesh.indices.insert(mesh.indices.end(), {first, i + 1, i});
    }
}

} // namespace

Level bakeImpostor(Model& model, Palette& palette, const Level& finest, float area, int imageSide) {
    const std::vector<Lens> lenses = lensesOf(finest);
    const Sheet blank(imageSide, 3);
    std::vector<std::vector<Vec2>> rims(lenses.size());
    std::vector<Vec2> lights(lenses.size());
    const Sunlight sunlight(model, finest);
    Level level{{Piece{}}};
    level.pieces[0].materials = model.addForEachVariant([&](std::size_t variant) {
        Sheet sheet = blank;
        const std::vector<const Paint*> paints = palette.paintsOf(finest, variant);
        forEachChunk(lenses.size(), 1, [&](Chunk chunk) {
            const Lens& lens = lenses[chunk.index];
            Snapshot snapshot(lens, sheet.samples());
            for (std::size_t i = 0; i < paints.size(); ++i) {
                snapshot.draw(finest.pieces[i].mesh, finest.pieces[i].mesh.indices, *paints[i]);
            }
            const Vec2 light = meanLightOf(snapshot, sheet.samples() / 2, sunlight);
            lights[chunk.index] = variant == 0 ? light : lights[chunk.index];
            sheet.store(static_cast<int>(chunk.index), snapshot, [&](Snapshot::Texel& texel) {
                // A flat card has no depth to cast shadows with, so its hollows are painted, and its mean stays.
                texel.color *= (0.25F + 0.35F * texel.sky + sunlight.at(texel.position, texel.normal)) /
                               (0.25F + 0.35F * light.x + light.y);
                return Vec3(glm::dot(texel.normal, lens.right), glm::dot(texel.normal, lens.up),
                            std::max(glm::dot(texel.normal, lens.toward()), 0.15F));
            });
            std::ranges::copy(sheet.rimOf(static_cast<int>(chunk.index)), std::back_inserter(rims[chunk.index]));
        });
        gradeAlpha(sheet.maps);
        bleedUnderClearTexels(sheet.maps);
        return Material{"impostor", Role::Impostor, std::make_shared<const SurfaceMaps>(std::move(sheet.maps)), true};
    });
    Mesh& mesh = level.pieces[0].mesh;
    for (std::size_t view = 0; view < lenses.size(); ++view) {
        addCard(lenses[view], blank, static_cast<int>(view), rims[view], lights[view], mesh);
    }
    updateBounds(mesh);

    float low = alphaCutoff;
    float high = 0.98F;
    for (int round = 0; round < 7; ++round) {
        const float cutoff = (low + high) / 2;
        std::ranges::for_each(level.pieces[0].materials,
                              [&](std::size_t material) { model.materials[material].cutoff = cutoff; });
        (measureSilhouette(model, level).area > area ? low : high) = cutoff;
    }
    std::erase_if(level.pieces, [](const Piece& piece) { return piece.mesh.triangles() == 0; });
    return level;
}

} // namespace coppice
