#include "core/export/sets/material_files.h"

#include "core/base/parallel.h"
#include "core/base/try.h"
#include "core/export/kits/shader_inputs.h"
#include "core/formats/images/tga.h"
#include "core/formats/linked_files.h"

#include "core/formats/cache/cached_results.h"
#include <QDir>
#include <QJsonDocument>

namespace coppice {
namespace {

std::array<Channel, 4> channelsOf(const ExportSpec& settings) {
    using enum Channel;
    switch (settings.packing) {
    case ChannelPacking::UnityMask:
        return {Black, Occlusion, Black, Smoothness};
    case ChannelPacking::UnrealOrm:
        return {Occlusion, Roughness, Black, White};
    default:
        return {settings.red, settings.green, settings.blue, settings.alpha};
    }
}

MapImage packedImageOf(const Material& material, const std::array<Channel, 4>& channels) {
    const SurfaceMaps& maps = *material.maps;
    Image image(maps.color.width(), maps.color.height());
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            const auto valueOf = [&](const Grid<std::uint8_t>& map, std::uint8_t otherwise) {
                return map.width() > 0 ? map(x, y) : otherwise;
            };
            const std::uint8_t roughness = maps.normal(x, y)[3];
            // In the order of `Channel`.
            const std::array<std::uint8_t, 7> values{0,
                                                     255,
                                                     valueOf(maps.occlusion, 255),
                                                     roughness,
                                                     static_cast<std::uint8_t>(255 - roughness),
                                                     valueOf(maps.translucency, 0),
                                                     material.isCutOut ? maps.color(x, y)[3] : std::uint8_t{255}};
            std::ranges::transform(channels, image(x, y).begin(),
                                   [&](Channel channel) { return values[static_cast<std::size_t>(channel)]; });
        }
    }
    return {std::move(image), channels[3] == Channel::White ? PngAlpha::Drop : PngAlpha::Keep};
}

std::string bytesOf(const MapImage& image, const QByteArray& digest, bool isTga) {
    constexpr std::size_t leastCached = std::size_t{512} * 512;
    const bool isCached = !digest.isEmpty() && image.pixels.cells().size() >= leastCached;
    return isTga ? encodeTga(image.pixels, image.alpha) : cachedOr(isCached ? "png " + digest : QByteArray(), {}, [&] {
        return encodePng(image.pixels, image.alpha);
    });
}

/// The plainest that `isFree` accepts.
std::string firstFree(const std::function<std::string(const std::string&)>& nameWith, const SetMember& member,
                      const std::function<bool(const QString&)>& isFree) {
    std::vector<std::string> endings{"", member.lookSuffix, member.suffix};
    for (std::size_t i = 0;; ++i) {
        std::string name = nameWith(i < endings.size() ? endings[i] : member.suffix + "_" + std::to_string(i - 1));
        if (isFree(QString::fromStdString(name).toLower())) {
            return name;
        }
    }
}

/// `planSet` has checked the pattern. `ending` goes after the material, or last if that is not named.
std::string filledFor(const std::string& pattern, NameValues values, const Material& material,
                      const std::string& ending) {
    values["material"] = asFileStem(QString::fromStdString(material.name)).toStdString() + ending;
    return *fillName(pattern, values) +
           (QString::fromStdString(pattern).contains("{material}", Qt::CaseInsensitive) ? "" : ending);
}

} // namespace

MaterialFiles::MaterialFiles(const SetTarget& target, ExportJob& job)
    : m_target(target), m_job(job),
      m_isTga(target.settings().textureFormat == TextureFormat::Tga && !target.format->isGltf()) {}

bool MaterialFiles::isHeld(MapKind kind) const {
    return !m_target.linksImages && kind != MapKind::Packed;
}

/// The kits for editors make their own materials, from files.
bool MaterialFiles::isLoose(MapKind kind) const {
    return !isHeld(kind) || (m_target.hasKit() && m_target.settings().profile != Profile::Web);
}

std::vector<MaterialFiles::Use> MaterialFiles::usesOf(Model& model) const {
    std::vector<Use> uses;
    for (Material& material : model.materials) {
        for (const MapKind kind : ownMaps) {
            if (hasMap(material, kind) && (kind != MapKind::Year || m_target.hasKit())) {
                uses.push_back({&material, kind});
            }
        }
        uses.insert(uses.end(), m_target.settings().packing == ChannelPacking::Gltf ? 0 : 1,
                    {&material, MapKind::Packed});
    }
    return uses;
}

