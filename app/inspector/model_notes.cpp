#include "app/inspector/model_notes.h"

#include "app/shell/dialogs.h"
#include "core/base/text.h"
#include "core/formats/models/model_reader.h"

#include <QCoreApplication>

namespace coppice {

void showModelNotes(QWidget& window, const QString& path) {
    if (const std::vector<std::string> notes =
            isModelFile(path) ? examineModel(path).notes : std::vector<std::string>();
        !notes.empty()) {
        showProblem(window, QCoreApplication::translate("coppice", "The model was read, but not all that it has:"),
                    QString::fromStdString("• " + join(notes, "\n• ")));
    }
}

} // namespace coppice
