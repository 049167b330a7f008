#include "core/plant/leaf/veins.h"

#include "core/base/random.h"
#include "core/plant/leaf/leaf_shape.h"
#include "core/plant/leaf/mask.h"

#include <span>

namespace coppice {
namespace {

constexpr int ribSteps = 40;
constexpr std::size_t mostNodes = 4000;

Vec2 turned(Vec2 direction, float angle) {
    const Vec2 turn = onCircle(angle);
    return direction * turn.x + Vec2(direction.y, -direction.x) * turn.y;
}

class VeinGrower {
public:
    VeinGrower(const std::vector<Ring>& rings, float area, const LeafSpec& leaf, std::uint64_t key)
        : m_leaf(leaf), m_field(rings, 128), m_bounds(boundsOf(rings)), m_random(key),
          m_spacing(
              std::max(std::sqrt(area / lerp(150.0F, 900.0F, leaf.veinNet)), 1e-3F * glm::length(m_bounds.size()))) {}

    std::vector<VeinNode> run() {
        m_nodes.push_back({Vec2(0), -1, 0});
        m_owners.push_back(0);
        const std::vector<int> midrib = addRib(0, {0, 0.985F});
        if (m_leaf.venation == Venation::Parallel) {
            addParallels(midrib);
        } else {
            scatterSources();
            // Side veins begin above a drawn stalk.
            const auto joint = std::find_if(midrib.begin(), midrib.end() - ribSteps / 3, [&](int node) {
                return m_field.at(m_nodes[node].position) > std::min(0.04F, 0.1F * m_bounds.size().x);
            });
            const bool isPalmate = m_leaf.venation == Venation::Palmate;
            if (isPalmate) {
                addPalmateRibs(*joint);
            }
            sprout({joint, midrib.end()}, isPalmate ? 0.25F : 0, 1);
            growSideVeins();
            if (m_leaf.veinNet > 0) {
                colonise();
            }
        }
        assignRadii();
        return std::move(m_nodes);
    }

private:
    /// A place that wants a vein.
    struct Source {
        Vec2 position;
        int nearest = 0;
        float squaredDistance = 1e9F;
    };

    struct Shoot {
        int node;
        Vec2 direction;
        Vec2 ribDirection;
        int owner;
        int rib;
    };

    int add(Vec2 position, int parent, int owner) {
        m_nodes.push_back({position, parent, 0});
        m_owners.push_back(owner);
        return static_cast<int>(m_nodes.size()) - 1;
    }

    /// Takes the gentlest bow that keeps to the middle of the blade.
    std::vector<int> addRib(int from, Vec2 to) {
        const Vec2 start = m_nodes[from].position;
        const auto along = [&](Vec2 bow, float t) {
            const Vec2 chord = to - start;
            return start + chord * t + Vec2(chord.y, -chord.x) * (4 * t * (1 - t) * (bow.x + bow.y * (1 - 2 * t)));
        };
        Vec2 best(0);
        float bestScore = -1;
        for (int i = 0; i < 21 * 7; ++i) {
            const glm::ivec2 cell(i % 21 - 10, i / 21 - 3);
            const Vec2 bow = Vec2(cell) * Vec2(0.02F, 0.04F);
            float score = -0.5F * glm::length(bow);
            for (int step = 1; step < 24; ++step) {
                score += std::sqrt(m_field.at(along(bow, static_cast<float>(step) / 24))) / 4;
            }
            best = score > bestScore ? bow : best;
            bestScore = std::max(score, bestScore);
        }
        const int owner = ++m_lastOwner;
        std::vector<int> rib{from};
        for (int step = 1; step <= ribSteps; ++step) {
            rib.push_back(add(along(best, static_cast<float>(step) / ribSteps), rib.back(), owner));
        }
        return rib;
    }

    /// One rib to each lobe, or a fan of them in a blade that has none.
    void addPalmateRibs(int joint) {
        const Vec2 origin = m_nodes[joint].position;
        constexpr int steps = 50;
        constexpr float stepAngle = radians(3);
        for (const float side : {1.0F, -1.0F}) {
            std::array<float, steps> reaches{};
            for (int i = 0; i < steps; ++i) {
                reaches[i] = m_field.reach(origin, turned({0, 1}, side * stepAngle * static_cast<float>(i)), 0.03F);
            }
            std::vector<int> lobes;
            for (int i = 7; i < steps - 2; ++i) {
                const auto near = std::span(reaches).subspan(i - 5, std::min(11, steps - i + 5));
                const bool standsOut =
                    reaches[i] > 1.08F * *std::min_element(reaches.begin() + i - 7, reaches.begin() + i);
                if (&*std::ranges::max_element(near) == &reaches[i] && standsOut && reaches[i] > 0.15F) {
                    lobes.push_back(i);
                }
            }
            for (const int i : lobes.empty() ? std::vector{11, 23, 36} : lobes) {
                if (reaches[i] > 0.12F) {
                    const Vec2 direction = turned({0, 1}, side * stepAngle * static_cast<float>(i));
                    sprout(addRib(joint, origin + direction * (0.95F * reaches[i])), 0.3F, reaches[i]);
                }
            }
        }
    }

