#include "core/play/remains.h"

namespace coppice {

Remains::Remains(const Timber& timber, Site site, const Alteration& alteration)
    : m_site(std::move(site)), m_alteration(alteration), m_cut(alteration.cut.value_or(Cut())),
      m_carver(timber, m_site, m_cut), m_wood(timber.mesh->skeleton.branches.empty() ? Stuff::Model : Stuff::Wood) {}

CutWood Remains::inOwnSpace(CutWood wood) const {
    return {placed(std::move(wood.bark), m_site.placing.inverse()),
            placed(std::move(wood.faces), m_site.placing.inverse())};
}

CutWood Remains::ofWood(const Mesh& wood) const {
    const Mesh standing = placed(wood, m_site.placing);
    if (m_alteration.logs) {
        return inOwnSpace(cutLogs(standing, *m_alteration.logs));
    }
    if (!m_alteration.fall) {
        return inOwnSpace(m_carver.notched(standing));
    }
    CutWood top = m_carver.top(standing);
    for (Mesh* mesh : {&top.bark, &top.faces}) {
        *mesh = laidDown(std::move(*mesh), m_wood, *m_alteration.fall, m_alteration.slump, m_site, m_cut);
    }
    return inOwnSpace(std::move(top));
}

Mesh Remains::ofCards(const Mesh& cards) const {
    if (!cards.vertices.empty() && cards.vertices[0].along == belowAnyCut) {
        return cards;
    }
    if (m_alteration.logs || !m_alteration.fall) {
        return m_alteration.logs ? Mesh() : cards;
    }
    return placed(laidDown(m_carver.topOfCards(placed(cards, m_site.placing)), Stuff::Cards, *m_alteration.fall,
                           m_alteration.slump, m_site, m_cut),
                  m_site.placing.inverse());
}

CutWood Remains::stumpOf(const Mesh& wood) const {
    return inOwnSpace(m_carver.stump(placed(wood, m_site.placing)));
}

Mesh fruitLeft(const Timber& timber, std::span<const int> picked) {
    return trianglesOf(timber.mesh->fruit, [&](std::span<const std::uint32_t, 3> corners) {
        const auto next = std::ranges::upper_bound(timber.fruit, corners[0], {}, &HangingFruit::firstVertex);
        return !std::ranges::binary_search(picked, static_cast<int>(next - timber.fruit.begin()) - 1);
    });
}

} // namespace coppice
