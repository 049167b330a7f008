#pragma once

#include "core/forest/rules/catalogue.h"

#include <QColor>
#include <QCoreApplication>
#include <QPointF>

#include <array>

namespace coppice {

namespace nodeColors {
constexpr QColor canvas(27, 29, 32);
constexpr QColor body(47, 51, 56);
constexpr QColor rim(14, 15, 17);
constexpr QColor field(74, 79, 86);
constexpr QColor well(31, 33, 37);
constexpr QColor fill(74, 117, 61);
constexpr QColor text(228, 231, 234);
constexpr QColor faintText(154, 161, 168);
constexpr QColor selection(255, 214, 92);
constexpr QColor fault(240, 98, 80);
constexpr QColor reading(122, 214, 240);
} // namespace nodeColors

/// Further out, a node is only its colours, and has nothing to click on.
constexpr double leastZoomForText = 0.34;

constexpr QColor colorOf(SocketType type) {
    return type == SocketType::Vector ? QColor(140, 132, 245) : QColor(172, 178, 184);
}

constexpr QColor colorOf(NodeCategory category) {
    constexpr std::array<QColor, nodeCategoryCount> colors{QColor(52, 112, 80), QColor(31, 110, 122),
                                                           QColor(138, 88, 38), QColor(45, 94, 146),
                                                           QColor(82, 72, 150), QColor(140, 50, 68)};
    return colors[static_cast<std::size_t>(category)];
}

/// A label or a help text of the catalogue, in the user's language.
inline QString catalogueText(const char* text) {
    return QCoreApplication::translate("coppice", text);
}

inline QPointF toPoint(Vec2 place) {
    return {static_cast<double>(place.x), static_cast<double>(place.y)};
}

inline Vec2 toVec2(QPointF point) {
    return {point.x(), point.y()};
}

/// About three digits, and no exponent.
inline QString shortNumber(float number) {
    const float size = std::abs(number);
    if (!std::isfinite(number)) {
        return std::isnan(number) ? "NaN" : QString(number < 0 ? "-∞" : "∞");
    }
    const int decimals = size >= 1000 ? 0 : size >= 100 ? 1 : size >= 1 ? 2 : 3;
    const double scale = std::pow(10, decimals);
    return QString::number(std::round(static_cast<double>(number) * scale) / scale + 0.0, 'g', 10);
}

} // namespace coppice