std::string MaterialFiles::nameFor(const Use& use, const SetMember& member) {
    constexpr std::array packedNames{"", "mask", "orm", "packed"};
    const ExportSpec& settings = m_target.settings();
    NameValues values = member.names;
    values["map"] =
        use.kind == MapKind::Packed ? packedNames[static_cast<std::size_t>(settings.packing)] : nameOf(use.kind);
    std::string pattern = settings.textureName.empty() ? "{name}_{material}" : settings.textureName;
    pattern += QString::fromStdString(pattern).contains("{map}", Qt::CaseInsensitive) ? "" : "_{map}";
    return firstFree(
        [&](const std::string& ending) {
            return filledFor(pattern, values, *use.material, ending) + (m_isTga ? ".tga" : ".png");
        },
        member, [&](const QString& name) { return m_imageNames.insert(name).second; });
}

void MaterialFiles::label(Material& material, const Model& model, const SetMember& member) {
    const ExportSpec& settings = m_target.settings();
    // A kit's materials are files, which another export to the same folder must not replace.
    const std::string pattern = !settings.materialName.empty()
                                    ? settings.materialName
                                    : (m_target.hasKit() ? "{name}_{material}" : "{plant} {material}");
    const std::string meaning = QJsonDocument(shaderInputsOf(material, model)).toJson().toStdString();
    material.label =
        firstFree([&](const std::string& ending) { return filledFor(pattern, member.names, material, ending); }, member,
                  [&](const QString& name) { return m_labels.try_emplace(name, meaning).first->second == meaning; });
}

Status MaterialFiles::add(const SetMember& member, Model& model) {
    std::vector<Use> uses = usesOf(model);
    std::vector<QByteArray> digests(uses.size());
    const auto keyOf = [](const Use& use) { return std::tuple(use.material->maps, use.kind, use.material->isCutOut); };
    forEachChunk(uses.size(), 1, [&](Chunk chunk) {
        if (Use& use = uses[chunk.index]; !m_bySource.contains(keyOf(use))) {
            use.image = use.kind == MapKind::Packed ? packedImageOf(*use.material, channelsOf(m_target.settings()))
                                                    : imageOf(*use.material, use.kind);
            digests[chunk.index] = use.image.digest() + nameOf(use.kind);
        }
    });
    std::map<Encoded*, std::size_t> wanted;
    decltype(m_bySource) sources;
    for (std::size_t i = 0; i < uses.size(); ++i) {
        Use& use = uses[i];
        use.encoded = sources[keyOf(use)] = digests[i].isEmpty() ? m_bySource.at(keyOf(use)) : &m_byDigest[digests[i]];
        use.encoded->name = use.encoded->name.empty() ? nameFor(use, member) : use.encoded->name;
        if (!use.encoded->bytes && (isHeld(use.kind) || !use.encoded->isWritten)) {
            wanted.try_emplace(use.encoded, i);
        }
    }
    m_bySource = std::move(sources);
    std::vector<std::pair<Encoded*, std::size_t>> work(wanted.begin(), wanted.end());
    std::ranges::sort(work, std::greater(),
                      [&](const auto& each) { return uses[each.second].image.pixels.cells().size(); });
    forEachChunk(work.size(), 1, [&](Chunk chunk) {
        const auto [encoded, number] = work[chunk.index];
        encoded->bytes = std::make_shared<const std::string>(
            m_job.cancel.isCancelled() ? "" : bytesOf(uses[number].image, digests[number], m_isTga));
    });
    if (m_job.cancel.isCancelled()) {
        return Error::cancelled();
    }

    for (const Use& use : uses) {
        const QString path = QFileInfo(member.path).dir().filePath(QString::fromStdString(use.encoded->name));
        if (isLoose(use.kind) && !std::exchange(use.encoded->isWritten, true)) {
            TRY(m_job.files.add(path, *use.encoded->bytes));
            m_job.costs[path].textureBytes = use.image.pixels.cells().size() * sizeof(Pixel) * 4 / 3;
        }
        use.material->files[use.kind] = {use.encoded->name, isHeld(use.kind) ? use.encoded->bytes : nullptr};
    }
    for (auto& [digest, encoded] : m_byDigest) {
        encoded.bytes = encoded.bytes.use_count() > 1 ? encoded.bytes : nullptr;
    }
    if (!m_target.linksImages && !m_target.hasKit()) { // Each file stands alone.
        m_labels.clear();
    }
    std::ranges::for_each(model.materials, [&](Material& material) { label(material, model, member); });
    return {};
}

} // namespace coppice
