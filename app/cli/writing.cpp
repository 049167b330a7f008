#include "app/cli/writing.h"

#include "app/cli/forest_options.h"
#include "app/cli/printing.h"
#include "core/base/text.h"
#include "core/base/try.h"
#include "core/plant/outlines/leaf_library.h"
#include "core/project/plants/plant_files.h"

#include <QFileInfo>

namespace coppice::cli {
namespace {

/// Those that are read once and leave no link in the document. A document alone may be saved over itself.
QStringList inputsOf(const Options& options) {
    QStringList inputs;
    const auto add = [&](const Result<QString>& path) { inputs << (path ? *path : QString()); };
    std::vector<std::string> subjects = options.plants;
    subjects.push_back(options.plant);
    for (const std::string& subject : subjects) {
        const QString name = QString::fromStdString(subject);
        if (!QStringList{"tree", "forest", "props"}.contains(QFileInfo(name).suffix(), Qt::CaseInsensitive)) {
            inputs << name;
            add(locateLeaf(name));
        }
    }
    add(locateLeaf(QString::fromStdString(options.leaf)));
    std::vector<std::string> sources{options.bark};
    for (const std::string& material : options.materials) {
        sources.push_back(plantOfMaterial(material).value_or(""));
    }
    for (const std::string& source : sources) {
        if (!source.empty() && QFileInfo(source.c_str()) != QFileInfo(options.plant.c_str())) {
            add(locatePlant(QString::fromStdString(source)));
        }
    }
    for (const std::string& path : {options.opacity, options.normal, options.script}) {
        inputs << QString::fromStdString(path);
    }
    return inputs;
}

QJsonArray costsOf(ExportJob& job) {
    constexpr std::array changes{"new", "changed", "unchanged"};
    QJsonArray costs;
    for (const FileBatch::Entry& entry : job.files.entries()) {
        const FileCost& cost = job.costs[entry.path];
        costs.append(QJsonObject{{"file", entry.path},
                                 {"bytes", entry.bytes},
                                 {"triangles", static_cast<qint64>(cost.triangles)},
                                 {"texture_bytes", static_cast<qint64>(cost.textureBytes)},
                                 {"state", changes[static_cast<std::size_t>(entry.change)]}});
    }
    return costs;
}

void printCosts(const QJsonArray& costs) {
    qint64 bytes = 0;
    for (const QJsonValue cost : costs) {
        const qint64 triangles = cost["triangles"].toInteger();
        printRow(cost["file"].toString().toStdString(),
                 fill("%1 bytes, %2%3", {std::to_string(cost["bytes"].toInteger()),
                                         triangles == 0 ? "" : std::to_string(triangles) + " triangles, ",
                                         cost["state"].toString().toStdString()}));
        bytes += cost["bytes"].toInteger();
    }
    printRow("total", std::to_string(bytes) + " bytes");
}

} // namespace

Result<QJsonObject> runWriter(const Options& options, const Writer& write) {
    ExportJob job{MissingInputs(options.allowsMissing ? IfMissing::UseStandIns : IfMissing::Stop)};
    job.files.protect(inputsOf(options));
    if (options.isDryRun) {
        job.files.onlyMeasure();
    }
    QJsonObject figures;
    const Status outcome = write(job, figures);
    if (job.missing.hasStopped()) {
        return Error::badInput(join(job.missing.causes(), "\n") + '\n' +
                               translate("coppice", "nothing was written; mend that, or give --allow-missing to go on "
                                                    "with stand-ins"));
    }
    printWarnings(job.missing.causes());
    printWarnings(job.notes);
    TRY(outcome);
    TRY(job.files.commit());
    figures["files"] = QJsonArray::fromStringList(job.files.paths());
    if (options.isDryRun || !job.costs.empty()) {
        figures["costs"] = costsOf(job);
    }
    if (!job.frames.empty()) {
        constexpr std::array views{"given", "home", "heaviest"};
        QJsonObject frames;
        for (const FrameCost& frame : job.frames) {
            frames[views[static_cast<std::size_t>(frame.view)]] = QJsonObject{
                {"triangles", static_cast<qint64>(frame.triangles)}, {"draws", static_cast<qint64>(frame.draws)}};
        }
        figures["frames"] = frames;
        QJsonArray viewAlone;
        std::ranges::for_each(job.viewAlone,
                              [&](const std::string& text) { viewAlone.append(QString::fromStdString(text)); });
        figures["view_alone"] = viewAlone;
    }
    return figures;
}

Status runAndReport(const Options& options, const Writer& write) {
    const Result<QJsonObject> figures = runWriter(options, write);
    TRY(figures);
    if (options.json) {
        printFigures(*figures, true);
    } else if (options.isDryRun) {
        printCosts((*figures)["costs"].toArray());
    }
    return {};
}

} // namespace coppice::cli
