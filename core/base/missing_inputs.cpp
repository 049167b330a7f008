#include "core/base/missing_inputs.h"

#include "core/base/text.h"

#include <algorithm>

namespace coppice {

Status MissingInputs::add(std::span<const std::string> causes) {
    for (const std::string& cause : causes) {
        if (std::ranges::count(m_causes, cause) == 0) {
            m_causes.push_back(cause);
        }
    }
    if (hasStopped()) {
        return Error::badInput(join(m_causes, "\n"));
    }
    return {};
}

} // namespace coppice
