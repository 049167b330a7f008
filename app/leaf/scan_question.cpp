#include "app/leaf/scan_question.h"

#include "app/labels.h"
#include "core/base/try.h"
#include "core/formats/images/png.h"
#include "core/plant/leaf/leaf_sheet.h"
#include "core/plant/leaf/mask.h"
#include "core/plant/texture/twig_atlas.h"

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
constexpr int resultSide = 120;

/// The first card of `foliage` once it has taken `reading`, in its true proportions.
QImage cardFrom(FoliageMaterial foliage, const Result<ImportedLeaf>& reading) {
    if (!reading || !adoptLeaf(foliage, *reading)) {
        return {};
    }
    std::vector<std::string> toldOnImport;
    foliage.leaf.outlines.resize(std::min<std::size_t>(foliage.leaf.outlines.size(), 4));
    foliage.twig.textureSize = TextureSize::Pixels512;
    const TwigAtlas atlas = bakeTwigAtlas(foliage.twig, foliage.leaf, loadLeafPictures(foliage.leaf, toldOnImport));
    Bounds texels;
    Bounds metres;
    for (const CardShape::Corner& corner : atlas.shapes.front().corners) {
        texels.add(Vec3(corner.uv * static_cast<float>(atlas.bare.width()), 0));
        metres.add(Vec3(corner.position, 0));
    }
    const QSizeF shape(toQt(Vec2(metres.size())).x(), toQt(Vec2(metres.size())).y());
    return borrowedQImage(atlas.maps.color)
        .copy(QRectF(toQt(Vec2(texels.low)), toQt(Vec2(texels.high))).toRect())
        .scaled(shape.scaled(2 * resultSide, 2 * resultSide, Qt::KeepAspectRatio).toSize(), Qt::IgnoreAspectRatio,
                Qt::SmoothTransformation);
}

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
        addReading(readings.leaves, readings.results[0],
                   tr("Single leaves, which Coppice sets on its own twigs. Found: %1"),
                   button("leaves", tr("Use as &Leaves"), ScanAnswer::Leaves));
        addReading(readings.cards, readings.results[1],
                   tr("Whole twigs, fronds or tufts, each of which is one card. Found: %1"),
                   button("card", tr("Use as a &Card"), ScanAnswer::Card));
        auto* const others = new QDialogButtonBox(QDialogButtonBox::Cancel);
        QPushButton* const bark = button("bark", tr("Use It as &Bark"), ScanAnswer::Bark);
        others->addButton(bark, QDialogButtonBox::ResetRole);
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

    void addReading(const Result<ImportedLeaf>& reading, const QImage& card, const QString& meaning,
                    QPushButton* choose) {
        auto* const picture = new QLabel;
        picture->setPixmap(previewOfCuts(m_color, reading, *this));
        picture->setAccessibleName(tr("How the image would be cut"));
        picture->setFixedSize(scanPreviewSide, scanPreviewSide);
        picture->setAlignment(Qt::AlignCenter);
        auto* const text = new QLabel;
        text->setTextFormat(Qt::PlainText);
        text->setText(reading ? meaning.arg(reading->outlines.size()) : messageOf(reading.error()));
        text->setWordWrap(true);
        auto* const result = new QLabel;
        QPixmap sharp = QPixmap::fromImage(card);
        sharp.setDevicePixelRatio(2);
        result->setPixmap(sharp);
        result->setAccessibleName(tr("The card that it would give"));
        result->setFixedSize(card.isNull() ? 0 : resultSide, resultSide);
        result->setAlignment(Qt::AlignCenter);
        text->setFixedWidth(scanPreviewSide - result->width() - 8);
        auto* const outcome = new QHBoxLayout;
        outcome->addWidget(result);
        outcome->addWidget(text);
        choose->setEnabled(static_cast<bool>(reading));
        m_grid->addWidget(picture, 0, m_columns);
        m_grid->addLayout(outcome, 1, m_columns);
        m_grid->addWidget(choose, 2, m_columns++);
    }

    QImage m_color;
    QGridLayout* m_grid = new QGridLayout(this);
    int m_columns = 0;
};

} // namespace

Result<ScanReadings> readScanEachWay(const QStringList& paths, const FoliageMaterial& foliage) {
    const ScanSpec files = identifyScanFiles(paths);
    const Result<QImage> color = loadImage(QString::fromStdString(files.color));
    TRY(color);
    ScanReadings readings{files, *color, importScan(files, ScanUse::Leaves), importScan(files, ScanUse::Card)};
    readings.results = {cardFrom(foliage, readings.leaves), cardFrom(foliage, readings.cards)};
    return readings;
}

ScanAnswer askWhatScanShows(QWidget& parent, const ScanReadings& readings) {
    return static_cast<ScanAnswer>(ScanQuestion(parent, readings).exec());
}

} // namespace coppice
