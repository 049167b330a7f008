#include "core/export/models/skeleton_json.h"

#include "core/base/text.h"

namespace coppice {
namespace {

/// Part names hold no control characters, so only these two need escaping.
std::string jsonString(const std::string& text) {
    std::string escaped = "\"";
    for (const char letter : text) {
        escaped += letter == '"' || letter == '\\' ? "\\" : "";
        escaped += letter;
    }
    return escaped + '"';
}

// Written as it goes: a document tree for two million branches would take gigabytes.
std::string formatSkeletonJson(const PlantSpec& plant, const Skeleton& skeleton) {
    std::string text = "{\"branches\": [";
    for (std::uint32_t index = 0; index < skeleton.branches.size(); ++index) {
        const Branch& branch = skeleton.branches[index];
        if (branch.length <= 0) {
            continue; // Unborn or shed.
        }
        std::vector<std::string> points;
        for (const Node& node : skeleton.nodesOf(branch)) {
            points.push_back(fill("[%1, %2, %3, %4]", {formatNumber(node.position.x), formatNumber(node.position.y),
                                                       formatNumber(node.position.z), formatNumber(node.radius)}));
        }
        text += text.ends_with('[') ? "\n" : ",\n";
        text += fill(R"({"id": %1, "part": %2, "parent": %3, "points": [%4]})",
                     {jsonString(branchId(plant, skeleton, index)), jsonString(plant.parts[branch.part].name),
                      branch.parent == noBranch ? "null" : jsonString(branchId(plant, skeleton, branch.parent)),
                      join(points)});
    }
    return text + "\n]}\n";
}

} // namespace

Status exportSkeletonJson(const PlantSpec& plant, const Skeleton& skeleton, const QString& path, ExportJob& job) {
    return job.files.add(path, formatSkeletonJson(plant, skeleton));
}

} // namespace coppice
