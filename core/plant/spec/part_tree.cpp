#include "core/plant/spec/part_tree.h"

#include "core/base/limits.h"
#include "core/base/random.h"
#include "core/base/text.h"
#include "core/plant/edit/hand_editing.h"

#include "core/base/try.h"
#include <map>

namespace coppice {
namespace {

constexpr std::size_t longestName = 64;

bool descendsFrom(const PlantSpec& plant, const Part& part, std::string_view ancestor) {
    for (const Part* step = &part; step != nullptr; step = findPart(plant, step->parent)) {
        if (sameKey(step->name, ancestor)) {
            return true;
        }
    }
    return false;
}

std::string freeName(const PlantSpec& plant, const std::string& wanted) {
    std::string stem = wanted.substr(0, wanted.find_last_not_of("0123456789") + 1);
    if (stem.empty() || stem.size() + 4 > longestName) {
        stem = "part";
    }
    std::string name = wanted;
    for (int number = 2; findPart(plant, name) != nullptr; ++number) {
        name = stem + std::to_string(number);
    }
    return name;
}

} // namespace

const Part* findPart(const PlantSpec& plant, std::string_view name) {
    const auto found = std::ranges::find_if(plant.parts, [&](const Part& part) { return sameKey(part.name, name); });
    return found == plant.parts.end() ? nullptr : &*found;
}

Part* findPart(PlantSpec& plant, std::string_view name) {
    const Part* found = findPart(std::as_const(plant), name);
    return found == nullptr ? nullptr : &plant.parts[found - plant.parts.data()];
}

bool canBeFrond(const PlantSpec& plant, const Part& part) {
    const auto isPlain = [](const Part& wood) {
        return wood.skin == Skin::Wood && wood.style == PathStyle::Grown && wood.forks.count == 0;
    };
    const Part* const stem = findPart(plant, part.parent);
    return stem != nullptr && stem->onGround() && isPlain(*stem) && isPlain(part) &&
           std::ranges::none_of(plant.parts,
                                [&](const Part& child) { return child.parent == part.name && child.hasPaths(); });
}

bool isFrond(const PlantSpec& plant, const Part& part) {
    return part.attach.ridesTip && canBeFrond(plant, part);
}

int levelOf(const PlantSpec& plant, const Part& part) {
    const Part* parent = findPart(plant, part.parent);
    return parent == nullptr ? 1 : levelOf(plant, *parent) + 1;
}

bool isShown(const PlantSpec& plant, const Part& part) {
    const Part* parent = findPart(plant, part.parent);
    return part.visible && (parent == nullptr || (parent->hasPaths() && isShown(plant, *parent)));
}

Status checkPartName(const PlantSpec& plant, std::string_view name) {
    const bool hasControls = std::ranges::any_of(name, [](unsigned char letter) { return letter < ' '; });
    if (name.empty() || name.size() > longestName || name != trimmed(name) || hasControls ||
        name.find_first_of("./:=") != std::string_view::npos) {
        return Error::badInput(
            fill(translate("coppice", "%1 cannot name a part; use 1 to %2 bytes, with none of . / : ="),
                 {inQuotes(name), std::to_string(longestName)}));
    }
    if (findPart(plant, name) != nullptr) {
        return Error::badInput(
            fill(translate("coppice", "there is already a part named %1; choose another name"), {inQuotes(name)}));
    }
    return {};
}

bool hasMeshParts(const PlantSpec& plant) {
    return std::ranges::count(plant.parts, Skin::Mesh, &Part::skin) > 0;
}

Error tooManyParts() {
    return Error::badInput(
        fill(translate("coppice", "the limit is %1 parts in a plant"), {std::to_string(limits::parts)}));
}

Error tooManyLevels() {
    return Error::badInput(
        fill(translate("coppice", "the limit is %1 levels of parts"), {std::to_string(limits::partLevels)}));
}

int seedFromName(std::string_view name) {
    return static_cast<int>(keyOfText(name) % 1000);
}

void setSeedLocked(const PlantSpec& plant, Part& part, bool locked) {
    part.seedLocked = locked;
    part.lockedSeed = locked ? plant.seed : 0;
}

Part starterPart(Skin skin, const Part* parent) {
    Part part;
    part.skin = skin;
    part.attach.startsAtBark = parent != nullptr && skin != Skin::Mesh;
    if (skin == Skin::Cards) {
        part.name = "leaves";
        part.attach.density.value = 4;
        part.attach.angle.spread = 0.3F;
        part.cards.size.spread = 0.2F;
    } else if (skin == Skin::Mesh && parent == nullptr) {
        part.name = "stem";
        part.attach.angle.value = 4;
        part.path = {.basis = LengthBasis::Metres, .length = Varying(0.5F), .gnarlSize = 0.3F, .segmentLength = 0.08F};
        part.mesh = {.length = 1.05F, .radius = 0.005F, .rings = 1};
        part.instances.attenuation = 0.3F;
    } else if (skin == Skin::Mesh) {
        // One short segment at each tip, ready for petals.
        part.name = "flowers";
        part.attach.pattern = Pattern::Tip;
        part.attach.angle.value = 20;
        part.path = {.basis = LengthBasis::Metres,
                     .length = Varying(0.02F),
                     .crownLimit = 0,
                     .clearance = 0,
                     .segmentLength = 10};
        const Color yellow = Color::fromHex(0xe3b420);
        part.mesh = {.shape = BodyShape::Sphere,
                     .radius = 0.016F,
                     .sides = 14,
                     .color = yellow,
                     .tipColor = yellow,
                     .role = BodyRole::Flower};
        part.petals.skipFirst = part.petals.skipLast = part.mesh.sides;
    } else if (parent == nullptr) {
        part.name = "trunk";
        part.attach.angle.value = 3;
        part.path.basis = LengthBasis::Height;
        part.path.length.value = 0.85F;
        part.path.gnarl = 0.08F;
        part.path.segmentLength = 0.5F;
    } else {
        part.name = parent->onGround() ? "limbs" : "branches";
        part.attach.density.value = 1;
        part.attach.angle.spread = 0.2F;
        part.path.basis = parent->onGround() ? LengthBasis::Crown : LengthBasis::Parent;
        part.path.length.value = parent->onGround() ? 0.8F : 0.4F;
        part.path.length.spread = 0.2F;
        part.path.gnarl = 0.3F;
        part.path.rise = 0.4F;
    }
    part.seed = seedFromName(part.name);
    return part;
}

std::vector<Part> copySubtree(const PlantSpec& plant, std::string_view name) {
    std::vector<Part> parts;
    std::ranges::copy_if(plant.parts, std::back_inserter(parts),
                         [&](const Part& part) { return descendsFrom(plant, part, name); });
    if (!parts.empty()) {
        parts.front().parent.clear();
    }
    return parts;
}

Result<std::string> insertSubtree(PlantSpec& plant, const std::string& parent, std::vector<Part> parts) {
    if (plant.parts.size() + parts.size() > limits::parts) {
        return tooManyParts();
    }
    PlantSpec grown = plant;
    std::map<std::string, std::string> newNames{{"", parent}};
    for (Part& part : parts) {
        const std::string name = newNames[part.name] = freeName(grown, part.name);
        if (name != part.name) {
            part.seed = seedFromName(name);
        }
        part.name = name;
        part.parent = newNames[part.parent];
        if (levelOf(grown, part) > limits::partLevels) {
            return tooManyLevels();
        }
        grown.parts.push_back(part);
    }
    plant = std::move(grown);
    return parts.empty() ? parent : parts.front().name;
}

Status reparentPart(PlantSpec& plant, const std::string& name, const std::string& parent) {
    if (const Part* const bearer = findPart(plant, parent);
        bearer != nullptr && (!bearer->hasPaths() || descendsFrom(plant, *bearer, name))) {
        return Error::badInput(
            fill(translate("coppice", "%1 cannot carry %2; choose a part of wood that does not grow from it"),
                 {inQuotes(parent), inQuotes(name)}));
    }
    if (const Part* const own = findPart(plant, name); own == nullptr || own->parent == parent) {
        return {};
    }
    PlantSpec moved = plant;
    removeSubtree(moved, name);
    TRY(insertSubtree(moved, parent, copySubtree(plant, name)));
    plant = std::move(moved);
    return {};
}

void removeSubtree(PlantSpec& plant, std::string_view name) {
    std::vector<Part> kept;
    std::ranges::copy_if(plant.parts, std::back_inserter(kept),
                         [&](const Part& part) { return !descendsFrom(plant, part, name); });
    plant.parts = std::move(kept);
}

Status renamePart(PlantSpec& plant, const std::string& name, const std::string& newName) {
    // A part may take another spelling of its own name.
    if (Status usable = checkPartName(sameKey(name, newName) ? PlantSpec() : plant, newName); !usable) {
        return usable;
    }
    followRenamedPart(plant, name, newName);
    for (Part& part : plant.parts) {
        part.name = part.name == name ? newName : part.name;
        part.parent = part.parent == name ? newName : part.parent;
    }
    return {};
}

} // namespace coppice
