#include "core/project/forests/deterrain_import.h"

#include "core/base/limits.h"
#include "core/base/try.h"
#include "core/forest/forest_parameters.h"
#include "core/formats/files.h"
#include "core/formats/linked_files.h"
#include "core/project/forests/deterrain_rules.h"
#include "core/project/plants/plant_files.h"
#include "core/project/terrain/heightmap.h"

#include <QDir>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace coppice {
namespace {

// They try this often in each hundredth of a sector, and keep one plant to a cell.
constexpr float triesInASector = 100 * 50'000;
constexpr float cellSize = 0.5F;

template <class Owner>
void holdToRanges(const Schema<Owner>& schema, pugi::xml_node place, DeterrainValues& values, Owner& owner) {
    for (const Section<Owner>& section : schema) {
        for (const Field<Owner>& field : section.fields) {
            if (field.info.type == ParameterType::Number) {
                field.set(owner, values.held(place, field.info, std::get<float>(field.get(owner))));
            }
        }
    }
}

/// Their paths start at the file's folder, or at a game's root, which is some folder above it. One that is nowhere
/// is expected beside the file.
QString locate(const std::string& link, const QString& document) {
    const QString path = QString::fromStdString(link).replace(u'\\', u'/');
    QDir folder = QFileInfo(document).absoluteDir();
    const QFileInfo beside(folder, QFileInfo(path).fileName());
    do {
        if (const QFileInfo file(folder.path() + u'/' + path); file.isFile()) {
            return QString::fromStdString(absoluteLink(file.filePath().toStdString(), {}));
        }
    } while (path.startsWith(u'/') && !folder.isRoot() && folder.cdUp());
    return beside.filePath();
}

/// The preset that a word of the model's path names.
std::string standInFor(const std::string& model) {
    static const std::vector<Preset> all = [] {
        std::vector<Preset> plants = presets();
        std::ranges::copy(scenery(), std::back_inserter(plants));
        return plants;
    }();
    static const QRegularExpression nonLetters(u"[^a-z]+"_s);
    const QStringList words = QString::fromStdString(model).toLower().split(nonLetters);
    const auto named = std::ranges::find_if(all, [&](const Preset& preset) { return words.contains(preset.name); });
    return named != all.end() ? named->name.toStdString() : "sward";
}

Variation variationFrom(pugi::xml_node element, DeterrainValues& values) {
    values.noteUnknown(element, "model skin rotationPerForce restitution randomRotation randomScaling");
    const pugi::xml_node rotation = element.child("randomRotation");
    const pugi::xml_node scaling = element.child("randomScaling");
    const std::string model = DeterrainValues::text(element, "model");
    Variation variation{.plant = standInFor(model),
                        .seeds = 1,
                        .scaleLow = values.attribute(scaling, "min", 0.5F),
                        .scaleHigh = values.attribute(scaling, "max", 1.5F),
                        .yawLow = values.attribute(rotation, "min", -30),
                        .yawHigh = values.attribute(rotation, "max", 30),
                        .tilt = 1,
                        .footprint = cellSize / 2,
                        .neighbourhood = 0,
                        .rotationPerForce = values.number(element, "rotationPerForce", 5),
                        .restitution = values.number(element, "restitution", 0.5F),
                        .engineModel = model,
                        .engineSkin = DeterrainValues::text(element, "skin")};
    holdToRanges(variationSchema(), element, values, variation);
    values.note(element,
                translate("coppice", "presets stand in for Drag[en]gine's models; choose each variation's plant"));
    return variation;
}

std::string nameFor(pugi::xml_node element, DeterrainValues& values, const ForestSpec& forest) {
    std::vector<std::string> taken;
    std::ranges::transform(forest.layers, std::back_inserter(taken), &ForestLayer::name);
    const std::string own = DeterrainValues::text(element, "name");
    static const QRegularExpression forbidden(uR"([./:=;\x00-\x1f])"_s);
    const std::string stem = QString::fromStdString(own).replace(forbidden, u" "_s).simplified().toStdString();
    std::string name = stem;
    for (std::size_t number = 2; !checkItemName(name, taken); ++number) {
        name = (checkItemName(stem + " 99", {}) ? stem : "layer") + ' ' + std::to_string(number);
    }
    if (name != own && !own.empty()) {
        values.note(element, fill(translate("coppice", "the layer %1 is renamed %2"), {inQuotes(own), inQuotes(name)}));
    }
    return name;
}

void addLayer(pugi::xml_node element, DeterrainValues& values, ForestSpec& forest) {
    values.noteUnknown(element, "name viewCenter variation rules link");
    const std::vector<pugi::xml_node> variations = childrenNamed(element, "variation");
    if (forest.layers.size() == limits::layers || variations.size() > limits::variations) {
        values.refuse(element, fill(translate("coppice", "a forest can have %1 layers of %2 variations at most"),
                                    {std::to_string(limits::layers), std::to_string(limits::variations)}));
        return;
    }
    ForestLayer layer{.name = nameFor(element, values, forest),
                      .density = 1e4F * std::min(1 / square(cellSize), triesInASector / square(forest.terrain.extent)),
                      .spacing = cellSize,
                      .groveSize = 0,
                      .slopeHigh = 90,
                      .heightLow = -100000,
                      .heightHigh = 100000};
    values.note(element, translate("coppice", "plants keep 0.5 m apart, in place of a grid of 0.5 m cells, and a "
                                              "probability is the share that grows; Drag[en]gine tries each cell "
                                              "several times, and so grows more"));
    for (const pugi::xml_node variation : variations) {
        layer.variations.push_back(variationFrom(variation, values));
    }
    importRules(element, values, layer);
    forest.layers.push_back(std::move(layer));
}

TerrainSpec terrainFrom(pugi::xml_node root, const QString& path, DeterrainValues& values) {
    const float base = values.number(root, "baseHeight", 0);
    const float scaling = values.number(root, "heightScaling", 1);
    TerrainSpec terrain{
        .extent = values.attribute(root, "sectorSize", 500), .low = base, .high = base, .landform = Landform::Flat};
    if (terrain.extent < 1) {
        values.refuse(root, translate("coppice", "sectorSize must be 1 or more"));
    }
    const std::vector<pugi::xml_node> sectors = childrenNamed(root, "sector");
    const auto central = std::ranges::find_if(sectors, [&](pugi::xml_node sector) {
        return values.attribute(sector, "x", 0) == 0 && values.attribute(sector, "z", 0) == 0;
    });
    const pugi::xml_node sector = sectors.empty() ? root : central != sectors.end() ? *central : sectors.front();
    if (sectors.size() > 1) {
        values.note(sector, fill(translate("coppice", "of %1 sectors, only this one's ground is imported"),
                                 {std::to_string(sectors.size())}));
    }
    if (!DeterrainValues::text(sector, "visibilityImage").empty()) {
        values.note(sector, translate("coppice", "the holes of the visibility image are not imported"));
    }
    const std::string image = DeterrainValues::text(sector, "heightImage");
    if (!image.empty() && scaling != 0) {
        // Their first row is at +Z, which is our least z.
        terrain.file = locate(image, path).toStdString();
        terrain.low = base - scaling * (32767.0F / 65535);
        terrain.high = terrain.low + scaling;
        terrain.encoding = HeightEncoding::Grey;
        terrain.usesGeoTags = false;
        // Floats are not centred on the base, as integers are.
        std::vector<std::string> toldLater;
        if (const Result<TerrainReading> own = examineTerrain(terrain, toldLater); own && own->layout.isFloat) {
            terrain.low = base + scaling * own->ownRange.x;
            terrain.high = base + scaling * own->ownRange.y;
        }
    }
    return terrain;
}

} // namespace

