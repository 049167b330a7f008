#pragma once

#include "core/image/image.h"

namespace coppice {

// Each tiles, has its relief in alpha, and is drawn to the scale that `standardGrounds` gives it.

Image paintGrass();
Image paintSoil();
Image paintRock();
Image paintSand();
Image paintSnow();
// These are drawn 3 m across.
Image paintLeaves();
Image paintNeedles();
Image paintMoss();
Image paintPebbles();

} // namespace coppice
