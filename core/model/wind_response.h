#pragma once

namespace coppice {

struct WindResponse {
    float lean = 1;
    float sway = 1;
    float flutter = 1;
    float pace = 1;

    bool operator==(const WindResponse&) const = default;
};

} // namespace coppice
