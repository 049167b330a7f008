#pragma once

#include "core/formats/export_job.h"
#include "core/plant/spec/export_spec.h"

#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace coppice {

struct SideFile {
    std::string name;
    std::string text;
};

/// Empty for a profile that has none.
const char* kitOf(Profile profile);

/// The shaders and scripts that ship beside a model for an engine that `kitOf` names.
std::vector<SideFile> engineFiles(std::string_view engine);

/// Adds those to the job, beside the file `model`, each with its checksum as a last line. One that is there and no
/// longer has its checksum was edited, and is kept with a note.
Status exportKit(std::string_view engine, const QString& model, ExportJob& job);

/// The same for the scripts of a forest's package, which use those of its plants.
Status exportForestKit(std::string_view engine, const QString& manifest, ExportJob& job);

/// The embedded file at `path`, with each placeholder, such as "@TITLE@", replaced by its value. Values are not
/// searched for placeholders, so they may hold any text.
std::string embeddedText(const std::string& path, const std::map<std::string_view, std::string_view>& values = {});

} // namespace coppice
