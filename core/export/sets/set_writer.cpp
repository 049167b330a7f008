#include "core/export/sets/set_writer.h"

#include "core/base/text.h"
#include "core/base/try.h"
#include "core/build/modelled_twigs.h"
#include "core/build/plant_model.h"
#include "core/export/engine_profile.h"
#include "core/export/kits/engine_files.h"
#include "core/export/rigging/bones.h"
#include "core/export/rigging/lightmap_uvs.h"
#include "core/export/rigging/pivot_painter.h"
#include "core/export/sets/material_files.h"
#include "core/formats/files.h"
#include "core/formats/images/exr.h"
#include "core/formats/images/tga.h"
#include "core/formats/models/gltf_animation.h"
#include "core/plant/instancer/instanced.h"

#include "core/export/sets/group_baker.h"
#include <QDir>

namespace coppice {
namespace {

constexpr std::size_t naniteBones = 400;

bool changesColor(const Clip& clip) {
    for (std::size_t i = clip.instances; i < clip.poses.size(); ++i) {
        if (clip.poses[i].tint != clip.poses[i % clip.instances].tint) {
            return true;
        }
    }
    return false;
}

/// What the format cannot hold of the scripts' animation. `kept` primitives move in the file.
std::vector<std::string> notesOnAnimation(const Instanced& instanced, std::size_t kept) {
    std::size_t moving = 0;
    bool hasColors = false;
    for (const Batch& batch : instanced.batches) {
        if (batch.clip && batch.clip->frames() > 1) {
            moving += 1;
            hasColors = hasColors || changesColor(*batch.clip);
        }
    }
    if (kept < moving) {
        return {translate("coppice", "the animation stands still at its first frame; it moves in glTF or HTML of LOD 0 "
                                     "alone, with no triangle limit, up to 65,535 instances a part")};
    }
    if (hasColors) {
        return {translate("coppice", "glTF has no animation of colours, so they stay as in the first frame")};
    }
    return {};
}

/// The settings that the target cannot keep.
std::vector<std::string> notesOn(const SetTarget& target) {
    const ExportSpec& settings = target.settings();
    const ExportFormat& format = *target.format;
    std::vector<std::string> notes;
    const auto note = [&](bool applies, const std::string& text) { notes.insert(notes.end(), applies ? 1 : 0, text); };
    note(*kitOf(settings.profile) != 0 && format.keepsLods && !target.hasScripts(),
         fill(translate(
                  "coppice",
                  "this engine's shaders and scripts do not work with .%1, and were left out; write a .glb for them"),
              {format.extension}));
    note(settings.textureFormat == TextureFormat::Tga && format.isGltf(),
         translate("coppice", "glTF cannot hold TGA, so its images are PNG"));
    note(settings.hasAllSeasons && !format.keepsSeasons && !target.hasKit() && format.keepsLods,
         translate("coppice", "the file holds summer alone; all seasons need glTF or an engine's shaders"));
    note(settings.bones > 0 && !settings.hasKit() && !format.keepsBones,
         translate("coppice", "only glTF and USD get the bones"));
    note(settings.profile == Profile::Nanite && settings.triangles > 0,
         translate("coppice", "Nanite reduces the plant itself, so the triangle limit was not applied"));
    return notes;
}

/// The plant as it is built for the target.
PlantSpec specFor(const SetMember& member, const SetTarget& target) {
    PlantSpec plant = withExportTextures(member.plant);
    ExportSpec& settings = plant.exporting;
    const ExportFormat& format = *target.format;
    if (settings.profile == Profile::Blender && !target.hasScripts()) { // Its cards must then do without the add-on.
        settings.profile = Profile::Generic;
    }
    if (settings.profile == Profile::Blender) { // Cycles works it out, and would add its own to ours.
        plant.foliage.occlusion = 0;
    }
    if (format.keepsWind) { // A page has our shaders.
        settings.backFaces = BackFaces::TwoSided;
    }
    if (settings.hasAllSeasons && format.keepsLods && !format.keepsSeasons && !target.hasKit()) {
        settings.hasAllSeasons = false;
        plant.environment = {.wet = plant.environment.wet};
    }
    if (settings.profile == Profile::Nanite) {
        settings.triangles = 0;
        settings.isOneDraw = false;
        settings.lod = LodChoice::ByProfile;
    }
    return plant;
}

/// The members that are packed together, from the oldest, which has the fullest boughs to paint.
std::vector<std::vector<const SetMember*>> groupsOf(const SetTarget& target) {
    std::map<std::tuple<std::size_t, float, bool, bool>, std::vector<const SetMember*>> byLook;
    std::size_t number = 0;
    for (const SetMember& member : target.members) {
        const PlantSpec& plant = member.plant;
        const bool hasVariants = plant.exporting.hasAllSeasons && plant.model.file.empty();
        byLook[{target.linksImages ? 0 : number++, plant.environment.year, plant.exporting.state == PlantState::Burnt,
                hasVariants}]
            .push_back(&member);
    }
    std::vector<std::vector<const SetMember*>> groups;
    for (auto& [look, members] : byLook) {
        std::ranges::stable_sort(
            members, {}, [](const SetMember* member) { return std::pair(member->species, -member->plant.age); });
        groups.push_back(std::move(members));
    }
    std::ranges::sort(groups, {}, [](const auto& members) { return std::ranges::min(members); });
    return groups;
}

GroupBaker bakerFor(std::span<const SetMember* const> members, const SetTarget& target) {
    std::vector<GroupBaker::Member> all;
    for (const SetMember* member : members) {
        PlantSpec plant = specFor(*member, target);
        const bool hasLods =
            exportsLods(plant.exporting) && (target.format->keepsLods || plant.exporting.lod != LodChoice::ByProfile);
        all.push_back({std::move(plant), member->species, hasLods});
    }
    return GroupBaker(std::move(all));
}

class SetWriter {
public:
    SetWriter(const SetObserver& observer, ExportJob& job) : m_observer(observer), m_job(job) {}

