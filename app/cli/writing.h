#pragma once

#include "app/cli/options.h"
#include "core/formats/export_job.h"

#include <QJsonObject>

namespace coppice::cli {

/// The work of a command that writes. It may add to the object that `--json` prints.
using Writer = std::function<Status(ExportJob& job, QJsonObject& figures)>;

/// Runs it under `--allow-missing`, keeps it from the files that the options name as inputs, and commits what it added.
/// Gives its figures, with `files`.
Result<QJsonObject> runWriter(const Options& options, const Writer& write);

/// The same, and prints the figures under `--json`.
Status runAndReport(const Options& options, const Writer& write);

} // namespace coppice::cli
