#include "app/forest/terrain_import_dialog.h"

#include "app/documents/newest_job_thread.h"
#include "app/forest/hill_shade.h"
#include "app/labels.h"
#include "core/base/limits.h"
#include "core/forest/forest_schema.h"
#include "core/project/terrain/heightmap.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>

namespace coppice {
namespace {

constexpr int previewSide = 420;
constexpr double widestExtent = 200'000;
constexpr double farthestHeight = 100'000;
constexpr std::array cropSides{&TerrainSpec::cropLeft, &TerrainSpec::cropRight, &TerrainSpec::cropTop,
                               &TerrainSpec::cropBottom};

struct Preview {
    QImage picture;
    SampleLayout layout;
    bool hasUnit = false;
    bool hasScale = false;
    Vec2 size{0};
    Vec2 heights{0};
    qlonglong holes = 0;
    std::vector<std::string> warnings;
};

Result<Preview> previewOf(const TerrainSpec& spec, int side, const CancelToken& cancel) {
    std::vector<std::string> warnings;
    const Result<TerrainReading> reading = examineTerrain(spec, warnings, cancel);
    if (!reading) {
        return reading.error();
    }
    const Terrain& terrain = reading->terrain;
    return Preview{hillShade(terrain, side),
                   reading->layout,
                   reading->hasUnit,
                   reading->hasScale,
                   terrain.size(),
                   terrain.heightRange(),
                   std::ranges::count(terrain.holes.cells(), 1),
                   std::move(warnings)};
}

/// What was set for another file says nothing about this one, though its size in the world is a fair start.
TerrainSpec startingSpec(const QString& path, const TerrainSpec& current) {
    if (path.toStdString() == current.file) {
        return current;
    }
    TerrainSpec spec{path.toStdString(), current.extent,   current.low,       current.high,
                     current.landform,   current.hillSize, current.roughness, current.samples};
    if (terrainFormatOf(path) == TerrainFormat::Chunks) {
        spec.extent = spec.low = spec.high = 0;
    } else if (spec.low == spec.high) {
        spec.low = TerrainSpec().low;
        spec.high = TerrainSpec().high;
    }
    return spec;
}

class TerrainImportDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(TerrainImportDialog)

public:
    TerrainImportDialog(QWidget& parent, const QString& path, const TerrainSpec& current);
    ~TerrainImportDialog() override { m_cancel.cancel(); }

    [[nodiscard]] TerrainSpec spec() const;

private:
    template <class T>
    T* add(const char* name, const QString& label, const QString& tip) {
        auto* const control = new T;
        control->setObjectName(name);
        control->setToolTip(tip);
        m_form->addRow(label, control);
        return control;
    }
    QCheckBox* addSwitch(const char* name, const QString& label, const QString& tip, bool isOn);
    QDoubleSpinBox* addLength(const char* name, const QString& label, const QString& tip, double least, double most,
                              float value);
    QLabel* addNote(const char* name);
    void addRawControls(bool isRaw);
    void addEncoding(bool isPicture);
    void addCropAndResampling();

    /// For a change after which the file may prove unreadable.
    void readAfresh();
    void read();
    void showPreview(const Result<Preview>& preview);
    [[nodiscard]] QString factsOf(const Preview& preview) const;

