#include "core/base/scan_schema.h"
#include "core/plant/spec/plant_schema.h"

namespace coppice {
namespace {

std::vector<Option> textureSizes() {
    return {{"256", "256"}, {"512", "512"}, {"1024", "1024"}, {"2048", "2048"}, {"4096", "4096"}};
}

} // namespace

Section<BarkMaterial> barkSection() {
    const auto furrowed = [](const BarkMaterial& material) { return material.bark.furrows > 0; };
    return SectionBuilder<BarkMaterial, BarkSpec>({"bark", COPPICE_TR_NOOP("Bark")}, &BarkMaterial::bark)
        .add(&BarkSpec::color, {"color", COPPICE_TR_NOOP("Colour"), COPPICE_TR_NOOP("The colour of the outer bark.")})
        .add(&BarkSpec::furrowColor, {"furrow_color", COPPICE_TR_NOOP("Furrow colour"),
                                      COPPICE_TR_NOOP("The colour in furrows, dashes and scars.")})
        .add(&BarkSpec::furrows, {"furrows", COPPICE_TR_NOOP("Furrow depth"),
                                  COPPICE_TR_NOOP("How deeply the bark is split. 0 is smooth bark.")})
        .add(&BarkSpec::furrowWidth, {"furrow_width",
                                      COPPICE_TR_NOOP("Furrow width"),
                                      COPPICE_TR_NOOP("From hairline cracks between plates to wide valleys."),
                                      "",
                                      {0.05, 1}})
        .when(furrowed)
        .add(&BarkSpec::ridges, {"ridges",
                                 COPPICE_TR_NOOP("Ridges"),
                                 COPPICE_TR_NOOP("How many ridges or plates lie side by side in one tile."),
                                 "",
                                 {4, 40},
                                 Range{2, 128}})
        .when(furrowed)
        .add(&BarkSpec::ridgeLength,
             {"ridge_length",
              COPPICE_TR_NOOP("Ridge length"),
              COPPICE_TR_NOOP("Length against width: 1 gives round scales, more gives long ridges."),
              "×",
              {1, 10},
              Range{0.25, 32}})
        .when(furrowed)
        .add(&BarkSpec::waviness, {"waviness", COPPICE_TR_NOOP("Waviness"),
                                   COPPICE_TR_NOOP("How much the furrows weave from side to side.")})
        .when(furrowed)
        .add(&BarkSpec::flakes,
             {"flakes", COPPICE_TR_NOOP("Flakes"), COPPICE_TR_NOOP("Breaks the surface into small chips and layers.")})
        .add(&BarkSpec::fibres, {"fibres", COPPICE_TR_NOOP("Fibres"),
                                 COPPICE_TR_NOOP("Long strings up the stem, as on redwood and cypress.")})
        .add(&BarkSpec::peeling, {"peeling", COPPICE_TR_NOOP("Peeling"),
                                  COPPICE_TR_NOOP("How much of the outer bark has come away in thin sheets.")})
        .add(&BarkSpec::peelStretch,
             {"peel_stretch",
              COPPICE_TR_NOOP("Sheet shape"),
              COPPICE_TR_NOOP("Width against height: strips around the stem above 1, and along it below."),
              "×",
              {0.2, 8},
              Range{0.1, 16}})
        .when([](const BarkMaterial& material) { return material.bark.peeling > 0; })
        .add(&BarkSpec::innerColor, {"inner_color", COPPICE_TR_NOOP("Inner colour"),
                                     COPPICE_TR_NOOP("The colour under the peeled sheets, and of spines.")})
        .when([](const BarkMaterial& material) { return material.bark.peeling > 0 || material.bark.ribs > 0; })
        .add(&BarkSpec::ribs,
             {"ribs",
              COPPICE_TR_NOOP("Pleats"),
              COPPICE_TR_NOOP("Straight ribs in one tile, with tufts of spines on their crests, as on a cactus."),
              "",
              {0, 16},
              Range{0, 64}})
        .add(&BarkSpec::rings, {"rings",
                                COPPICE_TR_NOOP("Rings"),
                                COPPICE_TR_NOOP("Level scars in one tile, as a palm's fallen leaves leave."),
                                "",
                                {0, 24},
                                Range{0, 128}})
        .add(&BarkSpec::ringDepth,
             {"ring_depth", COPPICE_TR_NOOP("Ring depth"), COPPICE_TR_NOOP("From faint bands to deep steps.")})
        .when([](const BarkMaterial& material) { return material.bark.rings > 0; })
        .add(&BarkSpec::dashes,
             {"dashes", COPPICE_TR_NOOP("Dashes"), COPPICE_TR_NOOP("Fine level pores, as on birch and cherry.")})
        .add(&BarkSpec::scars,
             {"scars", COPPICE_TR_NOOP("Scars"), COPPICE_TR_NOOP("Dark, rough bands across the stem, as on birch.")})
        .add(&BarkSpec::patches,
             {"patches", COPPICE_TR_NOOP("Patches"), COPPICE_TR_NOOP("How much lichen or staining covers the bark.")})
        .add(&BarkSpec::patchColor,
             {"patch_color", COPPICE_TR_NOOP("Patch colour"), COPPICE_TR_NOOP("The colour of the lichen or stain.")})
        .when([](const BarkMaterial& material) { return material.bark.patches > 0; })
        .add(&BarkSpec::moss, {"moss", COPPICE_TR_NOOP("Moss"), COPPICE_TR_NOOP("How much of the old bark it covers.")})
        .add(&BarkSpec::mossColor,
             {"moss_color", COPPICE_TR_NOOP("Moss colour"), COPPICE_TR_NOOP("The colour of the moss.")})
        .when([](const BarkMaterial& material) { return material.bark.moss > 0; })
        .add(&BarkSpec::youngColor, {"young_color", COPPICE_TR_NOOP("Young colour"),
                                     COPPICE_TR_NOOP("The colour of the smooth bark on thin wood.")})
        .add(&BarkSpec::roughness,
             {"roughness", COPPICE_TR_NOOP("Roughness"), COPPICE_TR_NOOP("From glossy to dull."), "", {0.2, 1}})
        .add(&BarkSpec::seed, {"seed",
                               COPPICE_TR_NOOP("Bark seed"),
                               COPPICE_TR_NOOP("Another image of the same bark."),
                               "",
                               {0, 100},
                               Range{0, 2147483647}})
        .add(&BarkSpec::textureSize,
             {"texture_size", COPPICE_TR_NOOP("Texture size"), COPPICE_TR_NOOP("The side of the bark images."), "px"},
             textureSizes())
        .build();
}

Section<BarkMaterial> barkScanSection() {
    const auto scanned = [](const BarkMaterial& material) { return !material.bark.scan.color.empty(); };
    return SectionBuilder<BarkMaterial, BarkSpec>({"bark_scan", COPPICE_TR_NOOP("Bark scan")}, &BarkMaterial::bark)
        .addAll(&BarkSpec::scan,
                scanColorSection(
                    {"color", COPPICE_TR_NOOP("Scan"),
                     COPPICE_TR_NOOP(
                         "A tiling photograph to use in place of the painted bark. The bark size gives its width.")}))
        .addAll(&BarkSpec::scan, scanMapsSection(ScanOf::Bark))
        .when(scanned)
        .build();
}

Section<FoliageMaterial> twigSection() {
    const auto branched = [](const FoliageMaterial& foliage) { return foliage.twig.shoots > 0; };
    return SectionBuilder<FoliageMaterial, TwigSpec>({"twig", COPPICE_TR_NOOP("Twig card")}, &FoliageMaterial::twig)
        .add(&TwigSpec::content,
             {"content", COPPICE_TR_NOOP("A card shows"),
              COPPICE_TR_NOOP(
                  "A whole twig fills a crown with the fewest triangles. Single leaves suit fronds and small plants.")},
             {{"twig", COPPICE_TR_NOOP("A leafy twig")},
              {"leaf", COPPICE_TR_NOOP("One leaf, flat")},
              {"blade", COPPICE_TR_NOOP("One leaf, modelled")},
              {"photo", COPPICE_TR_NOOP("A photographed twig")}})
        .add(&TwigSpec::length, {"length",
                                 COPPICE_TR_NOOP("Twig length"),
                                 COPPICE_TR_NOOP("The length of the twig that one card shows."),
                                 "m",
                                 {0.2, 2},
                                 Range{0.01, 20}})
        .add(&TwigSpec::leaves, {"leaves",
                                 COPPICE_TR_NOOP("Leaves"),
                                 COPPICE_TR_NOOP("Leaves on one card. Type a few thousand for needles."),
                                 "",
                                 {0, 150},
                                 Range{0, 6000}})
        .add(&TwigSpec::arrangement,
             {"arrangement", COPPICE_TR_NOOP("Arrangement"), COPPICE_TR_NOOP("How the leaves stand on their stem.")},
             {{"alternate", COPPICE_TR_NOOP("Alternate")},
              {"opposite", COPPICE_TR_NOOP("Opposite")},
              {"spiral", COPPICE_TR_NOOP("Spiral")}})
        .add(&TwigSpec::leafAngle, {"leaf_angle",
                                    COPPICE_TR_NOOP("Leaf angle"),
                                    COPPICE_TR_NOOP("The angle between a leaf and its stem."),
                                    "°",
                                    {10, 100}})
        .add(&TwigSpec::bunching,
             {"bunching", COPPICE_TR_NOOP("Bunching"), COPPICE_TR_NOOP("Gathers the leaves at the ends of shoots.")})
        .add(&TwigSpec::tumble,
             {"tumble", COPPICE_TR_NOOP("Tumble"), COPPICE_TR_NOOP("Tilts each leaf its own way, to catch the light.")})
        .add(&TwigSpec::shoots, {"shoots",
                                 COPPICE_TR_NOOP("Side shoots"),
                                 COPPICE_TR_NOOP("Shoots that leave the twig's main stem."),
                                 "",
                                 {0, 20},
                                 Range{0, 40}})
        .add(&TwigSpec::shootAngle, {"shoot_angle",
                                     COPPICE_TR_NOOP("Shoot angle"),
                                     COPPICE_TR_NOOP("The angle between a shoot and its stem."),
                                     "°",
                                     {10, 85}})
        .when(branched)
        .add(&TwigSpec::shootLength, {"shoot_length",
                                      COPPICE_TR_NOOP("Shoot length"),
                                      COPPICE_TR_NOOP("The longest shoot against the main stem."),
                                      "×",
                                      {0.1, 0.8}})
        .when(branched)
        .add(&TwigSpec::sprigs, {"sprigs",
                                 COPPICE_TR_NOOP("Sprigs"),
                                 COPPICE_TR_NOOP("Smaller shoots on the longest side shoot."),
                                 "",
                                 {0, 8},
                                 Range{0, 16}})
        .when(branched)
        .add(&TwigSpec::depth,
             {"depth", COPPICE_TR_NOOP("All round"),
              COPPICE_TR_NOOP(
                  "At 0 the shoots lie in one flat spray, as on a fir. At 1 they stand all round their stem.")})
        .when(branched)
        .add(&TwigSpec::newGrowth,
             {"new_growth", COPPICE_TR_NOOP("New growth"),
              COPPICE_TR_NOOP(
                  "How far back from their tips the shoots have the young colour, against the twig's length.")})
        .add(&TwigSpec::crookedness,
             {"crookedness", COPPICE_TR_NOOP("Crookedness"), COPPICE_TR_NOOP("How much the stems wander.")})
        .add(&TwigSpec::tuftWidth, {"tuft_width",
                                    COPPICE_TR_NOOP("Tuft width"),
                                    COPPICE_TR_NOOP("Above 0 there is no stem, and the leaves rise from a strip of "
                                                    "ground this wide, against the twig's length."),
                                    "×",
                                    {0, 2}})
        .add(&TwigSpec::stemRadius, {"stem_radius",
                                     COPPICE_TR_NOOP("Stem radius"),
                                     COPPICE_TR_NOOP("The main stem's radius at its base."),
                                     "m",
                                     {0.001, 0.015},
                                     Range{0.0001, 0.2}})
        .add(&TwigSpec::stemColor,
             {"stem_color", COPPICE_TR_NOOP("Stem colour"), COPPICE_TR_NOOP("The colour of the twig's wood.")})
        .add(&TwigSpec::segments,
             {"segments",
              COPPICE_TR_NOOP("Card segments"),
              COPPICE_TR_NOOP("Above 1, a card is a ribbon that can arch, with four triangles to a segment."),
              "",
              {1, 8},
              Range{1, 32}})
        .add(&TwigSpec::corners,
             {"corners",
              COPPICE_TR_NOOP("Card corners"),
              COPPICE_TR_NOOP("More corners cut the card closer to its leaves: less overdraw, more triangles."),
              "",
              {4, 10}})
        .when([](const FoliageMaterial& foliage) { return foliage.twig.segments == 1; })
        .add(&TwigSpec::seed, {"seed",
                               COPPICE_TR_NOOP("Twig seed"),
                               COPPICE_TR_NOOP("Other twigs of the same kind."),
                               "",
                               {0, 100},
                               Range{0, 2147483647}})
        .add(&TwigSpec::textureSize,
             {"texture_size", COPPICE_TR_NOOP("Texture size"),
              COPPICE_TR_NOOP("The side of the atlas, which holds four twigs or all the leaves."), "px"},
             textureSizes())
        .build();
}

} // namespace coppice
