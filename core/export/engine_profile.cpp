#include "core/export/engine_profile.h"

#include "core/base/text.h"
#include "core/base/try.h"
#include "core/build/plant_model.h"
#include "core/export/kits/godot_scene.h"
#include "core/export/kits/shader_inputs.h"
#include "core/plant/mesh/colliders.h"

#include <QDir>
#include <QJsonDocument>

#include <numeric>

namespace coppice {
namespace {

QJsonObject collidersJsonOf(const Colliders& colliders) {
    QJsonArray capsules;
    for (const Capsule& capsule : colliders.capsules) {
        capsules.append(QJsonObject{{"from", jsonOf(capsule.from)},
                                    {"to", jsonOf(capsule.to)},
                                    {"radius", roundedForText(capsule.radius)},
                                    {"isTrunk", capsule.isTrunk}});
    }
    const Vec3 half = colliders.crown.size() / 2.0F;
    return {{"capsules", capsules},
            {"crown", QJsonObject{{"low", jsonOf(colliders.crown.centre() - half)},
                                  {"high", jsonOf(colliders.crown.centre() + half)}}}};
}

/// Lays one model out in scenes, under the names that its engine looks for.
class EngineLayout {
public:
    EngineLayout(const Model& model, const SetMember& member, const SetTarget& target)
        : m_model(model), m_target(target), m_settings(member.plant.exporting), m_profile(m_settings.profile),
          m_path(member.path), m_name(member.node) {
        const bool isAll = m_settings.lod == LodChoice::ByProfile && target.format->keepsLods;
        m_usesExtension = isAll && m_settings.usesLodExtension && target.format->isGltf() &&
                          (m_profile == Profile::Generic || m_profile == Profile::Web);
        m_lods.resize(isAll && (m_settings.hasKit() || m_usesExtension) ? model.lods.size() : 1);
        std::iota(m_lods.begin(), m_lods.end(), chosenLodNumber(model, m_settings));
        m_hasShadow = isAll && target.hasKit() && !m_usesExtension && !model.shadow.primitives.empty();
    }

    /// `model` is the one that it was made with.
    Status addFiles(const std::shared_ptr<const Model>& model, const QJsonObject& more, ExportJob& job) const {
        const Scene scene = mainScene(model);
        TRY(write(scene, m_path, job));
        for (std::size_t i = 1; i < m_lods.size() && hasFilePerLod(); ++i) {
            TRY(write(alone(model, m_lods[i], lodName(i)), pathOf(i), job));
        }
        if (m_hasShadow && hasShadowFile()) {
            TRY(write(alone(model, m_model.lods.size(), shadowName()), pathWith("_Shadow"), job));
        }
        if (!m_settings.hasKit()) {
            return {};
        }
        const QFileInfo file(m_path);
        TRY(job.files.add(file.dir().filePath(file.completeBaseName() + ".tree.json"),
                          QJsonDocument(facts(more)).toJson().toStdString()));
        return m_profile == Profile::Godot && m_target.hasKit() ? exportGodotScene(scene, m_model, m_path, job)
                                                                : Status();
    }

    [[nodiscard]] bool hasLodsInOneFile() const { return m_lods.size() > 1 && !hasFilePerLod(); }
    [[nodiscard]] Scene finestAlone(const std::shared_ptr<const Model>& model) const {
        return alone(model, m_lods[0], m_name);
    }

    Status write(const Scene& scene, const QString& path, ExportJob& job) const {
        job.costs[path].triangles = m_model.allLods()[scene.shapes[0].lod]->triangles();
        return m_target.format->writeScene(scene, path, job);
    }

private:
    [[nodiscard]] bool hasFilePerLod() const {
        return !m_usesExtension && !m_target.format->groupsLods &&
               (m_profile == Profile::Unreal || m_profile == Profile::Web);
    }
    [[nodiscard]] bool hasShadowFile() const { return m_profile == Profile::Unreal || m_profile == Profile::Web; }
    [[nodiscard]] bool hasLodGroup() const { return m_target.format->groupsLods && m_lods.size() > 1; }
    [[nodiscard]] std::string lodName(std::size_t i) const { return m_name + "_LOD" + std::to_string(i); }
    [[nodiscard]] std::string shadowName() const { return m_name + "_Shadow"; }
    [[nodiscard]] std::string finestName() const {
        return m_profile == Profile::Godot || m_profile == Profile::Unity || hasLodGroup() ? lodName(0) : m_name;
    }

