#include "core/plant/mesh/path_lines.h"

#include "core/plant/spec/part_tree.h"

namespace coppice {
namespace {

bool hasLines(const PlantSpec& plant, const Part& part) {
    return part.lines.areShown && isShown(plant, part);
}

} // namespace

Color partColor(std::size_t partIndex) {
    constexpr std::array<std::uint32_t, 8> palette{0xff8a4c, 0xffd84d, 0x58b7ff, 0xd590ff,
                                                   0x63d67a, 0xff6f91, 0x4fe0d2, 0xd8d8d8};
    return Color::fromHex(palette[partIndex % palette.size()]);
}

Mesh pathLines(const PlantSpec& plant, const Skeleton& skeleton) {
    std::size_t points = 0;
    for (const Branch& branch : skeleton.branches) {
        points += hasLines(plant, plant.parts[branch.part]) ? branch.nodeCount : 0;
    }
    Mesh lines;
    lines.vertices.reserve(points);
    lines.indices.reserve(2 * points);
    for (std::uint32_t index = 0; index < plant.parts.size(); ++index) {
        const Part& part = plant.parts[index];
        if (!hasLines(plant, part)) {
            continue;
        }
        const Vec3 color = (part.lines.hasOwnColor ? part.lines.color : partColor(index)).linear();
        for (const Branch& branch : skeleton.branches) {
            for (std::uint32_t i = 0; branch.part == index && branch.length > 0 && i < branch.nodeCount; ++i) {
                const auto own = static_cast<std::uint32_t>(lines.vertices.size());
                lines.vertices.emplace_back(plainVertex(skeleton.nodes[branch.firstNode + i].position)).tint = {
                    toByte(color.r), toByte(color.g), toByte(color.b)};
                lines.vertices.back().sky = toByte(part.lines.opacity);
                if (i > 0) {
                    lines.indices.insert(lines.indices.end(), {own - 1, own});
                }
            }
        }
    }
    updateBounds(lines);
    return lines;
}

} // namespace coppice
