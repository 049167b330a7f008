#include "core/lod/impostor.h"

#include "core/base/parallel.h"
#include "core/image/cutout.h"
#include "core/image/image_filters.h"
#include "core/lod/impostor_rules.h"
#include <glm/vec4.hpp>

namespace coppice {
namespace {

constexpr int crossedSides = 8;
constexpr int rimCorners = 7;
/// The width of a card that a plain material is not to show.
constexpr float sliver = 0.02F;

/// The upright cylinder that the views hold.
struct Enclosure {
    Vec3 middle;
    Vec2 size;     ///< Its radius, and half its height.
    float breadth; ///< The radius, or less for a plant as flat as a hedge.
};

Enclosure cylinderAround(const Lod& lod) {
    Bounds box = lod.bounds();
    box.low.y = std::min(std::max(box.low.y, 0.0F), box.high.y);
    float radius = 0;
    for (const Primitive& primitive : lod.primitives) {
        for (const Vertex& vertex : primitive.mesh->vertices) {
            radius = std::max(radius, glm::length((vertex.position - box.centre()) * Vec3(1, 0, 1)));
        }
    }
    return {box.centre(), glm::max(Vec2(radius, box.size().y / 2), 1e-4F),
            std::min({radius, 0.65F * box.size().x, 0.65F * box.size().z})};
}

int viewsAcross() {
    return static_cast<int>(rules::impostorViewsAcross());
}

Vec2 cellOf(int view) {
    return glm::ivec2(view % viewsAcross(), view / viewsAcross());
}

int viewFrom(const Vec3& eye) {
    const glm::ivec2 cell(rules::impostorCell(eye, 0.5F));
    return cell.y * viewsAcross() + cell.x;
}

/// It sees what falls on the whole texels that the atlas gives the view.
OrthographicCamera cameraOf(int view, const Enclosure& cylinder, const Atlas& atlas) {
    const Vec3 toward = rules::impostorDirection(cellOf(view));
    const Vec3 right = rules::impostorRight(toward);
    const Vec3 above = glm::cross(toward, right);
    const auto offsetAt = [&](Vec2 share) {
        const Vec2 corner = 2.0F * (atlas.uvOf(view, share) * rules::impostorViewsAcross() - cellOf(view)) - 1.0F;
        return corner * Vec2(rules::impostorReach(toward, cylinder.size));
    };
    const Vec2 centre = offsetAt(Vec2(0.5F));
    return {cylinder.middle + right * centre.x - above * centre.y, right, above, offsetAt(Vec2(1)) - offsetAt(Vec2(0))};
}

Framebuffer drawn(const Lod& lod, std::span<const Paint* const> paints, const OrthographicCamera& camera,
                  glm::ivec2 size) {
    Framebuffer framebuffer(camera, size);
    for (std::size_t i = 0; i < paints.size(); ++i) {
        framebuffer.draw(lod.primitives[i].mesh, lod.primitives[i].mesh->indices, *paints[i]);
    }
    return framebuffer;
}

void storeView(int view, YearPhase phase, const Lod& lod, std::span<const Paint* const> paints,
               const Enclosure& cylinder, Atlas& atlas) {
    const OrthographicCamera camera = cameraOf(view, cylinder, atlas);
    const Vec3 toward = camera.toward();
    const float reach = rules::impostorReach(toward, cylinder.size).z;
    atlas.store(view, phase, drawn(lod, paints, camera, atlas.samples()), [&](Framebuffer::Texel& texel) {
        texel.color *=
            lerp(1.0F, std::min(glm::length(texel.normal), 1.0F), 0.7F); // kit_rules.glsl does the like for mips.
        texel.color += texel.emission; // Daylight is about 1, so by day this looks the same.
        return Atlas::Relief{
            {glm::dot(texel.normal, camera.right), glm::dot(texel.normal, camera.up), glm::dot(texel.normal, toward)},
            0.5F + 0.5F * glm::dot(texel.position - cylinder.middle, toward) / reach};
    });
}

template <class T>
const T& atUv(const Grid<T>& image, Vec2 uv) {
    return image.clamped(floorToInt(uv.x * static_cast<float>(image.width())),
                         floorToInt(uv.y * static_cast<float>(image.height())));
}

/// Whether the view from the sun, `camera`'s, shows nothing over `point`.
bool isInSun(const Vec3& point, int view, const OrthographicCamera& camera, const Enclosure& cylinder,
             const Atlas& atlas, bool isCrown) {
    const Vec2 size = cylinder.size;
    const Vec3 offset = point - camera.centre;
    const Vec2 share = Vec2(glm::dot(offset, camera.right), -glm::dot(offset, camera.up)) / camera.size + 0.5F;
    const Vec2 uv = atlas.uvOf(view, glm::clamp(share, 0.0F, 1.0F));
    const float top = (2 * fromByte(atUv(atlas.maps.depth, uv)[0]) - 1) * rules::impostorReach(camera.toward(), size).z;
    // A shader blends views, whose misfit in a crown grows with its width and uses up the bias. Fitted to the viewport.
    const float bias = rules::impostorShadowBias(size);
    const float slack = isCrown ? 0.7F * bias - 0.6F * rules::impostorShadowBias({cylinder.breadth, 0}) : 1.7F * bias;
    return fromByte(atUv(atlas.maps.color, uv)[3]) < alphaCutoff ||
           glm::dot(offset, camera.toward()) + slack + glm::length(size) / 180 >= top;
}

/// The view from `eye` as a shader lights it, with each texel at its depth.
std::vector<SunlitTexel> sunlitView(const Vec3& eye, const Vec3& sun, const Enclosure& cylinder, const Atlas& atlas,
                                    bool isCrown) {
    const SurfaceMaps& maps = atlas.maps;
    const int view = viewFrom(eye);
    const OrthographicCamera camera = cameraOf(view, cylinder, atlas);
    const OrthographicCamera sunCamera = cameraOf(viewFrom(sun), cylinder, atlas);
    const Vec3 deepest = camera.toward() * rules::impostorReach(camera.toward(), cylinder.size).z;
    const glm::ivec2 size = atlas.samples() / 2;
    std::vector<SunlitTexel> texels;
    for (int i = 0; i < size.x * size.y; ++i) {
        const Vec2 share = (Vec2(glm::ivec2(i % size.x, i / size.x)) + 0.5F) / Vec2(size);
        const Vec2 uv = atlas.uvOf(view, share);
        if (fromByte(atUv(maps.color, uv)[3]) < alphaCutoff) {
            continue;
        }
        const Pixel& depth = atUv(maps.depth, uv);
        const Vec3 point = camera.pointAt(share) + deepest * (2 * fromByte(depth[0]) - 1);
        SunlitTexel& seen = texels.emplace_back();
        seen.isInSun = isInSun(point, viewFrom(sun), sunCamera, cylinder, atlas, isCrown);
        seen.texel.color = linearColorOf(atUv(maps.color, uv));
        seen.texel.normal = rules::impostorNormal(cellOf(view), normalOf(atUv(maps.normal, uv)));
        seen.texel.roughness = fromByte(atUv(maps.normal, uv)[3]);
        seen.texel.translucency = fromByte(atUv(maps.translucency, uv));
        seen.texel.sky = fromByte(depth[1]);
        seen.texel.isThin = seen.texel.translucency > 0;
    }
    return texels;
}

/// Of what light passes through. Petals and drops of meshes shade each other little.
bool isMostlyLeaves(const Model& model, const Lod& lod) {
    std::ptrdiff_t lead = 0;
    for (const Primitive& primitive : lod.primitives) {
        const Material& material = model.materialOf(primitive);
        const std::ptrdiff_t corners =
            material.maps->translucency.cells().empty() ? 0 : std::ssize(primitive.mesh->indices);
        lead += material.role == Role::Foliage || material.isGrown ? corners : -corners;
    }
    return lead > 0;
}

/// Or on anything else that is solid, and half as tall as the plant.
bool isOnWall(const Model& model, const Lod& lod) {
    return std::ranges::any_of(lod.primitives, [&](const Primitive& primitive) {
        return model.materialOf(primitive).role == Role::Other && !model.materialOf(primitive).isCutOut &&
               primitive.mesh->bounds.size().y > 0.5F * lod.bounds().size().y;
    });
}

void brighten(SurfaceMaps& maps, float gain, Brightened brightened) {
    Image& image = maps.color;
    forEachRow(image.height(), [&](int y) {
        for (int x = 0; x < image.width(); ++x) {
            if (brightened == Brightened::All ? image(x, y)[3] > 0 : maps.translucency(x, y) > 0) {
                image(x, y) = colorPixel(linearColorOf(image(x, y)) * gain, fromByte(image(x, y)[3]));
            }
        }
    });
}

/// The upright cards at a share of their width: one share for the four on the axes, and one for the four between.
/// From the side, the level card would be a dark shelf.
Mesh narrowed(Mesh mesh, float onAxes, float between) {
    for (Vertex& vertex : mesh.vertices) {
        const float share =
            vertex.normal.y > 0.5F ? sliver : (std::abs(vertex.normal.x * vertex.normal.z) < 0.25F ? onAxes : between);
        vertex.position *= Vec3(share, 1, share);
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
        // Narrowing thins the trunk too, of which a fifth may go unnoticed.
        const float ofTrunk = model.trunkArea > 0 ? 0.8F - measureFoot(model, lod).area / model.trunkArea : 0;
        // A model is mostly placed and judged square on.
        if (const float worst = std::max({miss[0], miss[3], 0.5F * miss[1], 0.5F * miss[2], ofTrunk});
            worst < leastMiss) {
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

/// How far the plant's middle stands from its foot, for each metre up. Planes that are sheared by this all hold a
/// leaning trunk, which so shows once and not once for each.
Vec3 leanOf(const Lod& lod) {
    Vec3 sum(0);
    for (const Primitive& primitive : lod.primitives) {
        std::ranges::for_each(primitive.mesh->vertices, [&](const Vertex& vertex) { sum += vertex.position; });
    }
    return glm::clamp(sum * Vec3(1, 0, 1) / std::max(sum.y, 1e-6F), -0.3F, 0.3F);
}

void addCard(OrthographicCamera camera, const Vec3& lean, const Atlas& atlas, int view, std::vector<Vec2> rim,
             Mesh& mesh) {
    if (rim.empty()) {
        return;
    }
    const Vec3 toward = camera.toward();
    // Upright cards cross on the plant's axis, and the level one lies in the upper crown.
    camera.centre += toward * (glm::dot(camera.centre, toward) * (toward.y > 0.5F ? 0.24F : -1.0F));
    const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
    constexpr float fineness = 512; // The polygon is fitted in units that are finer than a texel.
    std::ranges::for_each(rim, [](Vec2& point) { point *= fineness; });
    for (const Vec2 corner : enclosingPolygon(std::move(rim), rimCorners, Vec2(0), Vec2(fineness))) {
        // Opposite views stand a little apart, so that a renderer that culls nothing meets the right one first.
        const Vec3 flat = camera.pointAt(corner / fineness);
        const Vec3 position = flat + toward * (0.0005F * camera.size.y + glm::dot(lean, toward) * flat.y);
        mesh.vertices.emplace_back(plainVertex(position, toward, atlas.uvOf(view, corner / fineness))).tangent =
            camera.right;
    }
    for (std::uint32_t i = first + 1; i + 1 < mesh.vertices.size(); ++i) {
        mesh.indices.insert(mesh.indices.end(), {first, i + 1, i});
    }
}

/// It faces the ground, so that a plain material culls it. It has some area, or importers would drop it.
void addBillboard(const Enclosure& cylinder, Mesh& mesh) {
    const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
    for (const Vec2 uv : {Vec2(0, 0), Vec2(0, 1), Vec2(1, 0), Vec2(1, 1)}) {
        const Vec3 offset = Vec3(uv.x - 0.5F, 0, 0.5F - uv.y) * (0.002F * cylinder.size.x);
        Vertex& vertex = mesh.vertices.emplace_back(plainVertex(cylinder.middle + offset, -up, 0.25F + 0.5F * uv));
        vertex.tangent = {1, 0, 0};
        vertex.wind = {cylinder.size.x, cylinder.size.y, 0};
    }
    mesh.indices.insert(mesh.indices.end(), {first, first + 1, first + 2, first + 2, first + 1, first + 3});
    updateBounds(mesh);
}

} // namespace

Lod bakeImpostor(Model& model, Palette& palette, const Lod& finest, glm::ivec2 imageSize, Shaders shaders) {
    const Enclosure cylinder = cylinderAround(finest);
    const std::vector<YearPhase> phases = phasesOf(model, finest);
    const Atlas blank(imageSize, viewsAcross(), phases.size() > 1, true);
    std::map<int, std::vector<Vec2>> rims{{viewFrom(up), {}}}; // Of the views that are also cards.
    for (int side = 0; side < crossedSides; ++side) {
        rims[viewFrom(tilted(up, {0, 0, 1}, pi / 2, fullTurn * static_cast<float>(side) / crossedSides))] = {};
    }
    YearResponse year = yearOfPicture(model, finest);
    year.cardShare = 0;
    year.stem = lerp(year.stem, barkColorOf(model, finest).value_or(year.stem), 0.7F);
    const float translucency = model.materialOf(finest.primitives.back()).translucency;
    float gain = 1;
    Brightened brightened = Brightened::All;
    Lod lod{{Primitive{}}};
    lod.primitives[0].materials = model.addForEachVariant([&](std::size_t variant) {
        Atlas atlas = blank;
        for (const YearPhase phase : phases) {
            const std::vector<const Paint*> paints = palette.paintsOf(finest, variant, phase);
            forEachChunk(static_cast<std::size_t>(viewsAcross()) * viewsAcross(), 1, [&](Chunk chunk) {
                storeView(static_cast<int>(chunk.index), phase, finest, paints, cylinder, atlas);
            });
        }
        for (auto& [view, rim] : rims) {
            std::ranges::copy(atlas.rimOf(view), std::back_inserter(rim));
        }
        // One layer of depth shades itself otherwise than a whole crown does.
        if (variant == 0 && isMostlyLeaves(model, finest)) {
            const bool isCrown = !isOnWall(model, finest);
            const auto picture = [&](const Vec3& eye, const Vec3& sun) {
                return sunlitView(eye, sun, cylinder, atlas, isCrown);
            };
            brightened = isCrown ? Brightened::Leaves : Brightened::All;
            gain = gainToMatch(palette, finest, picture, {shaders, translucency}, brightened);
        }
        brighten(atlas.maps, gain, brightened);
        bleedUnderClearTexels(atlas.maps);
        keepSixBits(atlas.maps.color);
        forEachRow(viewsAcross() * viewsAcross(), [&](int view) { atlas.spreadDepths(view); });
        return Material{.name = "impostor",
                        .role = Role::Impostor,
                        .maps = std::make_shared<const SurfaceMaps>(std::move(atlas.maps)),
                        .isCutOut = true,
                        .translucency = translucency,
                        .year = year};
    });
    const Vec3 lean = leanOf(finest);
    for (const auto& [view, rim] : rims) {
        addCard(cameraOf(view, cylinder, blank), lean, blank, view, rim, lod.primitives[0].mesh.edit());
    }
    if (lod.triangles() == 0) {
        return {};
    }
    matchPlainCards(model, finest, lod);
    addBillboard(cylinder, lod.primitives[0].mesh.edit());
    return lod;
}

Lod billboardToward(const Lod& impostor, const Vec3& eye) {
    Lod lod = impostor;
    Mesh& mesh = lod.primitives[0].mesh.edit();
    mesh = trianglesOf(
        mesh, [&](std::span<const std::uint32_t, 3> corners) { return mesh.vertices[corners[0]].wind.sway > 0; });
    const Vec2 cell = rules::impostorCell(eye, 0.5F);
    for (Vertex& vertex : mesh.vertices) {
        const Vec2 size(vertex.wind.sway, vertex.wind.pivot);
        const Vec2 corner = glm::sign(vertex.uv - 0.5F);
        vertex.position += rules::billboardOffset(eye, corner, size);
        vertex.normal = eye;
        vertex.tangent = rules::impostorRight(eye);
        vertex.uv = rules::impostorUv(cell, corner);
    }
    updateBounds(mesh);
    return lod;
}

} // namespace coppice
