#include "core/export/sets/group_baker.h"

#include "core/build/cache_keys.h"
#include "core/build/plant_model.h"

namespace coppice {
namespace {

QByteArray keyOfGroup(std::span<const GroupBaker::Member> members) {
    // With nothing to reduce, baking is as quick as reading.
    if (std::ranges::none_of(members,
                             [](const auto& each) { return each.hasLods || each.plant.exporting.triangles > 0; })) {
        return {};
    }
    QByteArray key;
    for (const GroupBaker::Member& member : members) {
        const QByteArray own = cacheKeyOf(member.plant);
        if (own.isEmpty()) {
            return {};
        }
        key += own + QByteArray::number(static_cast<qint64>(member.species)) + (member.hasLods ? " lods\n" : "\n");
    }
    return key;
}

} // namespace

GroupBaker::GroupBaker(std::vector<Member> members)
    : m_members(std::move(members)), m_key(keyOfGroup(m_members)), m_cached(findCached<ModelGroup>(m_key)) {}

Result<Model> GroupBaker::bake(std::size_t number, const PlantAsset& asset, const CancelToken& cancel) {
    if (m_cached) {
        return std::move((*m_cached)[number]);
    }
    const Member& member = m_members[number];
    SharedBakes& shared =
        m_shared.try_emplace(member.species, SharedBakes{.impostors = m_members.size(), .shaders = Shaders::Engine})
            .first->second;
    Result<Model> model = unpackedModelOf(asset, member.hasLods, shared, cancel);
    if (model && !m_key.isEmpty() && asset.warnings.empty() && isCacheable(*model)) {
        m_baked.push_back(*model);
    }
    if (m_baked.size() == m_members.size()) {
        keepCached(m_key, std::exchange(m_baked, {}));
    }
    return model;
}

} // namespace coppice