    void addParallels(const std::vector<int>& midrib) {
        for (const float side : {1.0F, -1.0F}) {
            std::vector<float> widths;
            widths.reserve(midrib.size());
            for (const int node : midrib) {
                widths.push_back(m_field.reach(m_nodes[node].position, {side, 0}));
            }
            for (std::size_t i = 1; i + 1 < widths.size(); ++i) {
                widths[i] = (widths[i - 1] + widths[i] + widths[i + 1]) / 3;
            }
            for (int vein = 1; vein <= m_leaf.veins; ++vein) {
                const float share = side * static_cast<float>(vein) / (static_cast<float>(m_leaf.veins) + 0.7F);
                int last = 0;
                for (std::size_t i = 1; i < midrib.size(); ++i) {
                    last = add(m_nodes[midrib[i]].position + Vec2(share * widths[i], 0), last, 0);
                }
            }
        }
    }

    void scatterSources() {
        const glm::ivec2 cells = glm::min(Vec2(m_bounds.size()) / m_spacing + 1.0F, Vec2(400));
        for (int y = 0; y < cells.y; ++y) {
            for (int x = 0; x < cells.x; ++x) {
                const Vec2 position =
                    Vec2(m_bounds.low) + (Vec2(x, y) + 0.5F + Vec2(m_random.inCube()) * 0.5F) * m_spacing;
                if (m_field.at(position) > m_field.pixelSize()) {
                    m_sources.push_back({position});
                }
            }
        }
    }

    /// Side veins along a rib from `start` on, each aimed where the blade gives it most room.
    void sprout(const std::vector<int>& rib, float start, float density) {
        const int count = roundToInt(static_cast<float>(m_leaf.veins) * density * (1 - start));
        for (int i = 0; i < 2 * count; ++i) {
            const float side = i % 2 == 0 ? 1 : -1;
            const int pair = i / 2;
            const float place =
                (static_cast<float>(pair) + m_random.between(0.1F, 0.4F) + 0.1F * side) / static_cast<float>(count);
            const auto index = static_cast<std::size_t>(lerp(start, 0.9F, place) * static_cast<float>(rib.size() - 1));
            const Vec2 origin = m_nodes[rib[index]].position;
            const Vec2 ahead = unitOr(m_nodes[rib[index + 1]].position - origin, Vec2(0, 1));
            const float angle = radians(m_leaf.veinAngle) * lerp(start > 0 ? 0.9F : 1.3F, 0.8F, std::sqrt(place));
            const auto room = [&](float stray) {
                const float reach = m_field.reach(origin, turned(ahead, side * (angle + stray)), 0.02F);
                return reach * sine(angle + stray) * (1 - 2.5F * stray * stray);
            };
            const float stray = std::ranges::max({0.0F, -0.1F, 0.1F, -0.2F, 0.2F}, {}, room);
            m_shoots.push_back({rib[index], turned(ahead, side * (angle + stray + 0.08F)), ahead, ++m_lastOwner,
                                m_owners[rib[index + 1]]});
        }
    }

    /// Lets each source know of the nodes added since the last call.
    void updateSources() {
        for (Source& source : m_sources) {
            for (std::size_t node = m_known; node < m_nodes.size(); ++node) {
                const Vec2 offset = source.position - m_nodes[node].position;
                if (const float squared = glm::dot(offset, offset); squared < source.squaredDistance) {
                    source = {source.position, static_cast<int>(node), squared};
                }
            }
        }
        m_known = m_nodes.size();
    }

    /// For each node, the sum of the directions to the sources that it is nearest to.
    [[nodiscard]] std::vector<Vec2> pulls() const {
        std::vector<Vec2> sums(m_nodes.size(), Vec2(0));
        for (const Source& source : m_sources) {
            sums[source.nearest] += unitOr(source.position - m_nodes[source.nearest].position, Vec2(0));
        }
        return sums;
    }

