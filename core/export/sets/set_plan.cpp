#include "core/export/sets/set_plan.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/base/try.h"
#include "core/export/kits/engine_files.h"
#include "core/formats/linked_files.h"
#include "core/plant/spec/plant_parameters.h"
#include "core/project/plants/plant_files.h"

#include <QDir>
#include <QRegularExpression>

#include <set>

namespace coppice {
namespace {

std::string valueTextOf(const PlantSpec& plant, std::string_view path) {
    const std::vector<Parameter> all = listParameters(plant);
    const Parameter& parameter = *std::ranges::find(all, path, &Parameter::path);
    return formatValue(*parameter.info, parameter.value);
}

std::string percentOf(float share) {
    return std::to_string(roundToInt(100 * share));
}

std::string seasonNameOf(float year) {
    const auto named = std::ranges::find(namedSeasons(), year, &NamedSeason::year);
    return named == namedSeasons().end() ? "year" + percentOf(year) : named->key;
}

/// One of the ways in which a set's members differ.
template <class T>
Result<std::vector<T>> listOf(const std::string& text, const char* place, T own,
                              const std::function<Result<T>(std::string_view)>& read) {
    std::vector<T> values;
    for (const std::string_view entry : split(text, ",;")) {
        const Result<T> value = blaming(place, read(entry));
        TRY(value);
        values.push_back(*value);
    }
    values.resize(std::max<std::size_t>(values.size(), 1), own);
    return values;
}

struct TargetChoice {
    Profile profile;
    std::string name = {};
    QString extension = {};
};

struct SetLists {
    std::vector<PlantSpec> plants;
    std::vector<float> years;
    std::vector<PlantState> states;
    std::vector<float> ages;
    std::vector<TargetChoice> targets;
};

/// With the host's export settings and weather, but its own budgets if it has any.
Result<PlantSpec> companionOf(const PlantSpec& host, std::string_view entry) {
    const Result<QString> path = locatePlant(QString::fromUtf8(entry));
    Result<PlantSpec> plant = path ? loadPlantFile(*path) : path.error();
    TRY(plant);
    const ExportSpec own = std::exchange(plant->exporting, host.exporting);
    ExportSpec& settings = plant->exporting;
    if (own.triangles > 0) {
        std::tie(settings.triangles, settings.lod1Triangles, settings.lod2Triangles, settings.lod3Triangles,
                 settings.lod4Triangles) =
            std::tie(own.triangles, own.lod1Triangles, own.lod2Triangles, own.lod3Triangles, own.lod4Triangles);
    }
    plant->environment = host.environment;
    return plant;
}

template <class T>
Status take(Result<T> result, T& into) {
    TRY(result);
    into = std::move(*result);
    return {};
}

Result<TargetChoice> targetOf(std::string_view entry, PlantSpec& scratch) {
    const QString text = QString::fromUtf8(entry).toLower();
    TRY(setParameterFromText(scratch, "export.profile", text.section('.', 0, 0).toStdString()));
    if (text.contains('.') && formatOf(text).writeScene == nullptr) {
        return Error::badInput(fill(translate("coppice", "%1 names no format for models"), {inQuotes(entry)}));
    }
    return TargetChoice{scratch.exporting.profile, valueTextOf(scratch, "export.profile"), QFileInfo(text).suffix()};
}

Result<SetLists> listsOf(const PlantSpec& plant) {
    const ExportSpec& settings = plant.exporting;
    SetLists lists{{plant}, {}, {}, {}, {}};
    for (const std::string_view entry : split(settings.library, ";")) {
        TRY(take(blaming("export.library", companionOf(plant, entry)), lists.plants.emplace_back()));
    }
    PlantSpec scratch = plant; // The parameters themselves read the entries.
    const auto readAge = [&](std::string_view entry) -> Result<float> {
        TRY(setParameterFromText(scratch, "age", entry));
        return scratch.age;
    };
    const auto readSeason = [&](std::string_view entry) -> Result<float> {
        const Result<std::string> year = yearTextOf(entry);
        TRY(year);
        TRY(setParameterFromText(scratch, "season.year", *year));
        return scratch.environment.year;
    };
    const auto readState = [&](std::string_view entry) -> Result<PlantState> {
        TRY(setParameterFromText(scratch, "export.state", entry));
        return scratch.exporting.state;
    };
    const auto readTarget = [&](std::string_view entry) { return targetOf(entry, scratch); };
    TRY(take(listOf<float>(settings.ages, "export.ages", plant.age, readAge), lists.ages));
    TRY(take(listOf<float>(settings.seasons, "export.seasons", plant.environment.year, readSeason), lists.years));
    TRY(take(listOf<PlantState>(settings.states, "export.states", settings.state, readState), lists.states));
    TRY(take(listOf<TargetChoice>(settings.targets, "export.targets", {settings.profile}, readTarget), lists.targets));
    return lists;
}

bool takesScripts(Profile profile, const ExportFormat& format) {
    const bool readsFbx = profile == Profile::Unity || profile == Profile::Unreal;
    return *kitOf(profile) != 0 && (format.isGltf() || (readsFbx && format.images == ImagePlace::BesideOrInside));
}

/// A target that names no format takes the file's, if its engine can.
QString extensionFor(const TargetChoice& target, const QFileInfo& file) {
    if (!target.extension.isEmpty() || target.name.empty()) {
        return target.name.empty() ? file.suffix() : target.extension;
    }
    if (target.profile == Profile::Nanite) {
        return "usda";
    }
    return target.profile == Profile::Generic || takesScripts(target.profile, formatOf(file.fileName())) ? file.suffix()
                                                                                                         : "glb";
}

/// Gives the members of one target their names.
class MemberNamer {
public:
    MemberNamer(const SetLists& lists, const QFileInfo& file, QString folder, QString extension)
        : m_lists(lists), m_stem(file.completeBaseName().toStdString()), m_folder(std::move(folder)),
          m_extension(std::move(extension)) {}

