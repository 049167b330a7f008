#include "app/script_host/natives.h"

#include "core/base/limits.h"
#include "core/base/path_data.h"
#include "core/base/text.h"
#include "core/model/shapes.h"
#include "core/model/tangents.h"
#include "core/plant/grow/skeleton.h"
#include "core/plant/instancer/body.h"
#include "core/plant/leaf/leaf_shape.h"
#include "core/plant/outlines/leaf_library.h"
#include "core/plant/script/float_bytes.h"
#include "core/plant/script/mesh_bytes.h"

#include <QJSEngine>
#include <QResource>
#include <map>

using namespace Qt::StringLiterals;

namespace coppice {
namespace {

QVariantMap describe(const Mesh& mesh) {
    return {{"vertices", vertexBytesOf(mesh)}, {"indices", indexBytesOf(mesh)}};
}

/// Halves the longest side of each triangle while its square is at least `bisection` of the diagonal's.
void addBisected(std::array<Vec2, 3> corners, float longestSquared, std::vector<Vec2>& out) {
    const auto sideSquared = [&](std::size_t i) {
        return glm::dot(corners[(i + 1) % 3] - corners[i], corners[(i + 1) % 3] - corners[i]);
    };
    while (sideSquared(0) < std::max(sideSquared(1), sideSquared(2))) {
        std::ranges::rotate(corners, corners.begin() + 1);
    }
    if (sideSquared(0) < longestSquared || out.size() > limits::shapeVertices) {
        out.insert(out.end(), corners.begin(), corners.end());
        return;
    }
    const Vec2 middle = (corners[0] + corners[1]) / 2.0F;
    addBisected({corners[0], middle, corners[2]}, longestSquared, out);
    addBisected({middle, corners[1], corners[2]}, longestSquared, out);
}

Mesh meshOfRegion(const LeafRegion& region, double bisection) {
    Bounds box;
    for (const Ring& ring : ringsOf(region)) {
        std::ranges::for_each(ring, [&](Vec2 point) { box.add(Vec3(point, 0)); });
    }
    const float longestSquared =
        bisection > 0 ? std::max(static_cast<float>(bisection), 1e-4F) * glm::dot(box.size(), box.size()) : never;
    std::vector<Vec2> corners;
    for (std::array<Vec2, 3> triangle : triangulate(region)) {
        if (cross(triangle[1] - triangle[0], triangle[2] - triangle[0]) < 0) {
            std::swap(triangle[1], triangle[2]);
        }
        addBisected(triangle, longestSquared, corners);
    }
    const Vec2 farthest = glm::max(Vec2(glm::max(box.high, -box.low)), 1e-9F);
    Mesh mesh;
    std::map<std::pair<float, float>, std::uint32_t> numbers;
    for (const Vec2 corner : corners) {
        const auto [found, isNew] = numbers.try_emplace({corner.x, corner.y}, mesh.vertices.size());
        if (isNew) {
            mesh.vertices.push_back(plainVertex(Vec3(corner, 0), {0, 0, 1},
                                                {0.5F + corner.x / (2 * farthest.x), 1 - corner.y / farthest.y}));
        }
        mesh.indices.push_back(found->second);
    }
    return mesh;
}

Result<std::vector<Ring>> ringsOfPath(const QString& data, double quality) {
    const Result<std::vector<Contour>> contours = parsePathData(data.toStdString());
    if (!contours) {
        return contours.error();
    }
    std::vector<Ring> rings(contours->size());
    std::ranges::transform(*contours, rings.begin(), [&](const Contour& contour) {
        return flatten(contour, std::max(static_cast<float>(quality), 1e-3F));
    });
    return rings;
}

} // namespace

void Natives::refuse(const std::string& cause) {
    qjsEngine(this)->throwError(QJSValue::RangeError, QString::fromStdString(cause));
}

QVariantMap Natives::shape(const QString& kind, const QList<double>& numbers) {
    const auto at = [&](qsizetype i) { return static_cast<float>(numbers.value(i)); };
    const auto count = [&](qsizetype i, int least) {
        return static_cast<int>(std::clamp(numbers.value(i), static_cast<double>(least), 1e6));
    };
    const auto fits = [&](std::int64_t around, std::int64_t along) {
        const bool isSmall = (around + 1) * (along + 1) <= std::int64_t{limits::shapeVertices};
        if (!isSmall) {
            refuse(fill("the shape would pass the limit of %1 vertices", {std::to_string(limits::shapeVertices)}));
        }
        return isSmall;
    };
    if (!std::ranges::all_of(numbers, [](double number) { return std::abs(number) < 1e9; })) {
        refuse("a size of the shape is not a number");
    } else if (kind == u"cylinder" && fits(count(3, 3), count(4, 1))) {
        return describe(cylinderMesh({at(0), at(1), at(2), at(5) != 0}, {count(3, 3), count(4, 1)}, {at(6), at(7)}));
    } else if (kind == u"sphere" && fits(count(1, 3), count(2, 2))) {
        return describe(sphereMesh(at(0), {count(1, 3), count(2, 2)}, {at(3), at(4)}, {at(5), at(6)}));
    } else if (kind == u"torus" && fits(count(2, 2), count(3, 3))) {
        return describe(torusMesh(at(0), at(1), {count(3, 3), count(2, 2)}, at(4)));
    } else if (kind == u"circle" && fits(count(1, 3), 0)) {
        return describe(discMesh(at(0), count(1, 3), {at(2), at(3)}));
    } else if (kind == u"icosahedron" && fits(60 * std::int64_t{count(1, 0) + 1}, count(1, 0))) {
        return describe(icosahedronMesh(at(0), count(1, 0)));
    } else if (kind == u"lathe" && numbers.size() < 7) {
        refuse("a lathe needs two points or more");
    } else if (kind == u"lathe" && fits(count(0, 1), numbers.size() / 2)) {
        std::vector<Vec2> outline;
        for (qsizetype i = 3; i + 1 < numbers.size(); i += 2) {
            outline.emplace_back(at(i), at(i + 1));
        }
        return describe(latheMesh(outline, count(0, 1), {at(1), at(2)}));
    }
    return {};
}

QByteArray Natives::smoothed(const QByteArray& vertices, const QByteArray& indices) {
    Mesh mesh;
    const std::vector<float> numbers = floatsOf(vertices);
    for (std::size_t i = 0; i + numbersInVertex <= numbers.size(); i += numbersInVertex) {
        const float* const own = &numbers[i];
        mesh.vertices.push_back(plainVertex({own[0], own[1], own[2]}, up, {own[6], 1 - own[7]}));
        mesh.vertices.back().normal = {own[3], own[4], own[5]};
    }
    const std::vector<float> corners = floatsOf(indices);
    if (!std::ranges::all_of(numbers, [](float number) { return std::abs(number) < 1e9F; }) ||
        corners.size() % 3 != 0 || !std::ranges::all_of(corners, [&](float index) {
            return index >= 0 && index < static_cast<float>(mesh.vertices.size());
        })) {
        refuse("a vertex of the geometry is not a number");
        return {};
    }
    std::ranges::transform(corners, std::back_inserter(mesh.indices),
                           [](float index) { return static_cast<std::uint32_t>(index); });
    // A geometry that a script has put together has none as yet.
    if (std::ranges::all_of(mesh.vertices, [](const Vertex& vertex) { return vertex.normal == Vec3(0); })) {
        normalsFromFaces(mesh);
    }
    smoothNormals(mesh);
    return vertexBytesOf(mesh);
}

QVariantMap Natives::outlineOfPath(const QString& data, double quality, double bisection) {
    const Result<std::vector<Ring>> rings = ringsOfPath(data, quality);
    if (!rings || rings->empty()) {
        refuse(rings ? "the source has no path" : rings.error().message);
        return {};
    }
    // Of several subpaths, those that run clockwise are holes.
    const auto first = rings->size() == 1
                           ? rings->begin()
                           : std::ranges::find_if(*rings, [](const Ring& ring) { return signedArea(ring) > 0; });
    std::vector<Layer> layers{{first == rings->end() ? rings->front() : *first}};
    for (const Ring& ring : *rings) {
        if (ring != layers[0].ring && signedArea(ring) < 0) {
            layers.push_back({ring, true});
        }
    }
    return describe(meshOfRegion(overlay(layers), bisection));
}

QVariantMap Natives::outlineNamed(const QString& name, double bisection) {
    // By its own path, so that no name can reach a file.
    const std::vector<LibraryLeaf> library = libraryLeaves();
    const auto found = std::ranges::find_if(
        library, [&](const LibraryLeaf& leaf) { return leaf.name == name && leaf.path.startsWith(u':'); });
    Result<LeafSpec> leaf = found == library.end() ? Error() : libraryLeafSpec(found->path.toStdString());
    if (!leaf) {
        return {};
    }
    leaf->teeth = 0;
    leaf->stalk = 0;
    return describe(meshOfRegion(simplified(shapeLeaf(*leaf, 0).whole(), 0.012F), bisection));
}

QString Natives::threeSource() {
    return QString::fromUtf8(QResource(u":/three/three.min.js"_s).uncompressedData());
}

QVariantList Natives::pointsOfPath(const QString& data, double quality) {
    const Result<std::vector<Ring>> rings = ringsOfPath(data, quality);
    if (!rings) {
        refuse(rings.error().message);
        return {};
    }
    QVariantList all;
    for (const Ring& ring : *rings) {
        QVariantList numbers;
        std::ranges::for_each(ring, [&](Vec2 point) { numbers << point.x << point.y; });
        all.append(QVariant(numbers));
    }
    return all;
}

} // namespace coppice
