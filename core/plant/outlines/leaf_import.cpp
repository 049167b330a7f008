#include "core/plant/outlines/leaf_import.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/base/try.h"
#include "core/formats/files.h"
#include "core/plant/leaf/card_split.h"
#include "core/plant/leaf/leaf_ends.h"
#include "core/plant/leaf/leaf_shape.h"
#include "core/plant/leaf/mask.h"
#include "core/plant/leaf/outline_region.h"
#include "core/plant/leaf/scan_split.h"
#include "core/plant/outlines/vector_formats.h"
#include "core/plant/spec/plant_parameters.h"

#include <QDir>
#include <QRegularExpression>

namespace coppice {
namespace {

bool isShapeSetting(std::string_view path) {
    const bool ofShape = path.starts_with("margin.") || path.starts_with("leaflets.") || path.starts_with("veins.");
    return (ofShape && path != "veins.color") || path == "leaf.length" || path == "leaf.width" || path == "leaf.stalk";
}

bool isPathData(std::string_view text) {
    static const QRegularExpression start(R"(^\s*[Mm][\s,]*[-+.\d])");
    return start.match(QString::fromStdString(std::string(text.substr(0, 200)))).hasMatch();
}

Result<ImportedLeaf> checked(ImportedLeaf leaf) {
    if (leaf.outlines.size() > limits::outlines) {
        return Error::badInput(
            fill(translate("coppice", "the file passes the limit of %1 leaves"), {std::to_string(limits::outlines)}));
    }
    Status fault;
    std::erase_if(leaf.outlines, [&, number = 0](const LeafOutline& outline) mutable {
        const Status sound = checkOutline(outline);
        ++number;
        if (!sound) {
            fault = sound;
            leaf.notes.push_back(fill(translate("coppice", "left out: shape %1, since %2"),
                                      {std::to_string(number), sound.error().message}));
        }
        return !sound;
    });
    if (leaf.outlines.empty()) {
        TRY(fault);
    }
    return leaf;
}

/// One thing with no ends as leaves have, or a tuft: pieces that stand on one line, and lean across each other.
bool isOneCard(const SplitScan& split) {
    std::vector<Bounds> boxes;
    Bounds whole;
    for (const LeafOutline& outline : split.outlines) {
        whole.add(boxes.emplace_back(boundsOf(outline.contours)));
    }
    const auto standsAmongOthers = [&](const Bounds& box) {
        const auto overlaps = [&](const Bounds& other) { return other.low.x < box.high.x && box.low.x < other.high.x; };
        return whole.high.y - box.high.y < 0.03F * whole.size().y && std::ranges::count_if(boxes, overlaps) > 1;
    };
    return boxes.size() == 1
               ? !split.hasLeafLikeEnds
               : boxes.size() > 3 && 3 * std::ranges::count_if(boxes, standsAmongOthers) > 2 * std::ssize(boxes);
}

float leafAreaOf(const LeafSpec& leaf) {
    return std::max(areaOf(shapeLeaf(leaf, 0).whole()), 1e-3F) * square(leaf.length);
}

/// A blade about as broad as it is long, above its stalk, has ribs from its base.
Venation venationFor(const LeafOutline& outline) {
    const std::vector<Ring> rings = ringsOf(regionOf(outline));
    float bladeBase = 0.5F;
    for (const Ring& ring : rings) {
        for (const Vec2 point : ring) {
            bladeBase = std::abs(point.x) > 0.15F ? std::min(bladeBase, point.y) : bladeBase;
        }
    }
    const float breadth = boundsOf(rings).size().x / (1 - bladeBase);
    return breadth > 0.92F ? Venation::Palmate : (breadth < 0.15F ? Venation::Parallel : Venation::Pinnate);
}

Result<ImportedLeaf> importDrawing(const pugi::xml_document& document, const std::string& source,
                                   const CancelToken& cancel) {
    const std::string_view root = nameOf(document.document_element());
    const bool isFxg = root == "Graphic" || root == "Group" || root == "Path";
    if (!isFxg && root != "svg" && root != "g" && root != "path") {
        return Error::badInput(
                   fill(translate("coppice", "this is neither SVG nor FXG; it begins with %1, not 'svg' or 'Graphic'"),
                        {inQuotes(root)}))
            .at(source + ":" + std::to_string(lineOf(document.document_element())));
    }
    Result<Drawing> drawing = isFxg ? readFxg(document, source, cancel) : readSvg(document, source, cancel);
    if (!drawing) {
        return drawing.error();
    }
    std::vector<bool> chosen = guessLeafShapes(*drawing);
    const Result<ImportedLeaf> leaf =
        importShapes(std::make_shared<const Drawing>(std::move(*drawing)), std::move(chosen), cancel);
    return leaf ? leaf : leaf.error().at(source);
}

} // namespace

ImportedLeaf withGuessedEnds(std::vector<Contour> contours) {
    const LeafEnds ends = guessEnds(contours);
    ImportedLeaf leaf{{{std::move(contours), ends.stalk, ends.tip, false}}, ends.hasStalk};
    orientContours(leaf.outlines.front());
    return leaf;
}

Result<ImportedLeaf> importShapes(std::shared_ptr<const Drawing> drawing, std::vector<bool> chosen,
                                  const CancelToken& cancel) {
    ImportedLeaf leaf{markedOutlines(*drawing, chosen)};
    if (leaf.outlines.empty()) {
        Result<std::vector<Contour>> contours = silhouetteOf(*drawing, chosen, cancel);
        if (!contours) {
            return contours.error();
        }
        leaf = withGuessedEnds(std::move(*contours));
    }
    leaf.notes = drawing->notes;
    leaf.drawing = std::move(drawing);
    leaf.chosen = std::move(chosen);
    return checked(std::move(leaf));
}

Result<ImportedLeaf> importLeafText(const std::string& text, const std::string& source, const CancelToken& cancel) {
    if (text.size() > limits::textFileBytes) {
        return Error::badInput(fill(translate("coppice", "the text is larger than the limit of %1 MB"),
                                    {std::to_string(limits::textFileBytes >> 20U)}))
            .at(source);
    }
    pugi::xml_document document;
    TRY(parseXml(isPathData(text) ? "<svg><path d=\"" + text + "\"/></svg>" : text, source, cancel, document));
    return importDrawing(document, source, cancel);
}

Result<ImportedLeaf> importScan(const ScanSpec& files, ScanUse use) {
    std::vector<std::string> faults;
    const ScanImages pictures = loadScan(files, faults);
    if (!faults.empty()) {
        return Error::badInput(faults.front());
    }
    const std::string source = shownPath(QString::fromStdString(files.opacity.empty() ? files.color : files.opacity));
    const Result<Mask> mask = blaming(source, coverageOf(pictures));
    TRY(mask);
    if (use != ScanUse::Card) {
        const Result<SplitScan> split = blaming(source, splitScan(*mask));
        TRY(split);
        if (use == ScanUse::Leaves || !isOneCard(*split)) {
            return blaming(source,
                           checked({split->outlines, guessEnds(split->outlines.front().contours, 1).hasStalk, files}));
        }
    }
    const Result<std::vector<LeafOutline>> cards = splitCards(*mask, pictures);
    return blaming(source, cards ? checked({.outlines = *cards, .hasStalk = true, .scan = files, .isCard = true})
                                 : cards.error());
}

Result<ImportedLeaf> importLeafFiles(const QStringList& paths, const CancelToken& cancel) {
    const QString path = paths.value(0);
    if (hasImageExtension(path)) {
        return importScan(identifyScanFiles(paths));
    }
    const std::string source = QDir::toNativeSeparators(path).toStdString();
    if (const Result<std::string> text = readTextFile(path); text && isPathData(*text)) {
        return importLeafText(*text, source, cancel);
    }
    pugi::xml_document document;
    TRY(readXmlFile(path, cancel, document));
    return importDrawing(document, source, cancel);
}

bool isLeafFile(const QString& path) {
    return hasImageExtension(path) ||
           QStringList{"svg", "svgz", "fxg"}.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive);
}

