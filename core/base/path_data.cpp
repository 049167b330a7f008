#include "core/base/path_data.h"

#include "core/base/limits.h"
#include "core/base/text.h"

#include <array>
#include <fast_float/fast_float.h>

namespace coppice {
namespace {

void skipSeparators(std::string_view& text) {
    text.remove_prefix(std::min(text.find_first_not_of(" \t\r\n\f,"), text.size()));
}

Vec2 rotated(Vec2 v, Vec2 turn) {
    return {v.x * turn.x - v.y * turn.y, v.x * turn.y + v.y * turn.x};
}

class PathParser {
public:
    explicit PathParser(std::string_view text) : m_rest(text) {}

    Result<std::vector<Contour>> run() {
        constexpr std::string_view commands = "MZLHVQTCSAmzlhvqtcsa";
        constexpr std::array<std::size_t, 10> argumentCounts{2, 0, 2, 1, 1, 4, 2, 6, 4, 7};
        std::size_t command = std::string_view::npos;
        for (skipSeparators(m_rest); !m_rest.empty(); skipSeparators(m_rest)) {
            const std::string_view here = m_rest;
            if (const std::size_t named = commands.find(m_rest.front()); named != std::string_view::npos) {
                command = named;
                m_rest.remove_prefix(1);
            } else if (command != std::string_view::npos && command % 10 == 1) {
                command = std::string_view::npos; // Z takes no numbers.
            } else if (command % 10 == 0) {
                command += 2; // Further points after M are lines.
            }
            const bool begun = command != std::string_view::npos && (command % 10 == 0 || !m_contours.empty());
            if (!begun || !takeArguments(argumentCounts[command % 10])) {
                return Error::badInput(fill(translate("coppice", "the path data breaks off at %1; write commands and "
                                                                 "their numbers, such as M0 0 Q6 5 0 15 Z"),
                                            {inQuotes(here)}));
            }
            obey(commands[command % 10], command >= 10 ? m_pen : Vec2(0));
            if (m_added > limits::drawingNodes) {
                return Error::badInput(fill(translate("coppice", "the path passes the limit of %1 nodes"),
                                            {std::to_string(limits::drawingNodes)}));
            }
        }
        std::ranges::for_each(m_contours, mergeEnds);
        std::erase_if(m_contours,
                      [](const Contour& c) { return c.nodes.size() == 1 && c.nodes[0].segment == Segment::Line; });
        return std::move(m_contours);
    }

private:
    static void mergeEnds(Contour& contour) {
        if (contour.nodes.size() > 1 && contour.nodes.back().point == contour.nodes.front().point) {
            contour.nodes.pop_back();
            contour.isOpen = false;
        }
    }

    bool takeArguments(std::size_t count) {
        for (std::size_t i = 0; i < count; ++i) {
            skipSeparators(m_rest);
            // An arc's flags are single digits, which minifiers run into the next number.
            std::string_view flag = m_rest.substr(0, 1);
            const bool isFlag = count == 7 && (i == 3 || i == 4);
            const std::optional<float> number = takeNumber(isFlag ? flag : m_rest);
            if (!number) {
                return false;
            }
            m_rest.remove_prefix(isFlag ? 1 : 0);
            m_numbers[i] = *number;
        }
        return true;
    }

    void obey(char command, Vec2 origin) {
        const auto point = [&](std::size_t at) { return origin + Vec2(m_numbers[at], m_numbers[at + 1]); };
        const auto reflected = [&](Segment kind) { return m_lastKind == kind ? 2.0F * m_pen - m_lastControl : m_pen; };
        switch (command) {
        case 'M':
            m_pen = point(0);
            begin();
            break;
        case 'Z':
            m_contours.back().isOpen = false;
            m_pen = m_contours.back().nodes.front().point;
            m_lastKind = Segment::Line;
            break;
        case 'L':
            add(Segment::Line, point(0));
            break;
        case 'H':
            add(Segment::Line, {origin.x + m_numbers[0], m_pen.y});
            break;
        case 'V':
            add(Segment::Line, {m_pen.x, origin.y + m_numbers[0]});
            break;
        case 'Q':
            add(Segment::Quadratic, point(2), point(0), point(0));
            break;
        case 'T':
            add(Segment::Quadratic, point(0), reflected(Segment::Quadratic), reflected(Segment::Quadratic));
            break;
        case 'C':
            add(Segment::Cubic, point(4), point(0), point(2));
            break;
        case 'S':
            add(Segment::Cubic, point(2), reflected(Segment::Cubic), point(0));
            break;
        default:
            addArc(point(5));
            m_lastKind = Segment::Line;
        }
    }

