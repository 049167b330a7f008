#include "app/leaf/source_pane.h"

#include "app/documents/plant_document.h"
#include "app/labels.h"
#include "core/plant/outlines/vector_formats.h"

#include <QFontDatabase>
#include <QKeyEvent>
#include <QLabel>
#include <QPlainTextEdit>
#include <QRegularExpression>
#include <QScrollBar>
#include <QSyntaxHighlighter>
#include <QTabBar>
#include <QVBoxLayout>

namespace coppice {
namespace {

class XmlColours final : public QSyntaxHighlighter {
public:
    using QSyntaxHighlighter::QSyntaxHighlighter;

protected:
    void highlightBlock(const QString& text) override {
        // Tags, attribute names, and the commands of path data.
        static const QRegularExpression token(R"((</?[\w:]+|/?>)|\b([\w:-]+=)|(?<=^|[\s"])([MLQCZ])(?=[-\d\s"]|$))");
        constexpr std::array<QRgb, 3> colours{0x86c06a, 0x9aa1a8, 0xffb447};
        for (const QRegularExpressionMatch& match : token.globalMatch(text)) {
            setFormat(static_cast<int>(match.capturedStart()), static_cast<int>(match.capturedLength()),
                      QColor(colours[static_cast<std::size_t>(match.lastCapturedIndex() - 1)]));
        }
    }
};

} // namespace

SourcePane::SourcePane(PlantDocument& document)
    : m_document(document), m_format(new QTabBar), m_text(new QPlainTextEdit), m_fault(new QLabel) {
    m_format->setObjectName("sourceFormat");
    m_format->setDrawBase(false);
    m_format->setExpanding(false);
    m_format->addTab(tr("SVG"));
    m_format->addTab(tr("FXG"));
    m_text->setObjectName("sourceText");
    m_text->setAccessibleName(tr("Outline source"));
    m_text->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    m_text->setFrameShape(QFrame::NoFrame);
    m_text->setUndoRedoEnabled(false);
    m_text->setTabChangesFocus(true);
    m_text->installEventFilter(this);
    new XmlColours(m_text->document());
    m_fault->setObjectName("sourceFault");
    m_fault->setProperty("fault", true);
    m_fault->setTextFormat(Qt::PlainText);
    m_fault->setWordWrap(true);
    m_fault->setMargin(6);
    m_fault->hide();
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_format);
    column->addWidget(m_text);
    column->addWidget(m_fault);

    for (QTimer* timer : {&m_afterTyping, &m_afterChange}) {
        timer->setSingleShot(true);
        timer->setInterval(120);
    }
    connect(&m_afterTyping, &QTimer::timeout, this, &SourcePane::read);
    connect(&m_afterChange, &QTimer::timeout, this, &SourcePane::rewrite);
    connect(m_format, &QTabBar::currentChanged, this, &SourcePane::rewrite);
    // Not `textChanged`, which colouring the text also sends.
    connect(m_text, &QPlainTextEdit::modificationChanged, this, [this](bool isModified) {
        if (isModified) {
            m_text->document()->setModified(false);
            m_hasUnreadText = true;
            std::exchange(m_cancel, {}).cancel();
            m_afterTyping.start();
        }
    });
    connect(&document, &PlantDocument::materialChosen, this, &SourcePane::rewrite);
    connect(&document, &PlantDocument::changed, this, [this] {
        // A short text keeps up with a drag; a long one waits for it to rest.
        const bool isDue = m_afterChange.isActive() && m_text->document()->characterCount() < 5000;
        if (isVisible() && !isDue && m_document.foliage().leaf.outlines != m_shown) {
            m_afterChange.start();
        }
    });
}

SourcePane::~SourcePane() {
    m_cancel.cancel();
    m_text->removeEventFilter(this);
}

void SourcePane::rewrite() {
    std::exchange(m_cancel, {}).cancel();
    m_afterTyping.stop();
    m_hasUnreadText = false;
    m_shown = m_document.foliage().leaf.outlines;
    const QSignalBlocker quiet(m_text);
    const int scroll = m_text->verticalScrollBar()->value();
    QTextCursor cursor = m_text->textCursor();
    const int position = cursor.position();
    m_text->setPlainText(
        QString::fromStdString(formatOutlines(m_shown, static_cast<VectorFormat>(m_format->currentIndex()))));
    cursor.setPosition(std::min(position, m_text->document()->characterCount() - 1));
    m_text->setTextCursor(cursor);
    m_text->verticalScrollBar()->setValue(scroll);
    showFault({});
}

void SourcePane::read() {
    m_thread.post([this, text = m_text->toPlainText().toStdString(), cancel = m_cancel] {
        QMetaObject::invokeMethod(this,
                                  [this, cancel, leaf = importLeafText(text, tr("source").toStdString(), cancel)] {
                                      if (!cancel.isCancelled()) {
                                          receive(leaf);
                                      }
                                  });
    });
}

void SourcePane::receive(const Result<ImportedLeaf>& leaf) {
    showFault(leaf ? QString() : messageOf(leaf.error()));
    if (leaf) {
        m_hasUnreadText = false;
        m_shown = leaf->outlines;
        m_document.editInGesture(tr("Edit the Source"),
                                 [this](PlantSpec& plant) { m_document.foliageIn(plant).leaf.outlines = m_shown; });
    }
}

void SourcePane::showFault(const QString& fault) {
    m_fault->setText(fault);
    m_fault->setVisible(!fault.isEmpty());
}

void SourcePane::showEvent(QShowEvent* /*event*/) {
    if (m_document.foliage().leaf.outlines != m_shown) {
        rewrite();
    }
}

bool SourcePane::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::FocusOut) {
        m_document.finishGesture();
    }
    if (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress) {
        return false;
    }
    const auto& key = *static_cast<QKeyEvent*>(event);
    if (!key.matches(QKeySequence::Undo) && !key.matches(QKeySequence::Redo)) {
        return false;
    }
    // Undo first drops text that never became a leaf. Otherwise the keys are left to the document's history.
    event->setAccepted(m_hasUnreadText && key.matches(QKeySequence::Undo));
    if (event->isAccepted() && event->type() == QEvent::KeyPress) {
        rewrite();
    }
    return true;
}

} // namespace coppice
