#pragma once

#include "core/build/scene.h"
#include "core/formats/export_job.h"

namespace coppice {

struct PageSettings {
    std::string title;   ///< Plain text.
    bool hasControls;    ///< Whether the reader can orbit and zoom.
    float wind;          ///< From 0 to 1.
    float windDirection; ///< Degrees from +Z toward +X.
};

/// One HTML file that shows the model in the wind, and needs no other file and no network.
Status writeHtmlPage(const FileProducer& glb, const PageSettings& settings, const WritePiece& write);

/// The page of a scene of one plant.
Status exportHtmlPage(const Scene& scene, const QString& path, ExportJob& job);

} // namespace coppice
