#include "app/viewport/caption.h"

#include <QPainter>
#include <QRegularExpression>

namespace coppice {

QString wrappedAtDots(const QString& text, const QFontMetrics& font, int width) {
    static const QRegularExpression dot(" +· +");
    const QString between = dot.match(text).captured();
    QStringList lines;
    for (const QString& paragraph : text.split('\n')) {
        const QStringList phrases = paragraph.split(dot);
        lines << phrases.front();
        for (const QString& phrase : phrases.mid(1)) {
            if (font.horizontalAdvance(lines.back() + between + phrase) <= width) {
                lines.back() += between + phrase;
            } else {
                lines << phrase;
            }
        }
    }
    return lines.join('\n');
}

void paintCaption(QPainter& painter, const QRect& area, const QString& text, Qt::Alignment place,
                  const QColor& background) {
    if (text.isEmpty()) {
        return;
    }
    const int flags = static_cast<int>(place | Qt::AlignHCenter) | Qt::TextWordWrap;
    const QRect room = area.adjusted(20, 16, -20, -14);
    const QString lines = wrappedAtDots(text, painter.fontMetrics(), room.width());
    const QRect box = painter.boundingRect(room, flags, lines);
    painter.setPen(Qt::NoPen);
    painter.setBrush(background);
    painter.drawRoundedRect(box.adjusted(-12, -5, 12, 5), 6, 6);
    painter.setPen(QColor(240, 242, 244));
    painter.drawText(box, flags, lines);
}

} // namespace coppice
