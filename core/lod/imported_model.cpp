#include "core/lod/imported_model.h"

#include "core/base/random.h"
#include "core/base/text.h"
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

void forEachMesh(Model& model, const std::function<void(Vertex&)>& change) {
    const auto apply = [&](Mesh& mesh) {
        std::ranges::for_each(mesh.vertices, change);
        updateBounds(mesh);
    };
    std::ranges::for_each(model.lods[0].primitives, [&](Primitive& primitive) { apply(primitive.mesh.edit()); });
    std::ranges::for_each(model.colliders.proxies, apply);
}

void standUp(const ModelSpec& spec, Model& model) {
    constexpr std::array metres{1.0F, 0.01F, 0.001F, 0.0254F, 0.3048F};
    const auto turned = [&](const Vec3& vector) {
        return spec.upAxis == UpAxis::Z ? Vec3(vector.x, vector.z, -vector.y) : vector;
    };
    forEachMesh(model, [&](Vertex& vertex) {
        vertex.position = turned(vertex.position) * metres[static_cast<std::size_t>(spec.unit)];
        vertex.normal = turned(vertex.normal);
        vertex.tangent = turned(vertex.tangent);
    });
    const Bounds whole = model.lods[0].bounds();
    Bounds foot;
    for (const Primitive& primitive : model.lods[0].primitives) {
        for (const Vertex& vertex : primitive.mesh->vertices) {
            if (vertex.position.y <= whole.low.y + 0.05F * whole.size().y) {
                foot.add(vertex.position);
            }
        }
    }
    const Vec3 origin = spec.pivot == Pivot::Foot ? Vec3(foot.centre().x, whole.low.y, foot.centre().z) : Vec3(0);
    const float height = whole.size().y;
    forEachMesh(model, [&](Vertex& vertex) {
        vertex.anchor = vertex.position -= origin;
        // With no skeleton, all that stands out from the axis sways as one limb.
        const float outward = std::max(glm::length(vertex.position * Vec3(1, 0, 1)) - 0.1F * height, 0.0F);
        vertex.wind = {outward * smoothStep(0, 0.3F * height + 1e-6F, vertex.position.y), 0.3F * height, 0};
    });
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
    std::vector<std::string> names;
    for (const Material& material : model.materials) {
        if (!material.isCutOut) {
            names.push_back(material.name);
        }
    }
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
            return Error::badInput(fill(translate("coppice", "there is no opaque material %1; %2"),
                                        {inQuotes(name), suggest(name, names)}));
        }
    }
    return shares;
}

void thinLeaves(float share, Model& model) {
    Lod& lod = model.lods[0];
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

} // namespace

Result<Model> importModel(const ModelSpec& spec, std::vector<std::string>& warnings, const CancelToken& cancel) {
    const QString path = QString::fromStdString(spec.file);
    Result<Model> model = readModel(path, warnings);
    if (!model && !QFileInfo::exists(path)) {
        warnings.push_back(model.error().message);
        return placeholder();
    }
    const Result<std::map<std::string, float>> shares = model ? sharesOf(spec, *model) : model.error();
    if (!shares) {
        return model ? shares.error().at("model.material_shares") : shares.error();
    }
    standUp(spec, *model);
    for (Primitive& primitive : model->lods[0].primitives) {
        const Material& material = model->materialOf(primitive);
        if (cancel.isCancelled()) {
            return Error::cancelled();
        }
        if (material.isCutOut) {
            markSprigs(primitive.mesh.edit());
        } else {
            const float share = spec.woodShare * (shares->contains(material.name) ? shares->at(material.name) : 1);
            const auto wanted = std::max<std::size_t>(
                static_cast<std::size_t>(share * static_cast<float>(primitive.mesh->triangles())), 4);
            Mesh fewer = decimated(primitive.mesh, wanted, true);
            primitive.mesh = fewer.triangles() > 0 ? std::move(fewer) : decimated(primitive.mesh, wanted, false);
        }
    }
    if (spec.leafShare < 1) {
        thinLeaves(spec.leafShare, *model);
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
