#pragma once

#include "core/plant/outlines/leaf_import.h"

class QWidget;

namespace coppice {

/// What an image gives when it is taken each way.
struct ScanReadings {
    ScanSpec files;
    QImage color;
    Result<ImportedLeaf> leaves;
    Result<ImportedLeaf> cards;
    std::array<QImage, 2> results; ///< A card of the foliage, each way. Null where that way fails.
};

/// Fails only if the colour image cannot be read.
Result<ScanReadings> readScanEachWay(const QStringList& paths, const FoliageMaterial& foliage);

enum class ScanAnswer { Cancel, Leaves, Card, Trace, Bark };

/// Shows how the image would be cut up as leaves and as cards, and the card that each would give.
ScanAnswer askWhatScanShows(QWidget& parent, const ScanReadings& readings);

} // namespace coppice
