#pragma once

#include "core/plant/grow/skeleton.h"

namespace coppice {

/// Marks a branch that goes with the one that carries it.
constexpr float carriedOff = -1;

/// `kept` is the share of each branch to leave, or 0 to remove it. Sets it to `carriedOff` for all that stand on what
/// is lost.
void followCuts(const Skeleton& skeleton, std::span<float> kept);

/// A share near `wanted` at which the branch can be cut. Nodes are evenly spaced, so a cut between two of them splits
/// every segment, and only simple fractions keep the axis where it is at a fair cost.
float cutNear(const Branch& branch, float wanted);
/// The same, but coarser and never beyond `wanted`. 0 if nothing would be left.
float cutBefore(const Branch& branch, float wanted);

/// Shortens and removes branches, with all that they carry. Nothing that stays moves. `kept` has been through
/// `followCuts`, and its shares come from the functions above.
void cutBack(Skeleton& skeleton, std::span<const float> kept);

} // namespace coppice
