#include "core/formats/cache/cached_results.h"

#include "core/formats/cache/disk_cache.h"

#include <cereal/archives/binary.hpp>
#include <cereal/types/map.hpp>
#include <cereal/types/memory.hpp>
#include <cereal/types/string.hpp>
#include <cereal/types/vector.hpp>

// Only the build that wrote an entry reads it, so plain data goes as it lies in memory. Each structure is taken apart
// by a binding, which no longer compiles once it has gained a member.

namespace coppice {
namespace {

using Writer = cereal::BinaryOutputArchive;
using Reader = cereal::BinaryInputArchive;

template <class Archive, class... Plain>
void plainData(Archive& archive, Plain&... values) {
    static_assert((std::is_trivially_copyable_v<Plain> && ...));
    (archive(cereal::binary_data(&values, sizeof(values))), ...);
}

template <class Archive, class... Plain>
void plainLists(Archive& archive, std::vector<Plain>&... lists) {
    static_assert((std::is_trivially_copyable_v<Plain> && ...));
    const auto each = [&](auto& list) {
        std::size_t size = list.size();
        archive(size);
        list.resize(size);
        archive(cereal::binary_data(list.data(), std::span(list).size_bytes()));
    };
    (each(lists), ...);
}

} // namespace

template <class Texel>
void save(Writer& archive, const Grid<Texel>& grid) {
    archive(grid.width(), grid.height(),
            cereal::binary_data(grid.cells().data(), std::span(grid.cells()).size_bytes()));
}

template <class Texel>
void load(Reader& archive, Grid<Texel>& grid) {
    glm::ivec2 size(0);
    archive(size.x, size.y);
    grid = {size.x, size.y};
    if (!grid.cells().empty()) {
        archive(cereal::binary_data(&grid(0, 0), std::span(grid.cells()).size_bytes()));
    }
}

template <class Archive>
void serialize(Archive& archive, SurfaceMaps& maps) {
    auto& [color, normal, translucency, occlusion, emission, year, depth, height, hasThinLines] = maps;
    archive(color, normal, translucency, occlusion, emission, year, depth, height, hasThinLines);
}

template <class Archive>
void serialize(Archive& archive, CardShape& shape) {
    auto& [corners, leafArea, indices, relief] = shape;
    plainLists(archive, corners, indices, relief);
    archive(leafArea);
}

template <class Archive>
void serialize(Archive& archive, TwigAtlas& atlas) {
    auto& [maps, leafNumbers, bare, shapes, loose, looseSize, brightness] = atlas;
    archive(maps, leafNumbers, bare, shapes, loose);
    plainData(archive, looseSize, brightness);
}

template <class Archive>
void serialize(Archive& archive, Mesh& mesh) {
    auto& [vertices, indices, bounds] = mesh;
    plainLists(archive, vertices, indices);
    plainData(archive, bounds);
}

template <class Archive>
void serialize(Archive& archive, Clip& clip) {
    auto& [instances, framesPerSecond, poses] = clip;
    archive(instances, framesPerSecond);
    plainLists(archive, poses);
}

template <class Archive>
void serialize(Archive& archive, Primitive& primitive) {
    [[maybe_unused]] auto& [mesh, materials, clip, noInstances, part, lightmapUvs, pivotUvs, bindings] = primitive;
    if constexpr (std::is_same_v<Archive, Reader>) {
        archive(mesh.edit());
    } else {
        archive(*mesh);
    }
    archive(materials, clip, part);
    plainLists(archive, lightmapUvs, pivotUvs, bindings);
}

template <class Archive>
void serialize(Archive& archive, Lod& lod) {
    auto& [primitives, from] = lod;
    archive(primitives, from);
}

template <class Archive>
void serialize(Archive& archive, MapFile& file) {
    auto& [name, bytes] = file;
    archive(name, bytes);
}

template <class Archive>
void serialize(Archive& archive, Material& material) {
    [[maybe_unused]] auto& [name, role, maps, isCutOut, tiles, emission, isGrown, noShading, foliage, isTwoSided,
                            opacity, backs, translucency, edgeFade, year, impostors, label, files] = material;
    archive(name, maps, label, files);
    plainData(archive, role, isCutOut, tiles, emission, isGrown, foliage, isTwoSided, opacity, backs, translucency,
              edgeFade, year, impostors);
}

template <class Archive>
void serialize(Archive& archive, Colliders& colliders) {
    auto& [capsules, crown, proxies] = colliders;
    plainLists(archive, capsules);
    plainData(archive, crown);
    archive(proxies);
}

template <class Archive>
void serialize(Archive& archive, Model& model) {
    auto& [name, height, response, variants, materials, lods, colliders, fullArea, trunkArea, lines, authored, shadow,
           bones] = model;
    archive(name, variants, materials, lods, colliders, lines, authored, shadow);
    plainData(archive, height, response, fullArea, trunkArea);
    plainLists(archive, bones);
}

bool isCacheable(const Model& model) {
    const auto repeats = [](const Lod* lod) {
        return std::ranges::any_of(lod->primitives, [](const Primitive& each) { return each.instances != nullptr; });
    };
    return std::ranges::all_of(model.materials, &Material::is<Baked>) && model.authored.empty() &&
           std::ranges::none_of(model.allLods(), repeats);
}

template <class Value>
std::optional<Value> findCached(const QByteArray& key) {
    std::optional<Value> value;
    if (const auto cache = DiskCache::current(); cache && !key.isEmpty()) {
        cache->load(key, [&](std::istream& stream) { Reader{stream}(value.emplace()); });
    }
    return value;
}

template <class Value>
void keepCached(const QByteArray& key, const Value& value) {
    if (const auto cache = DiskCache::current(); cache && !key.isEmpty()) {
        cache->store(key, [&](std::ostream& stream) { Writer{stream}(value); });
    }
}

template std::optional<EncodedImage> findCached(const QByteArray&);
template std::optional<ModelGroup> findCached(const QByteArray&);
template std::optional<SurfaceMaps> findCached(const QByteArray&);
template std::optional<TwigAtlas> findCached(const QByteArray&);
template void keepCached(const QByteArray&, const EncodedImage&);
template void keepCached(const QByteArray&, const ModelGroup&);
template void keepCached(const QByteArray&, const SurfaceMaps&);
template void keepCached(const QByteArray&, const TwigAtlas&);

} // namespace coppice
