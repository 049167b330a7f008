#pragma once

#include "core/plant/spec/plant_spec.h"

#include <QCoreApplication>

class QDialog;
class QDir;
class QWidget;

namespace coppice {

struct ExportJob;

/// Shows what an export would write, and what each file costs.
class FileList {
    Q_DECLARE_TR_FUNCTIONS(FileList)

public:
    /// Does all the work of the export, and writes nothing.
    static void show(QWidget& parent, const PlantSpec& plant, const QString& path);
    /// For a package whose files are ready, with the cost of its frames. True if the user wants them put in place.
    static bool review(QWidget& parent, ExportJob& job, const QString& folder);

private:
    static void fill(QDialog& dialog, ExportJob& job, const QDir& folder);
};

} // namespace coppice
