#pragma once

#include "core/formats/xml_reader.h"
#include "core/plant/leaf/drawing.h"

namespace coppice {

/// What the SVG and FXG readers share: plain shapes, clips, Coppice's markers, and the limits on what clones expand to.
class DrawingBuilder {
public:
    DrawingBuilder(const std::string& source, const CancelToken& cancel) : m_source(source), m_cancel(cancel) {}

    /// Counts a visit. False once reading must stop.
    bool enter(pugi::xml_node element, int depth);

    std::vector<Contour> pathOf(pugi::xml_node element, std::string_view data);

    /// Leaves out a shape that cannot be seen. `markerPrefix` begins the names of the markers' attributes.
    void add(pugi::xml_node element, DrawnShape shape, const std::string& markerPrefix);

    /// The area of the shapes that `draw` adds, which do not join the drawing. In a mask, dark shapes take area away.
    std::shared_ptr<const QPainterPath> clipFrom(const std::function<void()>& draw, bool isMask);

    /// Adds to the notes, once.
    void leaveOut(const std::string& what);

    Result<Drawing> finish(std::optional<QRectF> page, std::string_view settings);

private:
    void refuse(pugi::xml_node element, const std::string& cause);

    const std::string& m_source;
    const CancelToken& m_cancel;
    std::vector<DrawnShape> m_shapes;
    std::vector<std::string> m_notes;
    std::optional<Error> m_error;
    std::size_t m_visits = 0;
    std::size_t m_bytes = 0;
    std::size_t m_nodes = 0;
};

/// With `radii` of half its size, an ellipse.
Contour roundedBox(Vec2 corner, Vec2 size, Vec2 radii);

/// Shapes fainter than this are not seen.
constexpr float faintestOpacity = 0.08F;

} // namespace coppice
