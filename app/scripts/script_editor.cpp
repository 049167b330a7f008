#include "app/scripts/script_editor.h"

#include <QFontDatabase>
#include <QPainter>
#include <QRegularExpression>
#include <QSyntaxHighlighter>

namespace coppice {
namespace {

constexpr QColor faultColor(150, 52, 38);

class Highlighter final : public QSyntaxHighlighter {
public:
    using QSyntaxHighlighter::QSyntaxHighlighter;

protected:
    void highlightBlock(const QString& text) override {
        // One group for each colour.
        static const QRegularExpression token(
            R"((//.*|/\*.*?(?:\*/|$))|('(?:\\.|[^'])*'?|"(?:\\.|[^"])*"?|`(?:\\.|[^`])*`?)|(\b\d[\w.]*))"
            R"(|\b(const|let|var|function|return|if|else|for|of|in|while|do|break|continue|new|class|this|throw|try|catch|switch|case|true|false|null|undefined)\b)"
            R"(|\b(THREE|G|mesh|petals|imesh|color|frames?|time|rand|e?log|[gs]et(?:Imesh|Petal)|getBloomDirs|\w+Geom)\b)");
        constexpr std::array colors{QColor(130, 140, 148), QColor(166, 208, 128), QColor(240, 176, 110),
                                    QColor(198, 150, 240), QColor(110, 190, 250)};
        qsizetype start = 0;
        setCurrentBlockState(0);
        if (previousBlockState() == inComment) {
            const qsizetype end = text.indexOf("*/");
            start = end < 0 ? text.size() : end + 2;
            setFormat(0, static_cast<int>(start), colors[0]);
            setCurrentBlockState(end < 0 ? inComment : 0);
        }
        for (const QRegularExpressionMatch& match : token.globalMatch(text, start)) {
            setFormat(static_cast<int>(match.capturedStart()), static_cast<int>(match.capturedLength()),
                      colors[match.lastCapturedIndex() - 1]);
            if (match.captured(1).startsWith("/*") && !match.captured(1).endsWith("*/")) {
                setCurrentBlockState(inComment);
            }
        }
    }

private:
    static constexpr int inComment = 1;
};

} // namespace

ScriptEditor::ScriptEditor() : m_gutter(new QWidget(this)) {
    setAccessibleName(tr("Script"));
    QFont fixed = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    fixed.setStyleHint(QFont::Monospace);
    setFont(fixed);
    setFrameShape(QFrame::NoFrame);
    setLineWrapMode(NoWrap);
    setTabStopDistance(2 * fontMetrics().horizontalAdvance(' '));
    new Highlighter(document());
    setViewportMargins(fontMetrics().horizontalAdvance("0000") + 8, 0, 0, 0);
    m_gutter->installEventFilter(this);
    connect(this, &QPlainTextEdit::updateRequest, m_gutter, qOverload<>(&QWidget::update));
}

void ScriptEditor::markLine(int line) {
    m_markedLine = std::min(line, blockCount());
    QTextEdit::ExtraSelection mark{QTextCursor(document()->findBlockByNumber(std::max(m_markedLine - 1, 0))), {}};
    mark.format.setBackground(faultColor);
    mark.format.setProperty(QTextFormat::FullWidthSelection, true);
    setExtraSelections(m_markedLine > 0 ? QList{mark} : QList<QTextEdit::ExtraSelection>());
    if (m_markedLine > 0) {
        setTextCursor(textCursor().blockNumber() == m_markedLine - 1 ? textCursor() : mark.cursor);
    }
}

void ScriptEditor::resizeEvent(QResizeEvent* event) {
    QPlainTextEdit::resizeEvent(event);
    m_gutter->setGeometry(0, 0, viewportMargins().left(), viewport()->height());
}

void ScriptEditor::keyPressEvent(QKeyEvent* event) {
    const QString line = textCursor().block().text();
    QPlainTextEdit::keyPressEvent(event);
    if (event->key() == Qt::Key_Return && event->modifiers() == Qt::NoModifier) { // The next line keeps the indent.
        insertPlainText(QRegularExpression("^\\s*").match(line).captured());
    }
}

bool ScriptEditor::eventFilter(QObject* watched, QEvent* event) {
    if (watched == m_gutter && event->type() == QEvent::Paint) {
        paintGutter();
        return true;
    }
    return QPlainTextEdit::eventFilter(watched, event);
}

void ScriptEditor::paintGutter() {
    QPainter painter(m_gutter);
    painter.setPen(palette().placeholderText().color());
    for (QTextBlock block = firstVisibleBlock(); block.isValid(); block = block.next()) {
        const QRectF box = blockBoundingGeometry(block).translated(contentOffset());
        if (box.top() > m_gutter->height()) {
            break;
        }
        painter.drawText(QRectF(0, box.top(), m_gutter->width() - 6, box.height()), Qt::AlignRight,
                         QString::number(block.blockNumber() + 1));
    }
}

} // namespace coppice
