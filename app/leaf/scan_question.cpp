#include "app/leaf/scan_question.h"

#include "app/labels.h"
#include "core/base/try.h"
#include "core/plant/leaf/mask.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QGridLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>

namespace coppice {
namespace {

constexpr int scanPreviewSide = 280;

/// The image, with each outline and a line from its base to its tip.
QPixmap previewOfCuts(const QImage& color, const Result<ImportedLeaf>& reading, const QWidget& widget) {
    const qreal ratio = widget.devicePixelRatio();
    const QImage fitted =
        color.scaled(QSize(scanPreviewSide, scanPreviewSide) * ratio, Qt::KeepAspectRatio, Qt::SmoothTransformation);
    QPixmap picture(fitted.size());
    picture.fill(widget.palette().color(QPalette::Base));
    QPainter painter(&picture);
    painter.setOpacity(reading ? 1 : 0.3);
    painter.drawImage(0, 0, fitted);
    painter.setRenderHint(QPainter::Antialiasing);
    const qreal scale = fitted.width() / static_cast<qreal>(pictureWidth);
    painter.scale(scale, scale);
    const qreal pixel = ratio / scale;
    for (const LeafOutline& outline : reading ? reading->outlines : std::vector<LeafOutline>()) {
        painter.setPen(QPen(Qt::white, pixel));
        painter.drawPath(toQt(outline.contours));
        painter.setPen(QPen(QColor(255, 170, 50), 1.5 * pixel, Qt::DashLine));
        painter.drawLine(toQt(outline.stalk), toQt(outline.tip));
        painter.setPen(QPen(QColor(255, 170, 50), 9 * pixel, Qt::SolidLine, Qt::RoundCap));
        painter.drawPoint(toQt(outline.stalk));
    }
    painter.end();
    picture.setDevicePixelRatio(ratio);
    return picture;
}

class ScanQuestion : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(ScanQuestion)

public:
    ScanQuestion(QWidget& parent, const ScanReadings& readings) : QDialog(&parent), m_color(readings.color) {
        setObjectName("scanQuestion");
        setWindowTitle(
            tr("What Does %1 Show?").arg(QFileInfo(QString::fromStdString(readings.files.color)).fileName()));
        m_grid->setHorizontalSpacing(16);
        addReading(readings.leaves, tr("Single leaves, which Coppice sets on its own twigs. Found: %1"),
                   button("leaves", tr("Use as &Leaves"), ScanAnswer::Leaves));
        addReading(readings.cards, tr("Whole twigs, fronds or tufts, each of which is one card. Found: %1"),
                   button("card", tr("Use as a &Card"), ScanAnswer::Card));
        auto* const others = new QDialogButtonBox(QDialogButtonBox::Cancel);
        others->addButton(button("bark", tr("Use It as &Bark"), ScanAnswer::Bark), QDialogButtonBox::ResetRole);
        others->addButton(button("trace", tr("&Trace Over It"), ScanAnswer::Trace), QDialogButtonBox::ResetRole);
        connect(others, &QDialogButtonBox::rejected, this, &QDialog::reject);
        m_grid->setRowMinimumHeight(3, 12);
        m_grid->addWidget(others, 4, 0, 1, 2);
    }

private:
    QPushButton* button(const char* name, const QString& text, ScanAnswer answer) {
        auto* const made = new QPushButton(text);
        made->setObjectName(name);
        connect(made, &QPushButton::clicked, this, [this, answer] { done(static_cast<int>(answer)); });
        return made;
    }

    void addReading(const Result<ImportedLeaf>& reading, const QString& meaning, QPushButton* choose) {
        auto* const picture = new QLabel;
        picture->setPixmap(previewOfCuts(m_color, reading, *this));
        picture->setAccessibleName(tr("How the image would be cut"));
        picture->setFixedSize(scanPreviewSide, scanPreviewSide);
        picture->setAlignment(Qt::AlignCenter);
        auto* const text = new QLabel;
        text->setTextFormat(Qt::PlainText);
        text->setText(reading ? meaning.arg(reading->outlines.size()) : messageOf(reading.error()));
        text->setWordWrap(true);
        text->setFixedWidth(scanPreviewSide);
        choose->setEnabled(static_cast<bool>(reading));
        m_grid->addWidget(picture, 0, m_columns);
        m_grid->addWidget(text, 1, m_columns, Qt::AlignTop);
        m_grid->addWidget(choose, 2, m_columns++);
    }

    QImage m_color;
    QGridLayout* m_grid = new QGridLayout(this);
    int m_columns = 0;
};

} // namespace

Result<ScanReadings> readScanEachWay(const QStringList& paths) {
    const ScanSpec files = identifyScanFiles(paths);
    const Result<QImage> color = loadImage(QString::fromStdString(files.color));
    TRY(color);
    return ScanReadings{files, *color, importScan(files, ScanUse::Leaves), importScan(files, ScanUse::Card)};
}

ScanAnswer askWhatScanShows(QWidget& parent, const ScanReadings& readings) {
    return static_cast<ScanAnswer>(ScanQuestion(parent, readings).exec());
}

} // namespace coppice