    void begin() {
        m_contours.push_back({{{m_pen}}, false, true});
        m_lastKind = Segment::Line;
        ++m_added;
    }

    void add(Segment kind, Vec2 to, Vec2 first = Vec2(0), Vec2 second = Vec2(0)) {
        if (!m_contours.back().isOpen) {
            begin();
        }
        std::vector<PathNode>& nodes = m_contours.back().nodes;
        nodes.back() = {m_pen, kind, first, second};
        nodes.push_back({to});
        m_pen = to;
        m_lastKind = kind;
        m_lastControl = second;
        ++m_added;
    }

    /// Finds the centre where the ellipse is a unit circle, and follows it in quarters or less.
    void addArc(Vec2 to) {
        Vec2 radii = glm::abs(Vec2(m_numbers[0], m_numbers[1]));
        const float tilt = radians(std::fmod(m_numbers[2], 360.0F));
        const Vec2 turn(std::cos(tilt), std::sin(tilt));
        Vec2 half = rotated((to - m_pen) / 2.0F, {turn.x, -turn.y}) / radii;
        const float reach = glm::length(half);
        if (!std::isfinite(reach) || reach < 1e-5F) {
            add(Segment::Line, to);
            return;
        }
        radii *= std::max(reach, 1.0F);
        half /= std::max(reach, 1.0F);
        const bool large = m_numbers[3] != 0;
        const float direction = m_numbers[4] != 0 ? 1 : -1;
        const Vec2 centre = glm::normalize(Vec2(-half.y, half.x)) * std::sqrt(std::max(1 - square(reach), 0.0F)) *
                            (large ? -direction : direction);
        const float lesser = 2 * std::asin(std::min(reach, 1.0F));
        const float sweep = large ? fullTurn - lesser : lesser;
        const int pieces = 1 + static_cast<int>(sweep / (0.501F * pi));
        const float step = direction * sweep / static_cast<float>(pieces);
        const float handle = 4.0F / 3 * std::tan(step / 4);
        const Vec2 middle = (m_pen + to) / 2.0F;
        const auto place = [&](Vec2 spoke) { return middle + rotated((centre + spoke) * radii, turn); };
        Vec2 spoke = -half - centre;
        for (int piece = 1; piece <= pieces; ++piece) {
            const Vec2 next = rotated(spoke, {std::cos(step), std::sin(step)});
            add(Segment::Cubic, piece == pieces ? to : place(next), place(rotated(spoke, {1, handle})),
                place(rotated(next, {1, -handle})));
            spoke = next;
        }
    }

    std::string_view m_rest;
    std::array<float, 7> m_numbers{};
    std::vector<Contour> m_contours;
    std::size_t m_added = 0;
    Vec2 m_pen{0};
    Vec2 m_lastControl{0};
    Segment m_lastKind = Segment::Line;
};

} // namespace

std::optional<float> takeNumber(std::string_view& text) {
    skipSeparators(text);
    const char* const start = text.data() + (text.starts_with('+') ? 1 : 0);
    double wide = 0;
    const auto [end, status] = fast_float::from_chars(start, text.data() + text.size(), wide);
    constexpr double largest = 1e12; // Leaves room to square and sum without overflow.
    if (status != std::errc() || !(std::abs(wide) < largest)) {
        return std::nullopt;
    }
    float number = 0; // Stays 0 if it is too small for a float.
    fast_float::from_chars(start, end, number);
    text.remove_prefix(static_cast<std::size_t>(end - text.data()));
    return number;
}

Result<std::vector<Contour>> parsePathData(std::string_view text) {
    return PathParser(text).run();
}

std::string formatPathData(const std::vector<Contour>& contours) {
    const auto pair = [](Vec2 point) {
        return formatNumber(point.x + 0.0F) + " " + formatNumber(point.y + 0.0F) + " ";
    };
    std::string text;
    for (const Contour& contour : contours) {
        text += (text.empty() ? "M" : " M") + pair(contour.nodes.front().point);
        for (std::size_t i = 0; i < contour.nodes.size(); ++i) {
            const PathNode& node = contour.nodes[i];
            const Vec2 end = contour.nodes[contour.after(i)].point;
            if (node.segment == Segment::Cubic) {
                text += "C" + pair(node.first) + pair(node.second) + pair(end);
            } else if (node.segment == Segment::Quadratic) {
                text += "Q" + pair(node.first) + pair(end);
            } else if (contour.after(i) != 0 || node.point == end) {
                text += "L" + pair(end);
            }
        }
        text += "Z";
    }
    return text;
}

} // namespace coppice
