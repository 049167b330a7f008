#include "app/exporting/file_list.h"

#include "app/shell/dialogs.h"
#include "core/export/plant_export.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QDir>
#include <QHeaderView>
#include <QLabel>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace coppice {

void FileList::show(QWidget& parent, const PlantSpec& plant, const QString& path) {
    ExportJob job{MissingInputs(IfMissing::UseStandIns)};
    job.files.onlyMeasure();
    if (!runOrComplain(parent, tr("Measuring the files…"), tr("The plant could not be exported."),
                       [&](const CancelToken& cancel) {
                           job.cancel = cancel;
                           return exportPlant(plant, path, job);
                       })) {
        return;
    }
    QDialog dialog(&parent);
    dialog.setWindowTitle(tr("Files of the Export"));
    const QLocale locale = dialog.locale();
    const auto sizeOf = [&](auto bytes) {
        return bytes == 0 ? QString() : locale.formattedDataSize(static_cast<qint64>(bytes), 1);
    };
    auto* list = new QTreeWidget;
    list->setObjectName("fileList");
    list->setAccessibleName(dialog.windowTitle());
    list->setRootIsDecorated(false);
    list->setHeaderLabels({tr("File"), tr("Size"), tr("Triangles"), tr("Texture memory"), tr("On the disk")});
    const QStringList changes{tr("New"), tr("Changed"), tr("Unchanged")};
    const QDir folder = QFileInfo(path).dir();
    qint64 bytes = 0;
    std::size_t textureBytes = 0;
    for (const FileBatch::Entry& entry : job.files.entries()) {
        const FileCost& cost = job.costs[entry.path];
        auto* item = new QTreeWidgetItem(
            list, {QDir::toNativeSeparators(folder.relativeFilePath(entry.path)), sizeOf(entry.bytes),
                   cost.triangles == 0 ? QString() : locale.toString(static_cast<qulonglong>(cost.triangles)),
                   sizeOf(cost.textureBytes), changes[static_cast<int>(entry.change)]});
        for (const int column : {1, 2, 3}) {
            item->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
        }
        bytes += entry.bytes;
        textureBytes += cost.textureBytes;
    }
    list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    list->setMinimumSize(dialog.fontMetrics().horizontalAdvance('n') * 90, dialog.fontMetrics().height() * 24);
    auto* total = new QLabel(
        tr("Files: %1, of %2 in all, in %3")
            .arg(locale.toString(job.files.paths().size()), sizeOf(bytes), QDir::toNativeSeparators(folder.path())) +
        (textureBytes == 0
             ? QString()
             : '\n' + tr("The loose images take %1 of texture memory, uncompressed.").arg(sizeOf(textureBytes))));
    total->setTextFormat(Qt::PlainText);
    total->setWordWrap(true);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    auto* column = new QVBoxLayout(&dialog);
    for (QWidget* widget : std::initializer_list<QWidget*>{list, total, buttons}) {
        column->addWidget(widget);
    }
    dialog.exec();
}

} // namespace coppice
