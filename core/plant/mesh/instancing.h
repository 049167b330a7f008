#pragma once

#include "core/base/carry_random.h"
#include "core/model/instances.h"
#include "core/plant/mesh/growth.h"
#include "core/plant/mesh/wind_weights.h"

// Where the copies of a part's mesh stand.

namespace coppice {

std::size_t segmentsOf(const Skeleton& skeleton, std::uint32_t part);

/// A white instance on each segment of the part, path after path.
std::vector<Instance> instancesOn(const Skeleton& skeleton, std::span<const Limb> limbs, std::uint32_t part,
                                  const InstanceSpec& spec, bool flutters);

/// The vertices of `shape` that carry petals. Each instance has the same.
std::vector<Vertex> petalSites(const Mesh& shape, const PetalSpec& spec, CarryRandom& random);

/// White petals, instance after instance.
std::vector<Instance> petalsOn(std::span<const Instance> bearers, std::span<const Vertex> sites, const PetalSpec& spec,
                               const InstanceSpec& ofBearers, CarryRandom& random);

/// The axis about which a petal turns to close over its bearer.
Vec3 closingAxis(const Pose& petal, const Pose& bearer);

/// Gives each instance a colour between white and the body's tint. `group` is the petals on one bearer, or else 0.
void applyTints(const BodySpec& body, std::size_t group, std::span<Instance> instances);

/// Scales each to its size at an age, and leaves out the unborn.
std::vector<Instance> instancesAt(const GrowthState& growth, std::span<const Instance> mature, bool arePetals);

} // namespace coppice
