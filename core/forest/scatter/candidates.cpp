#include "core/forest/scatter/candidates.h"

#include "core/base/grid.h"
#include "core/terrain/map_noise.h"

namespace coppice {
namespace {

constexpr int blockSide = 8;
constexpr int blocksAcross = 12;
constexpr int tileSide = blockSide * blocksAcross;

// Trees in rows stand this far apart, in spacings, and stray by less than half the slack.
constexpr double rowPitch = 1.12;
constexpr float rowStray = 0.035F;

/// A Poisson disc of radius 1 that wraps round, so that copies of it join with no seam. A layer shifts it and thins it
/// by its own seed.
struct Tile {
    Grid<std::vector<Vec2>> blocks{blocksAcross, blocksAcross}; ///< Each point is from its block's corner.
    double density = 0;
};

/// Bridson, "Fast Poisson disk sampling in arbitrary dimensions", 2007.
Tile makeTile() {
    constexpr int cells = tileSide * 3 / 2;
    constexpr float side = tileSide;
    constexpr Vec2 vacant(-1);
    Grid<Vec2> taken(cells, cells, vacant);
    const auto cellAt = [&](Vec2 point, int right, int down) -> Vec2& {
        return taken((floorToInt(point.x * 1.5F) + right + cells) % cells,
                     (floorToInt(point.y * 1.5F) + down + cells) % cells);
    };
    const auto isFree = [&](Vec2 point) {
        constexpr std::array steps{0, -1, 1, -2, 2};
        for (const int down : steps) {
            for (const int right : steps) {
                const Vec2 other = cellAt(point, right, down);
                const Vec2 apart = glm::min(glm::abs(other - point), side - glm::abs(other - point));
                if (other != vacant && glm::dot(apart, apart) < 1.0002F) {
                    return false;
                }
            }
        }
        return true;
    };
    Tile tile;
    Random random(keyOfText("poisson disc"));
    std::vector<Vec2> active{Vec2(side / 2)};
    while (!active.empty()) {
        std::swap(active[random.bits() % active.size()], active.back());
        const Vec2 from = active.back();
        active.pop_back();
        for (int attempt = 0; attempt < 22; ++attempt) {
            const float reach = 1 + 0.7F * square(random.unit());
            const Vec2 point =
                glm::min(glm::mod(from + onCircle(fullTurn * random.unit()) * reach, side), side - 1e-5F);
            if (isFree(point)) {
                cellAt(point, 0, 0) = active.emplace_back(point);
                const glm::ivec2 block = glm::ivec2(point) / blockSide;
                tile.blocks(block.x, block.y).push_back(point - Vec2(block * blockSide));
                tile.density += 1.0 / (tileSide * tileSide);
            }
        }
    }
    return tile;
}

const Tile& tile() {
    static const Tile made = makeTile();
    return made;
}

int floorOf(double number) {
    return static_cast<int>(std::floor(number));
}

} // namespace

CandidateField::CandidateField(const ForestLayer& layer, std::uint64_t key, float density, float extent)
    : m_key(key), m_isInRows(layer.arrangement == Arrangement::Rows), m_rowHeading(onCircle(radians(layer.rowAngle))),
      // With room for the rounding of floats, and of files.
      m_unit(static_cast<double>(std::max(layer.spacing, 0.02F) + std::max(0.002F, extent * 2.5e-7F))) {
    m_unit *= m_isInRows ? rowPitch : 1;
    const double wanted = static_cast<double>(density) / 1e4;
    if (layer.arrangement == Arrangement::Natural) {
        m_natural.emplace(layer, key, wanted, static_cast<float>(m_unit));
        m_unit = m_natural->grain();
        m_density = m_natural->density();
        return;
    }
    const auto most = [this] { return (m_isInRows ? 1 : tile().density) / (m_unit * m_unit); };
    // A sparse layer takes a coarser pattern, so that its cost follows its plants. Between steps, a higher density only
    // adds.
    while (wanted > 0 && most() >= 4 * wanted && m_unit < 1e6) {
        m_unit *= 2;
    }
    m_share = std::min(wanted / most(), 1.0);
    m_density = m_share * most();
}

void CandidateField::forEachBatch(const MapBox& box,
                                  const std::function<bool(std::span<const Candidate>)>& take) const {
    if (box.isEmpty() || m_density == 0) {
        return;
    }
    std::vector<Candidate> batch;
    // Squares that hold a few thousand, which stay in the processor's cache.
    const glm::ivec2 squares(glm::dvec2(box.high - box.low) / (m_unit * 64) + 1.0);
    const auto corner = [&](glm::ivec2 square) {
        return glm::mix(box.low + (box.high - box.low) * Vec2(square) / Vec2(squares), box.high,
                        glm::equal(square, squares));
    };
    for (int z = 0; z < squares.y; ++z) {
        for (int x = 0; x < squares.x; ++x) {
            batch.clear();
            const MapBox square{corner({x, z}), corner({x + 1, z + 1})};
            if (m_natural) {
                m_natural->add(square, batch);
            } else {
                m_isInRows ? addRows(square, batch) : addScattered(square, batch);
            }
            if (!take(batch)) {
                return;
            }
        }
    }
}

void CandidateField::addScattered(const MapBox& box, std::vector<Candidate>& batch) const {
    const glm::dvec2 shift = glm::dvec2(chanceOfCell(m_key, 0, 1).point) * double{tileSide};
    const auto blockOf = [&](Vec2 place, double slack) {
        const glm::dvec2 blocks = (glm::dvec2(place) / m_unit + shift + slack) / double{blockSide};
        return glm::ivec2(floorOf(blocks.x), floorOf(blocks.y));
    };
    const glm::ivec2 first = glm::max(blockOf(box.low, -0.5), 0);
    const glm::ivec2 last = blockOf(box.high, 0.5);
    const auto threshold = static_cast<std::uint64_t>(m_share * 0x1p32);
    for (int z = first.y; z <= last.y; ++z) {
        for (int x = first.x; x <= last.x; ++x) {
            const glm::dvec2 corner = glm::dvec2(x, z) * double{blockSide} - shift;
            Random keys(subKey(subKey(m_key, static_cast<std::uint64_t>(x)), static_cast<std::uint64_t>(z)));
            const std::vector<Vec2>& points = tile().blocks(x % blocksAcross, z % blocksAcross);
            std::size_t count = batch.size();
            batch.resize(count + points.size());
            // Chance decides, so a branch here would be mispredicted as often as not.
            for (const Vec2 point : points) {
                const Candidate candidate{Vec2((corner + glm::dvec2(point)) * m_unit), keys.bits()};
                batch[count] = candidate;
                count += (candidate.key >> 32U) < threshold ? 1 : 0;
            }
            batch.resize(count);
        }
    }
    std::erase_if(batch, [&](const Candidate& candidate) { return !box.holds(candidate.place); });
}

void CandidateField::addRows(const MapBox& box, std::vector<Candidate>& batch) const {
    const glm::dvec2 along = glm::normalize(glm::dvec2(m_rowHeading));
    const glm::dvec2 across(-along.y, along.x);
    const glm::dvec2 middle = glm::dvec2(box.low + box.high) / (2 * m_unit);
    const glm::ivec2 centre(floorOf(glm::dot(middle, along)), floorOf(glm::dot(middle, across)));
    const int reach = floorOf(glm::length(glm::dvec2(box.high - box.low)) / (2 * m_unit)) + 2;
    for (int row = centre.y - reach; row <= centre.y + reach; ++row) {
        for (int slot = centre.x - reach; slot <= centre.x + reach; ++slot) {
            const CellChance chance = chanceOfCell(m_key, slot, row);
            const glm::dvec2 strayed =
                glm::dvec2(slot, row) + 0.5 + glm::dvec2((2.0F * chance.point - 1.0F) * rowStray);
            const Vec2 place((along * strayed.x + across * strayed.y) * m_unit);
            if (chance.bits < m_share * 0x1p32 && box.holds(place)) {
                batch.push_back({place, subKey(m_key, chance.bits)});
            }
        }
    }
}

} // namespace coppice
