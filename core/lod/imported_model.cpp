#include "core/lod/imported_model.h"

#include "core/base/random.h"
#include "core/base/text.h"
#include "core/base/try.h"
#include "core/formats/models/model_reader.h"
#include "core/lod/mesh_tools.h"
#include "core/lod/sprigs.h"
#include "core/plant/mesh/colliders.h"

#include <QFileInfo>

#include <map>

namespace coppice {
namespace {

Model placeholder() {
    Model model;
    model.materials.push_back({"missing", Role::Wood,
                               std::make_shared<const SurfaceMaps>(SurfaceMaps{
                                   Image(4, 4, {220, 60, 200, 255}), Image(4, 4, normalPixel({0, 0, 1}, 1)), {}})});
    model.lods.push_back({{{meshOf(Capsule{up * 0.2F, up * 2.0F, 0.2F, true}), {0}}}});
    return model;
}

/// Whether the origin is where an artist may have meant it: within the model, or close by.
bool isNearOrigin(const Bounds& whole) {
    const Vec3 size = whole.size();
    const Vec3 nearest = glm::clamp(Vec3(0), whole.low, whole.high);
    return glm::length(nearest) <= 0.25F * std::max({size.x, size.y, size.z});
}

void standUp(const ModelSpec& spec, Model& model) {
    constexpr std::array metres{1.0F, 0.01F, 0.001F, 0.0254F, 0.3048F};
    changeVertices(model, [&](Vertex& vertex) { vertex.position *= metres[static_cast<std::size_t>(spec.unit)]; });
    const Bounds whole = model.lods[0].bounds();
    Bounds foot;
    for (const Primitive& primitive : model.lods[0].primitives) {
        for (const Vertex& vertex : primitive.mesh->vertices) {
            if (vertex.position.y <= whole.low.y + 0.05F * whole.size().y) {
                foot.add(vertex.position);
            }
        }
    }
    const bool isMoved = spec.pivot == Pivot::Foot || (spec.pivot == Pivot::Auto && !isNearOrigin(whole));
    const Vec3 origin = isMoved ? Vec3(foot.centre().x, whole.low.y, foot.centre().z) : Vec3(0);
    const float height = whole.size().y;
    changeVertices(model, [&](Vertex& vertex) {
        vertex.anchor = vertex.position -= origin;
        // With no skeleton, all that stands out from the axis sways as one limb.
        const float outward = std::max(glm::length(vertex.position * Vec3(1, 0, 1)) - 0.1F * height, 0.0F);
        vertex.wind = {outward * smoothStep(0, 0.3F * height + 1e-6F, vertex.position.y), 0.3F * height, 0};
    });
}

/// Whether most of its area is in pieces that face one way, as leaves do and tubes do not.
bool isMadeOfSheets(const Mesh& mesh) {
    const std::vector<std::uint32_t> islands = islandsOf(mesh);
    std::vector<glm::vec4> sums(islands.size(), glm::vec4(0)); // Of the faces' normals, and of their lengths.
    for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
        const auto corner = [&](std::size_t number) { return mesh.vertices[mesh.indices[i + number]].position; };
        const Vec3 normal = glm::cross(corner(1) - corner(0), corner(2) - corner(0));
        sums[islands[mesh.indices[i]]] += glm::vec4(normal, glm::length(normal));
    }
    float balance = 0;
    for (const glm::vec4& sum : sums) {
        balance += glm::length(Vec3(sum)) > 0.6F * sum.w ? sum.w : -sum.w;
    }
    return balance > 0;
}

/// Each island of a cut-out mesh becomes a sprig, which is enlarged about its middle.
void markSprigs(Mesh& mesh) {
    const std::vector<std::uint32_t> islands = islandsOf(mesh);
    std::map<std::uint32_t, Bounds> boxes;
    for (std::size_t i = 0; i < islands.size(); ++i) {
        boxes[islands[i]].add(mesh.vertices[i].position);
    }
    for (std::size_t i = 0; i < islands.size(); ++i) {
        mesh.vertices[i].anchor = boxes[islands[i]].centre();
        mesh.vertices[i].random = Random(islands[i]).unit();
        mesh.vertices[i].sky = 150;
    }
}

Result<std::map<std::string, float>> sharesOf(const ModelSpec& spec, const Model& model) {
    std::vector<std::string> names(model.materials.size());
    std::ranges::transform(model.materials, names.begin(), &Material::name);
    std::map<std::string, float> shares;
    for (const std::string_view entry : split(spec.materialShares, ";")) {
        const std::size_t equals = entry.rfind('=');
        const std::string name(trimmed(entry.substr(0, equals)));
        bool isNumber = false;
        shares[name] = QByteArray::fromStdString(std::string(trimmed(entry.substr(equals + 1)))).toFloat(&isNumber);
        if (equals == std::string_view::npos || !isNumber || !(shares[name] > 0 && shares[name] <= 1)) {
            return Error::badInput(fill(translate("coppice", "%1 is not a share; write NAME=0.5, above 0 and up to 1"),
                                        {inQuotes(entry)}));
        }
        if (std::ranges::count(names, name) == 0) {
            return Error::badInput(
                fill(translate("coppice", "the model has no material %1; %2"), {inQuotes(name), suggest(name, names)}));
        }
    }
    return shares;
}

void thinLeaves(float share, const Model& model, Lod& lod) {
    const std::vector<Sprig> sprigs = sprigsOf(model, lod);
    double triangles = 0;
    std::ranges::for_each(sprigs, [&](const Sprig& sprig) { triangles += static_cast<double>(sprig.triangles()); });
    const ThinnedSprigs thinned(model, lod, sprigs, nullptr,
                                static_cast<std::size_t>(triangles * static_cast<double>(share)));
    // Less than would make up their whole area, since they overlapped.
    std::vector<Primitive> leaves =
        thinned.primitives(std::min(std::pow(std::max(thinned.share(), 0.01F), -0.4F), 2.5F));
    if (!leaves.empty()) {
        std::erase_if(lod.primitives, [&](const Primitive& primitive) { return isSprigs(model, primitive); });
        std::ranges::move(leaves, std::back_inserter(lod.primitives));
    }
}

Status reduce(const ModelSpec& spec, const std::map<std::string, float>& shares, const Model& model, Lod& lod,
              const CancelToken& cancel) {
    for (Primitive& primitive : lod.primitives) {
        const Material& material = model.materialOf(primitive);
        if (cancel.isCancelled()) {
            return Error::cancelled();
        }
        const float share = spec.woodShare * (shares.contains(material.name) ? shares.at(material.name) : 1);
        if (material.isCutOut) {
            markSprigs(primitive.mesh.edit());
        } else if (share < 1) {
            const auto wanted = std::max<std::size_t>(
                static_cast<std::size_t>(share * static_cast<float>(primitive.mesh->triangles())), 4);
            Mesh fewer = decimated(primitive.mesh, wanted, true);
            primitive.mesh = fewer.triangles() > 0 ? std::move(fewer) : decimated(primitive.mesh, wanted, false);
        }
    }
    if (spec.leafShare < 1) {
        thinLeaves(spec.leafShare, model, lod);
    }
    return {};
}

} // namespace

