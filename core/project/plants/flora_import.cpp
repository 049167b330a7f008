#include "core/project/plants/flora_import.h"

#include "core/base/text.h"
#include "core/plant/grow/grow.h"
#include "core/plant/outlines/leaf_import.h"
#include "core/plant/spec/part_tree.h"
#include "core/plant/spec/plant_parameters.h"
#include "core/project/plants/flora_fields.h"
#include "core/project/plants/plant_files.h"

#include <QFileInfo>

namespace coppice {
namespace {

Curve sampled(const std::function<float(float)>& function) {
    std::vector<Vec2> points;
    for (const float x : {0.0F, 0.15F, 0.4F, 0.6F, 0.8F, 1.0F}) {
        points.emplace_back(x, function(x));
    }
    return Curve(std::move(points));
}

/// bevy_flora's multiplier of limb length, up the branch zone.
float envelopeAt(const std::string& shape, float u) {
    const auto peaked = [u](float base, float peak, float top) {
        return u < peak ? lerp(base, 1.0F, u / peak) : lerp(1.0F, top, (u - peak) / (1 - peak));
    };
    const std::map<std::string, float> widths{{"Cylindrical", 1},
                                              {"Conical", 1 - 0.8F * u},
                                              {"InverseConical", 0.2F + 0.8F * u},
                                              {"TaperedCylindrical", 1 - 0.5F * u},
                                              {"Spherical", 0.2F + 0.8F * sine(pi * u)},
                                              {"Hemispherical", 0.2F + 0.8F * sine(pi * u / 2)},
                                              {"Flame", peaked(0.3F, 0.7F, 0.2F)},
                                              {"TendFlame", peaked(0.4F, 0.6F, 0.4F)},
                                              {"Spreading", peaked(0.5F, 0.4F, 0.6F)}};
    return widths.at(shape);
}

/// Brings every number inside our hard range, and rounds it to what a person would type.
void holdToRanges(PlantSpec& plant) {
    for (const Parameter& parameter : listParameters(plant)) {
        const auto held = [range = parameter.info->hard](double number) {
            return std::clamp(static_cast<float>(std::round(number * 1e4) / 1e4), static_cast<float>(range.min),
                              static_cast<float>(range.max));
        };
        Value value = parameter.value;
        if (auto* number = std::get_if<float>(&value)) {
            *number = held(static_cast<double>(*number));
        } else if (auto* whole = std::get_if<int>(&value);
                   whole != nullptr && parameter.info->type == ParameterType::Integer) {
            *whole = static_cast<int>(std::clamp<double>(*whole, parameter.info->hard.min, parameter.info->hard.max));
        } else if (auto* curve = std::get_if<Curve>(&value)) {
            std::vector<Vec2> points = curve->points();
            std::ranges::for_each(points, [&](Vec2& point) { point.y = held(static_cast<double>(point.y)); });
            *curve = Curve(std::move(points));
        }
        static_cast<void>(setParameter(plant, parameter.path, value)); // The path is its own.
    }
}

class FloraImporter {
public:
    FloraImporter(const FloraFields& fields, std::vector<std::string>& notes) : m_fields(fields), m_notes(notes) {}

    PlantSpec run(const CancelToken& cancel) {
        m_plant.seed = static_cast<int>(QByteArray::fromStdString(word("seed")).toULongLong() % 0x80000000U);
        m_plant.look = choice<Look>("style", {"Natural", "Painterly", "Toon"});
        m_plant.growth.thickeningLag = 0.75F * number("growth.thickening_lag");
        m_plant.growth.branchTime = 0.95F * number("growth.branch_fraction") / 0.35F;
        addTrunk();
        addBranches();
        addWood();
        if (m_fields.flag("foliage.enabled")) {
            addLeaves();
            addSurfaceOfLeaves();
        }
        holdToRanges(m_plant);
        matchGirth(cancel);
        holdToRanges(m_plant);
        listDifferences();
        return m_plant;
    }

private:
    [[nodiscard]] float number(const std::string& path) const { return m_fields.number(path); }
    [[nodiscard]] const std::string& word(const std::string& path) const { return m_fields.word(path); }

    /// `names` are bevy_flora's words for our choices, in our order.
    template <class Choice>
    [[nodiscard]] Choice choice(const std::string& path, std::initializer_list<std::string_view> names) const {
        return static_cast<Choice>(std::ranges::find(names, word(path)) - names.begin());
    }

