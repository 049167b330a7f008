#include "app/directing/branch_tool.h"

#include "core/base/text.h"
#include "core/plant/edit/hand_editing.h"

namespace coppice {
namespace {

constexpr float pixelsBetweenPoints = 10;
constexpr std::size_t mostPoints = 40;

/// Fewer points, without the tremor of the hand. The ends stay.
std::vector<Vec3> steadied(std::vector<Vec3> line) {
    for (int pass = 0; pass < 3; ++pass) {
        Vec3 before = line.front();
        for (std::size_t i = 1; i + 1 < line.size(); ++i) {
            const Vec3 own = line[i];
            line[i] = (std::exchange(before, own) + own * 2.0F + line[i + 1]) / 4.0F;
        }
    }
    const std::size_t count = std::min(line.size(), mostPoints);
    std::vector<Vec3> kept(count);
    for (std::size_t i = 0; i < count; ++i) {
        kept[i] = line[i * (line.size() - 1) / (count - 1)];
    }
    return kept;
}

/// Where a trunk drawn from the pixel stands. From a low eye a pixel is metres of ground, so a stroke that begins about
/// level with the plant's foot stands beside it.
std::optional<Vec3> footAt(const Grab& grab, const Vec3& ahead) {
    const float height = grab.plant.spec.height;
    const std::optional<Vec3> beside = grab.view.onPlane(grab.pointer, Vec3(0), ahead);
    const std::optional<Vec3> onGround = grab.view.onPlane(grab.pointer, Vec3(0), up);
    if (grab.view.forward().y < -0.25F && onGround && glm::length(*onGround) < 5 * height) {
        return onGround;
    }
    return beside && beside->y < 0.08F * height && glm::length(*beside) < 5 * height
               ? std::optional(*beside * Vec3(1, 0, 1))
               : std::nullopt;
}

} // namespace

Result<Gesture> beginDrawing(const Grab& grab) {
    const Vec3 ahead = unitOr(grab.view.forward() * Vec3(1, 0, 1), {0, 0, -1});
    const std::optional<Vec3> base = grab.hit ? grab.hit->point : footAt(grab, ahead);
    if (!base || !grab.plant.spec.model.file.empty()) {
        return Error::badInput(translate("coppice", "begin a limb on a branch, or a trunk on the ground"));
    }
    const Result<std::string> id =
        idForDrawing(grab.plant.spec, grab.plant.mesh->skeleton, grab.hit ? grab.hit->branch : noBranch);
    if (!id) {
        return id.error();
    }
    HandEdit drawn{.tool = HandTool::Draw, .branch = *id};
    if (grab.hit) {
        drawn.at = tidied(grownShare(grab.plant, *grab.hit));
    } else {
        setOffset(drawn, *base / grab.plant.spec.height);
    }
    // A limb lies across the view. A trunk stands upright, unless it is seen from right above.
    const Vec3 normal = grab.hit || grab.view.forward().y < -0.9F ? grab.view.forward() : ahead;
    return Gesture([view = grab.view, drawn, normal, line = std::vector{*base},
                    last = grab.pointer](PlantSpec& plant, QPointF pointer) mutable {
        const std::optional<Vec3> point = view.onPlane(pointer, line.front(), normal);
        if (point && glm::length(toVec2(pointer - last)) >= pixelsBetweenPoints) {
            line.push_back(*point);
            last = pointer;
        }
        if (line.size() < 2) {
            return;
        }
        HandEdit& edit = plant.edits.emplace_back(drawn);
        const std::vector<Vec3> points = steadied(line);
        for (const Vec3& each : std::span(points).subspan(1)) {
            edit.stroke.push_back(tidied(glm::clamp((each - line.front()) / plant.height, -100.0F, 100.0F)));
        }
    });
}

} // namespace coppice
