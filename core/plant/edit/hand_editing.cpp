#include "core/plant/edit/hand_editing.h"

#include "core/base/text.h"
#include "core/plant/grow/branch_ids.h"
#include "core/plant/spec/part_tree.h"
#include "core/plant/spec/plant_parameters.h"
#include "core/plant/spec/plant_schema.h"

namespace coppice {
namespace {

std::uint32_t freeSlot(const PlantSpec& plant, std::uint32_t first, std::uint32_t end) {
    std::uint32_t slot = first;
    for (const HandEdit& edit : plant.edits) {
        const Result<std::vector<IdStep>> steps = parseBranchId(edit.branch);
        for (const IdStep& step : steps ? std::span(*steps) : std::span<const IdStep>()) {
            slot = step.slot >= slot && step.slot < end ? step.slot + 1 : slot;
        }
    }
    return slot;
}

float roundedTo(float number, double parts) {
    return static_cast<float>(std::round(static_cast<double>(number) * parts) / parts) + 0.0F;
}

void assign(const Vec3& vector, float (*tidy)(float), float& x, float& y, float& z) {
    x = tidy(vector.x);
    y = tidy(vector.y);
    z = tidy(vector.z);
}

template <class Item>
void keepInRange(const Schema<Item>& schema, std::vector<Item>& items) {
    for (const Field<Item>& field : schema.front().fields) {
        for (Item& item : field.info.type == ParameterType::Number ? std::span(items) : std::span<Item>()) {
            field.set(item, std::clamp(std::get<float>(field.get(item)), static_cast<float>(field.info.hard.min),
                                       static_cast<float>(field.info.hard.max)));
        }
    }
}

/// The child of `bearer` that has the most branches. Null if none is of wood.
const Part* usualChild(const PlantSpec& plant, const Skeleton& skeleton, const Part* bearer) {
    const Part* best = nullptr;
    std::ptrdiff_t most = -1;
    for (std::uint32_t index = 0; index < plant.parts.size(); ++index) {
        const Part& part = plant.parts[index];
        if (part.hasPaths() && !part.clings() && isShown(plant, part) && findPart(plant, part.parent) == bearer) {
            const std::ptrdiff_t count = std::ranges::count(skeleton.branches, index, &Branch::part);
            best = count > most ? &part : best;
            most = std::max(most, count);
        }
    }
    return best;
}

} // namespace

HandEdit& editFor(PlantSpec& plant, HandTool tool, const std::string& branch) {
    const auto found = std::find_if(plant.edits.rbegin(), plant.edits.rend(), [&](const HandEdit& edit) {
        return edit.isOn && edit.tool == tool && edit.branch == branch;
    });
    return found != plant.edits.rend() ? *found : plant.edits.emplace_back(HandEdit{.tool = tool, .branch = branch});
}

Result<std::string> idForDrawing(const PlantSpec& plant, const Skeleton& skeleton, std::uint32_t parent) {
    const Part* const part =
        usualChild(plant, skeleton, parent == noBranch ? nullptr : &plant.parts[skeleton.branches[parent].part]);
    if (parent == noBranch && part == nullptr) {
        return Error::badInput(translate("coppice", "no part of wood stands on the ground; add a trunk first"));
    }
    const std::string step = formatBranchId(
        std::array{IdStep{part == nullptr ? "" : part->name, freeSlot(plant, first_slot::drawn, first_slot::youth)}});
    return parent == noBranch ? step : branchId(plant, skeleton, parent) + '/' + step;
}

Result<std::string> idForSprout(const PlantSpec& plant, const Skeleton& skeleton) {
    const Part* const part = usualChild(plant, skeleton, nullptr);
    if (part == nullptr || part->zigzags()) {
        return Error::badInput(translate("coppice", "no part of wood stands on the ground; add a trunk first"));
    }
    return formatBranchId(std::array{IdStep{part->name, freeSlot(plant, first_slot::sprout, first_slot::filling)}});
}

void takeScannedTrunk(PlantSpec& plant, Shaper scan) {
    scan.isKept = true;
    scan.gap = 0;
    plant.shapers.push_back(scan);
    const auto trunk = std::ranges::find_if(
        plant.parts, [](const Part& part) { return part.onGround() && part.hasPaths() && !part.clings(); });
    if (trunk == plant.parts.end() || trunk->attach.count == 0) {
        return;
    }
    const std::string name = trunk->name;
    const auto limbs = std::ranges::find_if(
        plant.parts, [&](const Part& part) { return part.parent == name && part.hasPaths() && !part.clings(); });
    Part& sprouting = limbs == plant.parts.end() ? *trunk : *limbs;
    sprouting.attach.count = 0;
    sprouting.parent.clear();
    if (limbs != plant.parts.end()) {
        removeSubtree(plant, name);
    }
}

void followRenamedPart(PlantSpec& plant, const std::string& name, const std::string& newName) {
    for (HandEdit& edit : plant.edits) {
        if (Result<std::vector<IdStep>> steps = parseBranchId(edit.branch)) {
            std::ranges::for_each(*steps,
                                  [&](IdStep& step) { step.part = sameKey(step.part, name) ? newName : step.part; });
            edit.branch = formatBranchId(*steps);
        }
    }
    for (std::string& path : plant.locks) {
        if (path.starts_with(pathPrefix(name))) {
            path.replace(0, pathPrefix(name).size(), pathPrefix(newName));
        }
    }
}

Shaper starterShaper(ShaperKind kind, SolidShape shape, const Bounds& bounds) {
    const float height = bounds.isEmpty() ? 4 : std::max(bounds.high.y, 0.1F);
    const float width = std::max(std::max(bounds.size().x, bounds.size().z), 0.3F * height);
    Shaper shaper{.kind = kind, .shape = shape};
    Vec3 centre(0.55F * width, 0.6F * height, 0);
    Vec3 size = shaper.size();
    if (kind == ShaperKind::Attractor) {
        shaper.range = tidiedMetres(0.7F * std::max(width, height));
    } else if (kind == ShaperKind::Wind) {
        centre.x = -centre.x;
        shaper.yaw = 90;
        shaper.strength = 0.3F;
    } else if (shape == SolidShape::Rock) { // Where roots will meet it.
        size = Vec3(0.085F, 0.06F, 0.12F) * height;
        centre = {0.115F * height, 0.1F * size.y, 0.02F * height};
        shaper.gap = 0;
        shaper.isKept = true;
    } else if (kind == ShaperKind::Obstacle) {
        size = shape == SolidShape::Box ? Vec3(0.04F * width, 0.55F * height, width)
                                        : Vec3(0.5F * width, 0.7F * height, 0.6F * width);
        centre = shape == SolidShape::Box ? Vec3(0.24F * width, size.y / 2, 0) : Vec3(0.4F * width, 0.2F * size.y, 0);
        shaper.gap = tidiedMetres(0.015F * height);
    } else {
        size = Vec3(0.65F * width, 0.65F * height, 0.65F * width);
        centre = {0, 0.5F * height, 0};
        shaper.fills = true;
    }
    setCentre(shaper, centre);
    setSize(shaper, size);
    return shaper;
}

void keepInRange(PlantSpec& plant) {
    keepInRange(editSchema(), plant.edits);
    keepInRange(shaperSchema(), plant.shapers);
}

void setCentre(Shaper& shaper, const Vec3& centre) {
    assign(centre, tidiedMetres, shaper.x, shaper.y, shaper.z);
}

void setSize(Shaper& shaper, const Vec3& size) {
    assign(glm::max(size, 0.01F), tidiedMetres, shaper.width, shaper.height, shaper.depth);
}

void setOffset(HandEdit& edit, const Vec3& offset) {
    assign(offset, tidied, edit.x, edit.y, edit.z);
}

float tidied(float number) {
    return roundedTo(number, std::abs(number) < 0.1F ? 1e4 : 1e3);
}

float tidiedMetres(float metres) {
    return roundedTo(metres, std::abs(metres) < 0.2F ? 1e3 : 1e2);
}

Vec3 tidied(const Vec3& vector) {
    return {tidied(vector.x), tidied(vector.y), tidied(vector.z)};
}

} // namespace coppice