    Part& addPart(const std::string& name, const std::string& parent) {
        Part& part = m_plant.parts.emplace_back();
        part.name = name;
        part.parent = parent;
        part.seed = seedFromName(name);
        part.path.crownLimit = 0;
        part.path.smoothing = number("mesh.smooth_iterations") / 4 * number("mesh.smooth_factor");
        part.path.gnarlSize = 0.15F * m_plant.height;
        part.path.segmentLength = 0.07F * m_plant.height;
        return part;
    }

    /// In metres, at a share of the branch zone.
    [[nodiscard]] float limbLength(float u) const {
        const float envelope =
            lerp(1.0F, envelopeAt(word("branches.crown_shape"), u), number("branches.crown_influence"));
        return std::max(m_trunkHeight * number("branches.length") * envelope *
                            (1 - number("branches.apical_dominance") * u / 2),
                        0.0F);
    }

    void addTrunk() {
        m_trunkHeight = std::max(number("trunk.height"), 0.02F);
        m_stemLength =
            m_trunkHeight * (1 + (word("trunk.termination") == "LeaderBranch" ? number("trunk.leader_length") : 0));
        // The crown is measured from the limbs, and only guides the light.
        const Vec2 slant = glm::abs(onCircle(radians(number("branches.angle"))));
        float radius = 0;
        m_plant.height = m_stemLength;
        for (const float u : {0.0F, 0.25F, 0.5F, 0.75F, 1.0F}) {
            radius = std::max(radius, 1.2F * limbLength(u) * slant.y);
            m_plant.height =
                std::max(m_plant.height, m_trunkHeight * lerp(number("branches.start"), number("branches.end"), u) +
                                             1.2F * limbLength(u) * slant.x);
        }
        m_plant.crown = {.width = 2 * radius / m_plant.height,
                         .base = number("branches.start") * m_trunkHeight / m_plant.height,
                         .shape = CrownShape::Spherical};
        Part& trunk = addPart("trunk", "");
        trunk.attach.angle.value = 0;
        trunk.path.basis = LengthBasis::Height;
        trunk.path.length.value = m_stemLength / m_plant.height;
        trunk.path.gnarl = 1.5F * number("trunk.randomness");
        trunk.path.twist = number("trunk.twist");
        trunk.path.ending = choice<Ending>("trunk.termination", {"LeaderBranch", "PointedTip", "FlatCap"});
    }

    void shapeBranch(Part& part) const {
        const float lift = number("branches.up_attraction");
        part.path.length.spread = number("branches.length_variation") / 2;
        part.path.rise = std::max(2 * lift, 0.0F);
        part.path.gravity.value =
            number("branches.gravity_strength") * (1 - number("branches.stiffness")) * 2 - std::min(2 * lift, 0.0F);
        part.path.stiffness = 1;
        part.path.gnarl = number("branches.randomness");
        part.path.twist = number("branches.twist");
        part.path.breakage.value = number("branches.break_chance");
        part.path.stub = 0.05F;
        part.path.clearance =
            m_fields.flag("branches.floor_avoidance") ? 0.03F + number("branches.floor_level") / m_plant.height : 0;
        part.attach.flatten = number("branches.flatness");
    }

    void addBranches() {
        Part& limbs = addPart("limbs", "trunk");
        shapeBranch(limbs);
        const bool leaderBears = m_fields.flag("trunk.leader_has_branches") && m_stemLength > m_trunkHeight;
        limbs.attach.count = 0;
        limbs.attach.density.value = number("branches.density");
        limbs.attach.start = number("branches.start") * m_trunkHeight / m_stemLength;
        limbs.attach.end = leaderBears ? 1 : number("branches.end") * m_trunkHeight / m_stemLength;
        limbs.attach.divergence = std::remainder(number("branches.phyllotaxis_angle"), 360.0F);
        limbs.attach.angle.value = std::max(std::abs(std::remainder(number("branches.angle"), 360.0F)), 1.0F);
        limbs.attach.angle.spread = number("branches.randomness") / 2;
        limbs.attach.angle.curve = sampled([&](float u) {
            return 1 +
                   30 * (number("branches.crown_angle_variation") * (u - 0.5F) - number("branches.angle_curve") * u) /
                       limbs.attach.angle.value;
        });
        const Curve lengths = sampled([this](float u) { return limbLength(u); });
        limbs.path.basis = LengthBasis::Height;
        limbs.path.length.value = lengths.peak() * (1 - limbs.path.length.spread) / m_plant.height;
        limbs.path.length.curve = sampled([&](float u) { return lengths(u) / std::max(lengths.peak(), 1e-6F); });
        limbs.forks = {.count = m_fields.flag("split.enabled") ? number("split.probability") : 0,
                       .areEven = true,
                       .angle = Varying(number("split.angle")),
                       .start = number("split.position"),
                       .end = number("split.position")};

        for (int level = 1;
             level <= roundToInt(number("branches.recursion")) && number("branches.sub_branch_count") >= 1; ++level) {
            Part& twigs = addPart("twigs" + std::to_string(level), std::string(m_plant.parts.back().name));
            shapeBranch(twigs);
            const float bias = number("branches.sub_branch_position_bias");
            twigs.attach.count = roundToInt(number("branches.sub_branch_count"));
            twigs.attach.start = 0.3F + 0.4F * std::max(bias, 0.0F);
            twigs.attach.end = 0.8F + 0.4F * std::min(bias, 0.0F);
            twigs.attach.angle.value = 45;
            twigs.attach.angle.spread = 0.33F;
            twigs.path.length.value =
                number("branches.sub_branch_scale") * (1 - 0.2F * number("branches.apical_dominance"));
        }
        if (number("branches.strands.density") > 0) {
            Part& strands = addPart("strands", "limbs");
            strands.attach = {.count = 0,
                              .density = Varying(number("branches.strands.density")),
                              .start = number("branches.strands.start"),
                              .angle = Varying(70 + number("branches.strands.spread"))};
            strands.path.basis = LengthBasis::Metres;
            strands.path.length.value = number("branches.strands.length") * m_trunkHeight;
            strands.path.gravity.value = 20;
            strands.path.gnarl = 0.03F;
            strands.path.clearance = number("branches.strands.clearance") / m_plant.height;
        }
    }

