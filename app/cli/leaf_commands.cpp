#include "app/cli/commands.h"

#include "app/cli/printing.h"
#include "app/cli/writing.h"
#include "core/base/text.h"
#include "core/base/try.h"
#include "core/export/leaf_export.h"
#include "core/plant/leaf/blade_mesh.h"
#include "core/plant/leaf/leaf_shape.h"
#include "core/plant/leaf/mask.h"
#include "core/plant/outlines/leaf_library.h"

#include <QElapsedTimer>

namespace coppice::cli {
namespace {

/// A plant that has nothing but the leaf, with no stalk added to what was drawn.
Result<PlantSpec> carrierOf(const ImportedLeaf& leaf, const Options& options) {
    PlantSpec plant;
    plant.name = "Leaf";
    plant.foliages.front().leaf.stalk = 0;
    Status outcome = adoptLeaf(plant.foliages.front(), leaf);
    outcome = outcome ? applyOverrides(options, plant) : outcome.error().at(options.plant);
    return outcome ? Result<PlantSpec>(plant) : outcome.error();
}

QJsonObject figuresOf(const LeafSpec& leaf, int variant) {
    const LeafOutline& outline = outlineOfVariant(leaf, variant);
    const LeafRegion whole = shapeLeaf(leaf, variant).whole();
    const FlatMesh blade = meshBlade(whole, leaf);
    const auto number = [](float value) { return std::round(static_cast<double>(value) * 1e5) / 1e5; };
    const auto point = [](Vec2 at) { return QJsonArray{toThousandths(toQt(at).x()), toThousandths(toQt(at).y())}; };
    return {{"nodes", static_cast<qint64>(outline.nodeCount())},
            {"pieces", static_cast<qint64>(whole.size())},
            {"holes", static_cast<qint64>(ringsOf(whole).size() - whole.size())},
            {"area", number(areaOf(whole))},
            {"width", number(boundsOf(ringsOf(whole)).size().x)},
            {"blade_area", number(blade.area())},
            {"triangles", static_cast<qint64>(blade.triangles.size())},
            {"stalk", point(outline.stalk)},
            {"tip", point(outline.tip)}};
}

} // namespace

Status printLibrary(const Options& options) {
    QJsonArray list;
    for (const LibraryLeaf& leaf : libraryLeaves()) {
        list.append(QJsonObject{{"name", leaf.name}, {"group", leaf.group}});
        if (!options.json) {
            printRow(leaf.name.toStdString(), leaf.group.toStdString());
        }
    }
    if (options.json) {
        printJson(QJsonDocument(list));
    }
    return {};
}

Status printLeafInfo(const Options& options) {
    const Result<ImportedLeaf> leaf = leafFrom(options, options.plant);
    const Result<PlantSpec> plant = leaf ? carrierOf(*leaf, options) : leaf.error();
    if (!plant) {
        return plant.error();
    }
    QJsonArray outlines;
    for (int i = 0; i < std::ssize(plant->foliages.front().leaf.outlines); ++i) {
        outlines.append(figuresOf(plant->foliages.front().leaf, i));
    }
    QJsonArray shapes;
    for (std::size_t i = 0; i < leaf->chosen.size(); ++i) {
        shapes.append(QJsonObject{{"number", static_cast<qint64>(i + 1)},
                                  {"name", QString::fromStdString(leaf->drawing->shapes[i].name)},
                                  {"used", static_cast<bool>(leaf->chosen[i])}});
    }
    QJsonObject figures = outlines.first().toObject();
    figures["kind"] = "outline";
    figures["leaves"] = outlines.size();
    figures["outlines"] = outlines;
    figures["shapes"] = shapes;
    printFigures(figures, options.json);
    return {};
}

Status convertLeaf(const Options& options) {
    const QString output = QString::fromStdString(options.output);
    if (options.maps && !output.endsWith(".png", Qt::CaseInsensitive)) {
        return Error::badInput(translate("coppice", "the maps go beside a picture; write to a .png file")).at("--maps");
    }
    Result<PlantSpec> plant;
    if (QString::fromStdString(options.plant).endsWith(".tree", Qt::CaseInsensitive)) {
        plant = plantFrom(options);
    } else {
        const Result<ImportedLeaf> leaf = leafFrom(options, options.plant);
        plant = leaf ? carrierOf(*leaf, options) : leaf.error();
    }
    TRY(plant);
    return runAndReport(options, [&](ExportJob& job, QJsonObject& /*figures*/) -> Status {
        TRY(exportLeaf(*plant, output, job));
        return options.maps ? exportLeafMaps(*plant, output, job) : Status();
    });
}

Status benchLeaf(const Options& options) {
    Result<PlantSpec> plant = plantFrom(options);
    PlantAssetBuilder builder;
    if (const Result<PlantAsset> first = plant ? builder.build(*plant) : plant.error(); !first) {
        return first.error();
    }
    const auto best = [&](TextureQuality quality) {
        qint64 least = std::numeric_limits<qint64>::max();
        for (int round = 0; round < 12; ++round) {
            plant->foliages.front().leaf.outlines.front().contours.front().nodes.front().point.y +=
                round % 2 == 0 ? 0.1F : -0.1F;
            QElapsedTimer timer;
            timer.start();
            static_cast<void>(builder.build(*plant, {}, quality)); // The first build proves that this succeeds.
            least = std::min(least, timer.nsecsElapsed());
        }
        return toThousandths(static_cast<double>(least) / 1e6);
    };
    printFigures({{"draft_ms", best(TextureQuality::Draft)}, {"full_ms", best(TextureQuality::Full)}}, options.json);
    return {};
}

} // namespace coppice::cli
