#include "app/exporting/file_list.h"

#include "app/shell/dialogs.h"
#include "core/base/text.h"
#include "core/export/plant_export.h"

#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QDir>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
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
    fill(dialog, job, QFileInfo(path).dir());
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    dialog.layout()->addWidget(buttons);
    dialog.exec();
}

bool FileList::review(QWidget& parent, ExportJob& job, const QString& folder) {
    QDialog dialog(&parent);
    dialog.setObjectName("packageReview");
    fill(dialog, job, QDir(folder));
    const QStringList viewNames{tr("From the camera"), tr("From the home view, at eye level"),
                                tr("The most at eye level")};
    auto* views = new QComboBox;
    views->setObjectName("costView");
    views->setAccessibleName(tr("View"));
    std::ranges::for_each(job.frames,
                          [&](const FrameCost& frame) { views->addItem(viewNames[static_cast<int>(frame.view)]); });
    auto* cost = new QLabel;
    cost->setObjectName("frameCost");
    const auto showCost = [&] {
        const FrameCost& frame = job.frames[static_cast<std::size_t>(views->currentIndex())];
        cost->setText(tr("%1 triangles and %2 draws all round, before shadows")
                          .arg(dialog.locale().toString(static_cast<qulonglong>(frame.triangles)),
                               dialog.locale().toString(static_cast<qulonglong>(frame.draws))));
    };
    showCost();
    QObject::connect(views, &QComboBox::currentIndexChanged, &dialog, showCost);
    auto* row = new QHBoxLayout;
    row->addWidget(views);
    row->addWidget(cost, 1);
    auto* viewAlone =
        new QLabel(tr("Only Coppice's own view has: %1.").arg(QString::fromStdString(join(job.viewAlone, "; "))));
    viewAlone->setObjectName("viewAlone");
    viewAlone->setProperty("secondary", true);
    viewAlone->setWordWrap(true);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(tr("&Write the Files"), QDialogButtonBox::AcceptRole)->setObjectName("exportButton");
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    auto* column = dialog.findChild<QVBoxLayout*>({}, Qt::FindDirectChildrenOnly);
    column->addLayout(row);
    column->addWidget(viewAlone);
    column->addWidget(buttons);
    return dialog.exec() == QDialog::Accepted;
}

void FileList::fill(QDialog& dialog, ExportJob& job, const QDir& folder) {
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
    qint64 bytes = 0;
    std::size_t textureBytes = 0;
    for (const FileBatch::Entry& entry : job.files.entries()) {
        const FileCost& cost = job.costs[entry.path];
        auto* item = new QTreeWidgetItem(
            list, {QDir::toNativeSeparators(folder.relativeFilePath(QFileInfo(entry.path).absoluteFilePath())),
                   sizeOf(entry.bytes),
                   cost.triangles == 0 ? QString() : locale.toString(static_cast<qulonglong>(cost.triangles)),
                   sizeOf(cost.textureBytes), changes[static_cast<int>(entry.change)]});
        for (const int column : {1, 2, 3}) {
            item->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
        }
        item->setTextAlignment(4, Qt::AlignCenter);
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
    auto* column = new QVBoxLayout(&dialog);
    column->addWidget(list);
    column->addWidget(total);
}

} // namespace coppice