    void addWood() {
        const std::map<std::string, const char*> presetOf{
            {"None", "oak"},           {"Oak", "oak"},       {"Pine", "pine"},
            {"Willow", "willow"},      {"Birch", "birch"},   {"Palm", "palm"},
            {"Cedar", "cypress"},      {"Zelkova", "apple"}, {"Maple", "maple"},
            {"KnottedPine", "spruce"}, {"Sakura", "cherry"}, {"PalmTree", "palm"},
            {"Hackberry", "poplar"},   {"Brown", "bonsai"},  {"Metasequoia", "redwood"}};
        takeBark(m_plant, *loadPlantFile(*locatePlant(presetOf.at(word("bark.scan")))));
        if (word("bark.scan") == "None") {
            m_plant.barks.front().bark.color = m_plant.barks.front().bark.youngColor = m_fields.color("trunk_color");
        }
        WoodSpec& wood = m_plant.wood;
        wood.minRadius = m_fields.flag("mesh.pipe_radius_enabled") ? number("mesh.pipe_radius_min")
                                                                   : number("branches.min_twig_radius");
        wood.pipeExponent = number("mesh.pipe_radius_exponent");
        wood.detail = number("trunk.radial_segments") / 8;
        wood.collar = m_fields.flag("mesh.collar_enabled") ? number("mesh.collar_length") / 3 : 0;
        wood.roots = roundToInt(number("trunk.root_flare_count"));
        wood.flare = wood.roots > 0 ? number("trunk.root_flare_spread") : 0;
        wood.flareHeight = number("trunk.root_flare_height") * m_trunkHeight / (2 * number("trunk.radius") + 1e-3F);
        wood.youngRadius = std::sqrt(number("bark.smooth_below") * number("bark.fissured_above"));
        wood.footHeight = 0.08F * m_plant.height;
    }

    void addLeaves() {
        const std::string& placement = word("foliage.placement");
        const bool hasStrands = m_plant.parts.back().name == "strands";
        const std::string last = m_plant.parts[m_plant.parts.size() - (hasStrands ? 2 : 1)].name;
        Part& leaves = addPart("leaves", last);
        leaves.skin = Skin::Cards;
        leaves.path = {};
        const bool isAlong = placement == "AllBranches";
        leaves.attach.pattern = placement == "TipClusters" ? Pattern::Tip : Pattern::Spiral;
        leaves.attach.start = isAlong ? 0.2F : 0.7F;
        leaves.attach.count =
            isAlong ? 1 : roundToInt(number(placement == "TipClusters" ? "foliage.cluster_size" : "foliage.density"));
        leaves.attach.density.value =
            isAlong ? number("foliage.density") * (1 - number("foliage.height_falloff") / 2) : 0;
        leaves.cards.onOlderWood = isAlong;
        leaves.cards.style = choice<CardStyle>(
            "foliage.style", {"SingleQuad", "CrossedPlanes", "StarBurst", "ClusterSphere", "NeedleCluster"});
        leaves.cards.orientation = choice<Orientation>(
            "foliage.orientation", {"FollowBranch", "RadialOutward", "RandomUpward", "HorizontalSpread"});
        leaves.cards.size.spread = number("foliage.leaf_size_variation");
        leaves.cards.droop.value = number("foliage.droop");
        leaves.cards.roll = number("foliage.rotation_variation");
        if (hasStrands) {
            Part hanging = leaves;
            hanging.name = "strand_leaves";
            hanging.parent = "strands";
            hanging.attach = {.density = Varying(2 / std::max(number("foliage.leaf_size"), 0.05F)), .start = 0.05F};
            hanging.cards.onOlderWood = false;
            hanging.cards.droop.value += 1;
            m_plant.parts.push_back(hanging);
        }
    }