    Status write(const SetTarget& target) {
        m_job.note(notesOn(target));
        MaterialFiles files(target, m_job);
        for (const std::vector<const SetMember*>& members : groupsOf(target)) {
            std::vector<Model> models;
            std::vector<Source> sources;
            GroupBaker baker = bakerFor(members, target);
            for (std::size_t i = 0; i < members.size(); ++i) {
                Source source{members[i]};
                Result<std::optional<Model>> model = build(baker, i, source);
                TRY(model);
                if (*model) {
                    models.push_back(std::move(**model));
                    sources.push_back(std::move(source));
                }
            }
            packModels(models, baker.plantAt(0).exporting, target.format->keepsCutoff ? Mips::Plain : Mips::Blended);
            for (std::size_t i = 0; i < models.size(); ++i) {
                TRY(finish(std::move(models[i]), sources[i], *sources[i].member, target, files));
            }
        }
        return {};
    }

private:
    /// What is still needed of a plant once it is baked.
    struct Source {
        const SetMember* member;
        Skeleton skeleton = {}; // Empty for one that no longer stands on it.
        std::shared_ptr<const Instanced> instanced = {};
    };

    Status step() {
        m_observer.stepped();
        return m_job.cancel.isCancelled() ? Error::cancelled() : Status();
    }

    Result<std::optional<Model>> leftOut(const Error& error, const PlantAsset* grown) {
        TRY(m_observer.failed && error.kind == Error::Kind::BadInput ? m_observer.failed(error, grown) : error);
        return std::optional<Model>();
    }

    Result<std::optional<Model>> build(GroupBaker& baker, std::size_t number, Source& source) {
        const SetMember& member = *source.member;
        const Result<PlantAsset> asset =
            blaming(shownPath(member.path), m_builder.build(baker.plantAt(number), m_job.cancel));
        if (!asset) {
            return leftOut(asset.error(), nullptr);
        }
        TRY(m_job.missing.add(asset->warnings));
        const ExportSpec& settings = asset->spec.exporting;
        Result<Model> model = blaming(shownPath(member.path), baker.bake(number, *asset, m_job.cancel));
        if (!model) {
            return leftOut(model.error(), &*asset);
        }
        if (settings.profile == Profile::Nanite && settings.state == PlantState::Standing) {
            TRY(blaming(shownPath(member.path), useModelledTwigs(*asset, *model, m_job.cancel)));
        }
        const bool lies = settings.state == PlantState::Fallen || settings.state == PlantState::Logs ||
                          settings.state == PlantState::Stump;
        source.skeleton = lies ? Skeleton() : asset->mesh->skeleton;
        source.instanced = asset->mesh->instanced;
        TRY(m_observer.baked ? m_observer.baked(member, *asset, *model) : Status());
        TRY(step());
        return std::optional(std::move(*model));
    }

