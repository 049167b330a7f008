#pragma once

#include <QPainter>

namespace coppice::test {

/// A brown stem from (256, 500) upward, with six green leaves. The lowest hides a piece of it, about (256, 380).
inline QImage twigPhoto(const QColor& ground = Qt::transparent) {
    QImage image(512, 512, QImage::Format_ARGB32);
    image.fill(ground);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(QColor(100, 65, 40), 6));
    painter.drawLine(256, 500, 256, 90);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(70, 140, 40));
    for (const QPoint middle : {QPoint(280, 380), {196, 290}, {316, 220}, {196, 150}, {316, 110}, {256, 60}}) {
        painter.drawEllipse(middle, 56, 28);
    }
    return image;
}

} // namespace coppice::test
