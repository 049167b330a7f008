#include "core/forest/rules/catalogue.h"
#include "core/project/placements/props_format.h"
#include "core/project/terrain/terrain_files.h"

#include "core/forest/forest_schema.h"
#include "core/forest/scatter/forest_changes.h"
#include "core/forest/scatter/scatter.h"
#include "core/formats/linked_files.h"
#include "core/project/forests/forest_format.h"

#include <QCryptographicHash>
#include <QFile>
#include <QFileInfo>
#include <QRegularExpression>

#include <map>

using namespace Qt::StringLiterals;

namespace coppice {
namespace {

constexpr auto algorithm = QCryptographicHash::Blake2s_128;

/// Rules know a plant by its file's name alone. Without its dots, that does not pass for a path.
void keepOnlyName(std::string& plant) {
    plant = QFileInfo(QString::fromStdString(plant)).fileName().replace(u'.', u'*').toStdString();
}

std::string digestOfFile(const std::string& path) {
    QCryptographicHash hash(algorithm);
    if (QFile file(QString::fromStdString(path)); QFileInfo(file).isFile() && file.open(QIODevice::ReadOnly)) {
        hash.addData(&file);
    }
    return hash.result().toHex().toStdString();
}

/// A mask counts by how it ends up lying, and not by the setting that says so. A layout has no labels of its own.
void spellOutOrientation(const TerrainSpec& terrain, RuleNode& node) {
    if (typeOf(node).kind == NodeKind::ImageMask) {
        const ImageOrientation orientation =
            orientationOf(terrain, static_cast<ImageFlip>(settingOf<int>(node, "flip")));
        node.values["flip"] = static_cast<int>(orientation.isFlipped ? ImageFlip::On : ImageFlip::Off);
        node.label = orientation.isTransposed ? "transposed" : "";
        for (const float share :
             orientation.crop != ImageOrientation().crop ? std::span(orientation.crop) : std::span<const float>()) {
            node.label += ' ' + formatNumber(share);
        }
    }
}

std::string layoutTextOf(const ForestSpec& whole) {
    ForestSpec forest = layoutOf(whole);
    for (ForestLayer& layer : forest.layers) {
        std::ranges::for_each(layer.variations, keepOnlyName, &Variation::plant);
        for (RuleNode& node : layer.rules.nodes) {
            spellOutOrientation(whole.terrain, node);
        }
    }
    std::ranges::for_each(forest.props, keepOnlyName, &Prop::plant);
    changeFilePaths(forest, digestOfFile);
    // The digest is of the text of format 1, so that a cache stays fresh from one release to the next. A layout has
    // these keys at their defaults.
    const QString laterKeys = "splat_flip|splat_type|square|encoding|geotiff|crop_\\w+|resample|normal|directx|(?:"
                              "height|roughness)(?=: \"\")|"
                              "occlusion|tone|"
                              "hue|saturation|brightness|engine_model|engine_skin|profile|lod_distance|cover_density";
    // These bear on the plants, but for the values that format 1 implied.
    const QString laterDefaults =
        "evenness: 1|clump_size: 40|youth: 0|near_camera: false|ground: \"\"|heights_from: zero|"
        "habitat: land|deepest: 0\\.6|fray: 0|sink: 0|length: 0";
    const auto lines = [](const QString& pattern) {
        return QRegularExpression(pattern, QRegularExpression::MultilineOption);
    };
    return QString::fromStdString(formatForest(forest))
        .remove(lines(u"^ +(?:%1)\\n"_s.arg(laterDefaults)))
        .remove(lines(u"^ +(?:layout:|\\S+: \\[0, 0\\])\\n"_s))
        .replace(lines(u"^( +\\S+: \\{node: .*)\\}$"_s), u"\\1, at: [0, 0]}"_s)
        .replace(QRegularExpression(u"^format: \\d+"_s), u"format: 1"_s)
        .remove(lines(u"^ +(?:%1): [^{\\n]+\\n"_s.arg(laterKeys)))
        .remove(u", channel: brightness"_s)
        .remove(u", flip: off"_s)
        .toStdString();
}

std::array<std::uint8_t, 16> digestOf(const ForestSpec& forest, const Terrain& terrain) {
    QCryptographicHash hash(algorithm);
    const auto add = [&](const auto& list) {
        hash.addData(
            QByteArrayView(reinterpret_cast<const char*>(list.data()), std::ssize(std::as_bytes(std::span(list)))));
    };
    add(fill("%1 %2 %3 %4\n", {std::to_string(scatterVersion), std::to_string(terrain.heights.width()),
                               std::to_string(terrain.heights.height()), formatNumber(terrain.spacing)}));
    add(layoutTextOf(forest));
    // The samples stand for all the files and settings that they come from.
    add(terrain.heights.cells());
    add(terrain.holes.cells());
    add(terrain.splats.cells());
    std::array<std::uint8_t, 16> digest{};
    std::ranges::copy(hash.resultView(), digest.begin());
    return digest;
}

props::Variation entryOf(const Variation& variation, const QString& path) {
    return {namesPlantFile(variation.plant) ? relativeLink(variation.plant, path) : variation.plant,
            {variation.tint.red, variation.tint.green, variation.tint.blue},
            variation.rotationPerForce,
            variation.restitution};
}

} // namespace

props::Forest describeForCache(const ForestSpec& forest, const Terrain& terrain, const QString& path) {
    const glm::uvec2 counts(sectorCounts(forest, terrain));
    props::Forest description{digestOf(forest, terrain), forest.sectorSize, counts.x, counts.y};
    for (const ForestLayer& layer : forest.layers) {
        description.layers.push_back({layer.name, layer.spacing});
        std::ranges::transform(layer.variations, std::back_inserter(description.layers.back().variations),
                               [&](const Variation& variation) { return entryOf(variation, path); });
    }
    if (!forest.props.empty()) {
        description.layers.push_back({placedLayerName});
        const std::vector<std::uint16_t> models = modelsOfProps(forest);
        std::vector<props::Variation>& variations = description.layers.back().variations;
        for (std::size_t i = 0; i < models.size(); ++i) {
            if (!forest.props[i].plant.empty() && models[i] == variations.size()) {
                variations.push_back(entryOf(variationOf(forest, forest.layers.size(), i), path));
            }
        }
    }
    return description;
}

std::vector<std::uint16_t> modelsOfProps(const ForestSpec& forest) {
    std::map<std::string_view, std::uint16_t> numbers;
    std::vector<std::uint16_t> models;
    models.reserve(forest.props.size());
    for (const Prop& prop : forest.props) {
        models.push_back(prop.plant.empty() ? std::uint16_t{0}
                                            : numbers.emplace(prop.plant, numbers.size()).first->second);
    }
    return models;
}

} // namespace coppice