    /// Returns what its kit must know of them.
    Result<QJsonObject> addPivotImages(Model& model, const Skeleton& skeleton, const SetMember& member) {
        const PivotImages images = paintPivots(model, skeleton);
        const QFileInfo file(member.path);
        const QString pivots = file.completeBaseName() + "_pivots.exr";
        const QString directions = file.completeBaseName() + "_directions.tga";
        TRY(m_job.files.add(file.dir().filePath(pivots), encodeExr(images.pivots)));
        TRY(m_job.files.add(file.dir().filePath(directions), encodeTga(images.directions, PngAlpha::Keep)));
        return QJsonObject{{"pivotPainter", QJsonObject{{"pivots", pivots},
                                                        {"directions", directions},
                                                        {"uvSet", member.plant.exporting.hasLightmapUvs ? 5 : 1}}}};
    }

    Status finish(Model model, const Source& source, const SetMember& member, const SetTarget& target,
                  MaterialFiles& files) {
        const ExportSpec& settings = member.plant.exporting;
        const ExportFormat& format = *target.format;
        const bool isNanite = settings.profile == Profile::Nanite;
        if (settings.hasLightmapUvs && format.keepsLods && !isNanite) {
            std::ranges::for_each(model.allLods(), [](Lod* lod) { addLightmapUvs(*lod); });
        }
        const bool paintsPivots = settings.usesPivotPainter && settings.profile == Profile::Unreal && format.keepsLods;
        const Result<QJsonObject> facts = paintsPivots ? addPivotImages(model, source.skeleton, member) : QJsonObject();
        TRY(facts);
        if (format.keepsBones && !settings.hasKit() && (settings.bones > 0 || isNanite)) {
            addBones(model, source.skeleton,
                     settings.bones > 0 ? static_cast<std::size_t>(settings.bones) : naniteBones);
        }
        if (source.instanced) {
            const bool moves = format.keepsAnimation && !putsLodsInOneFile(model, member, target);
            const auto moving =
                static_cast<std::size_t>(std::ranges::count_if(chosenLod(model, settings).primitives, isAnimatable));
            m_job.note(notesOnAnimation(*source.instanced, moves ? moving : 0));
        }
        if (format.keepsLods || target.linksImages) {
            TRY(files.add(member, model));
        }
        if (m_observer.finished) {
            m_observer.finished(member, model);
        }
        const std::string wind = isNanite ? dynamicWindJsonOf(model) : "";
        TRY(exportModel(std::move(model), member, target, *facts, m_job));
        if (const QFileInfo file(member.path); isNanite) {
            TRY(m_job.files.add(file.dir().filePath(file.completeBaseName() + ".wind.json"), wind));
        }
        return step();
    }

    const SetObserver& m_observer;
    ExportJob& m_job;
    PlantAssetBuilder m_builder;
};

} // namespace

Status writeModels(const SetTarget& target, const SetObserver& observer, ExportJob& job) {
    return SetWriter(observer, job).write(target);
}

Status writeSet(std::span<const SetTarget> targets, ExportJob& job) {
    const auto steps = static_cast<float>(2 * targets.size() * targets[0].members.size());
    float done = 0;
    const SetObserver observer{[&] { job.cancel.setProgress(steps > 2 ? ++done / steps : 0); }};
    SetWriter writer(observer, job);
    for (const SetTarget& target : targets) {
        TRY(writer.write(target));
        TRY(target.hasScripts() ? exportKit(kitOf(target.settings().profile), target.members[0].path, job) : Status());
    }
    return {};
}

} // namespace coppice
