#pragma once

#include <QImage>

namespace coppice {

struct Terrain;

constexpr QRgb holeMark = qRgb(214, 60, 150);

/// A map of the terrain, `side` pixels along its longer side, coloured by height and lit from the top left. A pixel
/// with any hole under it is `holeMark`.
QImage hillShade(const Terrain& terrain, int side);

} // namespace coppice
