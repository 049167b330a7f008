#include "app/cli/commands.h"
#include "app/cli/picture_options.h"
#include "app/cli/printing.h"
#include "app/cli/writing.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/base/try.h"
#include "core/formats/images/png.h"
#include "core/plant/mesh/mesh_checks.h"
#include "core/project/plants/plant_files.h"
#include "core/project/used_files.h"
#include "render/renderer.h"

#include <QBuffer>
#include <QPainter>

#include "core/plant/spec/plant_parameters.h"
#include <iostream>

namespace coppice::cli {
namespace {

struct Cell {
    PlantSpec plant;
    QString label;
};

/// Each of `cells` once for each of the values, which `--option` gave for the parameter at `path`.
Result<std::vector<Cell>> varied(const std::vector<Cell>& cells, const char* path,
                                 const std::vector<std::string>& values) {
    std::vector<Cell> all;
    for (const Cell& cell : cells) {
        for (const std::string& value : values) {
            Cell& next = all.emplace_back(cell);
            next.label += QString::fromStdString(values.size() == 1 ? "" : fill(", %1 %2", {path, value}));
            if (const Status set = std::string_view(path) == "season"
                                       ? setSeason(next.plant, value)
                                       : setParameterFromText(
                                             next.plant, std::string_view(path) == "lod" ? "export.lod" : path, value);
                !set) {
                return set.error().at(fill("--%1s", {path}));
            }
        }
    }
    return values.empty() ? cells : all;
}

Result<std::vector<Cell>> cellsOf(Options options) {
    if (options.plants.empty()) {
        std::ranges::transform(presets(), std::back_inserter(options.plants),
                               [](const Preset& preset) { return preset.name.toStdString(); });
    }
    Result<std::vector<Cell>> cells;
    for (const std::string& name : options.plants) {
        options.plant = name;
        const Result<PlantSpec> plant = plantFrom(options);
        if (!plant) {
            return plant.error();
        }
        cells->push_back({*plant, QString::fromStdString(plant->name)});
    }
    for (const auto& [path, values] : {std::pair{"look", &options.looks},
                                       {"seed", &options.seeds},
                                       {"age", &options.ages},
                                       {"season", &options.seasons},
                                       {"lod", &options.lods}}) {
        cells = cells ? varied(*cells, path, *values) : cells;
    }
    return cells;
}

/// The checks need a skeleton, which `asset` lacks in any state but standing; so they read the plant as it was `grown`.
QJsonObject figuresOf(const Cell& cell, const PlantAsset& grown, const PlantAsset& asset) {
    QJsonArray faults;
    const bool isGrown = asset.spec.model.file.empty();
    for (const std::string& fault : isGrown ? meshFaults(grown.spec, grown.lifelong ? *grown.lifelong : *grown.mesh)
                                            : std::vector<std::string>()) {
        std::cerr << cell.label.toStdString() << ": " << fault << '\n';
        faults.append(QString::fromStdString(fault));
    }
    const auto number = [](float value) { return toThousandths(static_cast<double>(value)); };
    return {{"name", QString::fromStdString(asset.spec.name)},
            {"seed", asset.spec.seed},
            {"age", number(asset.spec.age)},
            {"height", number(asset.mesh->height())},
            {"width", number(asset.mesh->width())},
            {"triangles", static_cast<qint64>(asset.mesh->triangles())},
            {"balance", number(crownBalance(grown.spec, grown.mesh->skeleton))},
            {"faults", faults}};
}

void paintLabel(QPainter& painter, const QRect& cell, const QString& label, bool isSound) {
    QFont font;
    font.setPixelSize(std::max(cell.height() / 28, 11));
    painter.setFont(font);
    const QRect box = painter.boundingRect(cell.adjusted(8, 0, 0, -4), Qt::AlignBottom, label);
    painter.fillRect(box.adjusted(-8, -3, 8, 4), isSound ? QColor(16, 18, 20, 130) : QColor(170, 40, 30));
    painter.setPen(Qt::white);
    painter.drawText(box, Qt::AlignCenter, label);
}

/// Gives each cell's figures.
Result<QJsonArray> addSheet(const Options& options, ExportJob& job) {
    TRY(checkPictureName(options));
    Result<View> view = viewFrom(options);
    TRY(view);
    const Result<std::vector<Cell>> cells = cellsOf(options);
    TRY(cells);
    for (const Cell& cell : *cells) {
        job.files.protect(filesReadBy(cell.plant));
    }
    TRY(checkFrames(options, job.files));
    const Result<std::unique_ptr<Renderer>> renderer = Renderer::create();
    TRY(renderer);
    const auto count = static_cast<int>(cells->size());
    const auto perRow = std::max(
        {options.ages.size(), options.seeds.size(), options.looks.size(), options.seasons.size(), options.lods.size()});
    const int columns = std::min(options.columns.value_or(perRow > 1 ? static_cast<int>(perRow) : 5), count);
    const int rows = (count + columns - 1) / columns;
    if (columns > limits::imageSide / view->width || rows > limits::imageSide / view->height) {
        return Error::badInput(
            fill(translate("coppice", "the sheet would pass the limit of %1 pixels a side; lower --size"),
                 {std::to_string(limits::imageSide)}));
    }
    QImage sheet(columns * view->width, rows * view->height, QImage::Format_RGB32);
    sheet.fill(Qt::darkGray);
    QPainter painter(&sheet);
    PlantAssetBuilder builder;
    QJsonArray report;
    for (int i = 0; i < count; ++i) {
        const Cell& cell = (*cells)[i];
        const Result<PlantAsset> grown = builder.build(cell.plant);
        Result<PlantAsset> asset = grown;
        if (const Status built = asset ? addLods(*asset, *view) : asset.error(); !built) {
            return built.error().at(cell.label.toStdString());
        }
        TRY(job.missing.add(asset->warnings));
        aim(*view, options, *asset);
        const Result<Image> picture = (*renderer)->render(*asset, *view);
        if (!picture) {
            return picture.error();
        }
        const QJsonObject figures = figuresOf(cell, *grown, *asset);
        const QRect place(i % columns * view->width, i / columns * view->height, view->width, view->height);
        painter.drawImage(place, borrowedQImage(*picture));
        paintLabel(painter, place, options.numbered ? QString::number(i + 1) : cell.label,
                   figures["faults"].toArray().empty());
        report.append(figures);
    }
    painter.end();
    QBuffer bytes;
    sheet.save(&bytes, "PNG");
    TRY(job.files.add(QString::fromStdString(options.output), bytes.data().toStdString()));
    return report;
}

} // namespace

Status renderGallery(const Options& options) {
    Result<QJsonArray> report;
    TRY(runWriter(options, [&](ExportJob& job, QJsonObject& /*figures*/) {
        report = addSheet(options, job);
        return report ? Status() : report.error();
    }));
    if (options.json) {
        printJson(QJsonDocument(*report));
    }
    for (const auto cell : std::as_const(*report)) {
        if (!cell.toObject()["faults"].toArray().empty()) {
            return Error::failure(translate("coppice", "the plants labelled in red have faults"));
        }
    }
    return {};
}

} // namespace coppice::cli
