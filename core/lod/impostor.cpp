#include "core/lod/impostor.h"

#include "core/base/parallel.h"
#include "core/image/cutout.h"
#include "core/image/image_filters.h"
#include "core/lod/sunlight.h"
#include <glm/vec4.hpp>

namespace coppice {
namespace {

constexpr int rimCorners = 7;
/// The width of a card that only a shader shows.
constexpr float sliver = 0.02F;

std::vector<OrthographicCamera> camerasOf(const Lod& lod) {
    std::vector<OrthographicCamera> cameras;
    cameras.reserve(impostorSides + 1);
    for (int view = 0; view < impostorSides; ++view) {
        cameras.push_back(sideCamera(lod, 360.0F * static_cast<float>(view) / impostorSides));
    }
    OrthographicCamera::Fitting above{up * (0.62F * lod.bounds().high.y), {1, 0, 0}, {0, 0, -1}};
    std::ranges::for_each(lod.primitives,
                          [&](const Primitive& primitive) { above.add(primitive.mesh, primitive.mesh->indices); });
    cameras.push_back(above.camera());
    return cameras;
}

/// The upright cards at a share of their width: one share for the four on the axes, and one for the four between.
/// From the side, the level card would be a dark shelf.
Mesh narrowed(Mesh mesh, float onAxes, float between) {
    for (Vertex& vertex : mesh.vertices) {
        const float share =
            vertex.normal.y > 0.5F ? sliver : (std::abs(vertex.normal.x * vertex.normal.z) < 0.25F ? onAxes : between);
        vertex.position *= Vec3(share, 1, share);
        vertex.wind.pivot = 1 / share;
    }
    updateBounds(mesh);
    return mesh;
}

/// Four full planes would cover far more than the plant does. A round crown is best matched by all four, a little
/// narrowed, and a thin or leaning plant by two.
void matchPlainCards(const Model& model, const Lod& finest, Lod& lod) {
    constexpr std::array yaws{0.0F, 22.0F, 45.0F, 90.0F};
    const auto areasOf = [&](const Lod& shown) {
        glm::vec4 areas(0);
        forEachChunk(yaws.size(), 1, [&](Chunk chunk) {
            areas[static_cast<int>(chunk.index)] = measureSilhouette(model, shown, yaws[chunk.index]).area;
        });
        return glm::max(areas, 1e-12F);
    };
    const glm::vec4 wanted = areasOf(finest);
    const Mesh whole = lod.primitives[0].mesh;
    Mesh best = narrowed(whole, 1, 1);
    float leastMiss = std::numeric_limits<float>::infinity();
    const auto consider = [&](float onAxes, float between) {
        lod.primitives[0].mesh = narrowed(whole, onAxes, between);
        const glm::vec4 miss = glm::abs(areasOf(lod) / wanted - 1.0F);
        // A model is mostly placed and judged square on.
        if (const float worst = std::max({miss[0], miss[3], 0.5F * miss[1], 0.5F * miss[2]}); worst < leastMiss) {
            leastMiss = worst;
            best = lod.primitives[0].mesh;
        }
    };
    for (const float share : {0.95F, 0.9F, 0.85F, 0.8F}) {
        consider(share, share);
        consider(share + 0.1F, sliver);
    }
    lod.primitives[0].mesh = std::move(best);
}

/// The shares of the sky and of the sun that reach what a framebuffer shows, with its brighter texels counting more.
Vec2 meanLightOf(const Framebuffer& framebuffer, glm::ivec2 size, const Sunlight& sunlight) {
    Vec3 sum(0);
    for (int y = 0; y < size.y; y += 3) {
        for (int x = 0; x < size.x; x += 3) {
            if (const Framebuffer::Texel texel = framebuffer.averageAt(x, y); texel.coverage > 0) {
                sum += Vec3(texel.sky, sunlight.at(texel.position, texel.normal), 1) *
                       (texel.coverage * (texel.color.g + 1e-3F));
            }
        }
    }
    return Vec2(sum) / std::max(sum.z, 1e-9F);
}

/// How far the plant's middle stands from its foot, for each metre up. Planes that are sheared by this all hold a
/// leaning trunk, which so shows once and not once for each.
Vec3 leanOf(const Lod& lod) {
    Vec3 sum(0);
    for (const Primitive& primitive : lod.primitives) {
        std::ranges::for_each(primitive.mesh->vertices, [&](const Vertex& vertex) { sum += vertex.position; });
    }
    return glm::clamp(sum * Vec3(1, 0, 1) / std::max(sum.y, 1e-6F), -0.3F, 0.3F);
}

void addCard(const OrthographicCamera& camera, const Vec3& lean, const Atlas& atlas, int view, std::vector<Vec2> rim,
             Vec2 skyAndSun, Mesh& mesh) {
    if (rim.empty()) {
        return;
    }
    const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
    constexpr float fineness = 512; // The polygon is fitted in units of about a texel.
    std::ranges::for_each(rim, [](Vec2& point) { point *= fineness; });
    for (const Vec2 corner : enclosingPolygon(std::move(rim), rimCorners, Vec2(0), Vec2(fineness))) {
        // Opposite views stand a little apart, so that a renderer that culls nothing meets the right one first.
        const Vec3 flat = camera.pointAt(corner / fineness);
        const Vec3 position =
            flat + camera.toward() * (0.0005F * camera.size.y + glm::dot(lean, camera.toward()) * flat.y);
        Vertex& vertex =
            mesh.vertices.emplace_back(plainVertex(position, camera.toward(), atlas.uvOf(view, corner / fineness)));
        vertex.tangent = camera.right;
        vertex.sky = toByte(skyAndSun.x);
        vertex.random = skyAndSun.y;
    }
    for (std::uint32_t i = first + 1; i + 1 < mesh.vertices.size(); ++i) {
        mesh.indices.insert(mesh.indices.end(), {first, i + 1, i});
    }
}

} // namespace

Lod bakeImpostor(Model& model, Palette& palette, const Lod& finest, int imageSide) {
    const std::vector<OrthographicCamera> cameras = camerasOf(finest);
    const Atlas blank(imageSide, impostorCellsAcross);
    std::vector<std::vector<Vec2>> rims(cameras.size());
    std::vector<Vec2> lights(cameras.size());
    const Sunlight sunlight(model, finest);
    Lod lod{{Primitive{}}};
    lod.primitives[0].materials = model.addForEachVariant([&](std::size_t variant) {
        Atlas atlas = blank;
        const std::vector<const Paint*> paints = palette.paintsOf(finest, variant);
        forEachChunk(cameras.size(), 1, [&](Chunk chunk) {
            const OrthographicCamera& camera = cameras[chunk.index];
            Framebuffer framebuffer(camera, atlas.samples());
            for (std::size_t i = 0; i < paints.size(); ++i) {
                framebuffer.draw(finest.primitives[i].mesh, finest.primitives[i].mesh->indices, *paints[i]);
            }
            const Vec2 light = meanLightOf(framebuffer, atlas.samples() / 2, sunlight);
            lights[chunk.index] = variant == 0 ? light : lights[chunk.index];
            atlas.store(static_cast<int>(chunk.index), framebuffer, [&](Framebuffer::Texel& texel) {
                // A flat card has no depth to cast shadows with, so its hollows are painted, and its mean stays.
                texel.color *= (0.25F + 0.35F * texel.sky + sunlight.at(texel.position, texel.normal)) /
                               (0.25F + 0.35F * light.x + light.y);
                texel.color += texel.emission; // Daylight is about 1, so by day this looks the same.
                return Vec3(glm::dot(texel.normal, camera.right), glm::dot(texel.normal, camera.up),
                            std::max(glm::dot(texel.normal, camera.toward()), 0.15F));
            });
            std::ranges::copy(atlas.rimOf(static_cast<int>(chunk.index)), std::back_inserter(rims[chunk.index]));
        });

        bleedUnderClearTexels(atlas.maps);
        return Material{"impostor", Role::Impostor, std::make_shared<const SurfaceMaps>(std::move(atlas.maps)), true};
    });
    Mesh& mesh = lod.primitives[0].mesh.edit();
    const Vec3 lean = leanOf(finest);
    for (std::size_t view = 0; view < cameras.size(); ++view) {
        addCard(cameras[view], lean, blank, static_cast<int>(view), rims[view], lights[view], mesh);
    }
    updateBounds(mesh);

    matchPlainCards(model, finest, lod);
    std::erase_if(lod.primitives, [](const Primitive& primitive) { return primitive.mesh->triangles() == 0; });
    return lod;
}

} // namespace coppice
