#pragma once

namespace coppice {

/// How a plant is exported. export_schema.cpp declares each member.
struct ExportSpec {
    bool hasAllSeasons = false;

    bool operator==(const ExportSpec&) const = default;
};

} // namespace coppice
