#pragma once

#include <string>
#include <string_view>

namespace coppice {

struct PageSettings {
    std::string title;   ///< Plain text.
    bool hasControls;    ///< Whether the reader can orbit and zoom.
    float wind;          ///< From 0 to 1.
    float windDirection; ///< Degrees from +Z toward +X.
};

/// One HTML file that shows the model in the wind, and needs no other file and no network.
std::string formatHtmlPage(std::string_view glb, const PageSettings& settings);

} // namespace coppice
