#pragma once

#include <memory>

namespace coppice {

/// How wood is cut and how it burns, in play and in exported states. play_schema.cpp declares each member.
struct PlaySettings {
    float cutHeight = 0.5F;
    float logLength = 2;
    float fireSpeed = 1;
    float burnTime = 12;
    float fireReach = 4;
    float fireCell = 2;
    bool groundBurns = false;

    bool operator==(const PlaySettings&) const = default;
};

struct PlayState;

/// What a document has kept of play. It is shared, since every undo step holds a whole document.
struct Aftermath {
    std::shared_ptr<const PlayState> state; ///< Null for nothing.

    bool operator==(const Aftermath& other) const;
};

} // namespace coppice
