#pragma once

namespace coppice {

/// Those that the portable archive brings, for a system that has no fonts, or none for Japanese.
void addBundledFonts();

} // namespace coppice
