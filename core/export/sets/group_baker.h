#pragma once

#include "core/build/lod_chain.h"
#include "core/formats/cache/cached_results.h"

namespace coppice {

/// Bakes the plants that are to be packed together, or takes them from the cache. It has all of them or none, since the
/// later ones use what was baked for the earlier.
class GroupBaker {
public:
    struct Member {
        PlantSpec plant;
        std::size_t species;
        bool hasLods;
    };

    explicit GroupBaker(std::vector<Member> members);

    [[nodiscard]] const PlantSpec& plantAt(std::size_t number) const { return m_members[number].plant; }
    /// For each in turn. `asset` is that member's. The last stores the group, if nothing has gone wrong with any.
    Result<Model> bake(std::size_t number, const PlantAsset& asset, const CancelToken& cancel);

private:
    std::vector<Member> m_members;
    QByteArray m_key;
    std::optional<ModelGroup> m_cached;
    ModelGroup m_baked;
    std::map<std::size_t, SharedBakes> m_shared; // By species.
};

} // namespace coppice