    [[nodiscard]] Scene alone(const std::shared_ptr<const Model>& model, std::size_t lod,
                              const std::string& name) const {
        Scene scene = sceneOf(model, lod, name);
        scene.nodes[0].extras = windExtras();
        scene.describesShading = m_profile == Profile::Web;
        scene.hasTangents =
            m_profile != Profile::Unity; // glTFast mirrors them wrongly, and works out right ones if there are none.
        scene.isAssembly = m_profile == Profile::Nanite;
        return scene;
    }

    [[nodiscard]] QString pathWith(const QString& ending) const {
        return QString(m_path).insert(m_path.lastIndexOf('.'), ending);
    }
    [[nodiscard]] QString pathOf(std::size_t i) const {
        return i == 0 || !hasFilePerLod() ? m_path : pathWith("_LOD" + QString::number(i));
    }
    [[nodiscard]] float distanceOf(std::size_t i) const { return i == 0 ? 0 : m_model.lods[m_lods[i]].from; }

    /// The share of the screen's height that the plant fills where a LOD takes over, in a 60° view.
    [[nodiscard]] float screenShareOf(std::size_t i) const {
        const Vec3 size = m_model.lods[m_lods[0]].bounds().size();
        return i == 0 ? 1
                      : std::min(0.866F * std::max({size.x, size.y, size.z}) / distanceOf(i),
                                 1 - 0.01F * static_cast<float>(i));
    }

    [[nodiscard]] QJsonObject windExtras() const { return {{"wind", windExtrasOf(m_model.response)}}; }

    /// By primitive. FBX joins those that share a material.
    [[nodiscard]] QJsonArray materialsOf(const Lod& lod) const {
        QJsonArray names;
        for (const Primitive& primitive : lod.primitives) {
            if (const QString name = QString::fromStdString(m_model.materialOf(primitive).label);
                m_target.format->isGltf() || !names.contains(name)) {
                names.append(name);
            }
        }
        return names;
    }

    [[nodiscard]] QJsonObject extras() const {
        QJsonObject extras = windExtras();
        QJsonArray lods;
        for (std::size_t i = 0; i < m_lods.size(); ++i) {
            lods.append(QJsonObject{{"name", QString::fromStdString(lodName(i))},
                                    {"from", roundedForText(distanceOf(i))},
                                    {"screen", roundedForText(screenShareOf(i))},
                                    {"file", QFileInfo(pathOf(i)).fileName()},
                                    {"materials", materialsOf(m_model.lods[m_lods[i]])},
                                    {"isImpostor", m_model.hasImpostor() && m_lods[i] + 1 == m_model.lods.size()}});
        }
        if (m_settings.hasKit()) {
            extras["levels"] = lods;
            extras["colliders"] = collidersJsonOf(m_model.colliders);
        }
        if (m_hasShadow) {
            extras["shadow"] =
                QJsonObject{{"name", QString::fromStdString(shadowName())},
                            {"file", QFileInfo(hasShadowFile() ? pathWith("_Shadow") : m_path).fileName()},
                            {"materials", materialsOf(m_model.shadow)}};
        }
        return extras;
    }

    [[nodiscard]] QJsonObject facts(QJsonObject more) const {
        const QJsonObject own = extras();
        for (const QString& key : own.keys()) {
            more[key] = own[key];
        }
        QJsonArray materials;
        for (const Material& material : m_model.materials) {
            QJsonObject inputs = shaderInputsOf(material, m_model);
            inputs["name"] = QString::fromStdString(material.label);
            materials.append(inputs);
        }
        more["materials"] = materials;
        return more;
    }