    Result<SetMember> name(PlantSpec plant, std::size_t species, int variant) {
        const ExportSpec& settings = plant.exporting;
        const std::string word =
            asFileStem(QString::fromStdString(plant.name.empty() ? "Plant" : plant.name)).toStdString();
        const NameValues shared{{"name", m_stem},
                                {"plant", word},
                                {"season", seasonNameOf(plant.environment.year)},
                                {"state", valueTextOf(plant, "export.state")}};
        NameValues all = shared;
        constexpr int letters = 26;
        all.insert({{"age", percentOf(plant.age)},
                    {"seed", std::to_string(plant.seed)},
                    {"variant", std::to_string(variant + 1)},
                    {"letter", std::string(static_cast<std::size_t>(1 + variant / letters),
                                           static_cast<char>('A' + variant % letters))}});
        const auto ending = [](bool differs, const std::string& text) { return differs ? "_" + text : ""; };
        const std::string look = ending(m_lists.plants.size() > 1, word) +
                                 ending(m_lists.years.size() > 1, all["season"]) +
                                 ending(m_lists.states.size() > 1, all["state"]);
        const std::string suffix =
            look + ending(m_lists.ages.size() > 1, "age" + all["age"]) + ending(settings.variants > 1, all["variant"]);

        const Result<std::string> stem =
            blaming("export.file_name", settings.fileName.empty() ? m_stem + suffix : fillName(settings.fileName, all));
        TRY(stem);
        if (!m_taken.insert(QString::fromStdString(*stem).toLower()).second) {
            return Error::badInput(fill(
                translate("coppice",
                          "two of the set's plants would be named %1; the file names must tell apart all that differs"),
                {inQuotes(*stem)}));
        }
        all["file"] = *stem;
        const Result<std::string> node = blaming("export.node_name", nodeNameOf(plant, all));
        TRY(node);
        const QString path = m_folder + QString::fromStdString(*stem) + '.' + m_extension;
        return SetMember{std::move(plant), path, *node, shared, species, look, suffix};
    }

private:
    static Result<std::string> nodeNameOf(const PlantSpec& plant, NameValues values) {
        const ExportSpec& settings = plant.exporting;
        values["plant"] = settings.isPlain() ? (plant.name.empty() ? "Plant" : plant.name) : asOneWord(plant.name);
        const Result<std::string> name = fillName(settings.nodeName.empty() ? "{plant}" : settings.nodeName, values);
        return !name || settings.isPlain()
                   ? name
                   : QString::fromStdString(*name).replace(QRegularExpression("[^A-Za-z0-9_]+"), "_").toStdString();
    }

