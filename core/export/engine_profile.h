#pragma once

#include "core/export/sets/set_plan.h"

namespace coppice {

/// Whether the file that these settings ask for has more than one LOD in it, if its format keeps LODs.
bool putsLodsInOneFile(const Model& model, const SetMember& member, const SetTarget& target);

/// Adds the member's file and those that describe it, laid out for the engine that its export settings name. A format
/// that keeps no LODs gets the chosen one alone. `facts` are more members for its `.tree.json`.
Status exportModel(Model model, const SetMember& member, const SetTarget& target, const QJsonObject& facts,
                   ExportJob& job);

} // namespace coppice