    [[nodiscard]] std::string colliderName(bool isCapsule, std::size_t number) const {
        const std::string digits = std::to_string(number);
        if (m_profile == Profile::Unreal) { // It silently drops one that does not name the node that draws.
            return fill("%1_%2_%3%4", {isCapsule ? "UCP" : "UCX", finestName(), number < 10 ? "0" : "", digits});
        }
        return m_profile == Profile::Godot ? m_name + "_Trunk-convcolonly"
                                           : m_name + "_Collider" + (number == 0 ? "" : digits);
    }

    /// The kits for Godot and Unity make real capsules. Godot would make a body of each node, so its kit adds all but
    /// one.
    void addColliders(std::vector<Scene::Shape>& shapes) const {
        std::size_t number = 0;
        for (const Mesh& proxy : m_model.colliders.proxies) {
            if (m_profile != Profile::Godot || number == 0) {
                shapes.push_back({.name = colliderName(false, number++), .collider = proxy});
            }
        }
        for (const Capsule& capsule :
             m_profile == Profile::Unreal ? m_model.colliders.capsules : std::vector<Capsule>()) {
            shapes.push_back({.name = colliderName(true, number++), .collider = meshOf(capsule)});
        }
    }

    [[nodiscard]] Scene mainScene(const std::shared_ptr<const Model>& model) const {
        Scene scene = alone(model, m_lods[0], finestName());
        for (std::size_t i = 1; i < m_lods.size() && !hasFilePerLod(); ++i) {
            scene.shapes.push_back({lodName(i), 0, m_lods[i]});
        }
        const auto lods = static_cast<int>(scene.shapes.size());
        if (m_hasShadow && !hasShadowFile()) {
            scene.shapes.push_back({shadowName(), 0, m_model.lods.size()});
        }
        if (m_settings.hasKit() && m_profile != Profile::Web) { // Other readers would draw a collider.
            addColliders(scene.shapes);
        }
        scene.nodes = {{m_name, Scene::none, 0, {}, extras()}};
        const auto shapes = static_cast<int>(scene.shapes.size());
        if (m_usesExtension) {
            for (int i = 1; i < shapes; ++i) {
                scene.nodes.push_back({scene.shapes[i].name, Scene::none, i});
                scene.screenCoverage.push_back(screenShareOf(i));
            }
            scene.screenCoverage.push_back(0);
        } else if (shapes > 1 || finestName() != m_name) {
            scene.nodes[0].name += finestName() == m_name ? "_Root" : "";
            scene.nodes[0].shape = Scene::none;
            for (int i = 0; i < shapes; ++i) { // A LOD group holds nothing else.
                scene.nodes.push_back({scene.shapes[i].name, hasLodGroup() && i >= lods ? Scene::none : 0, i});
                scene.lodDistances.insert(scene.lodDistances.end(), hasLodGroup() && i < lods ? 1 : 0,
                                          i < lods ? distanceOf(i) : 0);
            }
        }
        return scene;
    }

    const Model& m_model;
    const SetTarget& m_target;
    const ExportSpec& m_settings;
    Profile m_profile;
    QString m_path;
    std::string m_name;
    bool m_usesExtension;
    bool m_hasShadow;
    std::vector<std::size_t> m_lods; // Those that are written.
};

} // namespace

bool putsLodsInOneFile(const Model& model, const SetMember& member, const SetTarget& target) {
    return EngineLayout(model, member, target).hasLodsInOneFile();
}

Status exportModel(Model model, const SetMember& member, const SetTarget& target, const QJsonObject& facts,
                   ExportJob& job) {
    const auto shared = std::make_shared<const Model>(std::move(model));
    const EngineLayout layout(*shared, member, target);
    if (target.format->keepsLods) {
        return layout.addFiles(shared, facts, job);
    }
    Scene scene = layout.finestAlone(shared);
    scene.environment = member.plant.environment;
    scene.hasControls = member.plant.exporting.hasControls;
    return layout.write(scene, member.path, job);
}

} // namespace coppice
