#include "app/directing/branch_tool.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/plant/edit/hand_editing.h"
#include "core/plant/grow/branch_ids.h"
#include "core/plant/wood/scars.h"

#include <QCoreApplication>

namespace coppice {
namespace {

/// A place on the bark, as edits name it.
struct BarkPlace {
    std::string id;
    float at;
    float turn; ///< Radians.
    Vec3 point;
    bool isStout;
};

/// The place on one branch's own bark that is nearest to `point`.
struct OwnBark {
    OwnBark(const PlantAsset& plant, std::uint32_t number, float near, const Vec3& point) : branch(number) {
        const Skeleton& skeleton = plant.mesh->skeleton;
        const WoodSurface surface(plant.spec.wood, skeleton, branch);
        const float length = skeleton.branches[branch].length;
        share = surface.nearest(point, near, glm::distance(point, surface.axisAt(near * length).position)).along;
        const Node axis = surface.axisAt(share * length);
        const Vec3 outward = point - axis.position;
        turn = std::atan2(glm::dot(outward, glm::cross(axis.tangent, axis.side)), glm::dot(outward, axis.side));
        gap = glm::distance(point, barkPointOf(plant.spec, skeleton, branch, share, turn).position);
    }

    std::uint32_t branch;
    float share;
    float turn;
    float gap;
};

std::optional<BarkPlace> barkPlaceOf(const PlantAsset& plant, const std::optional<BranchHit>& hit) {
    if (!hit || !hit->bark) {
        return std::nullopt;
    }
    const Skeleton& skeleton = plant.mesh->skeleton;
    OwnBark bark(plant, hit->branch, hit->share, *hit->bark);
    // A collar's triangles count as the limb's, though they lie on its parent, where the limb itself is buried.
    if (const Branch& limb = skeleton.branches[hit->branch];
        limb.parent != noBranch && !limb.clings && takesEdits(skeleton.branches[limb.parent])) {
        const OwnBark ofParent(plant, limb.parent, limb.onParent, *hit->bark);
        bark = ofParent.gap < bark.gap ? ofParent : bark;
    }
    return BarkPlace{branchId(plant.spec, skeleton, bark.branch), bark.share * skeleton.branches[bark.branch].kept,
                     bark.turn, *hit->bark,
                     plant.mesh->plainWelds &&
                         std::ranges::count(plant.mesh->plainWelds->vertices, bark.branch, &Vertex::branch) > 0};
}

/// The number of the edit whose scar is at `point`.
std::optional<std::size_t> scarAt(const PlantAsset& plant, const Vec3& point) {
    const Skeleton& skeleton = plant.mesh->skeleton;
    for (std::size_t i = plant.spec.edits.size(); i-- > 0;) {
        if (const std::optional<Scar> scar = scarOf(plant.spec, skeleton, plant.spec.edits[i])) {
            const Node axis = sampleAxis(skeleton.nodesOf(skeleton.branches[scar->branch]), scar->along);
            const WoodSurface::Point middle = barkPointOf(plant.spec, skeleton, scar->branch, scar->along, scar->turn);
            const Vec3 offset = point - middle.position;
            const Vec2 across(glm::dot(offset, glm::cross(axis.tangent, middle.normal)),
                              glm::dot(offset, axis.tangent));
            if (glm::length(across / scar->radiiOn(axis.radius)) < 1.1F &&
                glm::dot(offset, middle.normal) > -1.8F * axis.radius * (scar->kind == ScarKind::Hollow ? 1 : 0.4F)) {
                return i;
            }
        }
    }
    return std::nullopt;
}

template <ScarKind Kind>
Result<Gesture> beginScar(const Grab& grab) {
    const std::optional<BarkPlace> first = barkPlaceOf(grab.plant, grab.hit);
    if (!first || !first->isStout) {
        return Error::badInput(
            translate("coppice", "a scar needs welded wood; click thicker wood, or lower 'Weld limbs from'"));
    }
    const std::optional<std::size_t> held = scarAt(grab.plant, first->point);
    return Gesture([asset = grab.plant, view = grab.view, start = grab.pointer, held,
                    place = *first](PlantSpec& plant, QPointF pointer) mutable {
        const bool isHeld = held && *held < plant.edits.size();
        if (isHeld && pointer == start) {
            return;
        }
        if (const auto now = barkPlaceOf(asset, pickBranch(asset, view, pointer)); now && now->isStout) {
            place = *now;
        }
        HandEdit& edit =
            isHeld ? plant.edits[*held]
                   : plant.edits.emplace_back(HandEdit{
                         .tool = HandTool::Scar, .seed = static_cast<int>(plant.edits.size()) + 1, .scar = Kind});
        edit.branch = place.id;
        edit.at = tidied(place.at);
        edit.turn = std::round(place.turn / radians(1));
    });
}

template <WoodPaint Paint>
Result<Gesture> beginPainting(const Grab& grab) {
    return Gesture([asset = grab.plant, view = grab.view, strokes = std::vector<HandEdit>(),
                    last = std::optional<QPointF>()](PlantSpec& plant, QPointF pointer) mutable {
        const QPointF from = last.value_or(pointer);
        const int dabs = last ? floorToInt(glm::length(toVec2(pointer - from)) / (0.6F * brushPixels)) : 1;
        for (int i = 1; i <= dabs; ++i) {
            last = from + (pointer - from) * i / dabs;
            const std::optional<BarkPlace> place = barkPlaceOf(asset, pickBranch(asset, view, *last));
            if (!place) {
                continue;
            }
            auto own = std::ranges::find_if(strokes, [&](const HandEdit& edit) {
                return edit.branch == place->id && edit.stroke.size() < limits::strokePoints;
            });
            if (own == strokes.end()) {
                own = strokes.insert(own, {.tool = HandTool::Paint, .branch = place->id, .paint = Paint});
            }
            own->stroke.push_back(tidied(Vec3(place->at, place->turn / fullTurn,
                                              std::min(brushPixels / view.pixelsPerMetre(place->point), 100.0F))));
        }
        plant.edits.insert(plant.edits.end(), strokes.begin(), strokes.end());
    });
}

Result<Gesture> beginSprouting(const Grab& grab) {
    const std::optional<WoodSurface::Point> place = pickObstacle(grab.plant, grab.view, grab.pointer);
    if (!place) {
        return Error::badInput(translate("coppice", "click on a scanned trunk or another obstacle"));
    }
    const Result<std::string> id = idForSprout(grab.plant.spec, grab.plant.mesh->skeleton);
    if (!id) {
        return id.error();
    }
    const HandEdit sprout{.tool = HandTool::Sprout,
                          .branch = *id,
                          .stroke = {tidied(glm::clamp(place->position, -100.0F, 100.0F)),
                                     tidied(unitOr(place->normal + up * 0.7F, up))}};
    return Gesture([sprout](PlantSpec& plant, QPointF) { plant.edits.push_back(sprout); });
}

class BarkTexts {
    Q_DECLARE_TR_FUNCTIONS(BarkTexts)
};

} // namespace

std::vector<BranchTool> barkTools() {
    using enum ScarKind;
    using enum WoodPaint;
    const auto scar = [](const char* name, const QString& text, auto begin, const QKeySequence& key = {}) {
        return BranchTool{name,
                          text,
                          key,
                          BarkTexts::tr("Click the bark to add one, or drag one that you have placed"),
                          BranchTool::Use::Stroke,
                          BranchTool::Preview::None,
                          begin,
                          "scar-tool"};
    };
    const auto paint = [](const char* name, const QString& text, auto begin, const QKeySequence& key = {}) {
        return BranchTool{name,
                          text,
                          key,
                          BarkTexts::tr("Drag over the bark   ·   Zoom to size the brush"),
                          BranchTool::Use::Stroke,
                          BranchTool::Preview::Brush,
                          begin,
                          "paint-tool"};
    };
    return {scar("knot-tool", BarkTexts::tr("&Knot"), beginScar<Knot>, Qt::Key_K),
            scar("eye-tool", BarkTexts::tr("Branch &Eye"), beginScar<Eye>),
            scar("burl-tool", BarkTexts::tr("&Burl"), beginScar<Burl>),
            scar("split-tool", BarkTexts::tr("&Split"), beginScar<Split>),
            scar("hollow-tool", BarkTexts::tr("&Hollow"), beginScar<Hollow>),
            scar("peel-tool", BarkTexts::tr("&Peeled Bark"), beginScar<Peel>),
            scar("fungus-tool", BarkTexts::tr("Bracket &Fungi"), beginScar<Fungus>),
            paint("moss-tool", BarkTexts::tr("Paint &Moss"), beginPainting<Moss>, Qt::Key_M),
            paint("lichen-tool", BarkTexts::tr("Paint &Lichen"), beginPainting<Lichen>),
            paint("stain-tool", BarkTexts::tr("Paint a &Stain"), beginPainting<Stain>),
            paint("clean-tool", BarkTexts::tr("&Clean the Bark"), beginPainting<Clean>, Qt::SHIFT | Qt::Key_M),
            {"sprout-tool", BarkTexts::tr("Sprout from a Sca&n"), Qt::Key_N,
             BarkTexts::tr("Click a scanned trunk where a limb should grow"), BranchTool::Use::ClickAnywhere,
             BranchTool::Preview::None, beginSprouting}};
}

} // namespace coppice