bool looksLikeLeafText(std::string_view text) {
    return trimmed(text).starts_with('<') || isPathData(text);
}

Status adoptLeaf(FoliageMaterial& foliage, const ImportedLeaf& leaf) {
    PlantSpec changed{.foliages = {foliage}};
    for (const Parameter& parameter : listParameters(changed)) {
        const bool goes =
            isShapeSetting(parameter.path) && parameter.path != "leaf.length" && parameter.path != "leaf.stalk";
        if (goes) {
            static_cast<void>(
                setParameter(changed, parameter.path, parameter.info->defaultValue)); // The path is its own.
        }
    }
    LeafSpec& spec = changed.foliages.front().leaf;
    spec.outlines = leaf.outlines;
    spec.venation = venationFor(leaf.outlines.front());
    spec.stalk = leaf.hasStalk ? 0 : spec.stalk;
    if (foliage.leaf.form == LeafForm::Needles || foliage.leaf.form == LeafForm::Scales) {
        spec.length = LeafSpec().length; // At the size of a needle, no outline would be seen.
    }
    // A picture that is only traced over stays, since the new outline may be its tracing.
    if (!leaf.scan.color.empty() || spec.wearsPicture) {
        spec.scan = leaf.scan;
        spec.wearsPicture = !spec.scan.color.empty();
    }
    if (TwigSpec& twig = changed.foliages.front().twig; leaf.isCard) {
        twig.length = std::clamp(foliage.cardLength(), 0.01F, 20.0F);
        twig.content = CardContent::Photo;
    } else if (twig.content == CardContent::Photo) {
        twig.content = CardContent::Twig;
    }
    for (const std::string_view setting : split(leaf.drawing ? std::string_view(leaf.drawing->settings) : "", ";")) {
        const std::size_t equals = std::min(setting.find('='), setting.size() - 1);
        const std::string_view path = trimmed(setting.substr(0, equals));
        const Status set =
            isShapeSetting(path) ? setParameterFromText(changed, path, setting.substr(equals + 1)) : Status();
        if (!set) {
            return set.error().at(std::string(path));
        }
    }
    if (!leaf.isCard && spec.length != foliage.leaf.length && foliage.twig.leaves > 0) {
        const float count = static_cast<float>(foliage.twig.leaves) * leafAreaOf(foliage.leaf) / leafAreaOf(spec);
        changed.foliages.front().twig.leaves = roundToInt(std::clamp(count, 3.0F, 3000.0F));
    }
    foliage = std::move(changed.foliages.front());
    return {};
}

std::string shapeSettingsOf(const FoliageMaterial& foliage) {
    std::vector<std::string> settings;
    for (const Parameter& parameter : listParameters({.foliages = {foliage}})) {
        const bool alwaysStated = parameter.path.starts_with("leaf.") || parameter.path == "veins.pattern";
        if (isShapeSetting(parameter.path) && (alwaysStated || parameter.value != parameter.info->defaultValue)) {
            settings.push_back(parameter.path + "=" + formatValue(*parameter.info, parameter.value));
        }
    }
    return join(settings, "; ");
}

} // namespace coppice
