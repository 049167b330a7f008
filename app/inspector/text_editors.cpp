#include "app/inspector/text_editors.h"

#include "app/labels.h"
#include "app/shell/dialogs.h"
#include "app/theme.h"
#include "core/formats/images/image_files.h"

#include "app/inspector/model_notes.h"
#include "core/formats/models/model_reader.h"
#include "core/formats/panorama.h"
#include "core/project/terrain/terrain_files.h"
#include <QDir>
#include <QDropEvent>
#include <QFileInfo>
#include <QLabel>
#include <QLineEdit>
#include <QMimeData>
#include <QPushButton>
#include <QToolButton>
#include <QVBoxLayout>

using namespace Qt::StringLiterals;

namespace coppice {

TextEditor::TextEditor(const ParameterInfo& info) : m_text(new QLineEdit), m_fault(new QLabel) {
    m_text->setPlaceholderText(info.type == ParameterType::Formula ? tr("Such as 0.03 * sin(20 * y) * x") : QString());
    m_fault->setProperty("fault", true);
    m_fault->setTextFormat(Qt::PlainText);
    m_fault->setWordWrap(true);
    m_fault->hide();
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_text);
    column->addWidget(m_fault);
    setFocusProxy(m_text);
    connect(m_text, &QLineEdit::textEdited, this, [this, &info](const QString& text) {
        const Result<Value> value = parseValue(info, text.toStdString());
        m_fault->setText(value ? QString() : messageOf(value.error()));
        m_fault->setVisible(!value);
        if (value) {
            m_value = QString::fromStdString(std::get<std::string>(*value));
            emit edited(*value);
        }
    });
    connect(m_text, &QLineEdit::editingFinished, this, &ValueEditor::finished);
}

void TextEditor::showValue(const Value& value) {
    const QString text = QString::fromStdString(std::get<std::string>(value));
    if (std::exchange(m_value, text) != text) {
        m_text->setText(text);
        m_fault->hide();
    }
}

FileEditor::FileEditor(const ParameterInfo& info)
    : m_choose(new QPushButton), m_clear(new QToolButton), m_type(info.type) {
    setAcceptDrops(m_type == ParameterType::ImageFile);
    m_choose->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_clear->setObjectName("clear");
    m_clear->setIcon(icon("remove"));
    m_clear->setToolTip(m_type == ParameterType::TerrainFile ? tr("Use generated ground") : tr("Use no image"));
    m_clear->setProperty("small", true);
    arrange({m_choose, m_clear});
    connect(m_choose, &QPushButton::clicked, this, [this, &info] {
        take(askWhatToRead(*this, translated(info.label), {filterFor(m_type)}, Folder::Artwork).value(0));
    });
    connect(m_clear, &QToolButton::clicked, this, [this] { commit(std::string()); });
}

QString FileEditor::filterFor(ParameterType type) {
    return type == ParameterType::TerrainFile ? tr("Terrains (%1)").arg(terrainPatterns())
           : type == ParameterType::SkyFile   ? tr("HDR panoramas (%1)").arg(u"*.hdr *.exr"_s)
           : type == ParameterType::File      ? tr("Models (%1)").arg(modelPatterns())
                                              : tr("Images (%1)").arg(imagePatterns());
}

void FileEditor::showValue(const Value& value) {
    const QString path = QString::fromStdString(std::get<std::string>(value));
    m_choose->setText(
        path.isEmpty() ? tr("Choose…")
                       : fontMetrics().elidedText(QFileInfo(path).fileName(), Qt::ElideMiddle, 150).replace("&", "&&"));
    m_choose->setToolTip(QDir::toNativeSeparators(path).toHtmlEscaped());
    m_clear->setVisible(!path.isEmpty() && m_type != ParameterType::File);
}

void FileEditor::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(hasImageExtension(event->mimeData()->urls().value(0).toLocalFile()));
}

void FileEditor::dropEvent(QDropEvent* event) {
    QMetaObject::invokeMethod(
        this, [this, path = event->mimeData()->urls().value(0).toLocalFile()] { take(path); }, Qt::QueuedConnection);
    event->accept();
}

void FileEditor::take(const QString& path) {
    const auto read = [&](const CancelToken& /*cancel*/) {
        if (m_type == ParameterType::TerrainFile) {
            return Status(); // Only with the terrain's other settings can it be read.
        }
        if (std::vector<std::string> warnings; m_type == ParameterType::File) {
            const Result<Model> model = readModel(path, warnings);
            return model ? Status() : model.error();
        }
        if (m_type == ParameterType::SkyFile) {
            const auto panorama = loadPanorama(path);
            return panorama ? Status() : panorama.error();
        }
        const Result<QImage> image = loadImage(path);
        return image ? Status() : image.error();
    };
    if (!path.isEmpty() && runOrComplain(*window(), tr("Opening %1…").arg(QFileInfo(path).fileName()),
                                         tr("The file could not be opened."), read)) {
        showModelNotes(*window(), path);
        commit(path.toStdString());
    }
}

} // namespace coppice
