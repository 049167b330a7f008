#pragma once

#include "core/base/result.h"

#include <QString>

#include <string_view>

namespace coppice {

/// The file as UTF-8 with "\n" line ends, whether it was UTF-8, UTF-16, UTF-32 or Windows-1252.
Result<std::string> readTextFile(const QString& path);

/// Replaces the old file only once the new one is complete.
Status writeFile(const QString& path, std::string_view bytes);

} // namespace coppice