    void adoptYear() {
        m_plant.foliages.front().autumn.isDeciduous = word("foliage.autumn") != "None";
        if (m_plant.foliages.front().autumn.isDeciduous) {
            m_plant.foliages.front().autumn.early = m_plant.foliages.front().autumn.late =
                m_fields.color("foliage.autumn");
        }
        if (word("foliage.blossom") != "None") {
            m_plant.foliages.front().blossom = {
                .count = 24,
                .size = std::clamp(0.1F * m_plant.foliages.front().twig.length, 0.001F, 2.0F),
                .color = m_fields.color("foliage.blossom"),
                .beforeLeaves = 1};
        }
        if (word("foliage.fruit") == "Some") {
            m_plant.foliages.front().fruit = {.count = number("foliage.fruit.share"),
                                              .size = std::clamp(2 * number("foliage.fruit.radius"), 0.001F, 2.0F),
                                              .color = m_fields.color("foliage.fruit.color")};
        }
        const float sway = std::min(number("wind.sway"), 4.0F);
        m_plant.response = {sway, sway, std::min(number("wind.flutter"), 8.0F),
                            std::clamp(number("wind.sway_frequency"), 0.01F, 20.0F)};
    }

    void addSurfaceOfLeaves() {
        const std::map<std::string, const char*> outlineOf{
            {"None", "laurel"}, {"Oak", "oak"},     {"Willow", "willow"}, {"Birch", "birch"},
            {"Bonsai", "elm"},  {"Maple", "maple"}, {"Poplar", "poplar"}, {"JapaneseMaple", "japanese-maple"}};
        const bool isNeedles = word("foliage.style") == "NeedleCluster";
        static_cast<void>(
            adoptLeaf(m_plant.foliages.front(),
                      *importLeafFiles(
                          {QString(":/resources/outlines/leaves/%1.svg")
                               .arg(isNeedles ? "fir-needle"
                                              : outlineOf.at(word("foliage.scan")))}))); // Our own outlines are sound.
        // One of its leaves is as large as a sprig of true ones, and becomes one.
        TwigSpec& twig = m_plant.foliages.front().twig;
        twig.length = 1.6F * number("foliage.leaf_size");
        m_plant.foliages.front().leaf.length =
            std::min(m_plant.foliages.front().leaf.length * 1.5F, 0.3F * twig.length);
        twig.leaves =
            isNeedles ? 500
                      : roundToInt(std::clamp(
                            1.4F * square(twig.length / (m_plant.foliages.front().leaf.length + 1e-4F)), 8.0F, 100.0F));
        twig.shoots = 3;
        twig.stemRadius = 0.005F * twig.length;
        twig.corners = 4;
        adoptYear();

        m_plant.foliages.front().leaf.color = m_plant.foliages.front().leaf.youngColor =
            m_fields.color("foliage.color");
        m_plant.foliages.front().leaf.roughness = number("foliage.shading.roughness");
        m_plant.foliages.front().leaf.veinRelief = number("foliage.shading.veins");
        m_plant.foliages.front().leaf.underside = number("foliage.shading.underside");
        m_plant.foliage = {.normalBend = number("foliage.normal_bend"),
                           .occlusion = 0.6F * number("foliage.occlusion"),
                           .tintVariation = number("foliage.color_variation"),
                           .hueVariation = number("foliage.hue_variation"),
                           .translucency = 0.6F * number("foliage.shading.translucency")};
    }

