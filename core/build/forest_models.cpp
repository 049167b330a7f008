#include "core/build/forest_models.h"

#include "core/base/limits.h"
#include "core/project/forests/forest_links.h"
#include "core/project/plants/plant_files.h"

#include <QRegularExpression>

#include <set>

using namespace Qt::StringLiterals;

namespace coppice {
namespace {

/// Gives out names that differ even where a file system ignores their letter case.
class UniqueNames {
public:
    std::string take(const QString& wish) {
        QString name = wish;
        for (int number = 2; !m_taken.insert(name.toLower()).second; ++number) {
            name = wish + u'_' + QString::number(number);
        }
        return name.toStdString();
    }

private:
    std::set<QString> m_taken;
};

class ModelNamer {
public:
    explicit ModelNamer(const ForestSpec& forest) : m_plantNames(plantNamesOf(forest)) {}

    int indexOf(PrototypeKey key, std::vector<ForestModel>& models) {
        const Species& species = speciesOf(key);
        const bool isImported = species.stored && !species.stored->model.file.empty();
        key.windAnswer = PrototypeKey().windAnswer;
        if (isImported) { // It has one shape.
            std::tie(key.seed, key.age, key.form) = std::tuple(0, 1.0F, Form::Open);
        }
        const auto [known, isNew] = m_known.try_emplace(key, static_cast<int>(models.size()));
        if (isNew) {
            QStringList words{QString::fromStdString(species.name)};
            if (!isImported) {
                words << QString::number(std::int64_t{key.seed} + 1) << nameOf(key.form);
            }
            if (key.age != 1) {
                words << "age" + QString::number(roundToInt(100 * key.age));
            }
            if (key.fate.state != Fate::State::Untouched) {
                const int number = std::max(key.fate.bearing, key.fate.felling);
                words << nameOf(key.fate.state) + (number == 0 ? QString() : QString::number(number));
            }
            models.push_back(
                {m_ids.take(words.join(u'_')), species.name, m_plantNames[key.plant], key, species.stored});
        }
        return known->second;
    }

private:
    struct Species {
        std::string name;
        Result<PlantSpec> stored;
    };

    const Species& speciesOf(const PrototypeKey& key) {
        const auto [known, isNew] = m_species.try_emplace({key.plant, key.barkImage, key.leafImage});
        if (isNew) {
            const QString word = QString::fromStdString(m_plantNames[key.plant])
                                     .normalized(QString::NormalizationForm_KD)
                                     .remove(QRegularExpression(u"\\p{M}"_s))
                                     .split(QRegularExpression(u"[^A-Za-z0-9]+"_s), Qt::SkipEmptyParts)
                                     .join(u'_')
                                     .left(60);
            const Result<QString> path = locatePlant(QString::fromStdString(key.plant));
            known->second = {m_speciesNames.take(word.isEmpty() ? u"plant"_s : word),
                             path ? loadPlantFile(*path) : path.error()};
        }
        return known->second;
    }

    std::map<std::string, std::string> m_plantNames;
    std::map<std::array<std::string, 3>, Species> m_species;
    std::map<PrototypeKey, int> m_known;
    UniqueNames m_speciesNames;
    UniqueNames m_ids;
};

} // namespace

ForestModels::ForestModels(const ForestSpec& forest, const Placements& placements) {
    list(forest, placements, true);
    if (m_models.size() > limits::forestModels) {
        list(forest, placements, false);
    }
}

void ForestModels::list(const ForestSpec& forest, const Placements& placements, bool withUnused) {
    m_models.clear();
    m_indices.assign(forest.layers.size() + 1, {});
    ModelNamer namer(forest);
    for (std::size_t layer = 0; layer < m_indices.size(); ++layer) {
        const bool isOfProps = layer == forest.layers.size();
        std::vector<std::vector<int>>& table = m_indices[layer];
        table.resize(isOfProps ? forest.props.size() : forest.layers[layer].variations.size());
        for (std::size_t number = 0; number < table.size(); ++number) {
            table[number].resize(static_cast<std::size_t>(variationOf(forest, layer, number).seeds) * formCount);
        }
        for (const Sector& sector : placements.sectors) {
            for (const PlacedPlant& plant : sector.layers[layer]) {
                table[plant.variation][plant.variant] = 1;
            }
        }
        for (std::size_t number = 0; number < table.size(); ++number) {
            const Variation variation = variationOf(forest, layer, number);
            const bool mayGrow = withUnused && !isOfProps && forest.layers[layer].isEnabled && variation.weight > 0 &&
                                 variation.fate == Fate();
            for (int variant = 0; variant < std::ssize(table[number]); ++variant) {
                int& entry = table[number][variant];
                const bool isNamed =
                    entry > 0 || (mayGrow && (variant % formCount == 0 || variation.neighbourhood > 0));
                entry = isNamed ? namer.indexOf(keyOf(forest, layer, number, variant), m_models) : none;
            }
        }
    }
}

const char* nameOf(Form form) {
    constexpr std::array names{"open", "edge", "stand"};
    return names[static_cast<std::size_t>(form)];
}

const char* nameOf(Fate::State state) {
    constexpr std::array names{"standing", "sown", "scorched", "burnt", "notched", "stump", "fallen", "logs"};
    return names[static_cast<std::size_t>(state)];
}

Vec3 tintOf(const ForestSpec& forest, std::size_t layer, const PlacedPlant& plant) {
    return layer == forest.layers.size()
               ? Vec3(1)
               : forest.layers[layer].variations[plant.variation].tint.linear() * shadeOf(plant.rank);
}

} // namespace coppice
