#pragma once

#include "core/formats/images/png.h"

// Qt's plug-in takes neither compressed TGA nor files without the optional footer, and most paint programs write one or
// the other. So stb_image reads them.

namespace coppice {

/// From its header. Invalid if the file is no TGA.
QSize sizeOfTga(QIODevice& device);
/// Null if the file is damaged or cut short.
QImage readTga(QIODevice& device);

std::string encodeTga(const Image& image, PngAlpha alpha);

} // namespace coppice