    /// Our wood is as thick as its load needs, so the plant is grown once and then corrected to the radii asked for.
    void matchGirth(const CancelToken& cancel) {
        const Result<Skeleton> skeleton = growSkeleton(m_plant, cancel);
        if (!skeleton || skeleton->branches.empty()) {
            return; // Building it will say why.
        }
        const auto wanted = [this](float share) {
            const float t = share * m_stemLength / m_trunkHeight;
            const float trunk = number("trunk.radius") * lerp(number("trunk.flare"), number("trunk.taper"),
                                                              std::pow(std::min(t, 1.0F), number("trunk.taper_curve")));
            return std::max(
                t <= 1 ? trunk
                       : trunk * lerp(1.0F, number("trunk.leader_taper"), (t - 1) / (m_stemLength / m_trunkHeight - 1)),
                1e-4F);
        };
        const std::span<const Node> stem = skeleton->nodesOf(skeleton->branches[0]);
        const float scale = wanted(0.3F) / sampleAxis(stem, 0.3F).radius;
        m_plant.wood.thickness *= scale;
        m_plant.parts[0].path.profile =
            sampled([&](float share) { return wanted(share) / (scale * sampleAxis(stem, share).radius); });
        Vec2 radii(1e-9F);
        for (const Branch& branch : skeleton->branches) {
            if (branch.parent == 0 && !branch.isBroken) {
                radii += Vec2(wanted(branch.onParent) * number("branches.radius_ratio"),
                              scale * skeleton->nodes[branch.firstNode].radius);
            }
        }
        for (Part& part : std::span(m_plant.parts).subspan(1)) {
            part.path.thickness.value = part.hasPaths() && part.name != "strands" ? radii.x / radii.y : 1;
        }
    }

    void note(std::initializer_list<std::string> paths, const char* difference) {
        std::vector<std::string> set;
        std::ranges::copy_if(paths, std::back_inserter(set),
                             [this](const std::string& path) { return !m_fields.isDefault(path); });
        if (!set.empty()) {
            m_notes.push_back(join(set) + ": " + translate("coppice", difference));
        }
    }

    void listDifferences() {
        m_notes.push_back("seed: " + translate("coppice", "the same kind of tree grows, but not the same individual"));
        if (m_fields.flag("foliage.enabled")) {
            m_notes.push_back("foliage.leaf_size: " +
                              translate("coppice", "each large leaf became a card that shows a sprig of small ones"));
        }
        note({"crown", "trunk_style", "undergrowth"},
             COPPICE_TR_NOOP("left out; Coppice has no hulls, prisms or undergrowth"));
        note({"branches.taper", "branches.radius_ratio"},
             COPPICE_TR_NOOP("matched on average; each branch is as thick as its load needs"));
        note({"trunk.radial_segments", "trunk.height_segments", "mesh.adaptive_resolution", "mesh.resolution_scale",
              "mesh.min_radial_segments", "mesh.max_radial_segments"},
             COPPICE_TR_NOOP("the sides of wood always follow its radius; see Roundness"));
        note({"trunk.randomness", "branches.randomness", "branches.up_attraction", "branches.gravity_strength",
              "branches.angle_curve", "mesh.smooth_iterations"},
             COPPICE_TR_NOOP("became gnarl, rise, sag, angle and smoothing of about the same strength"));
        note({"branches.break_chance"}, COPPICE_TR_NOOP("a broken branch leaves a short stub"));
        note({"branches.floor_avoidance"}, COPPICE_TR_NOOP("wood may reach the ground, but never goes under it"));
        note({"split.radius_threshold", "foliage.radius_threshold", "foliage.use_crown_density",
              "foliage.height_falloff"},
             COPPICE_TR_NOOP("forks and leaves are placed by part, not by radius or height"));
        note({"foliage.scan", "bark.scan"},
             COPPICE_TR_NOOP("the nearest of Coppice's painted leaves and barks stands in for the scan"));
        note({"bark.smooth_below", "bark.fissured_above"},
             COPPICE_TR_NOOP("young bark gives way to old at one radius between the two"));

        note({"wind.flutter_frequency", "foliage.shading.transmission_tint"},
             COPPICE_TR_NOOP("left out; there is no such setting"));
        note({"growth.maturity_age", "growth.trunk_fraction", "growth.child_duration_scale", "growth.leaf_threshold"},
             COPPICE_TR_NOOP("left out; age runs from 0 to 1, and the schedule follows the shape"));
    }

    const FloraFields& m_fields;
    std::vector<std::string>& m_notes;
    PlantSpec m_plant;
    float m_trunkHeight = 1;
    float m_stemLength = 1; // With its leader.
};

} // namespace

Result<PlantSpec> importFlora(std::string_view text, const std::string& source, const CancelToken& cancel,
                              std::vector<std::string>& notes) {
    const Result<RonValue> root = parseRon(text, source);
    const Result<FloraFields> fields = root ? FloraFields::from(*root, source) : root.error();
    if (!fields) {
        return fields.error();
    }
    PlantSpec plant = FloraImporter(*fields, notes).run(cancel);
    plant.name = QFileInfo(QString::fromStdString(source)).baseName().simplified().toStdString();
    return cancel.isCancelled() ? Error::cancelled() : Result<PlantSpec>(std::move(plant));
}

} // namespace coppice
