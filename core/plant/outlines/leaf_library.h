#pragma once

#include "core/base/result.h"
#include "core/plant/spec/plant_spec.h"

#include <QString>

namespace coppice {

struct LibraryLeaf {
    QString name;
    QString group; ///< "leaves", "petals", or "yours" for those that the user added.
    QString path;
};

/// The user's own outlines, and then the built-in ones.
std::vector<LibraryLeaf> libraryLeaves();

/// Any SVG, FXG or image in here is in the library.
QString userLeafFolder();

/// Where a leaf of this name goes in that folder.
QString userLeafPath(const QString& name);

/// Saves the foliage's outlines as drawn, with the sliders that shape them.
Status addToLibrary(const FoliageMaterial& foliage, const QString& name);

/// The path of the file of that name if there is one, or else of the library's outline.
Result<QString> locateLeaf(const QString& fileOrName);

} // namespace coppice
