#pragma once

#include <QColor>
#include <QRect>

class QPainter;

namespace coppice {

constexpr QColor hintBackground(16, 18, 20, 130);
constexpr QColor noticeBackground(150, 52, 38, 235);

/// A line of text on a rounded plate, over a picture that fills `area`.
void paintCaption(QPainter& painter, const QRect& area, const QString& text, Qt::Alignment place,
                  const QColor& background);

} // namespace coppice
