#include "app/directing/shaper_gizmo.h"

#include "core/plant/edit/hand_editing.h"
#include "core/plant/grow/solid.h"

#include <QPainter>
#include <array>

namespace coppice {
namespace {

using Job = ShaperGizmo::Handle::Job;

constexpr float arrowPixels = 62;
constexpr float gripPixels = 11;
constexpr float calmPixels = 40; ///< The length of a wind's arrow, and what full strength adds to it.
constexpr float galePixels = 130;
constexpr std::array<QColor, 3> axisColors{QColor(240, 92, 84), QColor(126, 214, 88), QColor(86, 156, 255)};

Vec3 unitAlong(int axis) {
    Vec3 unit(0);
    unit[axis] = 1;
    return unit;
}

template <class PointAt>
std::vector<Vec3> ring(const PointAt& pointAt) {
    constexpr int steps = 48;
    std::vector<Vec3> points(steps + 1);
    for (int i = 0; i <= steps; ++i) {
        points[i] = pointAt(onCircle(fullTurn * static_cast<float>(i) / steps));
    }
    return points;
}

std::vector<std::vector<Vec3>> outlineOfSolid(const Solid& solid) {
    const SolidShape shape = solid.shaper().shape;
    const auto level = [&](float y) { return ring([&](Vec2 on) { return solid.pointAt({on.x, y, on.y}); }); };
    if (shape == SolidShape::Ball) {
        return {level(0), ring([&](Vec2 on) {
                    return solid.pointAt({on.x, on.y, 0});
                }),
                ring([&](Vec2 on) {
                    return solid.pointAt({0, on.y, on.x});
                })};
    }
    const bool isRound = shape == SolidShape::Cylinder || shape == SolidShape::Cone;
    const float top = shape == SolidShape::Cone ? 0 : 1;
    std::vector<std::vector<Vec3>> lines;
    for (Vec2 corner(1, isRound ? 0 : 1); lines.size() < 4; corner = {-corner.y, corner.x}) {
        const Vec3 low = solid.pointAt({corner.x, -1, corner.y});
        const Vec3 high = solid.pointAt({corner.x * top, 1, corner.y * top});
        lines.push_back(isRound ? std::vector{low, high}
                                : std::vector{solid.pointAt({-corner.y, -1, corner.x}), low, high,
                                              solid.pointAt({-corner.y, 1, corner.x})});
    }
    if (isRound) {
        lines.push_back(level(-1));
    }
    if (shape == SolidShape::Cylinder) {
        lines.push_back(level(1));
    }
    return lines;
}

} // namespace

QColor colorOf(ShaperKind kind) {
    constexpr std::array<QColor, 4> colors{QColor(255, 150, 220), QColor(120, 225, 255), QColor(255, 176, 96),
                                           QColor(255, 240, 140)};
    return colors[static_cast<std::size_t>(kind)];
}

float ShaperGizmo::windLength() const {
    return metres(calmPixels + galePixels * m_shaper.strength);
}

std::vector<ShaperGizmo::Handle> ShaperGizmo::handles(bool isSelected) const {
    const Vec3 centre = m_shaper.centre();
    std::vector<Handle> all{{Job::Place, centre}};
    const Solid solid(m_shaper);
    for (int axis = 0; axis < 3 && isSelected; ++axis) {
        if (m_shaper.kind != ShaperKind::Wind) { // It blows everywhere alike.
            all.push_back({Job::Move, centre + unitAlong(axis) * metres(arrowPixels), unitAlong(axis), axis});
        }
        for (const float side : m_shaper.isSolid() ? std::vector{-1.0F, 1.0F} : std::vector<float>()) {
            // Clear of the middle, however thin the solid, and of the arrow's head.
            const Vec3 direction = unitOr(solid.pointAt(unitAlong(axis) * side) - centre, up);
            float away = std::max(m_shaper.size()[axis] / 2, metres(2 * gripPixels));
            away = std::abs(away - metres(arrowPixels)) < metres(2 * gripPixels) ? metres(arrowPixels + 2 * gripPixels)
                                                                                 : away;
            all.push_back({Job::Size, centre + direction * away, direction, axis});
        }
    }
    const Vec3 heading = directionAt(m_shaper.yaw, 0);
    if (isSelected && m_shaper.kind == ShaperKind::Attractor) {
        const Vec3 aslant = glm::normalize(levelSide(-m_view.forward()) - up);
        all.push_back({Job::Range, centre + aslant * m_shaper.range, aslant});
    } else if (isSelected) {
        const float above = m_shaper.isSolid() ? m_shaper.height / 2 : 0;
        all.push_back(
            {Job::Turn, centre + up * (std::max(above, m_shaper.isSolid() ? metres(arrowPixels + 2 * gripPixels) : 0) +
                                       metres(3 * gripPixels))});
    }
    if (isSelected && m_shaper.kind == ShaperKind::Wind) {
        all.push_back({Job::Strength, centre + heading * windLength(), heading});
    }
    // What points at the eye cannot be dragged along.
    std::erase_if(all, [&](const Handle& handle) {
        return !m_view.isInFront(handle.point) || std::abs(glm::dot(handle.direction, m_view.forward())) > 0.94F;
    });
    return all;
}

std::optional<ShaperGizmo::Handle> ShaperGizmo::handleAt(QPointF pixel, bool isSelected) const {
    const auto away = [&](const Handle& handle) { return glm::length(toVec2(m_view.pixelOf(handle.point) - pixel)); };
    const std::vector<Handle> all = handles(isSelected);
    const auto nearest = std::ranges::min_element(all, {}, away);
    return nearest != all.end() && away(*nearest) <= gripPixels ? std::optional(*nearest) : std::nullopt;
}

Shaper ShaperGizmo::dragged(const Handle& handle, QPointF pixels) const {
    const Vec2 perStep =
        toVec2(m_view.pixelOf(handle.point + handle.direction * metres(10)) - m_view.pixelOf(handle.point));
    const float along = metres(10) * glm::dot(toVec2(pixels), perStep) / std::max(glm::dot(perStep, perStep), 1.0F);
    Shaper shaper = m_shaper;
    switch (handle.job) {
    case Job::Place:
        setCentre(shaper, shaper.centre() + m_view.shiftFor(shaper.centre(), pixels));
        break;
    case Job::Move:
        setCentre(shaper, shaper.centre() + handle.direction * along);
        break;
    case Job::Size: // The opposite face stays.
        setSize(shaper, shaper.size() + unitAlong(handle.axis) * along);
        setCentre(shaper, shaper.centre() + handle.direction * ((shaper.size() - m_shaper.size())[handle.axis] / 2));
        break;
    case Job::Turn:
        shaper.yaw = std::round(std::remainder(shaper.yaw + 0.7F * toVec2(pixels).x, 360.0F)) + 0.0F;
        break;
    case Job::Range:
        shaper.range = tidiedMetres(shaper.range + along);
        break;
    case Job::Strength:
        shaper.strength = tidied(saturate(shaper.strength + along / metres(galePixels)));
        break;
    }
    return shaper;
}

std::vector<std::vector<Vec3>> ShaperGizmo::outline() const {
    const Vec3 centre = m_shaper.centre();
    const Vec3 right = levelSide(-m_view.forward());
    const Vec3 above = glm::cross(right, m_view.forward());
    if (m_shaper.isSolid()) {
        return outlineOfSolid(Solid(m_shaper));
    }
    if (m_shaper.kind == ShaperKind::Attractor) {
        return {ring([&](Vec2 on) { return centre + (right * on.x + above * on.y) * m_shaper.range; }),
                {centre, centre * Vec3(1, 0, 1)}};
    }
    const Vec3 arrow = directionAt(m_shaper.yaw, 0) * windLength();
    const Vec3 barb = unitOr(arrow, up) * metres(12);
    std::vector<std::vector<Vec3>> lines;
    for (const float row : {-1.0F, 0.0F, 1.0F}) {
        const Vec3 tail = centre + up * metres(18 * row);
        const Vec3 tip = tail + arrow * (row == 0 ? 1 : 0.75F);
        lines.push_back({tail, tip});
        lines.push_back({tip - barb + up * metres(6), tip, tip - barb - up * metres(6)});
    }
    return lines;
}

void ShaperGizmo::paintHandle(QPainter& painter, const Handle& handle) const {
    const QPointF at = m_view.pixelOf(handle.point);
    const QPointF middle = m_view.pixelOf(m_shaper.centre());
    const QColor color =
        handle.job == Job::Move || handle.job == Job::Size ? axisColors[handle.axis] : colorOf(m_shaper.kind);
    if (handle.job == Job::Move) {
        painter.setPen(QPen(color, 2));
        painter.drawLine(middle, at);
    }
    painter.setPen(QPen(QColor(16, 18, 20, 200), 1.2));
    painter.setBrush(color);
    if (handle.job == Job::Move) {
        const QPointF along = (at - middle) * (8 / std::max(QLineF(middle, at).length(), 1.0));
        const QPointF across = QPointF(-along.y(), along.x()) * 0.75;
        painter.drawPolygon(QPolygonF({at + along, at - along + across, at - along - across}));
    } else if (handle.job == Job::Place) {
        painter.drawEllipse(at, 6, 6);
    } else if (handle.job == Job::Turn) {
        painter.setPen(QPen(color, 2.2));
        painter.drawArc(QRectF(at - QPointF(13, 6), QSizeF(26, 12)), 130 * 16, 290 * 16);
        painter.drawPolygon(QPolygonF({at + QPointF(2, -6), at + QPointF(9, -9), at + QPointF(8, -2)}));
    } else {
        painter.drawRect(QRectF(at - QPointF(4.5, 4.5), QSizeF(9, 9)));
    }
}

void ShaperGizmo::paint(QPainter& painter, bool isSelected) const {
    painter.save();
    painter.setOpacity(isSelected ? 1 : (m_shaper.isOn ? 0.6 : 0.3));
    // The picture shows an obstacle, and a clipped plant its volume.
    if (isSelected || m_shaper.kind == ShaperKind::Wind ||
        (m_shaper.kind == ShaperKind::Obstacle && !m_shaper.isShown)) {
        QList<QLineF> lines;
        for (const std::vector<Vec3>& line : outline()) {
            for (std::size_t i = 1; i < line.size(); ++i) {
                if (m_view.isInFront(line[i - 1]) && m_view.isInFront(line[i])) {
                    lines.emplace_back(m_view.pixelOf(line[i - 1]), m_view.pixelOf(line[i]));
                }
            }
        }
        // On a dark bed, so that it shows against the sky too.
        for (const QPen& pen : {QPen(QColor(16, 18, 20, 90), 3.4),
                                QPen(colorOf(m_shaper.kind), 1.4, m_shaper.isOn ? Qt::SolidLine : Qt::DashLine)}) {
            painter.setPen(pen);
            painter.drawLines(lines);
        }
    }
    const std::vector<Handle> all = handles(isSelected);
    std::for_each(all.rbegin(), all.rend(), [&](const Handle& handle) { paintHandle(painter, handle); });
    painter.restore();
}

} // namespace coppice
