#pragma once

#include "core/base/math.h"
#include "core/formats/export_job.h"

// Pieces of Godot's text scenes and resources.
namespace coppice {

std::string godotString(const std::string& text);
std::string godotNumbers(std::initializer_list<Vec3> vectors);
/// For `decompress` with `COMPRESSION_DEFLATE`, in a file of format 4.
std::string godotBytes(std::span<const std::byte> bytes);
/// `file` is from the folder of the one that names it.
std::string externalResource(const char* type, const std::string& file, const std::string& id);

/// Godot adds to it and keeps it, so one that is there stays.
Status addImportSettings(const QString& asset, const std::string& importer, const std::string& parameters,
                         ExportJob& job);

} // namespace coppice