void recogniseSheets(Model& model) {
    for (const Primitive& primitive : model.lods[0].primitives) {
        if (Material& material = model.materials[primitive.materials[0]];
            material.isTwoSided && isMadeOfSheets(primitive.mesh)) {
            SurfaceMaps maps = *material.maps;
            maps.translucency = {maps.color.width(), maps.color.height(), 200};
            material.maps = std::make_shared<const SurfaceMaps>(std::move(maps));
            material.role = Role::Foliage;
            material.isCutOut = true;
        }
    }
}

Result<Model> importModel(const ModelSpec& spec, std::vector<std::string>& warnings, const CancelToken& cancel) {
    const QString path = QString::fromStdString(spec.file);
    Result<Model> model = readModel(path, warnings, spec.upAxis);
    if (!model && !QFileInfo::exists(path)) {
        warnings.push_back(model.error().message);
        return placeholder();
    }
    const Result<std::map<std::string, float>> shares = model ? sharesOf(spec, *model) : model.error();
    if (!shares) {
        return model ? shares.error().at("model.material_shares") : shares.error();
    }
    standUp(spec, *model);
    recogniseSheets(*model);
    TRY(reduce(spec, *shares, *model, model->lods[0], cancel));
    for (Lod& lod : model->authored) {
        TRY(reduce(spec, *shares, *model, lod, cancel));
    }
    std::vector<Mesh> own = std::move(model->colliders.proxies);
    std::erase_if(own, [](const Mesh& proxy) { return proxy.triangles() == 0; });
    model->colliders = collidersOf(plantMeshOf(*model), never);
    if (!own.empty()) {
        model->colliders.proxies = std::move(own);
    }
    return model;
}

PlantMesh plantMeshOf(const Model& model) {
    std::size_t woodVertices = 0;
    std::size_t foliageVertices = 0;
    for (const Primitive& primitive : model.lods[0].primitives) {
        (isSprigs(model, primitive) ? foliageVertices : woodVertices) += primitive.mesh->vertices.size();
    }
    PlantMesh mesh;
    mesh.wood.vertices.reserve(woodVertices);
    mesh.foliage.vertices.reserve(foliageVertices);
    for (const Primitive& primitive : model.lods[0].primitives) {
        append(isSprigs(model, primitive) ? mesh.foliage : mesh.wood, primitive.mesh);
    }
    return mesh;
}

} // namespace coppice
