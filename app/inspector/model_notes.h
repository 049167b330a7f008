#pragma once

#include <QWidget>

namespace coppice {

/// Lists what a model that has just been read has lost, if it has lost anything. Other files are passed over.
void showModelNotes(QWidget& window, const QString& path);

} // namespace coppice