    const SetLists& m_lists;
    std::string m_stem;
    QString m_folder; // With its slash, unless it is empty.
    QString m_extension;
    std::set<QString> m_taken;
};

/// The seeds and ages of one plant in one season and state.
Status addMembers(PlantSpec plant, std::size_t species, const SetLists& lists, MemberNamer& namer, SetTarget& target) {
    const int firstSeed = plant.seed;
    for (const float age : lists.ages) {
        for (int variant = 0; variant < plant.exporting.variants; ++variant) {
            plant.age = lists.plants[0].exporting.ages.empty() ? plant.age : age;
            plant.seed = static_cast<int>((std::int64_t{firstSeed} + variant) % (std::int64_t{1} << 31U));
            Result<SetMember> member = namer.name(plant, species, variant);
            TRY(member);
            target.members.push_back(std::move(*member));
        }
    }
    return {};
}

bool linksImagesOf(const SetTarget& target) {
    const ExportSpec& settings = target.settings();
    const ImagePlace usual = target.format->images;
    if (usual == ImagePlace::Inside || (usual == ImagePlace::Beside && target.format->keepsLods)) {
        return usual == ImagePlace::Beside;
    }
    if (settings.texturePlace != TexturePlace::ByFormat) {
        return settings.texturePlace == TexturePlace::Loose;
    }
    // An OBJ that does not link a set's images writes its own.
    return usual == ImagePlace::BesideOrInside || !settings.library.empty() ||
           (target.hasKit() && target.members.size() > 1) ||
           (usual == ImagePlace::Beside && (isSet(settings) || settings.textureFormat != TextureFormat::Png ||
                                            settings.packing != ChannelPacking::Gltf || !settings.textureName.empty()));
}

Result<SetTarget> planTarget(const SetLists& lists, const TargetChoice& choice, const QString& path) {
    const QFileInfo file(path);
    const QString extension = extensionFor(choice, file);
    const bool sharesEngine = std::ranges::count(lists.targets, choice.profile, &TargetChoice::profile) > 1;
    const QString own = QString::fromStdString(choice.name) + (sharesEngine ? '_' + extension : QString()) + '/';
    MemberNamer namer(lists, file, path.chopped(file.fileName().size()) + (lists.targets.size() > 1 ? own : QString()),
                      extension);
    SetTarget target{&formatOf("." + extension), {}, false};
    if (choice.profile == Profile::Nanite && target.format->writeScene != nullptr && extension.toLower() != "usda") {
        return Error::badInput(translate("coppice", "Nanite assemblies are USD; write a .usda file"));
    }
    for (std::size_t species = 0; species < lists.plants.size(); ++species) {
        for (const float year : lists.years) {
            for (const PlantState state : lists.states) {
                PlantSpec plant = lists.plants[species];
                plant.environment.year = year;
                plant.exporting.state = state;
                plant.exporting.profile = choice.profile;
                plant.exporting.hasAllSeasons = plant.exporting.hasAllSeasons && plant.exporting.seasons.empty();
                TRY(addMembers(std::move(plant), species, lists, namer, target));
            }
        }
    }
    target.linksImages = linksImagesOf(target);
    return target;
}

} // namespace

bool SetTarget::hasKit() const {
    return settings().hasKit() && hasScripts();
}

bool SetTarget::hasScripts() const {
    return takesScripts(settings().profile, *format);
}

Result<std::vector<SetTarget>> planSet(const PlantSpec& plant, const QString& path) {
    const Result<SetLists> lists = listsOf(plant);
    TRY(lists);
    auto count = static_cast<double>(plant.exporting.variants);
    for (const std::size_t factor :
         {lists->plants.size(), lists->years.size(), lists->states.size(), lists->ages.size(), lists->targets.size()}) {
        count *= static_cast<double>(factor);
    }
    if (count > limits::setModels) {
        return Error::badInput(
            fill(translate("coppice", "the set's %1 models pass the limit of %2; export it in parts"),
                 {QString::number(count, 'f', 0).toStdString(), std::to_string(limits::setModels)}));
    }
    NameValues some{{"name", ""}, {"plant", ""}, {"season", ""}, {"state", ""}, {"material", ""}};
    TRY(blaming("export.material_name", fillName(plant.exporting.materialName, some)));
    some["map"] = "";
    TRY(blaming("export.texture_name", fillName(plant.exporting.textureName, some)));
    std::vector<SetTarget> targets;
    for (const TargetChoice& choice : lists->targets) {
        Result<SetTarget> target = planTarget(*lists, choice, path);
        TRY(target);
        targets.push_back(std::move(*target));
    }
    return targets;
}

bool isSet(const ExportSpec& settings) {
    return !(settings.ages + settings.seasons + settings.states + settings.targets + settings.library).empty();
}

} // namespace coppice
