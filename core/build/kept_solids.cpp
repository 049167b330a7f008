#include "core/build/kept_solids.h"

#include "core/formats/models/model_reader.h"
#include "core/model/shapes.h"
#include "core/plant/texture/wood_coats.h"

#include <map>

namespace coppice {
namespace {

constexpr float stoneTile = 1.5F;

/// Each triangle takes the image from the side that it faces most.
Mesh stoneMeshOf(const Solid& solid) {
    const SolidShape shape = solid.shaper().shape;
    const std::vector<Vec3> corners = solid.triangles();
    const Vec3 right = unitOr(solid.pointAt({1, 0, 0}) - solid.shaper().centre(), {1, 0, 0});
    const std::array axes{right, up, glm::cross(right, up)};
    Mesh mesh;
    std::map<std::array<float, 6>, std::uint32_t> numbers;
    for (std::size_t first = 0; first < corners.size(); first += 3) {
        const Vec3 flat =
            unitOr(glm::cross(corners[first + 1] - corners[first], corners[first + 2] - corners[first]), up);
        Vec3 facing = std::ranges::max(axes, {}, [&](const Vec3& axis) { return std::abs(glm::dot(axis, flat)); });
        facing *= glm::dot(facing, flat) < 0 ? -1.0F : 1.0F;
        const Vec3 across = facing.y == 0 ? glm::cross(up, facing) : right;
        for (const Vec3& corner : std::span(corners).subspan(first, 3)) {
            const bool isRound = shape == SolidShape::Ball || shape == SolidShape::Rock;
            const Vec3 normal = isRound ? solid.normal(corner) : flat;
            const Vec3 tag = isRound ? facing : flat;
            const auto [known, isNew] =
                numbers.try_emplace({corner.x, corner.y, corner.z, tag.x, tag.y, tag.z}, mesh.vertices.size());
            if (isNew) {
                mesh.vertices.push_back(plainVertex(
                    corner, normal,
                    Vec2(glm::dot(corner, across), -glm::dot(corner, glm::cross(facing, across))) / stoneTile));
            }
            mesh.indices.push_back(known->second);
        }
    }
    fitTangents(mesh);
    return mesh;
}

Material stoneOf(bool isWall) {
    static const auto rock = std::make_shared<const SurfaceMaps>(paintStone(false));
    static const auto wall = std::make_shared<const SurfaceMaps>(paintStone(true));
    return {.name = isWall ? "wall" : "rock", .maps = isWall ? wall : rock, .tiles = true};
}

void addScan(const Solid& solid, Model& all) {
    std::vector<std::string> aboutImages;
    const Result<Model> read =
        readModel(QString::fromStdString(solid.shaper().model), aboutImages, solid.shaper().upAxis);
    if (!read) {
        return;
    }
    const Bounds box = read->lods[0].bounds();
    const Vec3 half = glm::max(box.size() / 2.0F, 1e-6F);
    const auto moved = [&](const Vec3& offset) { return solid.pointAt(offset / half) - solid.shaper().centre(); };
    const Vec3 stretch = solid.shaper().size() / 2.0F / half;
    for (Primitive primitive : read->lods[0].primitives) {
        for (Vertex& vertex : primitive.mesh.edit().vertices) {
            vertex.position = solid.shaper().centre() + moved(vertex.position - box.centre());
            vertex.normal = unitOr(moved(vertex.normal / (stretch * stretch)), up);
            vertex.tangent = perpendicular(moved(vertex.tangent), vertex.normal);
        }
        Material material = read->materialOf(primitive);
        material.role = Role::Other;
        all.lods[0].primitives.push_back({primitive.mesh, {all.add(material)}});
    }
}

} // namespace

std::shared_ptr<const Model> keptSolidsOf(std::span<const Shaper> shapers, const ShaperModels& models) {
    Model all{.lods = {Lod()}};
    const Solids obstacles(shapers, ShaperKind::Obstacle, models);
    for (const Solid& solid : obstacles.all()) {
        if (const Shaper& shaper = solid.shaper(); shaper.isKept && shaper.shape == SolidShape::Model) {
            addScan(solid, all);
        } else if (shaper.isKept) {
            all.lods[0].primitives.push_back({stoneMeshOf(solid), {all.add(stoneOf(shaper.shape == SolidShape::Box))}});
        }
    }
    for (Primitive& primitive : all.lods[0].primitives) {
        for (Vertex& vertex : primitive.mesh.edit().vertices) { // It neither grows nor sways, and no saw takes it.
            std::tie(vertex.anchor, vertex.branch, vertex.along, vertex.wind, vertex.shed) =
                std::tuple(vertex.position, noBranch, belowAnyCut, WindWeights{}, lasting);
        }
        updateBounds(primitive.mesh.edit());
    }
    return all.lods[0].primitives.empty() ? nullptr : std::make_shared<const Model>(std::move(all));
}

} // namespace coppice
