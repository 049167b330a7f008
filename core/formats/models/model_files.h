#pragma once

#include <QStringList>

#include <string>

namespace coppice {

/// The model's file, with its buffers, materials and images. It is opened again only when one of them changes. For any
/// thread.
QStringList filesOfModel(const QString& path);

/// Changes whenever the model's file does, or one of its buffers, materials or images.
std::string modelFileStamps(const std::string& path);

} // namespace coppice
