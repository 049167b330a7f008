#pragma once

#include <QStringList>

namespace coppice {

struct ForestSpec;
struct PlantSpec;

/// Every file on disk that the plant is made from, with its models' materials and images. Some may be missing. A model
/// is opened to list its files, and again only when one of them changes. For any thread.
QStringList filesReadBy(const PlantSpec& plant);
/// The same for a forest, with its terrain's chunks, and its plants with their own files.
QStringList filesReadBy(const ForestSpec& own);

} // namespace coppice
