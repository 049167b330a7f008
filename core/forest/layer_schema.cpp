#include "core/forest/forest_schema.h"

namespace coppice {
namespace {

Section<ForestLayer> layerSection() {
    return SectionBuilder<ForestLayer>({"", COPPICE_TR_NOOP("Layer")})
        .add(&ForestLayer::isEnabled, {"enabled", COPPICE_TR_NOOP("Enabled"),
                                       COPPICE_TR_NOOP("Switched off, the layer grows nothing and claims no ground.")})
        .add(&ForestLayer::seed, {"seed",
                                  COPPICE_TR_NOOP("Seed"),
                                  COPPICE_TR_NOOP("Each number scatters this layer anew."),
                                  "",
                                  {0, 999},
                                  Range{0, 2147483647}})
        .add(&ForestLayer::arrangement,
             {"arrangement", COPPICE_TR_NOOP("Arrangement"),
              COPPICE_TR_NOOP("Natural has close pairs and gaps, and a change of density or spacing moves no plant. "
                              "Scattered is even, as in a park.")},
             {{"scattered", COPPICE_TR_NOOP("Scattered")},
              {"rows", COPPICE_TR_NOOP("Rows")},
              {"natural", COPPICE_TR_NOOP("Natural")}})
        .add(&ForestLayer::density, {"density",
                                     COPPICE_TR_NOOP("Density"),
                                     COPPICE_TR_NOOP("Plants to a hectare, as far as the spacing allows."),
                                     "/ha",
                                     {0, 1000},
                                     Range{0, 1e9}})
        .when([](const ForestLayer& layer) { return layer.arrangement != Arrangement::Rows; })
        .add(&ForestLayer::spacing,
             {"spacing",
              COPPICE_TR_NOOP("Spacing"),
              COPPICE_TR_NOOP(
                  "No two of its plants are closer than this. In rows, they stand about an eighth further apart."),
              "m",
              {0.5, 20},
              Range{0.02, 1000}})
        .add(&ForestLayer::rowAngle, {"row_angle",
                                      COPPICE_TR_NOOP("Row angle"),
                                      COPPICE_TR_NOOP("The direction of the rows."),
                                      "°",
                                      {-90, 90},
                                      Range{-360, 360}})
        .when([](const ForestLayer& layer) { return layer.arrangement == Arrangement::Rows; })
        .add(&ForestLayer::evenness,
             {"evenness",
              COPPICE_TR_NOOP("Evenness"),
              COPPICE_TR_NOOP("Clumped below 1, random at 1, and regular above. It is about the Clark-Evans ratio, "
                              "which a wide spacing raises."),
              "",
              {0.7, 1.35}})
        .when([](const ForestLayer& layer) { return layer.arrangement == Arrangement::Natural; })
        .add(&ForestLayer::clumpSize, {"clump_size",
                                       COPPICE_TR_NOOP("Clump width"),
                                       COPPICE_TR_NOOP("The width of a clump, and of the gap beside it."),
                                       "m",
                                       {2, 120},
                                       Range{0.1, 100000}})
        .when([](const ForestLayer& layer) { return layer.arrangement == Arrangement::Natural && layer.evenness < 1; })
        .add(&ForestLayer::youth,
             {"youth", COPPICE_TR_NOOP("Many small"),
              COPPICE_TR_NOOP("At 0 all sizes and ages of a variation are as common. At 1 there are many small plants "
                              "for each large one.")})
        .add(&ForestLayer::isNearCamera,
             {"near_camera", COPPICE_TR_NOOP("Only near the camera"),
              COPPICE_TR_NOOP("For dense ground cover. It is made around the camera and never baked, and a package "
                              "has it as density maps.")})
        .addText(&ForestLayer::ground, ParameterType::Text,
                 {"ground", COPPICE_TR_NOOP("Paints ground"),
                  COPPICE_TR_NOOP("The name of a ground texture to paint wherever its limits and rules allow.")})
        .build();
}

Section<ForestLayer> grovesSection() {
    return SectionBuilder<ForestLayer>({"groves", COPPICE_TR_NOOP("Groves and glades")})
        .add(&ForestLayer::groveSize,
             {"grove_size",
              COPPICE_TR_NOOP("Grove size"),
              COPPICE_TR_NOOP("The width of a patch of one variation. At 0 they mix plant by plant."),
              "m",
              {0, 300},
              Range{0, 100000}})
        .when([](const ForestLayer& layer) { return layer.variations.size() > 1; })
        .add(&ForestLayer::groveMixing, {"grove_mixing", COPPICE_TR_NOOP("Strangers"),
                                         COPPICE_TR_NOOP("The share of a grove that the other variations take.")})
        .when([](const ForestLayer& layer) { return layer.variations.size() > 1 && layer.groveSize > 0; })
        .add(&ForestLayer::gaps, {"gaps", COPPICE_TR_NOOP("Glades"),
                                  COPPICE_TR_NOOP("The share of the ground that wandering glades take.")})
        .add(&ForestLayer::gapSize, {"gap_size",
                                     COPPICE_TR_NOOP("Glade size"),
                                     COPPICE_TR_NOOP("The width of a glade."),
                                     "m",
                                     {5, 300},
                                     Range{0.5, 100000}})
        .when([](const ForestLayer& layer) { return layer.gaps > 0; })
        .build();
}

Section<ForestLayer> limitsSection() {
    return SectionBuilder<ForestLayer>({"limits", COPPICE_TR_NOOP("Limits")})
        .add(&ForestLayer::slopeLow, {"slope_low",
                                      COPPICE_TR_NOOP("Least slope"),
                                      COPPICE_TR_NOOP("Nothing grows on flatter ground."),
                                      "°",
                                      {0, 90}})
        .add(&ForestLayer::slopeHigh, {"slope_high",
                                       COPPICE_TR_NOOP("Steepest slope"),
                                       COPPICE_TR_NOOP("Nothing grows on steeper ground."),
                                       "°",
                                       {0, 90}})
        .add(&ForestLayer::heightLow, {"height_low",
                                       COPPICE_TR_NOOP("Lowest height"),
                                       COPPICE_TR_NOOP("Nothing grows below this."),
                                       "m",
                                       {-50, 500},
                                       Range{-100000, 100000}})
        .add(&ForestLayer::heightHigh, {"height_high",
                                        COPPICE_TR_NOOP("Highest height"),
                                        COPPICE_TR_NOOP("Nothing grows above this: the tree line."),
                                        "m",
                                        {-50, 500},
                                        Range{-100000, 100000}})
        .add(&ForestLayer::heightFade,
             {"height_fade",
              COPPICE_TR_NOOP("Height fade"),
              COPPICE_TR_NOOP(
                  "Plants thin out over this distance inside each height limit, and dwindle at the upper one."),
              "m",
              {0, 100},
              Range{0, 10000}})
        .add(&ForestLayer::heightDatum,
             {"heights_from", COPPICE_TR_NOOP("Heights count from"),
              COPPICE_TR_NOOP("Heights that count from the terrain or the water suit any map.")},
             {{"zero", COPPICE_TR_NOOP("Zero")},
              {"terrain", COPPICE_TR_NOOP("The terrain, in percent")},
              {"water", COPPICE_TR_NOOP("The nearest water")}})
        .add(&ForestLayer::habitat,
             {"habitat", COPPICE_TR_NOOP("Habitat"),
              COPPICE_TR_NOOP("Reeds stand in the shallows, and water lilies float.")},
             {{"land", COPPICE_TR_NOOP("On land")},
              {"shallows", COPPICE_TR_NOOP("Standing in water")},
              {"surface", COPPICE_TR_NOOP("Floating")}})
        .add(&ForestLayer::deepest, {"deepest",
                                     COPPICE_TR_NOOP("Deepest water"),
                                     COPPICE_TR_NOOP("Nothing grows where the water is deeper."),
                                     "m",
                                     {0, 4},
                                     Range{0, 10000}})
        .when([](const ForestLayer& layer) { return layer.habitat != Habitat::Land; })
        .add(&ForestLayer::nearness,
             {"nearness",
              COPPICE_TR_NOOP("Near others"),
              COPPICE_TR_NOOP(
                  "It grows only this near to a plant of an earlier layer or a prop. At 0 it grows anywhere."),
              "m",
              {0, 30},
              Range{0, 100}})
        .build();
}

Section<ForestLayer> coverageSection() {
    return SectionBuilder<ForestLayer>({"coverage", COPPICE_TR_NOOP("Coverage")})
        .add(&ForestLayer::border,
             {"border",
              COPPICE_TR_NOOP("Ragged border"),
              COPPICE_TR_NOOP("The layer ends raggedly within this distance of the terrain's edge."),
              "m",
              {0, 100},
              Range{0, 100000}})
        .add(&ForestLayer::margin, {"margin",
                                    COPPICE_TR_NOOP("Margin"),
                                    COPPICE_TR_NOOP("Keeps it further from roads and clearings. Below 0 it creeps in."),
                                    "m",
                                    {-5, 20},
                                    Range{-100, 100}})
        .add(&ForestLayer::fray, {"fray",
                                  COPPICE_TR_NOOP("Ragged edges"),
                                  COPPICE_TR_NOOP("How far its edge wanders along roads and clearings."),
                                  "m",
                                  {0, 12},
                                  Range{0, 100}})
        .add(&ForestLayer::growsInClearings, {"grows_in_clearings", COPPICE_TR_NOOP("Grows in clearings"),
                                              COPPICE_TR_NOOP("Lets it grow where clearings keep other layers out.")})
        .add(&ForestLayer::needsPaint, {"needs_paint", COPPICE_TR_NOOP("Only where painted"),
                                        COPPICE_TR_NOOP("It grows nowhere until you paint its density.")})
        .addText(
            &ForestLayer::sectors, ParameterType::Text,
            {"sectors", COPPICE_TR_NOOP("Sectors"),
             COPPICE_TR_NOOP(
                 "Keeps it to these sectors, such as 0,0; 1,0. With no areas either, it covers the whole terrain.")})
        .addText(&ForestLayer::areas, ParameterType::Text,
                 {"areas", COPPICE_TR_NOOP("Areas"),
                  COPPICE_TR_NOOP("Keeps it to the areas of these names, parted by semicolons.")})
        .build();
}

Section<Variation> variationSection() {
    return SectionBuilder<Variation>({"", COPPICE_TR_NOOP("Variation")})
        .addText(&Variation::plant, ParameterType::Plant,
                 {"plant", COPPICE_TR_NOOP("Plant"), COPPICE_TR_NOOP("A preset, a .tree file or a model.")})
        .add(&Variation::weight, {"weight",
                                  COPPICE_TR_NOOP("Weight"),
                                  COPPICE_TR_NOOP("How common it is, against the layer's other variations."),
                                  "",
                                  {0, 10},
                                  Range{0, 1000000}})
        .add(&Variation::seeds, {"seeds",
                                 COPPICE_TR_NOOP("Seed variants"),
                                 COPPICE_TR_NOOP("How many individuals are grown and shared out. Each costs memory."),
                                 "",
                                 {1, 8},
                                 Range{1, 16}})
        .add(&Variation::footprint, {"footprint",
                                     COPPICE_TR_NOOP("Footprint"),
                                     COPPICE_TR_NOOP("The radius that it claims from later layers, at scale 1."),
                                     "m",
                                     {0, 10},
                                     Range{0, 100}})
        .add(&Variation::neighbourhood,
             {"neighbourhood",
              COPPICE_TR_NOOP("Neighbourhood"),
              COPPICE_TR_NOOP("Trees within this radius give it the form of a stand, an edge or the open. At 0 it "
                              "keeps its own form, and crowds none."),
              "m",
              {0, 30},
              Range{0, 100}})
        .add(&Variation::crown, {"crown",
                                 COPPICE_TR_NOOP("Crown"),
                                 COPPICE_TR_NOOP("The radius that it shades for the Sunlight rule of later layers, at "
                                                 "scale 1. 0 takes three times the footprint."),
                                 "m",
                                 {0, 20},
                                 Range{0, 100}})
        .build();
}

Section<Variation> varietySection() {
    return SectionBuilder<Variation>({"variety", COPPICE_TR_NOOP("Variety")})
        .add(&Variation::ageLow,
             {"age_low", COPPICE_TR_NOOP("Youngest"), COPPICE_TR_NOOP("The age of the youngest seed variant.")})
        .when([](const Variation& variation) { return variation.seeds > 1; })
        .add(&Variation::ageHigh,
             {"age_high", COPPICE_TR_NOOP("Oldest"), COPPICE_TR_NOOP("The age of the oldest seed variant.")})
        .add(&Variation::scaleLow, {"scale_low",
                                    COPPICE_TR_NOOP("Smallest"),
                                    COPPICE_TR_NOOP("The least that a plant is scaled by."),
                                    "×",
                                    {0.2, 2},
                                    Range{0.01, 100}})
        .add(&Variation::scaleHigh, {"scale_high",
                                     COPPICE_TR_NOOP("Largest"),
                                     COPPICE_TR_NOOP("The most that a plant is scaled by."),
                                     "×",
                                     {0.2, 2},
                                     Range{0.01, 100}})
        .add(&Variation::yawLow,
             {"yaw_low",
              COPPICE_TR_NOOP("Yaw from"),
              COPPICE_TR_NOOP("One end of the range that plants are turned in. A narrow range suits windswept trees."),
              "°",
              {-180, 180},
              Range{-360, 360}})
        .add(&Variation::yawHigh, {"yaw_high",
                                   COPPICE_TR_NOOP("Yaw to"),
                                   COPPICE_TR_NOOP("The other end of the range that plants are turned in."),
                                   "°",
                                   {-180, 180},
                                   Range{-360, 360}})
        .add(&Variation::tilt,
             {"tilt", COPPICE_TR_NOOP("Tilt to the slope"),
              COPPICE_TR_NOOP("From upright at 0, as trees stand, to square on the slope at 1, as rocks lie.")})
        .add(&Variation::sink, {"sink",
                                COPPICE_TR_NOOP("Sink"),
                                COPPICE_TR_NOOP("How deep it sits in the ground, at scale 1."),
                                "m",
                                {0, 2},
                                Range{-100, 100}})
        .add(&Variation::length,
             {"length",
              COPPICE_TR_NOOP("Lying length"),
              COPPICE_TR_NOOP("A log lies this far along its own X. It follows the slope, and keeps its footprint "
                              "clear of trunks all the way."),
              "m",
              {0, 15},
              Range{0, 50}})
        .build();
}

Section<Variation> appearanceSection() {
    return SectionBuilder<Variation>({"appearance", COPPICE_TR_NOOP("Appearance")})
        .add(&Variation::tint,
             {"tint", COPPICE_TR_NOOP("Tint"),
              COPPICE_TR_NOOP("Multiplies the colour of its leaves, or of all of a model. White leaves it as it is.")})
        .addText(&Variation::barkImage, ParameterType::ImageFile,
                 {"bark_image", COPPICE_TR_NOOP("Bark image"),
                  COPPICE_TR_NOOP("A tiling image in place of the plant's own bark.")})
        .addText(&Variation::leafImage, ParameterType::ImageFile,
                 {"leaf_image", COPPICE_TR_NOOP("Leaf image"),
                  COPPICE_TR_NOOP("An image in place of the plant's own leaf.")})
        .addText(&Variation::engineModel, ParameterType::Text,
                 {"engine_model", COPPICE_TR_NOOP("Drag[en]gine model"),
                  COPPICE_TR_NOOP("The path that a .depfc gives its model. Empty is /models/PLANT.demodel.")})
        .addText(&Variation::engineSkin, ParameterType::Text,
                 {"engine_skin", COPPICE_TR_NOOP("Drag[en]gine skin"),
                  COPPICE_TR_NOOP("The path that a .depfc gives its skin. Empty is /models/PLANT.deskin.")})
        .build();
}

Section<Variation> physicsSection() {
    return SectionBuilder<Variation>({"physics", COPPICE_TR_NOOP("Physics")})
        .add(&Variation::rotationPerForce,
             {"rotation_per_force",
              COPPICE_TR_NOOP("Rotation per force"),
              COPPICE_TR_NOOP("How far a push bends it over, and the wind leans it. It is also exported for the game."),
              "°",
              {0, 30},
              Range{0, 10000}})
        .add(&Variation::restitution, {"restitution",
                                       COPPICE_TR_NOOP("Restitution"),
                                       COPPICE_TR_NOOP("How strongly it springs back from a push, and how quickly it "
                                                       "swings in the wind. It is also exported for the game."),
                                       "",
                                       {0, 1},
                                       Range{0, 10000}})
        .build();
}

} // namespace

const Schema<ForestLayer>& layerSchema() {
    static const Schema<ForestLayer> schema{layerSection(), grovesSection(), limitsSection(), coverageSection()};
    return schema;
}

const Schema<Variation>& variationSchema() {
    static const Schema<Variation> schema{variationSection(), varietySection(), appearanceSection(), physicsSection()};
    return schema;
}

} // namespace coppice
