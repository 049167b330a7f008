#pragma once

#include "core/formats/images/scan_images.h"
#include "core/plant/leaf/drawing.h"
#include "core/plant/spec/plant_spec.h"

namespace coppice {

struct ImportedLeaf {
    std::vector<LeafOutline> outlines;
    bool hasStalk = false;
    ScanSpec scan;
    /// For a vector file: all its shapes, and those that the outlines came from.
    std::shared_ptr<const Drawing> drawing;
    std::vector<bool> chosen;
    bool isCard = false;            ///< Each outline is a whole twig, frond or tuft.
    std::vector<std::string> notes; ///< What was left out.
};

/// What a photograph shows. The guess is leaves, unless it shows a tuft, or one thing that has no ends as leaves do.
enum class ScanUse : std::uint8_t { Guess, Leaves, Card };

/// One SVG or FXG file, or the images of one scan.
Result<ImportedLeaf> importLeafFiles(const QStringList& paths, const CancelToken& cancel = {});
Result<ImportedLeaf> importScan(const ScanSpec& files, ScanUse use = ScanUse::Guess);

/// SVG, FXG, or bare path data.
Result<ImportedLeaf> importLeafText(const std::string& text, const std::string& source, const CancelToken& cancel = {});
Result<ImportedLeaf> importShapes(std::shared_ptr<const Drawing> drawing, std::vector<bool> chosen,
                                  const CancelToken& cancel = {});

/// Contours that have no markers yet, such as the pen's.
ImportedLeaf withGuessedEnds(std::vector<Contour> contours);

bool isLeafFile(const QString& path);
bool looksLikeLeafText(std::string_view text);

/// Gives the foliage the leaf as it was drawn: the old margins, leaflets and pictures go, and its colours stay. If the
/// leaf's length changes, so does the count on a twig, to keep the crown as full.
Status adoptLeaf(FoliageMaterial& foliage, const ImportedLeaf& leaf);

/// The sliders that shape a leaf, as `Drawing::settings` holds them.
std::string shapeSettingsOf(const FoliageMaterial& foliage);

} // namespace coppice
