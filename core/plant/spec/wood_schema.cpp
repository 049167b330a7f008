#include "core/plant/spec/fine_wood_spec.h"
#include "core/plant/spec/plant_schema.h"

namespace coppice {
namespace {

Section<PlantSpec> woodSection() {
    const auto flared = [](const PlantSpec& plant) { return plant.wood.flare > 0; };
    return SectionBuilder<PlantSpec, WoodSpec>({"wood", COPPICE_TR_NOOP("Wood")}, &PlantSpec::wood)
        .add(&WoodSpec::diameter, {"diameter",
                                   COPPICE_TR_NOOP("Trunk diameter"),
                                   COPPICE_TR_NOOP("Of the mature trunk at 1.3 m, or at a quarter of the height on a "
                                                   "plant under 5 m. At 0 the crown's load sets it."),
                                   "m",
                                   {0, 3},
                                   Range{0, 100}})
        .add(&WoodSpec::thickness, {"thickness",
                                    COPPICE_TR_NOOP("Thickness"),
                                    COPPICE_TR_NOOP("How stout the wood is for the foliage that it carries."),
                                    "×",
                                    {0.2, 3},
                                    Range{0.01, 50}})
        .when([](const PlantSpec& plant) { return plant.wood.diameter == 0; })
        .add(&WoodSpec::pipeExponent,
             {"pipe_exponent",
              COPPICE_TR_NOOP("Branch stoutness"),
              COPPICE_TR_NOOP("At 2 a limb has the cross-section of all its branches together. Higher values make the "
                              "branches stouter against the trunk."),
              "",
              {1.5, 3},
              Range{1, 6}})
        .add(&WoodSpec::minRadius,
             {"min_radius",
              COPPICE_TR_NOOP("Thinnest wood"),
              COPPICE_TR_NOOP("The least radius that a branch gets, before its part's own thickness."),
              "m",
              {0.002, 0.04},
              Range{0.0002, 1}})
        .add(&WoodSpec::detail, {"detail",
                                 COPPICE_TR_NOOP("Mesh detail"),
                                 COPPICE_TR_NOOP("More sides around each branch, for more triangles."),
                                 "×",
                                 {0.4, 2.5},
                                 Range{0.1, 20}})
        .add(&WoodSpec::ringAngle,
             {"ring_angle",
              COPPICE_TR_NOOP("Skip straight rings"),
              COPPICE_TR_NOOP("Leaves out the rings at which wood bends by less than this, for fewer triangles."),
              "°",
              {0, 20},
              Range{0, 45}})
        .add(&WoodSpec::isFaceted,
             {"faceted", COPPICE_TR_NOOP("Faceted"),
              COPPICE_TR_NOOP("Shades each face flat, for a low-poly look. Such wood has no welds, relief or scars.")})
        .add(&WoodSpec::barkSize,
             {"bark_size",
              COPPICE_TR_NOOP("Bark size"),
              COPPICE_TR_NOOP("The width of one tile of bark, painted or scanned, on the trunk and twigs alike."),
              "m",
              {0.2, 3},
              Range{0.01, 50}})
        .add(&WoodSpec::collar,
             {"collar", COPPICE_TR_NOOP("Collars"), COPPICE_TR_NOOP("The swelling where a limb leaves its parent.")})
        .add(&WoodSpec::welds,
             {"welds",
              COPPICE_TR_NOOP("Weld limbs from"),
              COPPICE_TR_NOOP("Limbs that are thicker than this share of the trunk are one surface with their parent."),
              "×",
              {0.05, 1}})
        .add(&WoodSpec::lumps, {"lumps", COPPICE_TR_NOOP("Sinews"),
                                COPPICE_TR_NOOP("Makes thick wood sinewy and uneven instead of round.")})
        .add(&WoodSpec::flutes,
             {"flutes", COPPICE_TR_NOOP("Flutes"), COPPICE_TR_NOOP("Ribs and grooves that run up the trunk.")})
        .add(&WoodSpec::fluteCount, {"flute_count",
                                     COPPICE_TR_NOOP("Flute count"),
                                     COPPICE_TR_NOOP("How many ribs stand around the trunk."),
                                     "",
                                     {3, 12}})
        .when([](const PlantSpec& plant) { return plant.wood.flutes > 0; })
        .add(&WoodSpec::spiral,
             {"spiral",
              COPPICE_TR_NOOP("Spiral grain"),
              COPPICE_TR_NOOP("The angle at which the bark, the flutes and the splits wind up the stout wood."),
              "°",
              {-30, 30}})
        .add(&WoodSpec::relief, {"relief",
                                 COPPICE_TR_NOOP("Bark displacement"),
                                 COPPICE_TR_NOOP("Raises the bark's ridges in the mesh, so that they show in the "
                                                 "outline. At 1 they have their true height."),
                                 "×",
                                 {0, 2},
                                 Range{0, 4}})
        .add(&WoodSpec::detailHeight,
             {"detail_height",
              COPPICE_TR_NOOP("Fine detail up to"),
              COPPICE_TR_NOOP(
                  "Displacement, moss and scars get their finest triangles below this height, and coarser ones above."),
              "m",
              {0.5, 8},
              Range{0.02, 100}})
        .when(hasFineWood)
        .add(&WoodSpec::flare, {"flare",
                                COPPICE_TR_NOOP("Root flare"),
                                COPPICE_TR_NOOP("How much the trunk widens into the ground."),
                                "",
                                {0, 2},
                                Range{0, 8}})
        .add(&WoodSpec::flareHeight, {"flare_height",
                                      COPPICE_TR_NOOP("Flare height"),
                                      COPPICE_TR_NOOP("How far up the flare reaches, in trunk widths."),
                                      "×",
                                      {0.3, 4},
                                      Range{0.1, 20}})
        .when(flared)
        .add(&WoodSpec::roots, {"roots",
                                COPPICE_TR_NOOP("Buttresses"),
                                COPPICE_TR_NOOP("The ridges that run out from the foot."),
                                "",
                                {0, 9}})
        .when(flared)
        .add(&WoodSpec::youngRadius,
             {"young_radius",
              COPPICE_TR_NOOP("Young below"),
              COPPICE_TR_NOOP(
                  "Wood thinner than this radius has smooth young bark, in a second material. At 0 there is none."),
              "m",
              {0, 0.2},
              Range{0, 10}})
        .add(&WoodSpec::footShade,
             {"foot_shade", COPPICE_TR_NOOP("Dark foot"), COPPICE_TR_NOOP("Darkens the bark near the ground.")})
        .add(&WoodSpec::footHeight, {"foot_height",
                                     COPPICE_TR_NOOP("Foot height"),
                                     COPPICE_TR_NOOP("How far up the dark foot reaches."),
                                     "m",
                                     {0.2, 5},
                                     Range{0.005, 100}})
        .when([](const PlantSpec& plant) { return plant.wood.footShade > 0; })
        .build();
}

Section<PlantSpec> scarSection() {
    return SectionBuilder<PlantSpec, ScarSpec>({"scars", COPPICE_TR_NOOP("Scars")}, &PlantSpec::scars)
        .add(&ScarSpec::knots, {"knots",
                                COPPICE_TR_NOOP("Knots"),
                                COPPICE_TR_NOOP("The stubs of lost limbs, each in a ring of new wood."),
                                "",
                                {0, 12},
                                Range{0, 40}})
        .add(&ScarSpec::eyes, {"eyes",
                               COPPICE_TR_NOOP("Branch eyes"),
                               COPPICE_TR_NOOP("The marks of lost limbs that have healed over."),
                               "",
                               {0, 12},
                               Range{0, 40}})
        .add(&ScarSpec::burls,
             {"burls", COPPICE_TR_NOOP("Burls"), COPPICE_TR_NOOP("Knobbly swellings."), "", {0, 8}, Range{0, 40}})
        .add(&ScarSpec::splits, {"splits",
                                 COPPICE_TR_NOOP("Splits"),
                                 COPPICE_TR_NOOP("Long cracks, as from frost or lightning."),
                                 "",
                                 {0, 4},
                                 Range{0, 20}})
        .add(&ScarSpec::hollows, {"hollows",
                                  COPPICE_TR_NOOP("Hollows"),
                                  COPPICE_TR_NOOP("Openings into a rotten inside."),
                                  "",
                                  {0, 3},
                                  Range{0, 10}})
        .add(&ScarSpec::peels, {"peels",
                                COPPICE_TR_NOOP("Peeled bark"),
                                COPPICE_TR_NOOP("Patches of bare wood."),
                                "",
                                {0, 6},
                                Range{0, 20}})
        .add(&ScarSpec::fungi, {"fungi",
                                COPPICE_TR_NOOP("Bracket fungi"),
                                COPPICE_TR_NOOP("Clusters of shelves."),
                                "",
                                {0, 8},
                                Range{0, 40}})
        .add(&ScarSpec::size, {"size",
                               COPPICE_TR_NOOP("Scar size"),
                               COPPICE_TR_NOOP("Against the usual size on wood of that girth."),
                               "×",
                               {0.4, 2},
                               Range{0.2, 3}})
        .when([](const PlantSpec& plant) { return plant.scars.count() > 0; })
        .add(&ScarSpec::reach, {"reach", COPPICE_TR_NOOP("Scars up to"),
                                COPPICE_TR_NOOP("How high they are scattered, as a share of the plant's height.")})
        .when([](const PlantSpec& plant) { return plant.scars.count() > 0; })
        .add(&ScarSpec::seed, {"seed",
                               COPPICE_TR_NOOP("Scar seed"),
                               COPPICE_TR_NOOP("Each seed scatters them another way."),
                               "",
                               {0, 1000},
                               Range{0, 2147483647}})
        .when([](const PlantSpec& plant) { return plant.scars.count() > 0; })
        .add(&ScarSpec::woodColor, {"wood_color", COPPICE_TR_NOOP("Bare wood"),
                                    COPPICE_TR_NOOP("The colour under the bark, in scars and breaks.")})
        .build();
}

Section<PlantSpec> weatheringSection() {
    const auto isGreen = [](const PlantSpec& plant) { return plant.weathering.moss + plant.weathering.lichen > 0; };
    return SectionBuilder<PlantSpec, WeatheringSpec>({"weathering", COPPICE_TR_NOOP("Weathering")},
                                                     &PlantSpec::weathering)
        .add(&WeatheringSpec::moss,
             {"moss", COPPICE_TR_NOOP("Moss cover"),
              COPPICE_TR_NOOP("Moss where the wood is damp. It never repeats, and grows on scanned bark too.")})
        .add(&WeatheringSpec::mossColor, {"moss_color", COPPICE_TR_NOOP("Moss colour"),
                                          COPPICE_TR_NOOP("Of the moss that grows by itself, and of what is painted.")})
        .add(&WeatheringSpec::lichen, {"lichen", COPPICE_TR_NOOP("Lichen cover"),
                                       COPPICE_TR_NOOP("Pale crusts where the wood is dry and light.")})
        .add(&WeatheringSpec::lichenColor,
             {"lichen_color", COPPICE_TR_NOOP("Lichen colour"),
              COPPICE_TR_NOOP("Of the lichen that grows by itself, and of what is painted.")})
        .add(&WeatheringSpec::bearing,
             {"bearing",
              COPPICE_TR_NOOP("Damp side"),
              COPPICE_TR_NOOP("From +Z toward +X. At 180 it faces away from the noon sun, as north does."),
              "°",
              {-180, 180},
              Range{-360, 360}})
        .when(isGreen)
        .add(&WeatheringSpec::byCompass,
             {"by_compass", COPPICE_TR_NOOP("By compass"),
              COPPICE_TR_NOOP("How much moss keeps to the damp side, and lichen to the other.")})
        .when(isGreen)
        .add(&WeatheringSpec::bySlope,
             {"by_slope", COPPICE_TR_NOOP("By slope"), COPPICE_TR_NOOP("How much both keep to wood that faces up.")})
        .when(isGreen)
        .add(&WeatheringSpec::byShade, {"by_shade", COPPICE_TR_NOOP("By shade"),
                                        COPPICE_TR_NOOP("How much moss keeps to the shade, and lichen to the light.")})
        .when(isGreen)
        .add(&WeatheringSpec::height, {"height",
                                       COPPICE_TR_NOOP("Moss height"),
                                       COPPICE_TR_NOOP("Moss thins out above this, and lichen takes over."),
                                       "m",
                                       {0.2, 12},
                                       Range{0.01, 200}})
        .when(isGreen)
        .add(&WeatheringSpec::stains, {"stains", COPPICE_TR_NOOP("Stains"),
                                       COPPICE_TR_NOOP("Dark streaks where rain runs down from forks and scars.")})
        .add(&WeatheringSpec::wetFoot,
             {"wet_foot", COPPICE_TR_NOOP("Wet foot"),
              COPPICE_TR_NOOP("A dark band with a ragged edge, where the ground wets the bark.")})
        .add(&WeatheringSpec::mottle,
             {"mottle", COPPICE_TR_NOOP("Blotches"),
              COPPICE_TR_NOOP("Broad dark and green blotches that hide the bark's repeats. They cost no triangles.")})
        .build();
}

} // namespace

bool hasFineWood(const PlantSpec& plant) {
    return plant.wood.relief + plant.weathering.moss + plant.weathering.lichen + plant.weathering.stains > 0 ||
           plant.scars.count() > 0 || std::ranges::any_of(plant.edits, [](const HandEdit& edit) {
               return edit.isOn && (edit.tool == HandTool::Scar || edit.tool == HandTool::Paint);
           });
}

Schema<PlantSpec> woodSchema() {
    return {woodSection(), scarSection(), weatheringSection()};
}

} // namespace coppice
