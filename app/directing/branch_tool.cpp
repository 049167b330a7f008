#include "app/directing/branch_tool.h"

#include "core/plant/edit/hand_editing.h"

#include <QCoreApplication>

namespace coppice {
namespace {

const Branch& branchOf(const Grab& grab) {
    return grab.plant.mesh->skeleton.branches[grab.hit->branch];
}

/// The direction of a branch in the view, and its length there. One that points at the eye counts as upright.
std::pair<Vec2, float> courseInView(const Projection& view, const Vec3& from, const Vec3& to) {
    const Vec2 course = toVec2(view.pixelOf(to) - view.pixelOf(from));
    const float pixels = glm::length(course);
    return {pixels < 2 ? Vec2(0, -1) : course / pixels, pixels};
}

Gesture cutting(const Grab& grab, float at, bool isSnapped = false) {
    return [id = grab.id, at, isSnapped](PlantSpec& plant, QPointF) {
        HandEdit& cut = editFor(plant, HandTool::Prune, id);
        cut.at = tidied(at);
        cut.isSnapped = isSnapped;
    };
}

Result<Gesture> beginPruning(const Grab& grab) {
    return cutting(grab, 0);
}

Result<Gesture> beginStub(const Grab& grab) {
    return cutting(grab, std::max(grownShare(grab.plant, *grab.hit), 0.02F));
}

Result<Gesture> beginSnapping(const Grab& grab) {
    return cutting(grab, std::max(grownShare(grab.plant, *grab.hit), 0.02F), true);
}

Result<Gesture> beginBending(const Grab& grab) {
    const float at = std::max(grownShare(grab.plant, *grab.hit), 0.1F);
    // A branch that is still growing moves as the mature one does.
    const Branch& mature =
        (grab.plant.lifelong ? grab.plant.lifelong : grab.plant.mesh)->skeleton.branches[grab.hit->branch];
    return Gesture([view = grab.view, start = grab.pointer, point = grab.hit->point, id = grab.id, at,
                    length = mature.length / mature.kept](PlantSpec& plant, QPointF pointer) {
        // Each drag adds a bend, so that several make an S.
        HandEdit& bend = plant.edits.emplace_back(HandEdit{.tool = HandTool::Bend, .branch = id, .at = tidied(at)});
        setOffset(bend, view.shiftFor(point, pointer - start) / length);
    });
}

Result<Gesture> beginLengthening(const Grab& grab) {
    const std::span<const Node> nodes = grab.plant.mesh->skeleton.nodesOf(branchOf(grab));
    const auto course =
        courseInView(grab.view, nodes[0].position, sampleAxis(nodes, std::max(grab.hit->share, 0.5F)).position);
    return Gesture([start = grab.pointer, id = grab.id, course](PlantSpec& plant, QPointF pointer) {
        float& factor = editFor(plant, HandTool::Lengthen, id).factor;
        factor =
            tidied(factor * (1 + glm::dot(toVec2(pointer - start), course.first) / std::max(course.second, 40.0F)));
    });
}

Result<Gesture> beginThickening(const Grab& grab) {
    return Gesture([start = grab.pointer, id = grab.id](PlantSpec& plant, QPointF pointer) {
        constexpr float pixelsToDouble = 140;
        float& factor = editFor(plant, HandTool::Thicken, id).factor;
        factor = tidied(factor * std::exp2(toVec2(pointer - start).x / pixelsToDouble));
    });
}

void turnBy(HandEdit& edit, float pixels) {
    edit.turn = tidied(std::round(std::remainder(edit.turn + 0.6F * pixels, 360.0F)));
}

Gesture slidingOnGround(const Grab& grab) {
    return [view = grab.view, start = grab.pointer, point = grab.hit->point, id = grab.id,
            turns = grab.keys.testFlag(Qt::ShiftModifier)](PlantSpec& plant, QPointF pointer) {
        HandEdit& edit = editFor(plant, HandTool::Slide, id);
        const Vec2 metres = toVec2(pointer - start) / view.pixelsPerMetre(point);
        const Vec3 ahead = unitOr(view.forward() * Vec3(1, 0, 1), {0, 0, -1});
        if (turns) {
            turnBy(edit, toVec2(pointer - start).x);
        } else {
            setOffset(edit, edit.offset() + (glm::cross(ahead, up) * metres.x - ahead * metres.y) / plant.height);
        }
    };
}

Result<Gesture> beginSliding(const Grab& grab) {
    const Branch& branch = branchOf(grab);
    if (branch.parent == noBranch) {
        return slidingOnGround(grab);
    }
    const Skeleton& skeleton = grab.plant.mesh->skeleton;
    const Branch& parent = skeleton.branches[branch.parent];
    const Node joint = sampleAxis(skeleton.nodesOf(parent), branch.onParent);
    const float wholeLength = parent.length / grownShare(grab.plant, {branch.parent, 1, {}});
    const Vec2 along =
        courseInView(grab.view, joint.position, joint.position + joint.tangent * (0.1F * wholeLength)).first;
    const float pixels = std::max(wholeLength * grab.view.pixelsPerMetre(joint.position), 40.0F);
    // The held point follows the pointer, on whichever side of the parent it is.
    const Vec2 across(-along.y, along.x);
    const Vec3 swing = glm::cross(joint.tangent, grab.hit->point - joint.position);
    const float sense =
        glm::dot(toVec2(grab.view.pixelOf(grab.hit->point + swing * 0.1F) - grab.view.pixelOf(grab.hit->point)),
                 across) < 0
            ? -1.0F
            : 1.0F;
    return Gesture(
        [start = grab.pointer, id = grab.id, along, across = across * sense, pixels,
         from = grownShare(grab.plant, {branch.parent, branch.onParent, {}})](PlantSpec& plant, QPointF pointer) {
            HandEdit& edit = editFor(plant, HandTool::Slide, id);
            const Vec2 moved = toVec2(pointer - start);
            edit.slide = tidied(edit.slide + std::clamp(glm::dot(moved, along) / pixels, -from, 1 - from));
            turnBy(edit, glm::dot(moved, across));
        });
}

Result<Gesture> beginRerolling(const Grab& grab) {
    return Gesture([id = grab.id](PlantSpec& plant, QPointF) {
        const std::size_t before = plant.edits.size();
        int& seed = editFor(plant, HandTool::Reroll, id).seed;
        seed = plant.edits.size() > before ? 1 : seed % 1000 + 1;
    });
}

class Texts {
    Q_DECLARE_TR_FUNCTIONS(Texts)
};

} // namespace

std::vector<BranchTool> branchTools() {
    using enum BranchTool::Use;
    using Preview = BranchTool::Preview;
    std::vector<BranchTool> tools{
        {"select-tool", Texts::tr("Pic&k"), Qt::Key_Q, {}, Click, Preview::Branch, nullptr},
        {"prune-tool", Texts::tr("&Prune"), Qt::Key_X, Texts::tr("Click a branch to remove it and all that it carries"),
         Click, Preview::LostBranch, beginPruning},
        {"stub-tool", Texts::tr("Cut to a St&ub"), Qt::SHIFT | Qt::Key_X, Texts::tr("Click where the saw should go"),
         Click, Preview::LostEnd, beginStub},
        {"snap-tool", Texts::tr("Snap O&ff"), Qt::SHIFT | Qt::Key_B,
         Texts::tr("Click where the branch should break and splinter"), Click, Preview::LostEnd, beginSnapping},
        {"bend-tool", Texts::tr("&Bend"), Qt::Key_B, Texts::tr("Drag a branch to bend it   ·   Esc: cancel"), Drag,
         Preview::Branch, beginBending},
        {"lengthen-tool", Texts::tr("&Lengthen"), Qt::Key_L,
         Texts::tr("Drag along a branch: outward to lengthen it, inward to shorten it"), Drag, Preview::Branch,
         beginLengthening},
        {"thicken-tool", Texts::tr("&Thicken"), Qt::Key_T,
         Texts::tr("Drag a branch right to thicken it, left to thin it"), Drag, Preview::Branch, beginThickening},
        {"slide-tool", Texts::tr("&Slide and Turn"), Qt::Key_S,
         Texts::tr("Drag along the parent to slide, across it to turn   ·   Shift turns a trunk"), Drag,
         Preview::Branch, beginSliding},
        {"reroll-tool", Texts::tr("&Re-roll"), Qt::Key_R, Texts::tr("Click a branch to grow it another way"), Click,
         Preview::Branch, beginRerolling},
        {"draw-tool", Texts::tr("&Draw"), Qt::Key_D,
         Texts::tr("Draw a limb from a branch, or a trunk from the ground   ·   Alt+drag: orbit"), DragAnywhere,
         Preview::Branch, beginDrawing}};
    std::ranges::move(barkTools(), std::back_inserter(tools));
    return tools;
}

} // namespace coppice
