#include "core/export/engine_profile.h"

#include "core/base/text.h"
#include "core/base/try.h"
#include "core/export/models/engine_files.h"
#include "core/plant/mesh/colliders.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace coppice {
namespace {

QJsonArray jsonOf(const Vec3& point) {
    return {roundedForText(point.x), roundedForText(point.y), roundedForText(point.z)};
}

QJsonObject jsonOf(const Colliders& colliders) {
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

/// Engines read orders into names, such as a `_col` at the end or a `UCX_` at the start. One word holds none.
std::string nodeNameOf(const std::string& name) {
    QString word;
    for (const QString& part :
         QString::fromStdString(name).split(QRegularExpression("[^A-Za-z0-9]+"), Qt::SkipEmptyParts)) {
        word += part.left(1).toUpper() + part.mid(1);
    }
    return word.isEmpty() ? "Plant" : word.toStdString();
}

/// Lays one model out in scenes, under the names that its engine looks for.
class EngineLayout {
public:
    EngineLayout(const Model& model, const ExportSpec& settings, const QString& path)
        : m_model(model), m_profile(settings.profile), m_path(path),
          m_name(m_profile == Profile::Generic ? model.name : nodeNameOf(model.name)) {
        const bool isAll = settings.lod == LodChoice::ByProfile;
        m_usesExtension =
            isAll && settings.usesLodExtension && (m_profile == Profile::Generic || m_profile == Profile::Web);
        for (std::size_t lod = 0; lod < model.lods.size(); ++lod) {
            if (isAll ? lod == 0 || m_profile != Profile::Generic || m_usesExtension
                      : lod + 1 == static_cast<std::size_t>(settings.lod)) {
                m_lods.push_back(lod);
            }
        }
    }

    /// `model` is the one that it was made with.
    Status addFiles(const std::shared_ptr<const Model>& model, const ExportFormat& format, ExportJob& job) const {
        TRY(format.writeScene(mainScene(model), m_path, job));
        for (std::size_t i = 1; i < m_lods.size() && hasFilePerLod(); ++i) {
            TRY(format.writeScene(alone(model, i, lodName(i)), pathOf(i), job));
        }
        if (m_profile == Profile::Generic) {
            return {};
        }
        const QFileInfo file(m_path);
        TRY(job.files.add(file.dir().filePath(file.completeBaseName() + ".tree.json"),
                          QJsonDocument(extras()).toJson().toStdString()));
        constexpr std::array engines{"", "godot", "unity", "unreal", "web"};
        return exportKit(engines[static_cast<std::size_t>(m_profile)], file.dir(), job);
    }

    [[nodiscard]] bool hasLodsInOneFile() const { return m_lods.size() > 1 && !hasFilePerLod(); }
    [[nodiscard]] Scene finestAlone(const std::shared_ptr<const Model>& model) const { return alone(model, 0, m_name); }

private:
    [[nodiscard]] const Lod& finest() const { return m_model.lods[m_lods[0]]; }
    [[nodiscard]] bool hasFilePerLod() const {
        return !m_usesExtension && (m_profile == Profile::Unreal || m_profile == Profile::Web);
    }
    [[nodiscard]] std::string lodName(std::size_t i) const { return m_name + "_LOD" + std::to_string(i); }

    [[nodiscard]] Scene alone(const std::shared_ptr<const Model>& model, std::size_t i, const std::string& name) const {
        Scene scene = sceneOf(model, m_lods[i], name);
        scene.nodes[0].extras = windExtras();
        return scene;
    }

    [[nodiscard]] QString pathOf(std::size_t i) const {
        const qsizetype dot = m_path.lastIndexOf('.');
        return i == 0 || !hasFilePerLod() ? m_path : m_path.left(dot) + "_LOD" + QString::number(i) + m_path.mid(dot);
    }

    /// The share of the screen's height that the plant fills where a LOD takes over, in a 60° view.
    [[nodiscard]] float screenShareOf(std::size_t i) const {
        const Vec3 size = finest().bounds().size();
        return i == 0 ? 1
                      : std::min(0.866F * std::max({size.x, size.y, size.z}) / m_model.lods[m_lods[i]].from,
                                 1 - 0.01F * static_cast<float>(i));
    }

    [[nodiscard]] QJsonObject windExtras() const { return {{"wind", windExtrasOf(m_model.response)}}; }

    [[nodiscard]] QJsonObject extras() const {
        QJsonObject extras = windExtras();
        QJsonArray lods;
        for (std::size_t i = 0; i < m_lods.size(); ++i) {
            lods.append(QJsonObject{{"name", QString::fromStdString(lodName(i))},
                                    {"from", i == 0 ? 0 : roundedForText(m_model.lods[m_lods[i]].from)},
                                    {"screen", roundedForText(screenShareOf(i))},
                                    {"file", QFileInfo(pathOf(i)).fileName()}});
        }
        if (m_profile != Profile::Generic) {
            extras["levels"] = lods;
            extras["colliders"] = jsonOf(m_model.colliders);
        }
        return extras;
    }

    [[nodiscard]] std::string colliderName(bool isCapsule, std::size_t number) const {
        const std::string digits = std::to_string(number);
        if (m_profile == Profile::Unreal) {
            return fill("%1_%2_%3%4", {isCapsule ? "UCP" : "UCX", m_name, number < 10 ? "0" : "", digits});
        }
        return m_profile == Profile::Godot
                   ? fill("%1_%2%3-convcolonly", {m_name, isCapsule ? "Capsule" : "Trunk", number == 0 ? "" : digits})
                   : m_name + "_Collider" + (number == 0 ? "" : digits);
    }

    void addColliders(std::vector<Scene::Shape>& shapes) const {
        std::size_t number = 0;
        for (const Mesh& proxy : m_model.colliders.proxies) {
            shapes.push_back({.name = colliderName(false, number++), .collider = proxy});
        }
        if (m_profile != Profile::Unity) { // Its script makes real capsules.
            for (const Capsule& capsule : m_model.colliders.capsules) {
                shapes.push_back({.name = colliderName(true, number++), .collider = meshOf(capsule)});
            }
        }
    }

    [[nodiscard]] Scene mainScene(const std::shared_ptr<const Model>& model) const {
        const bool numbersFinest = m_profile == Profile::Godot || m_profile == Profile::Unity;
        Scene scene = sceneOf(model, m_lods[0], numbersFinest ? lodName(0) : m_name);
        for (std::size_t i = 1; i < m_lods.size() && !hasFilePerLod(); ++i) {
            scene.shapes.push_back({lodName(i), 0, m_lods[i]});
        }
        if (m_profile != Profile::Generic && m_profile != Profile::Web) { // Their readers would draw a collider.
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
        } else if (shapes > 1) {
            scene.nodes[0].name += m_profile == Profile::Unreal ? "_Root" : "";
            scene.nodes[0].shape = Scene::none;
            for (int i = 0; i < shapes; ++i) {
                scene.nodes.push_back({scene.shapes[i].name, 0, i});
            }
        }
        return scene;
    }

    const Model& m_model;
    Profile m_profile;
    QString m_path;
    std::string m_name;
    bool m_usesExtension;
    std::vector<std::size_t> m_lods; // Those that are written.
};

} // namespace

bool putsLodsInOneFile(const Model& model, const ExportSpec& settings) {
    return EngineLayout(model, settings, {}).hasLodsInOneFile();
}

Status exportModel(Model model, const PlantSpec& plant, const QString& path, ExportJob& job) {
    const auto shared = std::make_shared<const Model>(std::move(model));
    const EngineLayout layout(*shared, plant.exporting, path);
    const ExportFormat& format = formatOf(path);
    if (format.keepsLods) {
        return layout.addFiles(shared, format, job);
    }
    Scene scene = layout.finestAlone(shared);
    scene.environment = plant.environment;
    scene.hasControls = plant.exporting.hasControls;
    return format.writeScene(scene, path, job);
}

} // namespace coppice
