#include "app/viewport/caption.h"

#include <QPainter>

namespace coppice {

void paintCaption(QPainter& painter, const QRect& area, const QString& text, Qt::Alignment place,
                  const QColor& background) {
    if (text.isEmpty()) {
        return;
    }
    const int flags = static_cast<int>(place | Qt::AlignHCenter) | Qt::TextWordWrap;
    const QRect box = painter.boundingRect(area.adjusted(20, 16, -20, -14), flags, text);
    painter.setPen(Qt::NoPen);
    painter.setBrush(background);
    painter.drawRoundedRect(box.adjusted(-12, -5, 12, 5), 6, 6);
    painter.setPen(QColor(240, 242, 244));
    painter.drawText(box, flags, text);
}

} // namespace coppice
