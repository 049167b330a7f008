#include "core/export/models/model_export.h"

#include "core/base/text.h"
#include "core/base/try.h"
#include "core/export/models/engine_files.h"
#include "core/export/models/html_page.h"
#include "core/formats/files.h"
#include "core/plant/mesh/colliders.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace coppice {
namespace {

double rounded(float number) {
    return std::round(static_cast<double>(number) * 1e4) / 1e4;
}

QJsonArray jsonOf(const Vec3& point) {
    return {rounded(point.x), rounded(point.y), rounded(point.z)};
}

QJsonObject jsonOf(const Colliders& colliders) {
    QJsonArray capsules;
    for (const Capsule& capsule : colliders.capsules) {
        capsules.append(QJsonObject{{"from", jsonOf(capsule.from)},
                                    {"to", jsonOf(capsule.to)},
                                    {"radius", rounded(capsule.radius)},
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

/// Lays one model out in glTF files.
class GltfExport {
public:
    GltfExport(const Model& model, const ExportSpec& settings, const QString& path)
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
        std::ranges::transform(model.colliders.capsules, std::back_inserter(m_capsules),
                               [](const Capsule& capsule) { return meshOf(capsule); });
    }

    Status addFiles(GltfForm form, ExportJob& job) const {
        for (std::size_t i = 0; i < (hasFilePerLod() ? m_lods.size() : 1); ++i) {
            const GltfLayout layout = i == 0 ? mainLayout() : GltfLayout{lodName(i), {lodNode(i)}, windExtras()};
            TRY(job.files.add(pathOf(i), [&](const WritePiece& write) {
                return blaming(shownPath(pathOf(i)), writeGltf(m_model, layout, form, write, job.cancel));
            }));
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
    [[nodiscard]] GltfLayout finestAlone() const { return {m_name, {{m_name, &finest()}}, windExtras()}; }

private:
    [[nodiscard]] const Lod& finest() const { return m_model.lods[m_lods[0]]; }
    [[nodiscard]] bool hasFilePerLod() const {
        return !m_usesExtension && (m_profile == Profile::Unreal || m_profile == Profile::Web);
    }
    [[nodiscard]] std::string lodName(std::size_t i) const { return m_name + "_LOD" + std::to_string(i); }
    [[nodiscard]] GltfNode lodNode(std::size_t i) const { return {lodName(i), &m_model.lods[m_lods[i]]}; }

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
                                    {"from", i == 0 ? 0 : rounded(m_model.lods[m_lods[i]].from)},
                                    {"screen", rounded(screenShareOf(i))},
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

    [[nodiscard]] GltfLayout mainLayout() const {
        GltfLayout layout{m_name, {}, extras()};
        for (std::size_t i = 0; i < (hasFilePerLod() ? 1 : m_lods.size()); ++i) {
            layout.nodes.push_back(lodNode(i));
            if (m_usesExtension) {
                layout.screenCoverage.push_back(i + 1 < m_lods.size() ? screenShareOf(i + 1) : 0);
            }
        }
        if (m_profile == Profile::Generic || m_profile == Profile::Web || m_profile == Profile::Unreal) {
            layout.nodes[0].name = m_name;
        }
        if (m_profile == Profile::Generic || m_profile == Profile::Web) {
            return layout; // Their readers would draw a collider.
        }
        std::size_t number = 0;
        for (const Mesh& proxy : m_model.colliders.proxies) {
            layout.nodes.push_back({colliderName(false, number++), nullptr, &proxy});
        }
        for (const Mesh& capsule : m_profile == Profile::Unity ? std::span<const Mesh>() : m_capsules) {
            layout.nodes.push_back({colliderName(true, number++), nullptr, &capsule});
        }
        layout.name += m_profile == Profile::Unreal && layout.nodes.size() > 1 ? "_Root" : "";
        return layout;
    }

    const Model& m_model;
    Profile m_profile;
    QString m_path;
    std::string m_name;
    bool m_usesExtension;
    std::vector<std::size_t> m_lods; // Those that are written.
    std::vector<Mesh> m_capsules;
};

} // namespace

bool putsLodsInOneFile(const Model& model, const ExportSpec& settings) {
    return GltfExport(model, settings, {}).hasLodsInOneFile();
}

Status exportGltf(const Model& model, const PlantSpec& plant, const QString& path, GltfForm form, ExportJob& job) {
    return GltfExport(model, plant.exporting, path).addFiles(form, job);
}

Status exportHtmlPage(const Model& model, const PlantSpec& plant, const QString& path, ExportJob& job) {
    const GltfLayout layout = GltfExport(model, plant.exporting, path).finestAlone();
    const auto glb = [&](const WritePiece& write) {
        return blaming(shownPath(path), writeGltf(model, layout, GltfForm::Binary, write, job.cancel));
    };
    const PageSettings page{model.name, plant.exporting.hasControls, plant.environment.wind,
                            plant.environment.windDirection};
    return job.files.add(path, [&](const WritePiece& write) { return writeHtmlPage(glb, page, write); });
}

} // namespace coppice
