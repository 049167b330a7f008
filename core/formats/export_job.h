#pragma once

#include "core/base/cancel.h"
#include "core/base/missing_inputs.h"
#include "core/formats/file_batch.h"

#include <algorithm>
#include <map>

namespace coppice {

/// What a file costs in an engine.
struct FileCost {
    std::size_t triangles = 0;    ///< Of its finest LOD.
    std::size_t textureBytes = 0; ///< Uncompressed, with mip levels.
};

/// What a camera asks of an engine, all round it and before shadows.
struct FrameCost {
    enum class View : std::uint8_t { Given, Home, Heaviest };

    View view;
    std::size_t triangles;
    std::size_t draws;
};

/// What an exporter works with. It adds files and commits none, so that its caller can first ask about those that
/// would be replaced.
struct ExportJob {
    MissingInputs missing = MissingInputs();
    CancelToken cancel = {};
    FileBatch files = {};
    std::vector<std::string> notes = {};     ///< For the user to read, though the files are right.
    std::map<QString, FileCost> costs = {};  ///< By path, for a plant's models and images.
    std::vector<FrameCost> frames = {};      ///< For a forest's package.
    std::vector<std::string> viewAlone = {}; ///< What the view shows of that forest, and the package does not hold.

    /// Adds those that are not among the missing inputs.
    void note(std::span<const std::string> warnings) {
        for (const std::string& warning : warnings) {
            if (std::ranges::count(missing.causes(), warning) + std::ranges::count(notes, warning) == 0) {
                notes.push_back(warning);
            }
        }
    }
};

} // namespace coppice
