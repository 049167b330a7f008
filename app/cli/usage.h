#pragma once

#include <string>
#include <vector>

namespace coppice::cli {

struct OptionUsage {
    std::vector<std::string> flags; ///< With their dashes. None for an argument that goes by its place.
    std::string value;              ///< What follows, such as "WxH"; empty for a switch.
    std::string help;

    bool operator==(const OptionUsage&) const = default;
};

/// What `--help` knows of a command.
struct Usage {
    std::string name;
    std::string help;
    std::string footer;
    std::vector<OptionUsage> options;
    std::vector<Usage> commands;
};

/// In troff.
std::string manualPageOf(const Usage& program);
std::string bashCompletionOf(const Usage& program);

} // namespace coppice::cli
