#pragma once

#include "core/base/result.h"
#include "core/plant/spec/plant_spec.h"

#include <string_view>

// Questions about a plant's hierarchy of parts, and edits that keep it sound.

namespace coppice {

const Part* findPart(const PlantSpec& plant, std::string_view name);
Part* findPart(PlantSpec& plant, std::string_view name);

bool hasMeshParts(const PlantSpec& plant);

/// Whether it is a stalk that carries only cards, on a stem that does not fork.
bool canBeFrond(const PlantSpec& plant, const Part& part);
/// Such a stalk that rides its stem's tip, and is there from the start.
bool isFrond(const PlantSpec& plant, const Part& part);

/// 1 for a part on the ground.
int levelOf(const PlantSpec& plant, const Part& part);

/// False if the part or an ancestor is hidden, or if an ancestor is made of cards, which carry nothing.
bool isShown(const PlantSpec& plant, const Part& part);

/// Whether `name` can name a new part. Names appear in parameter paths and branch ids, which limits their characters.
Status checkPartName(const PlantSpec& plant, std::string_view name);

Error tooManyParts();
Error tooManyLevels();

/// The part seed for a part that states none, so that parts with equal settings still differ.
int seedFromName(std::string_view name);

/// Locking holds the part to the plant's present seed.
void setSeedLocked(const PlantSpec& plant, Part& part, bool locked);

/// A new part with settings that look reasonable on `parent`, which is null for the ground.
Part starterPart(Skin skin, const Part* parent);

/// A part and all that it carries, parents first. The first has no parent.
std::vector<Part> copySubtree(const PlantSpec& plant, std::string_view name);

/// Adds `parts` under `parent`, or on the ground if that is empty. A part whose name is taken gets another name and
/// another seed, so that it does not lie inside its original. Returns the first one's name.
Result<std::string> insertSubtree(PlantSpec& plant, const std::string& parent, std::vector<Part> parts);

/// Moves a part, and all that it carries, onto `parent`, or onto the ground if that is empty.
Status reparentPart(PlantSpec& plant, const std::string& name, const std::string& parent);

void removeSubtree(PlantSpec& plant, std::string_view name);
Status renamePart(PlantSpec& plant, const std::string& name, const std::string& newName);

} // namespace coppice
