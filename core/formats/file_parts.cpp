#include "core/formats/file_parts.h"

#include <algorithm>

namespace coppice {

QStringList sourcesOf(const std::vector<FilePart>& parts) {
    QStringList sources;
    std::ranges::transform(parts, std::back_inserter(sources), &FilePart::source);
    return sources;
}

} // namespace coppice
