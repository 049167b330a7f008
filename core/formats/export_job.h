#pragma once

#include "core/base/cancel.h"
#include "core/base/missing_inputs.h"
#include "core/formats/file_batch.h"

#include <algorithm>

namespace coppice {

/// What an exporter works with. It adds files and commits none, so that its caller can first ask about those that
/// would be replaced.
struct ExportJob {
    MissingInputs missing = MissingInputs();
    CancelToken cancel = {};
    FileBatch files = {};
    std::vector<std::string> notes = {}; ///< For the user to read, though the files are right.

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
