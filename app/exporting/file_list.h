#pragma once

#include "core/plant/spec/plant_spec.h"

#include <QCoreApplication>

class QWidget;

namespace coppice {

/// Shows what an export would write, and what each file costs.
class FileList {
    Q_DECLARE_TR_FUNCTIONS(FileList)

public:
    /// Does all the work of the export, and writes nothing.
    static void show(QWidget& parent, const PlantSpec& plant, const QString& path);
};

} // namespace coppice
