#include "core/build/plant_states.h"

#include "core/build/playground.h"
#include "core/lod/imported_model.h"
#include "core/lod/sprigs.h"
#include "core/weather/burn_rules.h"

namespace coppice {
namespace {

Timber timberOf(const PlantAsset& asset, const Model& model) {
    return {asset.spec, hasGrownTimber(asset) ? asset.mesh : timberMeshOf(model)};
}

FallSite fallSiteOf(const ExportSpec& settings) {
    return settings.fallSite ? *settings.fallSite : FallSite{{}, settings.fallDirection, settings.notchDepth, {}};
}

Alteration alterationOf(const PlantSpec& plant, const Timber& timber, const Site& site, const Cut& cut,
                        const Fall& fall) {
    Alteration alteration{.cut = cut, .slump = 1};
    if (plant.exporting.state != PlantState::Notched) {
        alteration.fall = fall.rest();
    }
    if (plant.exporting.state == PlantState::Logs) {
        alteration.logs = logsOf(timber, site, cut, fall, plant.play.logLength);
    }
    return alteration;
}

Vec3 charredTexel(const Vec3& color, Role role, bool tiles, Vec2 uv, float burn) {
    return role == Role::Foliage || role == Role::Flower || role == Role::Fruit
               ? rules::scorched(color, burn, 0.5F)
               : rules::charredBark(color, tiles ? rules::charSeam(uv) : 0);
}

} // namespace

StateCutter::StateCutter(const PlantAsset& asset, Model& model)
    : m_state(asset.spec.exporting.state), m_model(model), m_timber(timberOf(asset, model)),
      m_site(fallSiteOf(asset.spec.exporting)),
      m_cut(cutOf(m_timber, m_site.standing, asset.spec.play.cutHeight, m_site.bearing, m_site.notch)),
      m_fall(m_timber, m_site.standing, m_cut),
      m_alteration(alterationOf(asset.spec, m_timber, m_site.standing, m_cut, m_fall)),
      m_remains(m_timber, m_site.standing, m_alteration), m_endGrain(model.add(endGrainOf(asset))) {}

CutWood StateCutter::cutWood(const Mesh& wood) const {
    return m_state == PlantState::Stump ? m_remains.stumpOf(wood) : m_remains.ofWood(wood);
}

Lod StateCutter::cut(const Lod& standing) const {
    Lod lod{{}, standing.from};
    Mesh solid; // In one primitive, so that a face is whole where two barks meet at its rim.
    for (const Primitive& primitive : standing.primitives) {
        if (isTimber(m_model, primitive)) {
            lod.primitives.push_back({cutWood(primitive.mesh).bark, primitive.materials});
            append(solid, isSnow(m_model.materialOf(primitive)) ? Mesh() : *primitive.mesh);
        } else if (!primitive.mesh->vertices.empty() && primitive.mesh->vertices[0].along == belowAnyCut) {
            // A boulder or a wall stays with the roots.
            if (m_state == PlantState::Stump || m_state == PlantState::Notched) {
                lod.primitives.push_back(primitive);
            }
        } else if (m_state != PlantState::Stump) {
            lod.primitives.push_back({m_remains.ofCards(primitive.mesh), primitive.materials});
        }
    }
    lod.primitives.push_back({cutWood(solid).faces, std::vector(m_model.variantCount(), m_endGrain)});
    std::erase_if(lod.primitives, [](const Primitive& primitive) { return primitive.mesh->triangles() == 0; });
    if (m_site.lying != m_site.standing.placing) {
        const Placing modelFromTree{glm::inverse(m_site.lying.turn) * m_site.standing.placing.turn};
        for (Primitive& primitive : lod.primitives) {
            primitive.mesh = placed(primitive.mesh, modelFromTree);
        }
    }
    return lod;
}

void StateCutter::describe() const {
    if (m_state == PlantState::Notched) {
        return;
    }
    m_model.lines = {};
    m_model.response.lean = m_model.response.sway = 0;
    m_model.response.flutter *= m_state == PlantState::Fallen ? 0.4F : 0;
    Colliders colliders;
    if (m_state == PlantState::Stump) {
        const Vec3 top = m_cut.centre - up * std::min(m_cut.radius, 0.9F * m_cut.centre.y);
        const float radius = std::min(m_cut.radius, m_cut.centre.y - top.y);
        colliders.capsules = {{top * Vec3(1, 0, 1), top, radius, true}};
        const Plane cut{m_cut.centre, up};
        Clipped proxy = clipped(meshOf({top * Vec3(1, 0, 1), m_cut.centre + up, m_cut.radius, true}), cut);
        append(proxy.mesh, faceOver(proxy.rim, cut, up));
        colliders.proxies = {proxy.mesh};
    } else {
        colliders.capsules = m_alteration.logs ? std::vector<Capsule>() : m_fall.capsules();
        for (const Log& log : m_alteration.logs.value_or(std::vector<Log>())) {
            colliders.capsules.push_back(log.capsule);
        }
        const Placing modelFromSite = m_site.lying.inverse();
        for (Capsule& capsule : colliders.capsules) {
            capsule = {modelFromSite.of(capsule.from), modelFromSite.of(capsule.to),
                       capsule.radius * modelFromSite.scale, capsule.isTrunk};
            if (capsule.isTrunk) {
                colliders.proxies.push_back(meshOf(capsule));
            }
        }
        colliders.crown = plantMeshOf(m_model).foliage.bounds;
    }
    m_model.colliders = std::move(colliders);
}

std::vector<std::size_t> Charrer::charredMaterials(const Primitive& primitive) {
    std::vector<std::size_t> numbers = primitive.materials;
    for (std::size_t& number : numbers) {
        if (!m_materials.contains(number)) {
            Material material = m_model.materials[number];
            SurfaceMaps maps = *material.maps;
            const Vec2 size(maps.color.width(), maps.color.height());
            for (int y = 0; y < maps.color.height(); ++y) {
                for (int x = 0; x < maps.color.width(); ++x) {
                    const Vec3 color = linearColorOf(maps.color(x, y));
                    maps.color(x, y) = colorPixel(
                        charredTexel(color, material.role, material.tiles, (Vec2(x, y) + 0.5F) / size, m_burn),
                        fromByte(maps.color(x, y)[3]));
                }
            }
            for (int y = 0; y < maps.normal.height(); ++y) {
                for (int x = 0; x < maps.normal.width(); ++x) {
                    maps.normal(x, y)[3] = 245;
                }
            }
            material.name = "burnt_" + material.name;
            material.maps = std::make_shared<const SurfaceMaps>(std::move(maps));
            material.emission = Vec3(0);
            m_materials[number] = m_model.add(std::move(material));
        }
        number = m_materials[number];
    }
    return numbers;
}

std::vector<Primitive> Charrer::charred(const std::vector<Primitive>& primitives) {
    const float line = rules::charLine(m_burn) * m_model.height;
    std::vector<Primitive> all;
    for (const Primitive& primitive : primitives) {
        const Mesh& mesh = primitive.mesh;
        if (isSprigs(m_model, primitive)) {
            const bool dropsSprigs = !m_model.materialOf(primitive).isGrown; // Cards lose their leaves in their images.
            all.push_back({trianglesOf(mesh,
                                       [&](std::span<const std::uint32_t, 3> corners) {
                                           return !dropsSprigs ||
                                                  mesh.vertices[corners[0]].random >= rules::leavesBurnt(m_burn, 0.5F);
                                       }),
                           charredMaterials(primitive)});
        } else if (isSnow(m_model.materialOf(primitive))) {
            all.push_back(primitive);
        } else {
            // Soot above the char hides the join.
            Mesh above = clipped(mesh, {up * line, -up}).mesh;
            for (Vertex& vertex : above.vertices) {
                const float clean = lerp(0.15F, 1.0F, saturate((vertex.position.y - line) / (0.12F * m_model.height)));
                std::ranges::for_each(vertex.tint,
                                      [&](std::uint8_t& channel) { channel = toByte(fromByte(channel) * clean); });
            }
            all.push_back({std::move(above), primitive.materials});
            all.push_back({clipped(mesh, {up * line, up}).mesh, charredMaterials(primitive)});
        }
    }
    std::erase_if(all, [](const Primitive& primitive) { return primitive.mesh->triangles() == 0; });
    return all;
}

} // namespace coppice
