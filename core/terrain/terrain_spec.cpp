#include "core/terrain/terrain_spec.h"

namespace coppice {

std::vector<Ground> standardGrounds() {
    return {{.name = "grass", .kind = GroundKind::Grass},
            {.name = "soil", .kind = GroundKind::Soil},
            {.name = "rock", .kind = GroundKind::Rock, .size = 12},
            {.name = "sand", .kind = GroundKind::Sand},
            {.name = "snow", .kind = GroundKind::Snow, .size = 8}};
}

} // namespace coppice
