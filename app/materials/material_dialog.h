#pragma once

#include "core/plant/spec/material_list.h"

class QWidget;

namespace coppice {

struct BorrowedMaterial {
    PlantSpec plant;
    MaterialId material;
    std::string name; ///< One that says where it came from.
};

/// Has the user choose a preset or a file, and one of its materials.
std::optional<BorrowedMaterial> askForMaterial(QWidget& parent);

} // namespace coppice
