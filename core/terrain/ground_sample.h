#pragma once

#include "core/terrain/terrain.h"

namespace coppice {

struct GroundSample {
    float height;
    Vec3 normal;
};

/// `heightAt` and `normalAt` for little more than the price of one.
GroundSample sampleGround(const Terrain& terrain, Vec2 place);

} // namespace coppice
