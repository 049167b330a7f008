#include "core/export/packages/package.h"

#include "core/formats/images/png.h"

namespace coppice {

Status Package::addImage(const QString& name, const Image& image, bool hasAlpha, ExportJob& job) const {
    job.costs[folder.filePath(name)].textureBytes = image.cells().size() * sizeof(Pixel) * 4 / 3;
    return job.cancel.isCancelled()
               ? Error::cancelled()
               : job.files.add(folder.filePath(name), encodePng(image, hasAlpha ? PngAlpha::Keep : PngAlpha::Drop));
}

Status Package::addImage(const QString& name, const Grid<std::uint8_t>& greys, ExportJob& job) const {
    job.costs[folder.filePath(name)].textureBytes = greys.cells().size();
    return job.cancel.isCancelled() ? Error::cancelled() : job.files.add(folder.filePath(name), encodePng(greys));
}

} // namespace coppice
