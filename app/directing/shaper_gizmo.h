#pragma once

#include "app/viewport/projection.h"
#include "core/plant/spec/hand_spec.h"

#include <QColor>
#include <vector>

class QPainter;

namespace coppice {

/// A shaper's outline in the view, and the handles that move, size and turn it.
class ShaperGizmo {
public:
    struct Handle {
        enum class Job : std::uint8_t { Place, Move, Size, Turn, Range, Strength };

        Job job;
        Vec3 point;
        Vec3 direction{0}; ///< In which it is dragged.
        int axis = 0;
    };

    ShaperGizmo(Shaper shaper, const Projection& view) : m_shaper(std::move(shaper)), m_view(view) {}

    /// One that is not selected has only the first, at its middle.
    [[nodiscard]] std::vector<Handle> handles(bool isSelected) const;
    [[nodiscard]] std::optional<Handle> handleAt(QPointF pixel, bool isSelected) const;
    [[nodiscard]] Shaper dragged(const Handle& handle, QPointF pixels) const;

    void paint(QPainter& painter, bool isSelected) const;

private:
    /// The length at the shaper of so many pixels.
    [[nodiscard]] float metres(float pixels) const { return pixels / m_view.pixelsPerMetre(m_shaper.centre()); }
    [[nodiscard]] float windLength() const;
    [[nodiscard]] std::vector<std::vector<Vec3>> outline() const;
    void paintHandle(QPainter& painter, const Handle& handle) const;

    Shaper m_shaper;
    Projection m_view;
};

QColor colorOf(ShaperKind kind);

} // namespace coppice
