#pragma once

#include "core/base/result.h"
#include "core/plant/grow/skeleton.h"

// Changes to a plant's hand edits and shapers.

namespace coppice {

/// The branch's last edit by `tool` that is on, or else a new one that does nothing yet.
HandEdit& editFor(PlantSpec& plant, HandTool tool, const std::string& branch);

/// The id for a branch drawn from `parent`, or from the ground if that is `noBranch`. It is of the part that usually
/// grows there, or failing that a fork. No edit names it yet, so none that was left over can pass to it.
Result<std::string> idForDrawing(const PlantSpec& plant, const Skeleton& skeleton, std::uint32_t parent);

/// The same for a limb that is marked on a model.
Result<std::string> idForSprout(const PlantSpec& plant, const Skeleton& skeleton);

/// Adds `scan` as part of the plant, in place of its first trunk. That one's limbs then grow only where they are
/// marked.
void takeScannedTrunk(PlantSpec& plant, Shaper scan);

/// Keeps edits and locks with a part that gets another name.
void followRenamedPart(PlantSpec& plant, const std::string& name, const std::string& newName);

/// A shaper of a size and at a place where it visibly acts on a plant that fills `bounds`.
Shaper starterShaper(ShaperKind kind, SolidShape shape, const Bounds& bounds);

/// Brings each number of the edits and shapers into its hard range, so that a saved file reads again.
void keepInRange(PlantSpec& plant);

void setCentre(Shaper& shaper, const Vec3& centre);
void setSize(Shaper& shaper, const Vec3& size);
void setOffset(HandEdit& edit, const Vec3& offset);

/// These round to a few decimals, which read well in a file and fit a field.
float tidied(float number);
float tidiedMetres(float metres);
Vec3 tidied(const Vec3& vector);

} // namespace coppice
