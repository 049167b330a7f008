#include "core/base/text.h"
#include "core/plant/spec/plant_schema.h"

namespace coppice {
namespace {

Section<FoliageMaterial> autumnSection() {
    const auto sheds = [](const FoliageMaterial& foliage) { return foliage.autumn.isDeciduous; };
    return SectionBuilder<FoliageMaterial, AutumnSpec>({"leaf_fall", COPPICE_TR_NOOP("Leaves through the year")},
                                                       &FoliageMaterial::autumn)
        .add(&AutumnSpec::isDeciduous, {"deciduous", COPPICE_TR_NOOP("Sheds its leaves"),
                                        COPPICE_TR_NOOP("An evergreen keeps its leaves and their colour all year.")})
        .add(&AutumnSpec::spring,
             {"spring", COPPICE_TR_NOOP("Spring colour"), COPPICE_TR_NOOP("The colour of new leaves.")})
        .when(sheds)
        .add(&AutumnSpec::early,
             {"early", COPPICE_TR_NOOP("Early autumn"), COPPICE_TR_NOOP("The colour that a leaf turns first.")})
        .when(sheds)
        .add(&AutumnSpec::late,
             {"late", COPPICE_TR_NOOP("Late autumn"), COPPICE_TR_NOOP("The colour that it has by the time it falls.")})
        .when(sheds)
        .build();
}

Section<FoliageMaterial> blossomSection() {
    const auto blooms = [](const FoliageMaterial& foliage) { return foliage.blossom.count > 0; };
    return SectionBuilder<FoliageMaterial, BlossomSpec>({"blossom", COPPICE_TR_NOOP("Blossom")},
                                                        &FoliageMaterial::blossom)
        .add(&BlossomSpec::count,
             {"count",
              COPPICE_TR_NOOP("Flowers"),
              COPPICE_TR_NOOP("Five-petalled flowers on each card that blooms. They show in spring."),
              "",
              {0, 200},
              Range{0, 3000}})
        .add(&BlossomSpec::share, {"share",
                                   COPPICE_TR_NOOP("Cards in bloom"),
                                   COPPICE_TR_NOOP("The share of the foliage cards that get a card of flowers."),
                                   "",
                                   {0.05, 1},
                                   Range{0, 1}})
        .when(blooms)
        .add(&BlossomSpec::size, {"size",
                                  COPPICE_TR_NOOP("Flower size"),
                                  COPPICE_TR_NOOP("The width of one flower."),
                                  "m",
                                  {0.01, 0.15},
                                  Range{0.001, 2}})
        .when(blooms)
        .add(&BlossomSpec::color, {"color", COPPICE_TR_NOOP("Petals"), COPPICE_TR_NOOP("The colour of the petals.")})
        .when(blooms)
        .add(&BlossomSpec::heart,
             {"heart", COPPICE_TR_NOOP("Heart"), COPPICE_TR_NOOP("The colour of the flower's middle.")})
        .when(blooms)
        .add(&BlossomSpec::beforeLeaves,
             {"before_leaves", COPPICE_TR_NOOP("Before the leaves"),
              COPPICE_TR_NOOP("Holds the leaves back, so that the flowers open on bare wood.")})
        .when([](const FoliageMaterial& foliage) { return foliage.blossom.count > 0 && foliage.autumn.isDeciduous; })
        .build();
}

Section<FoliageMaterial> fruitSection() {
    const auto bears = [](const FoliageMaterial& foliage) { return foliage.fruit.count > 0; };
    return SectionBuilder<FoliageMaterial, FruitSpec>({"fruit", COPPICE_TR_NOOP("Fruit")}, &FoliageMaterial::fruit)
        .add(&FruitSpec::count,
             {"count",
              COPPICE_TR_NOOP("Fruit"),
              COPPICE_TR_NOOP("Bunches of fruit on each card, on average. It ripens in summer and falls in autumn."),
              "",
              {0, 1},
              Range{0, 100}})
        .add(&FruitSpec::size, {"size",
                                COPPICE_TR_NOOP("Fruit size"),
                                COPPICE_TR_NOOP("The width of one ripe fruit."),
                                "m",
                                {0.01, 0.15},
                                Range{0.001, 2}})
        .when(bears)
        .add(&FruitSpec::length, {"length",
                                  COPPICE_TR_NOOP("Fruit length"),
                                  COPPICE_TR_NOOP("Its length against its width."),
                                  "×",
                                  {0.6, 5},
                                  Range{0.2, 20}})
        .when(bears)
        .add(&FruitSpec::bunch, {"bunch",
                                 COPPICE_TR_NOOP("In a bunch"),
                                 COPPICE_TR_NOOP("How many hang from one place."),
                                 "",
                                 {1, 12},
                                 Range{1, 64}})
        .when(bears)
        .add(&FruitSpec::stalk, {"stalk",
                                 COPPICE_TR_NOOP("Fruit stalk"),
                                 COPPICE_TR_NOOP("The stalk's length against the fruit's width."),
                                 "×",
                                 {0.1, 4},
                                 Range{0.1, 30}})
        .when(bears)
        .add(&FruitSpec::isCone,
             {"cone", COPPICE_TR_NOOP("Cones"), COPPICE_TR_NOOP("It has scales, and tapers to its end.")})
        .when(bears)
        .add(&FruitSpec::reach, {"reach", COPPICE_TR_NOOP("Along the card"),
                                 COPPICE_TR_NOOP("How far from the base of its card a fruit may hang.")})
        .when(bears)
        .add(&FruitSpec::color,
             {"color", COPPICE_TR_NOOP("Fruit colour"), COPPICE_TR_NOOP("The colour of ripe fruit.")})
        .when(bears)
        .build();
}

} // namespace

Section<PlantSpec> responseSection() {
    return SectionBuilder<PlantSpec, WindResponse>({"response", COPPICE_TR_NOOP("In the wind")}, &PlantSpec::response)
        .add(&WindResponse::lean, {"lean",
                                   COPPICE_TR_NOOP("Trunk lean"),
                                   COPPICE_TR_NOOP("How far the whole plant bows."),
                                   "×",
                                   {0, 3},
                                   Range{0, 4}})
        .add(&WindResponse::sway, {"sway",
                                   COPPICE_TR_NOOP("Limb sway"),
                                   COPPICE_TR_NOOP("How far each limb swings about its base."),
                                   "×",
                                   {0, 3},
                                   Range{0, 4}})
        .add(&WindResponse::flutter, {"flutter",
                                      COPPICE_TR_NOOP("Leaf flutter"),
                                      COPPICE_TR_NOOP("How far each card swings on its twig."),
                                      "×",
                                      {0, 3},
                                      Range{0, 8}})
        .add(&WindResponse::pace, {"pace",
                                   COPPICE_TR_NOOP("Pace"),
                                   COPPICE_TR_NOOP("How quickly it swings, for a plant of its height."),
                                   "×",
                                   {0.2, 3},
                                   Range{0.01, 20}})
        .build();
}

Schema<FoliageMaterial> yearlySchema() {
    return {autumnSection(), blossomSection(), fruitSection()};
}

bool isYearlySection(std::string_view key) {
    return key == "leaf_fall" || key == "blossom" || key == "fruit" || key == "response";
}

} // namespace coppice
