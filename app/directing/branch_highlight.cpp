#include "app/directing/branch_highlight.h"

#include <QPainter>

namespace coppice {
namespace {

constexpr qsizetype mostLines = 6000;

} // namespace

std::vector<bool> carriedBy(const Skeleton& skeleton, std::uint32_t branch, float from) {
    std::vector<bool> isCarried(skeleton.branches.size());
    isCarried[branch] = true;
    for (std::size_t i = branch + 1; i < isCarried.size(); ++i) {
        const Branch& each = skeleton.branches[i];
        isCarried[i] =
            each.parent != noBranch && isCarried[each.parent] && (each.parent != branch || each.onParent >= from);
    }
    return isCarried;
}

void paintBranch(QPainter& painter, const Projection& view, const Skeleton& skeleton, std::uint32_t branch, float from,
                 QColor color) {
    const std::vector<bool> isCarried = carriedBy(skeleton, branch, from);
    QList<QLineF> lines;
    for (std::size_t index = branch + 1; index < isCarried.size() && lines.size() < mostLines; ++index) {
        const std::span<const Node> nodes = skeleton.nodesOf(skeleton.branches[index]);
        for (std::size_t i = 1; isCarried[index] && i < nodes.size(); ++i) {
            if (view.isInFront(nodes[i - 1].position) && view.isInFront(nodes[i].position)) {
                lines.emplace_back(view.pixelOf(nodes[i - 1].position), view.pixelOf(nodes[i].position));
            }
        }
    }
    color.setAlpha(lines.size() > 600 ? 70 : 150);
    painter.setPen(QPen(color, 1));
    painter.drawLines(lines);

    const std::span<const Node> nodes = skeleton.nodesOf(skeleton.branches[branch]);
    QPolygonF outline;
    for (std::size_t i = 0; i < nodes.size(); ++i) {
        const float share = lerp(from, 1.0F, static_cast<float>(i) / static_cast<float>(nodes.size() - 1));
        const Node node = sampleAxis(nodes, share);
        if (view.isInFront(node.position)) {
            const Vec3 across = unitOr(glm::cross(node.tangent, view.forward()), up) *
                                std::max(node.radius, 1.5F / view.pixelsPerMetre(node.position));
            outline.prepend(view.pixelOf(node.position - across));
            outline.append(view.pixelOf(node.position + across));
        }
    }
    color.setAlpha(110);
    painter.setBrush(color);
    color.setAlpha(255);
    painter.setPen(QPen(color, 1.3));
    painter.drawPolygon(outline, Qt::WindingFill);
}

} // namespace coppice
