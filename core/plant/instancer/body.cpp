#include "core/plant/instancer/body.h"

#include "core/formats/images/image_files.h"
#include "core/formats/models/model_reader.h"
#include "core/image/image_filters.h"
#include "core/model/shapes.h"
#include "core/plant/leaf/blade_surface.h"
#include "core/plant/leaf/leaf_sheet.h"
#include "core/plant/leaf/leaf_sprite.h"
#include "core/plant/mesh/body_shapes.h"
#include "core/plant/outlines/leaf_import.h"
#include "core/plant/outlines/leaf_library.h"
#include "core/plant/texture/body_texture.h"
#include "core/plant/texture/rock_texture.h"

namespace coppice {
namespace {

constexpr int outlinePixels = 256;

/// The sides of the sprite's opaque texels between two heights, as shares of its width.
Vec2 extentOf(const Grid<LeafTexel>& texels, float from, float to) {
    Vec2 extent(1, 0);
    const Vec2 size(texels.width(), texels.height());
    for (int y = std::max(floorToInt(from * size.y), 0); y < std::min(floorToInt(to * size.y) + 1, texels.height());
         ++y) {
        for (int x = 0; x < texels.width(); ++x) {
            if (texels(x, y).coverage > 0) {
                extent = {std::min(extent.x, static_cast<float>(x) / size.x),
                          std::max(extent.y, static_cast<float>(x + 1) / size.x)};
            }
        }
    }
    return extent.x < extent.y ? extent : Vec2(0.49F, 0.51F);
}

/// A painted leaf, cut out on a few bent faces. Its upper side is toward +Z.
Mesh outlineBody(const BodySpec& spec, LeafSpec leaf, SurfaceMaps& maps, std::vector<std::string>& warnings) {
    const Color middle = Color::fromHex(0xb4b4b4);
    const ScanImages pictures = loadLeafPictures(leaf, warnings);
    // It is painted in greys, which then choose between the body's colours and its veins'.
    leaf.color = leaf.youngColor = middle;
    leaf.veinColor = Color::fromHex(0xb4b400);
    leaf.roughness = spec.roughness;
    leaf.fold = leaf.twist = leaf.blemishes = 0;
    leaf.curl = spec.curl;
    const LeafShape shape = shapeLeaf(leaf, 0);
    const LeafSprite sprite = paintLeafSprite({leaf, pictures, shape, 0, glm::ivec2(outlinePixels)});
    const glm::ivec2 size(sprite.texels.width(), sprite.texels.height());
    maps = {Image(size.x, size.y), Image(size.x, size.y), {size.x, size.y}};
    for (int i = 0; i < size.x * size.y; ++i) {
        const glm::ivec2 at(i % size.x, i / size.x);
        if (LeafTexel texel = sprite.texels(at.x, at.y); texel.coverage > 0) {
            const float vein = saturate(1 - texel.color.b / std::max(texel.color.g, 1e-4F));
            const Vec3 own = bodyColorAt(spec, 1 - static_cast<float>(at.y) / static_cast<float>(size.y));
            texel.color = pictures.color.isNull() ? lerp(own, spec.markColor.linear(), vein) *
                                                        lerp(1.0F, texel.color.g / middle.linear().g, 0.6F)
                                                  : texel.color;
            texel.translucency *= spec.translucency;
            storeTexel(texel, at, maps);
        }
    }
    bleedUnderClearTexels(maps);

    const glm::ivec2 faces(std::clamp(spec.sides / 2 * 2, 2, 16), spec.rings);
    const float row = 1 / static_cast<float>(faces.y);
    const float axis = sprite.uvOf(Vec2(0)).x;
    std::vector<Vec2> points;
    std::vector<Vec2> extents(static_cast<std::size_t>(faces.y) + 1);
    for (int ring = 0; ring <= faces.y; ++ring) {
        extents[ring] = extentOf(sprite.texels, static_cast<float>(ring - 1) * row, static_cast<float>(ring + 1) * row);
    }
    const float halfWidth = std::max({sprite.bounds.high.x, -sprite.bounds.low.x, 1e-3F});
    Mesh mesh = gridMesh(faces, [&](float u, float v) {
        const Vec2 extent = extents[roundToInt(v * static_cast<float>(faces.y))];
        const float middleU = std::clamp(axis, extent.x + 1e-3F, std::max(extent.y - 1e-3F, extent.x + 1e-3F));
        const Vec2 uv(u < 0.5F ? lerp(extent.x, middleU, 2 * u) : lerp(middleU, extent.y, 2 * u - 1), v);
        return plainVertex(Vec3(points.emplace_back(sprite.pointAt(uv)), 0), {0, 0, 1}, uv);
    });
    const std::vector<SurfacePoint> surface = bendLeaf(leaf, points);
    for (std::size_t i = 0; i < surface.size(); ++i) {
        // A cup is round where a fold would be a crease.
        const float lifted = std::tan(radians(spec.fold)) * square(points[i].x) / halfWidth * spec.width;
        mesh.vertices[i].position =
            (surface[i].position + surface[i].normal * lifted) * (spec.length / (1 + leaf.stalk));
    }
    smoothNormals(mesh);
    return mesh;
}

/// All of the model as one mesh that rises from the origin by the body's length, with its largest material's images.
Result<Mesh> modelBody(const BodySpec& spec, SurfaceMaps& maps, bool& isCutOut, std::vector<std::string>& warnings) {
    const Result<Model> model = readModel(QString::fromStdString(spec.model), warnings);
    if (!model) {
        return model.error();
    }
    Mesh mesh;
    const Primitive& largest = *std::ranges::max_element(
        model->lods[0].primitives, {}, [](const Primitive& primitive) { return primitive.mesh->triangles(); });
    std::ranges::for_each(model->lods[0].primitives, [&](const Primitive& primitive) { append(mesh, primitive.mesh); });
    if (const Material& material = model->materialOf(largest); material.maps->color.width() > 8) {
        maps = *material.maps;
        isCutOut = material.isCutOut;
    }
    const Vec3 size = mesh.bounds.size();
    const Vec3 foot(mesh.bounds.centre().x, mesh.bounds.low.y, mesh.bounds.centre().z);
    for (Vertex& vertex : mesh.vertices) {
        const std::uint8_t traits = vertex.traits;
        vertex =
            plainVertex((vertex.position - foot) * (spec.length / std::max(size.y, 0.05F * glm::length(size) + 1e-9F)),
                        vertex.normal, vertex.uv);
        vertex.traits = traits;
    }
    updateBounds(mesh);
    return mesh;
}

} // namespace

Result<LeafSpec> libraryLeafSpec(const std::string& name) {
    const Result<QString> path = locateLeaf(QString::fromStdString(name));
    const Result<ImportedLeaf> imported = path ? importLeafFiles({*path}) : path.error();
    FoliageMaterial foliage;
    const Status adopted = imported ? adoptLeaf(foliage, *imported) : imported.error();
    return adopted ? Result<LeafSpec>(foliage.leaf) : adopted.error();
}

bool wearTexture(const BodySpec& spec, SurfaceMaps& maps, std::vector<std::string>& warnings) {
    QImage image = loadImageOrWarn(spec.texture, warnings);
    if (image.isNull()) {
        return false;
    }
    image = image.scaled(textureSizeFor(image), Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                .convertToFormat(QImage::Format_ARGB32);
    const glm::ivec2 size(image.width(), image.height());
    maps = {Image(size.x, size.y), Image(size.x, size.y, normalPixel({0, 0, 1}, spec.roughness)), {}};
    for (int i = 0; i < size.x * size.y; ++i) {
        const QRgb texel = image.pixel(i % size.x, i / size.x);
        maps.color(i % size.x,
                   i / size.x) = {static_cast<std::uint8_t>(qRed(texel)), static_cast<std::uint8_t>(qGreen(texel)),
                                  static_cast<std::uint8_t>(qBlue(texel)), static_cast<std::uint8_t>(qAlpha(texel))};
    }
    bleedUnderClearTexels(maps);
    return alphaCoverage(maps.color) < 1;
}

Role roleOf(const BodySpec& spec, Role byShape) {
    return std::array{
        byShape, Role::Wood, Role::Foliage, Role::Flower, Role::Fruit, Role::Other}[static_cast<std::size_t>(
        spec.role)];
}

Lifespan lifespanOf(const BodySpec& spec, Role role, const FoliageMaterial& foliage) {
    if (spec.year != BodyYear::ByRole) {
        return static_cast<Lifespan>(static_cast<int>(spec.year) - 1);
    }
    switch (foliage.autumn.isDeciduous ? role : Role::Other) {
    case Role::Foliage:
        return Lifespan::Leaf;
    case Role::Flower:
        return Lifespan::Summer;
    case Role::Fruit:
        return Lifespan::Fruit;
    default:
        return Lifespan::Always;
    }
}

BodySpec wearing(BodySpec spec, const PlantSpec& plant, MaterialId material) {
    if (material.kind == MaterialKind::Surface) {
        const SurfaceMaterial& surface = plant.surfaces[material.index];
        spec.color = spec.tipColor = spec.markColor = surface.color;
        spec.texture = surface.texture;
        spec.roughness = surface.roughness;
        spec.emission = surface.emission;
    } else if (material.kind == MaterialKind::Bark) {
        spec.color = spec.tipColor = spec.markColor = plant.barks[material.index].bark.color;
    } else if (spec.shape == BodyShape::Outline) {
        const LeafSpec& leaf = plant.foliages[material.index].leaf;
        spec.outline.clear();
        spec.color = spec.tipColor = leaf.color;
        spec.markColor = leaf.veinColor;
        spec.roughness = leaf.roughness;
    }
    return spec;
}

Body bodyOf(const BodySpec& spec, const LeafSpec& ownLeaf, bool isPetal, std::vector<std::string>& warnings) {
    Body body;
    SurfaceMaps maps = spec.shape == BodyShape::Rock ? paintRock(spec) : paintBody(spec);
    const bool isOpen = spec.shape == BodyShape::Lathe && std::max(spec.lathe(0), spec.lathe(1)) > 0.01F;
    bool isSheet = spec.shape == BodyShape::Outline || spec.shape == BodyShape::Disc;
    if (spec.shape == BodyShape::Outline) {
        const Result<LeafSpec> leaf = spec.outline.empty() ? ownLeaf : libraryLeafSpec(spec.outline);
        if (!leaf) {
            warnings.push_back(leaf.error().message);
        }
        body.shape = outlineBody(spec, leaf ? *leaf : LeafSpec(), maps, warnings);
        // A petal's inner side is the one toward -Z.
        for (Vertex& vertex : isPetal ? std::span(body.shape.vertices) : std::span<Vertex>()) {
            vertex.position *= Vec3(-1, 1, -1);
            vertex.normal *= Vec3(-1, 1, -1);
        }
    } else if (spec.shape == BodyShape::Model && !spec.model.empty()) {
        Result<Mesh> model = modelBody(spec, maps, isSheet, warnings);
        if (!model) {
            warnings.push_back(model.error().message);
        }
        body.shape = model ? std::move(*model) : plainShapeOf(spec);
    } else {
        body.shape = plainShapeOf(spec);
    }
    deform(spec, body.shape);
    isSheet = wearTexture(spec, maps, warnings) || isSheet;
    // An open lathe shows both sides, so every LOD lights it as a sheet, though one that lets nothing through.
    if ((isSheet || isOpen) && maps.translucency.cells().empty()) {
        maps.translucency = {maps.color.width(), maps.color.height(), toByte(isSheet ? spec.translucency : 0)};
    }
    const Role byShape =
        isPetal ? Role::Flower
                : (spec.shape == BodyShape::Outline ? Role::Foliage
                                                    : (spec.shape == BodyShape::Cylinder ? Role::Wood : Role::Other));
    body.material = {
        {},    roleOf(spec, byShape), std::make_shared<const SurfaceMaps>(std::move(maps)), isSheet || isOpen,
        false, spec.emission.linear()};
    return body;
}

} // namespace coppice
