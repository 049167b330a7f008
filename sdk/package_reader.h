#pragma once

#include "core/play/stand.h"

#include <filesystem>

namespace coppice::play {

/// What play needs of a forest's package.
struct PackageContents {
    ForestSpec forest; ///< Only what bears on fire and felling.
    std::shared_ptr<const Stand> stand;
    std::uint32_t plants = 0;
    std::vector<std::string> models; ///< These two are by timber.
    std::vector<bool> areTrees;
};

/// Throws `std::runtime_error`.
PackageContents readPackage(const std::filesystem::path& folder);

} // namespace coppice::play