    TerrainSpec m_start;
    bool m_mayAdoptHeights; ///< Until the artist, or the first reading, has decided.
    bool m_mayAdoptExtent = m_mayAdoptHeights;
    QFormLayout* m_form = new QFormLayout;
    QLabel* m_picture = new QLabel;
    QComboBox* m_type = nullptr;
    QComboBox* m_order = nullptr;
    QSpinBox* m_columns = nullptr;
    QComboBox* m_encoding = nullptr;
    QSpinBox* m_resampled = nullptr;
    std::array<QSpinBox*, 4> m_crop{};
    QCheckBox* m_flip = nullptr;
    QCheckBox* m_transpose = nullptr;
    QCheckBox* m_zeroIsHole = nullptr;
    QDoubleSpinBox* m_extent = nullptr;
    QCheckBox* m_ownHeights = nullptr;
    QDoubleSpinBox* m_low = nullptr;
    QDoubleSpinBox* m_high = nullptr;
    QLabel* m_facts = nullptr;
    QLabel* m_fault = nullptr;
    QPushButton* m_ok = nullptr;
    CancelToken m_cancel;
    NewestJobThread m_thread; // Last, so that its job ends before anything else does.
};

TerrainImportDialog::TerrainImportDialog(QWidget& parent, const QString& path, const TerrainSpec& current)
    : QDialog(&parent), m_start(startingSpec(path, current)), m_mayAdoptHeights(m_start.file != current.file) {
    setObjectName("terrainImport");
    setWindowTitle(tr("Import Terrain: %1").arg(QFileInfo(path).fileName()));
    m_picture->setObjectName("preview");
    m_picture->setAccessibleName(tr("The terrain from above"));
    m_picture->setFixedSize(previewSide, previewSide);
    m_picture->setAlignment(Qt::AlignCenter);
    m_picture->setProperty("secondary", true);

    addRawControls(terrainFormatOf(path) == TerrainFormat::Raw);
    addEncoding(terrainFormatOf(path) <= TerrainFormat::Tiff);
    m_extent = addLength("extent", tr("&Extent"), tr("From the first column of samples to the last"), 0, widestExtent,
                         m_start.extent);
    m_extent->setSpecialValueText(tr("The file's own"));
    m_ownHeights =
        addSwitch("ownHeights", tr("&Keep the file's own heights"),
                  tr("Samples of 8 or 16 bits have no unit, and run from 0 to 255 m"), m_start.low == m_start.high);
    m_low =
        addLength("low", tr("&Lowest height"), tr("The height of black, or of the lowest sample of a file in metres"),
                  -farthestHeight, farthestHeight, m_start.low);
    m_high = addLength("high", tr("&Highest height"),
                       tr("The height of white, or of the highest sample of a file in metres"), -farthestHeight,
                       farthestHeight, m_start.high);
    m_flip = addSwitch("flip", tr("&Flip top to bottom"), tr("Unity's raw files begin with the bottom row"),
                       m_start.isFlipped);
    const bool isChunked = terrainFormatOf(path) == TerrainFormat::Chunks;
    m_transpose = addSwitch("transpose", isChunked ? tr("&Transpose each chunk") : tr("&Transpose"),
                            isChunked ? tr("For terrains from before May 2024, whose chunks do not meet otherwise")
                                      : tr("Swaps rows and columns"),
                            m_start.isTransposed);
    m_zeroIsHole =
        addSwitch("zeroIsHole", tr("&Zero is a hole"), tr("Otherwise it is the lowest ground"), m_start.zeroIsHole);
    m_form->setRowVisible(m_zeroIsHole, !isChunked);
    addCropAndResampling();
    m_facts = addNote("facts");
    m_facts->setProperty("secondary", true);
    m_fault = addNote("fault");
    m_fault->setProperty("fault", true);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    m_ok = buttons->button(QDialogButtonBox::Ok);
    m_ok->setText(tr("Import"));
    auto* grid = new QGridLayout(this);
    grid->setHorizontalSpacing(16);
    m_form->setSpacing(8);
    grid->addWidget(m_picture, 0, 0, Qt::AlignTop);
    grid->addLayout(m_form, 0, 1);
    grid->setColumnMinimumWidth(1, fontMetrics().horizontalAdvance('n') * 44);
    grid->addWidget(buttons, 1, 0, 1, 2);

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    for (QCheckBox* box : {m_transpose, m_zeroIsHole}) {
        connect(box, &QCheckBox::toggled, this, &TerrainImportDialog::readAfresh);
    }
    connect(m_flip, &QCheckBox::toggled, this, &TerrainImportDialog::read);
    connect(m_extent, &QDoubleSpinBox::valueChanged, this, &TerrainImportDialog::read);
    const auto heightsChosen = [this] {
        m_mayAdoptHeights = false;
        read();
    };
    connect(m_ownHeights, &QCheckBox::toggled, this, heightsChosen);
    connect(m_low, &QDoubleSpinBox::valueChanged, this, heightsChosen);
    connect(m_high, &QDoubleSpinBox::valueChanged, this, heightsChosen);
    readAfresh();
}

QCheckBox* TerrainImportDialog::addSwitch(const char* name, const QString& label, const QString& tip, bool isOn) {
    auto* const box = add<QCheckBox>(name, {}, tip);
    box->setText(label);
    box->setChecked(isOn);
    return box;
}

QDoubleSpinBox* TerrainImportDialog::addLength(const char* name, const QString& label, const QString& tip, double least,
                                               double most, float value) {
    auto* const field = add<QDoubleSpinBox>(name, label, tip);
    field->setRange(least, most);
    field->setSuffix(tr(" m"));
    field->setValue(static_cast<double>(value));
    return field;
}

QLabel* TerrainImportDialog::addNote(const char* name) {
    auto* const note = new QLabel;
    note->setObjectName(name);
    note->setTextFormat(Qt::PlainText);
    note->setWordWrap(true);
    m_form->addRow(note);
    return note;
}

void TerrainImportDialog::addRawControls(bool isRaw) {
    // The items are in the order of the enumerations.
    m_type =
        add<QComboBox>("sampleType", tr("&Samples"), tr("The guess is the reading that gives the smoothest ground"));
    m_type->addItems({tr("Guess"), tr("8 bits"), tr("16 bits"), tr("32-bit float")});
    m_type->setCurrentIndex(static_cast<int>(m_start.sampleType));
    m_order = add<QComboBox>("byteOrder", tr("&Byte order"), tr("The wrong one looks like noise"));
    m_order->addItems({tr("Guess"), tr("Little-endian (Windows)"), tr("Big-endian (Mac)")});
    m_order->setCurrentIndex(static_cast<int>(m_start.byteOrder));
    m_columns = add<QSpinBox>("columns", tr("&Columns"), tr("The samples in each row of an oblong file"));
    m_columns->setRange(0, limits::imageSide);
    m_columns->setSpecialValueText(tr("Guess"));
    m_columns->setValue(m_start.columns);
    for (QWidget* control : std::initializer_list<QWidget*>{m_type, m_order, m_columns}) {
        m_form->setRowVisible(control, isRaw);
    }
    connect(m_type, &QComboBox::currentIndexChanged, this, &TerrainImportDialog::readAfresh);
    connect(m_order, &QComboBox::currentIndexChanged, this, &TerrainImportDialog::readAfresh);
    connect(m_columns, &QSpinBox::valueChanged, this, &TerrainImportDialog::readAfresh);
}

void TerrainImportDialog::addEncoding(bool isPicture) {
    m_encoding =
        add<QComboBox>("encoding", tr("E&ncoding"), tr("Map tiles spread each height over red, green and blue"));
    for (const Option& option : heightEncodings()) {
        m_encoding->addItem(translated(option.label));
    }
    m_encoding->setCurrentIndex(static_cast<int>(m_start.encoding));
    m_form->setRowVisible(m_encoding, isPicture);
    connect(m_encoding, &QComboBox::currentIndexChanged, this, &TerrainImportDialog::readAfresh);
}

void TerrainImportDialog::addCropAndResampling() {
    auto* const sides = new QHBoxLayout;
    const std::array names{tr("Crop left"), tr("Crop right"), tr("Crop top"), tr("Crop bottom")};
    for (std::size_t i = 0; i < m_crop.size(); ++i) {
        QSpinBox* const side = m_crop[i] = new QSpinBox;
        side->setObjectName("crop" + QString::number(i));
        side->setAccessibleName(names[i]);
        side->setToolTip(names[i]);
        side->setPrefix(QString(u"←→↑↓"[i]) + u' ');
        side->setSuffix(tr("%"));
        side->setValue(roundToInt(100 * m_start.*cropSides[i]));
        sides->addWidget(side);
        connect(side, &QSpinBox::valueChanged, this, &TerrainImportDialog::readAfresh);
    }
    m_form->addRow(tr("Crop"), sides);
    m_resampled = add<QSpinBox>("resample", tr("&Resample"), tr("The samples that each row has in the end"));
    m_resampled->setRange(0, 8193);
    m_resampled->setSpecialValueText(tr("The file's own"));
    m_resampled->setValue(m_start.resampled);
    connect(m_resampled, &QSpinBox::valueChanged, this, &TerrainImportDialog::readAfresh);
}

TerrainSpec TerrainImportDialog::spec() const {
    TerrainSpec spec = m_start;
    spec.encoding = static_cast<HeightEncoding>(m_encoding->currentIndex());
    spec.resampled = m_resampled->value();
    for (std::size_t i = 0; i < m_crop.size(); ++i) {
        if (float& share = spec.*cropSides[i]; roundToInt(100 * share) != m_crop[i]->value()) {
            share = static_cast<float>(m_crop[i]->value()) / 100;
        }
    }
    spec.sampleType = static_cast<SampleType>(m_type->currentIndex());
    spec.byteOrder = static_cast<ByteOrder>(m_order->currentIndex());
    spec.columns = m_columns->value();
    spec.isFlipped = m_flip->isChecked();
    spec.isTransposed = m_transpose->isChecked();
    spec.zeroIsHole = m_zeroIsHole->isChecked();
    spec.extent = static_cast<float>(m_extent->value());
    spec.low = m_ownHeights->isChecked() ? 0 : static_cast<float>(m_low->value());
    spec.high = m_ownHeights->isChecked() ? 0 : static_cast<float>(m_high->value());
    return spec;
}

void TerrainImportDialog::readAfresh() {
    m_ok->setEnabled(false);
    m_facts->setText(tr("Reading…"));
    read();
}

void TerrainImportDialog::read() {
    m_low->setDisabled(m_ownHeights->isChecked());
    m_high->setDisabled(m_ownHeights->isChecked());
    std::exchange(m_cancel, {}).cancel();
    m_thread.post([this, asked = spec(), side = qRound(previewSide * devicePixelRatio()), cancel = m_cancel] {
        Result<Preview> preview;
        try {
            preview = previewOf(asked, side, cancel);
        } catch (const std::bad_alloc&) {
            preview = Error::failure(tr("there is not enough memory for this terrain; scale it down").toStdString());
        }
        QMetaObject::invokeMethod(this, [this, preview, cancel] {
            if (!cancel.isCancelled()) {
                showPreview(preview);
            }
        });
    });
}

void TerrainImportDialog::showPreview(const Result<Preview>& preview) {
    if (!preview) {
        m_ok->setEnabled(false);
        m_picture->setText(tr("The file cannot be read"));
        m_facts->clear();
        m_fault->setText(messageOf(preview.error()));
        return;
    }
    if (std::exchange(m_mayAdoptExtent, false) && preview->hasScale && m_extent->value() > 0) {
        m_extent->setValue(0); // Reads again.
        return;
    }
    if (std::exchange(m_mayAdoptHeights, false) && preview->hasUnit && !m_ownHeights->isChecked()) {
        m_ownHeights->setChecked(true); // Reads again.
        return;
    }
    QPixmap picture = QPixmap::fromImage(preview->picture);
    picture.setDevicePixelRatio(devicePixelRatio());
    m_picture->setPixmap(picture);
    m_facts->setText(factsOf(*preview));
    m_fault->setText(preview->warnings.empty() ? QString() : QString::fromStdString(preview->warnings.front()));
    if (preview->warnings.size() > 1) {
        m_fault->setText(m_fault->text() + "\n" + tr("Other chunks have faults too."));
    }
    if (m_ownHeights->isChecked()) {
        const QSignalBlocker lowIsQuiet(m_low);
        const QSignalBlocker highIsQuiet(m_high);
        m_low->setValue(static_cast<double>(preview->heights.x));
        m_high->setValue(static_cast<double>(preview->heights.y));
    }
    m_ok->setEnabled(true);
}

QString TerrainImportDialog::factsOf(const Preview& preview) const {
    const SampleLayout& layout = preview.layout;
    const auto metres = [this](float length) { return locale().toString(static_cast<double>(length), 'f', 1); };
    QString samples = (layout.isFloat ? tr("%1 × %2 samples, %3-bit float") : tr("%1 × %2 samples, %3 bits"))
                          .arg(layout.columns)
                          .arg(layout.rows)
                          .arg(layout.bits);
    if (layout.encoding != HeightEncoding::Grey) {
        samples += ", " + translated(heightEncodings()[static_cast<std::size_t>(layout.encoding)].label);
    }
    if (m_order->isVisibleTo(this) && layout.bits > 8) {
        samples = (layout.isBigEndian ? tr("%1, big-endian") : tr("%1, little-endian")).arg(samples);
    }
    return QStringList{samples, tr("%1 × %2 m").arg(metres(preview.size.x), metres(preview.size.y)),
                       tr("Heights from %1 to %2 m").arg(metres(preview.heights.x), metres(preview.heights.y)),
                       preview.holes == 0
                           ? tr("No holes")
                           : tr("Samples in holes, shown pink: %1").arg(locale().toString(preview.holes))}
        .join('\n');
}

} // namespace

std::optional<TerrainSpec> askHowToImportTerrain(QWidget& parent, const QString& path, const TerrainSpec& current) {
    TerrainImportDialog dialog(parent, path, current);
    return dialog.exec() == QDialog::Accepted ? std::optional(dialog.spec()) : std::nullopt;
}

} // namespace coppice
