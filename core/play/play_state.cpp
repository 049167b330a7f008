#include "core/play/play_state.h"

namespace coppice {

bool Aftermath::operator==(const Aftermath& other) const {
    return state == other.state || (state && other.state && *state == *other.state);
}

} // namespace coppice
