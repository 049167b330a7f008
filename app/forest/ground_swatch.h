#pragma once

#include <QIcon>

namespace coppice {

struct GroundTexture;

QIcon groundSwatch(const GroundTexture& texture);

} // namespace coppice
