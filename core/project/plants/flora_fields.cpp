#include "core/project/plants/flora_fields.h"

#include "core/base/text.h"

#include <QColor>
#include <QLocale>

#include <set>

namespace coppice {
namespace {

// Each field is its name and then its choices, the first being the default; or a default colour, which may be None;
// or a default number and its range, which is 0 to 1 if none is given.
const std::map<std::string, std::string_view> groups{
    {"", "seed 42 0 1e19; trunk_color #8b4513; style Natural|Painterly|Toon; crown Leaves|Hull; trunk_style Round|"
         "Prism; undergrowth false|true"},
    {"trunk.",
     "height 5 0 500; radius 0.5 0 50; radial_segments 8 3 64; height_segments 4 1 256; taper 0.3 0 4; taper_curve"
     " 0.5 0 16; flare 1 0 16; randomness 0 0 8; twist 0 -7200 7200; root_flare_count 0 0 64; root_flare_spread "
     "0.5 0 16; root_flare_height 0.15; termination FlatCap|PointedTip|LeaderBranch; leader_length 0.15 0 8; "
     "leader_taper 0.1 0 4; leader_has_branches false|true"},
    {"branches.",
     "start 0.3; end 0.9; density 1 0 1000; length 0.4 0 32; angle 45 -360 360; radius_ratio 0.3 0 4; taper 0.7; "
     "phyllotaxis_angle 137.5 -3600 3600; randomness 0.2 0 8; up_attraction 0.1 -8 8; recursion 1 0 8; "
     "sub_branch_count 2 0 32; sub_branch_scale 0.5 0 4; length_variation 0.15; sub_branch_position_bias 0 -1 1; "
     "apical_dominance 0.5 0 4; flatness 0; angle_curve 0 -8 8; crown_angle_variation 0 -8 8; twist 0 -7200 7200; "
     "gravity_strength 0 -16 16; stiffness 0.5; break_chance 0; crown_shape Cylindrical|Conical|InverseConical|"
     "TaperedCylindrical|Spherical|Hemispherical|Flame|TendFlame|Spreading; crown_influence 1 0 4; "
     "floor_avoidance true|false; floor_level 0 -1000 1000; min_twig_radius 0.005 0 10"},
    {"branches.strands.", "density 0 0 32; start 0.4; length 0.5 0 16; spread 12 0 90; clearance 0.15 -100 100"},
    {"split.", "enabled false|true; probability 0.3; angle 30 0 360; position 0.5; radius_threshold 0.05 0 100"},
    {"mesh.",
     "smooth_iterations 0 0 8; smooth_factor 0.5; adaptive_resolution false|true; resolution_scale 16 0 1024; "
     "min_radial_segments 4 0 32; max_radial_segments 16 0 32; pipe_radius_enabled false|true; "
     "pipe_radius_exponent 2 0.5 8; pipe_radius_min 0.02 0 10; collar_enabled true|false; collar_length 1.5 0 64"},
    {"foliage.",
     "enabled true|false; style CrossedPlanes|SingleQuad|ClusterSphere|StarBurst|NeedleCluster; placement "
     "TerminalBranches|AllBranches|TipClusters; orientation RadialOutward|FollowBranch|RandomUpward|"
     "HorizontalSpread; density 3 0 512; cluster_size 4 0 64; leaf_size 0.3 0 64; leaf_size_variation 0.15; "
     "radius_threshold 0.15 0 100; height_falloff 0.3 -1 1; droop 0.2 -8 8; rotation_variation 0.5; "
     "use_crown_density true|false; normal_bend 0.8; color_variation 0.3; hue_variation 0.3; occlusion 0.6; color"
     " #228b22; scan None|Oak|Willow|Birch|Bonsai|Maple|Poplar|JapaneseMaple; autumn None; blossom None"},
    {"foliage.fruit.", "color #b8140f; radius 0.045 0 4; share 0.125"},
    {"foliage.shading.", "translucency 1 0 16; transmission_tint #fff28c; roughness 0.55; veins 0.5; underside 0.25"},
    {"growth.", "maturity_age 10 0 10000; trunk_fraction 0.4; branch_fraction 0.35; child_duration_scale 0.8 0 8; "
                "thickening_lag 2 0 64; leaf_threshold 0.5"},
    {"wind.", "sway 1 0 64; flutter 1 0 64; sway_frequency 1 0 64; flutter_frequency 1 0 64"},
    {"bark.", "scan None|Oak|Pine|Willow|Birch|Palm|Cedar|Zelkova|Maple|KnottedPine|Sakura|PalmTree|Hackberry|"
              "Brown|Metasequoia; smooth_below 0.03 0 10; fissured_above 0.15 0 10"},
};

/// The words after a field's name; none for a path that is no field.
std::vector<std::string_view> declarationOf(const std::string& path) {
    const std::size_t nameStart = path.rfind('.') + 1;
    for (const std::string_view field : split(groups.at(path.substr(0, nameStart)), ";")) {
        if (const std::vector<std::string_view> words = split(field, " |"); words[0] == path.substr(nameStart)) {
            return {words.begin() + 1, words.end()};
        }
    }
    return {};
}

std::vector<std::string> namesIn(const std::string& prefix) {
    std::vector<std::string> names;
    for (const std::string_view field : split(groups.at(prefix), ";")) {
        names.emplace_back(split(field, " ")[0]);
    }
    for (const auto& [group, fields] : groups) {
        if (group != prefix && group.starts_with(prefix) && group.find('.', prefix.size()) == group.size() - 1) {
            names.push_back(group.substr(prefix.size(), group.size() - prefix.size() - 1));
        }
    }
    return names;
}

std::optional<double> numberIn(std::string_view word) {
    bool isNumber = false;
    const double number =
        QByteArray(word.data(), static_cast<qsizetype>(word.size())).replace('_', "").toLower().toDouble(&isNumber);
    return isNumber ? std::optional(number) : std::nullopt;
}

Result<std::string> colorIn(const RonValue& value) {
    std::array<std::uint8_t, 3> bytes{};
    constexpr std::array<std::string_view, 3> channels{"red", "green", "blue"};
    for (std::size_t i = 0; i < 3; ++i) {
        const auto channel =
            std::ranges::find_if(value.items, [&](const RonValue& item) { return sameKey(item.key, channels[i]); });
        const std::optional<double> share = channel == value.items.end() ? std::nullopt : numberIn(channel->word);
        if (!share || std::isnan(*share) || (value.word != "Srgba" && value.word != "LinearRgba")) {
            return Error::badInput(translate(
                "coppice", "this is not a colour; write Srgba((red: 0.1, green: 0.3, blue: 0.1, alpha: 1.0))"));
        }
        const auto held = static_cast<float>(std::clamp(*share, 0.0, 1.0));
        bytes[i] = value.word == "Srgba" ? toByte(held) : srgbFromLinear(held);
    }
    return QColor(bytes[0], bytes[1], bytes[2]).name().toStdString();
}

Result<std::string> wordFor(const RonValue& value, const std::vector<std::string_view>& declaration) {
    const std::string_view first = declaration[0];
    if (first.starts_with('#') || (first == "None" && declaration.size() == 1)) {
        return value.word == first ? value.word : colorIn(value);
    }
    if (numberIn(first)) {
        const std::optional<double> number = numberIn(value.word);
        if (!number) {
            return Error::badInput(fill(translate("coppice", "%1 is not a number"), {inQuotes(value.word)}));
        }
        return std::isnan(*number) ? std::string(first) : value.word;
    }
    const auto choice =
        std::ranges::find_if(declaration, [&](std::string_view each) { return sameKey(each, value.word); });
    if (choice == declaration.end()) {
        return Error::badInput(
            fill(translate("coppice", "%1 is not a choice here; %2"),
                 {inQuotes(value.word),
                  suggest(value.word, std::vector<std::string>(declaration.begin(), declaration.end()))}));
    }
    return std::string(*choice);
}

} // namespace

Result<FloraFields> FloraFields::from(const RonValue& root, const std::string& source) {
    FloraFields fields;
    for (const auto& [prefix, all] : groups) {
        for (const std::string& name : namesIn(prefix)) {
            const std::vector<std::string_view> declaration = declarationOf(prefix + name);
            fields.m_words[prefix + name] = declaration.empty() ? "None" : declaration[0];
        }
    }
    const Status read = fields.read(root, "", source);
    return read ? Result<FloraFields>(std::move(fields)) : read.error();
}

Status FloraFields::read(const RonValue& record, const std::string& prefix, const std::string& source) {
    const auto at = [&](const RonValue& value) { return source + ":" + std::to_string(value.line); };
    if (record.items.empty() && !record.word.empty()) {
        return Error::badInput(
                   fill(translate("coppice", "%1 is not a record; put fields in brackets, as (height: 8.0)"),
                        {inQuotes(record.word)}))
            .at(at(record));
    }
    const std::vector<std::string> names = namesIn(prefix);
    std::set<std::string> seen;
    for (const RonValue& item : record.items) {
        const auto name = std::ranges::find_if(names, [&](const std::string& each) { return sameKey(each, item.key); });
        if (item.key.empty()) {
            return Error::badInput(fill(translate("coppice", "%1 has no field name; write decimals with a point"),
                                        {inQuotes(item.word)}))
                .at(at(item));
        }
        if (name == names.end()) {
            return Error::badInput(fill(translate("coppice", "%1 is not a field here; %2"),
                                        {inQuotes(item.key), suggest(item.key, names)}))
                .at(at(item));
        }
        if (!seen.insert(*name).second) {
            return Error::badInput(fill(translate("coppice", "%1 is given twice; remove one"), {inQuotes(item.key)}))
                .at(at(item));
        }
        const std::string path = prefix + *name;
        if (!groups.contains(path + '.')) {
            const Result<std::string> word = wordFor(item, declarationOf(path));
            if (!word) {
                return word.error().at(path).at(at(item));
            }
            m_words[path] = *word;
        } else if (item.word != "None") {
            m_words[path] = "Some";
            if (const Status inner = read(item, path + '.', source); !inner) {
                return inner.error();
            }
        }
    }
    return {};
}

float FloraFields::number(const std::string& path) const {
    const std::vector<std::string_view> declaration = declarationOf(path);
    const bool hasRange = declaration.size() == 3;
    return static_cast<float>(std::clamp(*numberIn(word(path)), hasRange ? *numberIn(declaration[1]) : 0,
                                         hasRange ? *numberIn(declaration[2]) : 1));
}

Color FloraFields::color(const std::string& path) const {
    return Color::fromHex(QColor(QString::fromStdString(word(path))).rgb());
}

bool FloraFields::isDefault(const std::string& path) const {
    const std::string_view first = declarationOf(path)[0];
    return numberIn(first) ? numberIn(first) == numberIn(word(path)) : first == word(path);
}

} // namespace coppice
