#pragma once

#include <QImage>

namespace coppice {

/// From the first 64 bytes. Invalid if they are not of a WebP.
QSize sizeOfWebp(const QByteArray& head);
/// With its colour profile. Null if it is damaged, or an animation.
QImage readWebp(const QByteArray& bytes);

} // namespace coppice
