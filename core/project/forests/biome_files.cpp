#include "core/project/forests/biome_files.h"

#include "core/base/try.h"
#include "core/forest/forest_schema.h"
#include "core/forest/ground_layers.h"
#include "core/forest/renaming.h"
#include "core/formats/files.h"
#include "core/formats/linked_files.h"
#include "core/project/forests/forest_format.h"

#include <QFileInfo>

using namespace Qt::StringLiterals;

namespace coppice {
namespace {

Result<QString> locateBiome(const std::string& fileOrPreset) {
    if (namesPlantFile(fileOrPreset)) {
        return QString::fromStdString(fileOrPreset);
    }
    std::vector<std::string> names;
    for (const Preset& preset : biomePresets()) {
        if (sameKey(names.emplace_back(preset.name.toStdString()), fileOrPreset)) {
            return preset.path;
        }
    }
    return Error::badInput(fill(translate("coppice", "%1 is neither a .biome file nor a built-in biome; %2"),
                                {inQuotes(fileOrPreset), suggest(fileOrPreset, names)}));
}

void include(Biome& whole, Biome part) {
    std::ranges::move(part.contents.layers, std::back_inserter(whole.contents.layers));
    for (const Ground& ground : part.contents.grounds) {
        if (groundNamed(whole.contents, ground.name) < 0) {
            whole.contents.grounds.push_back(ground);
        }
    }
    for (const auto& [name, paths] : part.sliders) {
        whole.sliders[name] += (whole.sliders[name].empty() ? "" : "; ") + paths;
    }
}

class BiomeLoader {
public:
    explicit BiomeLoader(QStringList* files) : m_files(files) {}

    Result<Biome> load(const std::string& fileOrPreset) {
        const Result<QString> path = locateBiome(fileOrPreset);
        TRY(path);
        const QString identity = path->startsWith(u':') ? *path : realPath(*path);
        if (m_chain.contains(identity)) {
            std::vector<std::string> names;
            for (const QString& each : m_chain.mid(m_chain.indexOf(identity)) + QStringList(identity)) {
                names.push_back(QFileInfo(each).fileName().toStdString());
            }
            return refusalOf(m_chain.back(),
                             fill(translate("coppice", "the biomes include each other in a circle, %1; take one "
                                                       "out of 'includes'"),
                                  {join(names, " → ")}));
        }
        if (++m_loaded > limits::biomes) {
            return refusalOf(m_chain.front(), fill(translate("coppice", "the biome includes more than %1 others"),
                                                   {std::to_string(limits::biomes - 1)}));
        }
        if (m_files != nullptr) {
            *m_files << *path;
        }
        Result<Biome> biome = loadBiomeFile(fileOrPreset);
        TRY(biome);
        m_chain << identity;
        for (const BiomeLink& link : std::exchange(biome->contents.biomes, {})) {
            Result<Biome> part = load(link.file);
            TRY(part);
            include(*biome, std::move(*part));
        }
        m_chain.removeLast();
        return biome;
    }

private:
    QStringList* m_files;
    QStringList m_chain;
    std::size_t m_loaded = 0;
};

} // namespace

std::vector<Preset> biomePresets() {
    return presetsIn(u":/presets/biomes"_s, u"*.biome"_s);
}

bool isBiomeFile(const QString& path) {
    return path.endsWith(u".biome"_s, Qt::CaseInsensitive);
}

Result<Biome> loadBiomeFile(const std::string& fileOrPreset) {
    const Result<QString> path = locateBiome(fileOrPreset);
    const Result<std::string> text = path ? readTextFile(*path) : path.error();
    Result<Biome> biome = text ? parseBiome(*text, shownPath(*path)) : text.error();
    if (biome) {
        changeFilePaths(biome->contents, [&](const std::string& file) { return linkInDocument(file, *path); });
    }
    return biome;
}

std::string formatBiomeFor(Biome biome, const QString& path) {
    changeFilePaths(biome.contents, [&](const std::string& file) { return relativeLink(file, path); });
    return formatBiome(biome);
}

Result<Biome> loadWholeBiome(const std::string& fileOrPreset, QStringList* files) {
    return BiomeLoader(files).load(fileOrPreset);
}

Status linkBiome(ForestSpec& forest, const std::string& fileOrPreset) {
    if (forest.biomes.size() >= limits::biomes) {
        return Error::badInput(
            fill(translate("coppice", "a forest has at most %1 biomes"), {std::to_string(limits::biomes)}));
    }
    const std::string stem = QFileInfo(QString::fromStdString(fileOrPreset)).baseName().toStdString();
    BiomeLink link{.name = freeName(stem, namesIn(forest.biomes, forest.layers)), .file = fileOrPreset};
    std::ranges::for_each(forest.biomes,
                          [&](const BiomeLink& other) { link.seed = std::max(link.seed, other.seed % 1'000'000 + 1); });
    forest.biomes.push_back(std::move(link));
    offerSliders(forest);
    return {};
}

void offerSliders(ForestSpec& forest) {
    for (BiomeLink& link : forest.biomes) {
        if (const Result<Biome> biome = loadWholeBiome(link.file)) {
            std::erase_if(link.sliders, [&](const auto& slider) {
                return slider.second == 1 && !biome->sliders.contains(slider.first);
            });
            std::ranges::for_each(biome->sliders,
                                  [&](const auto& slider) { link.sliders.try_emplace(slider.first, 1.0F); });
        }
    }
}

ForestSpec withBiomes(ForestSpec forest, std::vector<std::string>& missing, QStringList* files) {
    if (forest.biomes.empty() ||
        std::ranges::any_of(forest.layers, [](const ForestLayer& layer) { return !layer.biome.empty(); })) {
        return forest;
    }
    std::vector<Biome> biomes;
    for (const BiomeLink& link : forest.biomes) {
        Result<Biome> biome = loadWholeBiome(link.file, files);
        const Status sound = biome ? blaming(link.file, applySliders(*biome, link.sliders)) : biome.error();
        if (!sound && link.isEnabled) {
            missing.push_back(
                sound.error().at(fill(translate("coppice", "the biome %1"), {inQuotes(link.name)})).message);
        }
        biomes.push_back(sound ? std::move(*biome) : Biome());
    }
    ForestSpec whole = forest;
    if (const Status added = addBiomes(whole, biomes); !added) {
        missing.push_back(added.error().message);
        return forest;
    }
    return whole;
}

} // namespace coppice
