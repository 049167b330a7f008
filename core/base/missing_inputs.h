#pragma once

#include "core/base/result.h"

#include <span>
#include <vector>

namespace coppice {

enum class IfMissing { Stop, UseStandIns };

/// What some work needs and cannot have: a file that is gone or unreadable, a name that leads nowhere, or plants that
/// a limit leaves out. A result made without them is not what the document describes.
class MissingInputs {
public:
    explicit MissingInputs(IfMissing policy = IfMissing::Stop) : m_policy(policy) {}

    /// Each cause names its file or its place. Fails if there are any and the work is to stop.
    Status add(std::span<const std::string> causes);
    [[nodiscard]] const std::vector<std::string>& causes() const { return m_causes; }
    [[nodiscard]] bool hasStopped() const { return m_policy == IfMissing::Stop && !m_causes.empty(); }

private:
    IfMissing m_policy;
    std::vector<std::string> m_causes;
};

} // namespace coppice
