#include "core/base/scan_schema.h"
#include "core/plant/spec/plant_schema.h"

namespace coppice {
namespace {

using Builder = SectionBuilder<FoliageMaterial, LeafSpec>;

bool isWorn(const FoliageMaterial& foliage) {
    return foliage.leaf.wearsPicture && !foliage.leaf.scan.color.empty();
}

bool isPainted(const FoliageMaterial& foliage) {
    return !isWorn(foliage);
}

/// Needles and scales are too small for margins and veins.
bool isBroad(const FoliageMaterial& foliage) {
    return foliage.leaf.form != LeafForm::Needles && foliage.leaf.form != LeafForm::Scales;
}

bool isVeined(const FoliageMaterial& foliage) {
    return isBroad(foliage) && isPainted(foliage) && foliage.leaf.venation != Venation::None;
}

Section<FoliageMaterial> leafSection() {
    return Builder({"leaf", COPPICE_TR_NOOP("Leaf")}, &FoliageMaterial::leaf)
        .add(&LeafSpec::length,
             {"length",
              COPPICE_TR_NOOP("Leaf length"),
              COPPICE_TR_NOOP("The true length from the stalk marker to the tip, or that of a whole compound leaf."),
              "m",
              {0.01, 0.4},
              Range{0.002, 20}})
        .add(&LeafSpec::width, {"width",
                                COPPICE_TR_NOOP("Leaf width"),
                                COPPICE_TR_NOOP("Stretches the outline sideways. At 1 it is as drawn."),
                                "×",
                                {0.2, 2},
                                Range{0.02, 5}})
        .add(&LeafSpec::stalk, {"stalk",
                                COPPICE_TR_NOOP("Stalk"),
                                COPPICE_TR_NOOP("Adds a stalk below the marker, measured against the leaf's length."),
                                "×",
                                {0, 1},
                                Range{0, 2}})
        .add(&LeafSpec::color, {"color", COPPICE_TR_NOOP("Colour"), COPPICE_TR_NOOP("The colour of a grown leaf.")})
        .when(isPainted)
        .add(&LeafSpec::youngColor, {"young_color", COPPICE_TR_NOOP("Young colour"),
                                     COPPICE_TR_NOOP("The colour that leaves tend to near the tips of shoots.")})
        .when(isPainted)
        .add(&LeafSpec::mottle,
             {"mottle", COPPICE_TR_NOOP("Mottle"), COPPICE_TR_NOOP("Lighter and darker patches on the blade.")})
        .when(isPainted)
        .add(&LeafSpec::wrinkles, {"wrinkles", COPPICE_TR_NOOP("Wrinkles"),
                                   COPPICE_TR_NOOP("Small bumps and hollows that break up the blade's gloss.")})
        .when(isPainted)
        .add(&LeafSpec::blemishes,
             {"blemishes", COPPICE_TR_NOOP("Blemishes"),
              COPPICE_TR_NOOP("Dry tips and edges, brown spots and holes. Some variants have more than others.")})
        .when(isPainted)
        .add(&LeafSpec::yellowed,
             {"yellowed",
              COPPICE_TR_NOOP("Yellowed leaves"),
              COPPICE_TR_NOOP("The share of a twig's leaves that are old and discoloured in summer."),
              "",
              {0, 0.3},
              Range{0, 1}})
        .add(&LeafSpec::yellowedColor, {"yellowed_color", COPPICE_TR_NOOP("Yellowed colour"),
                                        COPPICE_TR_NOOP("The colour that those leaves tend to.")})
        .add(&LeafSpec::underside, {"underside", COPPICE_TR_NOOP("Pale underside"),
                                    COPPICE_TR_NOOP("How much paler the back of a leaf is. Tumbled leaves show it.")})
        .add(&LeafSpec::roughness,
             {"roughness", COPPICE_TR_NOOP("Roughness"), COPPICE_TR_NOOP("From waxy to dull."), "", {0.2, 1}})
        .add(&LeafSpec::variants,
             {"variants",
              COPPICE_TR_NOOP("Variants"),
              COPPICE_TR_NOOP("Leaves that differ in their veins, margin and mottle. Each outline gets at least one."),
              "",
              {1, 4},
              Range{1, 16}})
        .when([](const FoliageMaterial& foliage) { return isPainted(foliage) && foliage.leaf.outlines.size() < 4; })
        .build();
}

Section<FoliageMaterial> marginSection() {
    const auto toothed = [](const FoliageMaterial& foliage) { return isBroad(foliage) && foliage.leaf.teeth > 0; };
    return Builder({"margin", COPPICE_TR_NOOP("Leaf margin")}, &FoliageMaterial::leaf)
        .add(
            &LeafSpec::teeth,
            {"teeth", COPPICE_TR_NOOP("Teeth"), COPPICE_TR_NOOP("Saw teeth on each side."), "", {0, 40}, Range{0, 100}})
        .when(isBroad)
        .add(&LeafSpec::toothDepth, {"tooth_depth", COPPICE_TR_NOOP("Tooth depth"),
                                     COPPICE_TR_NOOP("The depth of the notches against the length of a tooth.")})
        .when(toothed)
        .add(&LeafSpec::toothPoint, {"tooth_point", COPPICE_TR_NOOP("Tooth point"),
                                     COPPICE_TR_NOOP("From round scallops to sharp teeth that lean toward the tip.")})
        .when(toothed)
        .add(&LeafSpec::lobes, {"lobes",
                                COPPICE_TR_NOOP("Lobes"),
                                COPPICE_TR_NOOP("Rounded lobes on each side."),
                                "",
                                {0, 8},
                                Range{0, 24}})
        .when(isBroad)
        .add(&LeafSpec::lobeDepth, {"lobe_depth",
                                    COPPICE_TR_NOOP("Lobe depth"),
                                    COPPICE_TR_NOOP("How far the bays between lobes cut toward the midrib."),
                                    "",
                                    {0, 0.9}})
        .when([](const FoliageMaterial& foliage) { return isBroad(foliage) && foliage.leaf.lobes > 0; })
        .add(&LeafSpec::waviness, {"waviness", COPPICE_TR_NOOP("Waviness"),
                                   COPPICE_TR_NOOP("Ripples the edge in and out, and up and down.")})
        .when(isBroad)
        .add(&LeafSpec::waves, {"waves",
                                COPPICE_TR_NOOP("Waves"),
                                COPPICE_TR_NOOP("The ripples on each side."),
                                "",
                                {2, 14},
                                Range{1, 40}})
        .when([](const FoliageMaterial& foliage) { return isBroad(foliage) && foliage.leaf.waviness > 0; })
        .build();
}

Section<FoliageMaterial> leafletSection() {
    const auto several = [](const FoliageMaterial& foliage) {
        return foliage.leaf.form != LeafForm::Simple && foliage.leaf.leaflets > 1;
    };
    return Builder({"leaflets", COPPICE_TR_NOOP("Compound leaf")}, &FoliageMaterial::leaf)
        .add(&LeafSpec::form,
             {"form", COPPICE_TR_NOOP("Form"),
              COPPICE_TR_NOOP("Uses the outline once, or repeats it as leaflets, needles or scales.")},
             {{"simple", COPPICE_TR_NOOP("Simple")},
              {"pinnate", COPPICE_TR_NOOP("Pinnate (feather)")},
              {"palmate", COPPICE_TR_NOOP("Palmate (hand)")},
              {"needles", COPPICE_TR_NOOP("Needles")},
              {"scales", COPPICE_TR_NOOP("Scales")}})
        .add(&LeafSpec::leaflets,
             {"count",
              COPPICE_TR_NOOP("Leaflets"),
              COPPICE_TR_NOOP("Leaflets, needles in a bundle, or sprigs of scales. An odd number puts one at the tip."),
              "",
              {1, 25},
              Range{1, 200}})
        .when([](const FoliageMaterial& foliage) { return foliage.leaf.form != LeafForm::Simple; })
        .add(&LeafSpec::leafletSize, {"size",
                                      COPPICE_TR_NOOP("Leaflet size"),
                                      COPPICE_TR_NOOP("The length of a leaflet or sprig against the whole leaf's."),
                                      "×",
                                      {0.1, 0.7},
                                      Range{0.02, 0.9}})
        .when([](const FoliageMaterial& foliage) {
            return foliage.leaf.form == LeafForm::Pinnate || foliage.leaf.form == LeafForm::Scales;
        })
        .add(&LeafSpec::leafletAngle,
             {"angle",
              COPPICE_TR_NOOP("Leaflet angle"),
              COPPICE_TR_NOOP("The angle to the leaf's axis; in a hand or bundle, that of the outermost."),
              "°",
              {5, 130},
              Range{0, 180}})
        .when(several)
        .add(&LeafSpec::leafletProfile,
             {"profile", COPPICE_TR_NOOP("Leaflet lengths"),
              COPPICE_TR_NOOP("Multiplies the length, from the lowest leaflets (left) to the one at the tip (right).")})
        .when(several)
        .build();
}

Section<FoliageMaterial> veinSection() {
    const auto netted = [](const FoliageMaterial& foliage) {
        return isVeined(foliage) && foliage.leaf.venation != Venation::Parallel;
    };
    return Builder({"veins", COPPICE_TR_NOOP("Veins")}, &FoliageMaterial::leaf)
        .add(&LeafSpec::venation,
             {"pattern", COPPICE_TR_NOOP("Pattern"),
              COPPICE_TR_NOOP("A midrib with side veins, several ribs from the base, or veins side by side.")},
             {{"pinnate", COPPICE_TR_NOOP("Pinnate")},
              {"palmate", COPPICE_TR_NOOP("Palmate")},
              {"parallel", COPPICE_TR_NOOP("Parallel")},
              {"none", COPPICE_TR_NOOP("None")}})
        .when([](const FoliageMaterial& foliage) { return isBroad(foliage) && isPainted(foliage); })
        .add(&LeafSpec::veins, {"count",
                                COPPICE_TR_NOOP("Side veins"),
                                COPPICE_TR_NOOP("The veins on each side of the midrib."),
                                "",
                                {1, 16},
                                Range{0, 40}})
        .when(isVeined)
        .add(&LeafSpec::veinAngle, {"angle",
                                    COPPICE_TR_NOOP("Vein angle"),
                                    COPPICE_TR_NOOP("The angle at which side veins leave their rib. Lobes follow it."),
                                    "°",
                                    {25, 85}})
        .when([netted](const FoliageMaterial& foliage) {
            return netted(foliage) || (isBroad(foliage) && foliage.leaf.lobes > 0);
        })
        .add(&LeafSpec::veinNet, {"net", COPPICE_TR_NOOP("Fine veins"),
                                  COPPICE_TR_NOOP("How densely small veins fill the blade between the large ones.")})
        .when(netted)
        .add(&LeafSpec::veinWidth,
             {"width",
              COPPICE_TR_NOOP("Vein width"),
              COPPICE_TR_NOOP("Multiplies the width of veins and stalk. Each vein is as thick as its branches need."),
              "×",
              {0.3, 2.5},
              Range{0.05, 6}})
        .when([](const FoliageMaterial& foliage) {
            return isVeined(foliage) || (isBroad(foliage) && foliage.leaf.stalk > 0);
        })
        .add(&LeafSpec::veinRelief,
             {"relief", COPPICE_TR_NOOP("Relief"), COPPICE_TR_NOOP("How much the blade puffs up between its veins.")})
        .when(isVeined)
        .add(&LeafSpec::veinColor,
             {"color", COPPICE_TR_NOOP("Vein colour"), COPPICE_TR_NOOP("The colour of veins and stalk.")})
        .build();
}

Section<FoliageMaterial> bladeSection() {
    return Builder({"blade", COPPICE_TR_NOOP("Blade in 3D")}, &FoliageMaterial::leaf)
        .add(&LeafSpec::fold, {"fold",
                               COPPICE_TR_NOOP("Fold"),
                               COPPICE_TR_NOOP("Lifts both halves from the midrib, or lowers them if negative."),
                               "°",
                               {-60, 60},
                               Range{-89, 89}})
        .add(&LeafSpec::curl, {"curl",
                               COPPICE_TR_NOOP("Curl"),
                               COPPICE_TR_NOOP("Bows the tip back, or forward if negative."),
                               "°",
                               {-150, 150},
                               Range{-720, 720}})
        .add(&LeafSpec::twist, {"twist",
                                COPPICE_TR_NOOP("Twist"),
                                COPPICE_TR_NOOP("Turns the tip about the midrib."),
                                "°",
                                {-120, 120},
                                Range{-720, 720}})
        .addText(&LeafSpec::formula, ParameterType::Formula,
                 {"formula", COPPICE_TR_NOOP("z = f(x, y)"),
                  COPPICE_TR_NOOP("Raises the blade by a formula, such as 0.3 * x^2. In leaf lengths: x across, and y "
                                  "from 0 at the stalk to 1 at the tip.")})
        .add(&LeafSpec::quality, {"quality", COPPICE_TR_NOOP("Edge quality"),
                                  COPPICE_TR_NOOP("How closely the triangles of a blade follow its outline.")})
        .add(&LeafSpec::longestEdge, {"longest_edge",
                                      COPPICE_TR_NOOP("Longest edge"),
                                      COPPICE_TR_NOOP("No triangle of a blade has a longer side, against the leaf's "
                                                      "size. Shorter sides bend more smoothly."),
                                      "×",
                                      {0.04, 1},
                                      Range{0.01, 2}})
        .build();
}

Section<FoliageMaterial> pictureSection() {
    return Builder({"picture", COPPICE_TR_NOOP("Picture or scan")}, &FoliageMaterial::leaf)
        .addAll(&LeafSpec::scan,
                scanColorSection({"color", COPPICE_TR_NOOP("Picture"),
                                  COPPICE_TR_NOOP("An image under the outline, to trace over or to wear.")}))
        .add(&LeafSpec::wearsPicture,
             {"wear", COPPICE_TR_NOOP("Use the picture"),
              COPPICE_TR_NOOP("Each outline takes the piece of the picture under it, in place of painted veins.")})
        .when([](const FoliageMaterial& foliage) { return !foliage.leaf.scan.color.empty(); })
        .addAll(&LeafSpec::scan, scanMapsSection(ScanOf::Leaf))
        .when(isWorn)
        .build();
}

} // namespace

const Schema<FoliageMaterial>& leafSchema() {
    static const Schema<FoliageMaterial> schema{leafSection(), marginSection(), leafletSection(),
                                                veinSection(), bladeSection(),  pictureSection()};
    return schema;
}

bool isLeafSection(std::string_view key) {
    return std::ranges::any_of(leafSchema(),
                               [key](const Section<FoliageMaterial>& section) { return section.info.key == key; });
}

} // namespace coppice
