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

} // namespace

Result<QJsonObject> runWriter(const Options& options, const Writer& write) {
    ExportJob job{MissingInputs(options.allowsMissing ? IfMissing::UseStandIns : IfMissing::Stop)};
    job.files.protect(inputsOf(options));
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
    return figures;
}

Status runAndReport(const Options& options, const Writer& write) {
    const Result<QJsonObject> figures = runWriter(options, write);
    TRY(figures);
    if (options.json) {
        printFigures(*figures, true);
    }
    return {};
}

} // namespace coppice::cli
