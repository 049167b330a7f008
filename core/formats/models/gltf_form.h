#pragma once

#include <cstdint>

namespace coppice {

enum class GltfForm : std::uint8_t { Binary, Text };

} // namespace coppice