bool isDeterrainFile(const QString& path) {
    return path.endsWith(u".deterrain"_s, Qt::CaseInsensitive) || path.endsWith(u".dehterrain"_s, Qt::CaseInsensitive);
}

Result<ForestSpec> importDeterrain(const QString& path, std::vector<std::string>& notes, const CancelToken& cancel) {
    const std::string source = QDir::toNativeSeparators(path).toStdString();
    pugi::xml_document document;
    TRY(readXmlFile(path, cancel, document));
    const pugi::xml_node root = document.document_element();
    DeterrainValues values(source, notes);
    if (nameOf(root) != "heightTerrain") {
        values.refuse(
            root,
            fill(translate("coppice", "the file begins with %1, and a Drag[en]gine terrain begins with heightTerrain"),
                 {inQuotes(nameOf(root))}));
    }
    values.noteUnknown(root, "baseHeight heightScaling sector vegetationLayer");
    ForestSpec forest;
    forest.name = QFileInfo(path).completeBaseName().toStdString();
    forest.terrain = terrainFrom(root, path, values);
    holdToRanges(forestSchema(), root, values, forest);
    for (const pugi::xml_node layer : childrenNamed(root, "vegetationLayer")) {
        if (values.status() && !cancel.isCancelled()) {
            addLayer(layer, values, forest);
        }
    }
    if (forest.layers.empty()) {
        values.note(root, translate("coppice", "the terrain has no vegetation layers"));
    }
    if (cancel.isCancelled() || !values.status()) {
        return cancel.isCancelled() ? Error::cancelled() : values.status().error();
    }
    return forest;
}

} // namespace coppice