    [[nodiscard]] bool isCrowded(Vec2 place, const Shoot& shoot, float gap) const {
        for (std::size_t node = 0; node < m_nodes.size(); ++node) {
            const Vec2 offset = m_nodes[node].position - place;
            if (glm::dot(offset, offset) < gap * gap && m_owners[node] != shoot.owner && m_owners[node] != shoot.rib &&
                glm::dot(offset, shoot.direction) > 0.6F * glm::length(offset)) {
                return true;
            }
        }
        return false;
    }

    /// All at one pace, so that they share the blade between them.
    void growSideVeins() {
        const float step = 0.018F;
        for (int round = 0; round < 70 && !m_shoots.empty() && m_nodes.size() < mostNodes / 2; ++round) {
            updateSources();
            const std::vector<Vec2> pull = pulls();
            std::vector<Shoot> living;
            for (Shoot shoot : m_shoots) {
                const Vec2 wanted = round < 2 ? Vec2(0) : unitOr(pull[shoot.node], Vec2(0));
                shoot.direction = glm::normalize(shoot.direction + wanted * 0.09F + shoot.ribDirection * 0.035F);
                const Vec2 next = m_nodes[shoot.node].position + shoot.direction * step;
                if (m_field.at(next) > 0 && (round < 2 || !isCrowded(next, shoot, 0.035F))) {
                    shoot.node = add(next, shoot.node, shoot.owner);
                    living.push_back(shoot);
                }
            }
            m_shoots = std::move(living);
        }
    }

    void colonise() {
        const float step = 0.55F * m_spacing;
        for (int round = 0; round < 40 && m_nodes.size() < mostNodes; ++round) {
            updateSources();
            std::erase_if(m_sources,
                          [&](const Source& source) { return source.squaredDistance < square(0.8F * step); });
            const std::vector<Vec2> pull = pulls();
            for (std::size_t node = 0; node < pull.size(); ++node) {
                if (pull[node] == Vec2(0)) {
                    continue;
                }
                // Chance breaks the tie between two sources on opposite sides.
                const Vec2 next =
                    m_nodes[node].position + unitOr(pull[node] + Vec2(m_random.inCube()) * 0.3F, Vec2(0, 1)) * step;
                if (m_field.at(next) > 0) {
                    add(next, static_cast<int>(node), 0);
                } else {
                    std::erase_if(m_sources,
                                  [&](const Source& source) { return source.nearest == static_cast<int>(node); });
                }
            }
        }
    }

    void assignRadii() {
        // The end of a rib or a side vein feeds more of the blade than that of a fine one.
        std::vector<float> flows(m_nodes.size());
        std::vector<int> children(m_nodes.size());
        for (std::size_t node = m_nodes.size(); node-- > 0;) {
            // Each also feeds the blade along its sides, so that it tapers even without branches.
            const bool isFine = m_owners[node] == 0;
            flows[node] = flows[node] > 0 ? flows[node] + (isFine || children[node] > 1 ? 0 : 0.3F)
                                          : (isFine || m_leaf.veins == 0 ? 1 : 3);
            if (m_nodes[node].parent >= 0) {
                flows[m_nodes[node].parent] += flows[node];
                ++children[m_nodes[node].parent];
            }
        }
        const float foot = midribRadius(m_leaf) * std::min(std::sqrt(m_bounds.size().x / 0.45F), 1.0F);
        for (std::size_t node = 0; node < m_nodes.size(); ++node) {
            m_nodes[node].radius = foot * std::cbrt(flows[node] / flows[0]);
        }
    }

    const LeafSpec& m_leaf;
    DepthField m_field;
    Bounds m_bounds;
    Random m_random;
    float m_spacing;
    std::vector<VeinNode> m_nodes;
    std::vector<int> m_owners; // The rib or side vein that each node is on; 0 for fine veins.
    int m_lastOwner = 0;
    std::vector<Source> m_sources;
    std::vector<Shoot> m_shoots;
    std::size_t m_known = 0;
};

} // namespace

std::vector<VeinNode> growVeins(const LeafRegion& blade, const LeafSpec& leaf, std::uint64_t key) {
    if (blade.empty() || leaf.venation == Venation::None) {
        return {};
    }
    // Holes come after the veins have grown, as when an insect eats them.
    LeafRegion whole = blade;
    for (Polygon& polygon : whole) {
        polygon.holes.clear();
    }
    return VeinGrower(ringsOf(whole), areaOf(whole), leaf, key).run();
}

} // namespace coppice
