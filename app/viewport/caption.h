#pragma once

#include <QColor>
#include <QRect>

class QFontMetrics;
class QPainter;

namespace coppice {

constexpr QColor hintBackground(16, 18, 20, 130);
constexpr QColor noticeBackground(150, 52, 38, 235);

/// A hint is a row of phrases with dots between. Where it is too wide, a new line takes the place of a dot.
QString wrappedAtDots(const QString& text, const QFontMetrics& font, int width);

/// A line of text on a rounded plate, over a picture that fills `area`.
void paintCaption(QPainter& painter, const QRect& area, const QString& text, Qt::Alignment place,
                  const QColor& background);

} // namespace coppice
