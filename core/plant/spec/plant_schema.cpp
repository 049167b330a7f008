#include "core/plant/spec/plant_schema.h"

namespace coppice {
namespace {

Section<PlantSpec> plantSection() {
    return SectionBuilder<PlantSpec>({"", COPPICE_TR_NOOP("Plant")})
        .add(&PlantSpec::seed, {"seed",
                                COPPICE_TR_NOOP("Seed"),
                                COPPICE_TR_NOOP("Each seed grows another individual of the same species."),
                                "",
                                {0, 1000},
                                Range{0, 2147483647}})
        .add(&PlantSpec::height, {"height",
                                  COPPICE_TR_NOOP("Height"),
                                  COPPICE_TR_NOOP("The height that the crown grows toward. Leaves keep their size."),
                                  "m",
                                  {2, 30},
                                  Range{0.02, 500}})
        .add(&PlantSpec::density, {"density",
                                   COPPICE_TR_NOOP("Density"),
                                   COPPICE_TR_NOOP("Multiplies the amount of foliage. The wood thickens to carry it."),
                                   "×",
                                   {0, 2},
                                   Range{0, 100}})
        .add(&PlantSpec::age,
             {"age", COPPICE_TR_NOOP("Age"), COPPICE_TR_NOOP("From a seedling at 0 to the mature plant at 1.")})
        .add(&PlantSpec::look,
             {"look", COPPICE_TR_NOOP("Look"),
              COPPICE_TR_NOOP(
                  "Painterly shades each clump as one rounded mass. Toon adds three bands of light and an ink rim.")},
             {{"natural", COPPICE_TR_NOOP("Natural")},
              {"painterly", COPPICE_TR_NOOP("Painterly")},
              {"toon", COPPICE_TR_NOOP("Toon")}})
        .add(&PlantSpec::substance,
             {"substance", COPPICE_TR_NOOP("Substance"),
              COPPICE_TR_NOOP("In a forest, dead wood and rocks do not sway, and they block the walker. Rocks do not "
                              "burn.")},
             {{"plant", COPPICE_TR_NOOP("Living plant")},
              {"dead_wood", COPPICE_TR_NOOP("Dead wood")},
              {"rock", COPPICE_TR_NOOP("Rock")}})
        .build();
}

Section<PlantSpec> crownSection() {
    return SectionBuilder<PlantSpec, CrownSpec>({"crown", COPPICE_TR_NOOP("Crown")}, &PlantSpec::crown)
        .add(&CrownSpec::width, {"width",
                                 COPPICE_TR_NOOP("Crown width"),
                                 COPPICE_TR_NOOP("The crown's width against the plant's height."),
                                 "×",
                                 {0.1, 1.5},
                                 Range{0.01, 10}})
        .add(&CrownSpec::base, {"base",
                                COPPICE_TR_NOOP("Crown base"),
                                COPPICE_TR_NOOP("Where the crown begins, as a share of the height."),
                                "",
                                {0, 0.9}})
        .add(&CrownSpec::shape,
             {"shape", COPPICE_TR_NOOP("Crown shape"), COPPICE_TR_NOOP("A standard outline, or the one drawn below.")},
             {{"drawn", COPPICE_TR_NOOP("Drawn")},
              {"cylindrical", COPPICE_TR_NOOP("Cylinder")},
              {"conical", COPPICE_TR_NOOP("Cone")},
              {"inverse_conical", COPPICE_TR_NOOP("Vase")},
              {"tapered_cylindrical", COPPICE_TR_NOOP("Tapered cylinder")},
              {"spherical", COPPICE_TR_NOOP("Ball")},
              {"hemispherical", COPPICE_TR_NOOP("Dome")},
              {"flame", COPPICE_TR_NOOP("Flame")},
              {"tend_flame", COPPICE_TR_NOOP("Soft flame")},
              {"spreading", COPPICE_TR_NOOP("Spreading")}})
        .add(&CrownSpec::profile, {"profile", COPPICE_TR_NOOP("Crown outline"),
                                   COPPICE_TR_NOOP("The crown's width from its base (left) to its top (right).")})
        .when([](const PlantSpec& plant) { return plant.crown.shape == CrownShape::Drawn; })
        .add(&CrownSpec::lumps, {"lumps", COPPICE_TR_NOOP("Uneven outline"),
                                 COPPICE_TR_NOOP("Bulges and hollows in the outline, different for each seed.")})
        .add(&CrownSpec::variety,
             {"variety", COPPICE_TR_NOOP("Variety"), COPPICE_TR_NOOP("How much the seeds differ in height and width.")})
        .add(&CrownSpec::sweep,
             {"sweep", COPPICE_TR_NOOP("Wind-swept"),
              COPPICE_TR_NOOP("Leans and shears the whole plant, as a steady wind does over the years.")})
        .add(&CrownSpec::sweepDirection, {"sweep_direction",
                                          COPPICE_TR_NOOP("Swept toward"),
                                          COPPICE_TR_NOOP("The way that wind blows, from +Z toward +X."),
                                          "°",
                                          {-180, 180},
                                          Range{-360, 360}})
        .when([](const PlantSpec& plant) { return plant.crown.sweep > 0; })
        .build();
}

Section<PlantSpec> growthSection() {
    const auto isYoung = [](const PlantSpec& plant) { return plant.age < 1; };
    return SectionBuilder<PlantSpec, GrowthSpec>({"growth", COPPICE_TR_NOOP("Growth")}, &PlantSpec::growth)
        .add(&GrowthSpec::branchTime,
             {"branch_time",
              COPPICE_TR_NOOP("Branch time"),
              COPPICE_TR_NOOP("How long branches take to reach their length. Quick ones make a young plant broad."),
              "×",
              {0.4, 2},
              Range{0.1, 8}})
        .when(isYoung)
        .add(&GrowthSpec::thickeningLag,
             {"thickening_lag",
              COPPICE_TR_NOOP("Thickening lag"),
              COPPICE_TR_NOOP("How late the wood gains its girth. Near 0 it is born thick, as a palm is."),
              "",
              {0.1, 3},
              Range{0.05, 16}})
        .when(isYoung)
        .add(&GrowthSpec::leafLife,
             {"leaf_life",
              COPPICE_TR_NOOP("Young leaves last"),
              COPPICE_TR_NOOP(
                  "How long the leaves of youth stay before the crown shades them out, as a share of the whole life."),
              "",
              {0.1, 0.6},
              Range{0.1, 1}})
        .when(isYoung)
        .add(&GrowthSpec::crowding,
             {"crowding", COPPICE_TR_NOOP("Drawn up in a stand"),
              COPPICE_TR_NOOP("How much taller and more slender it grows among close neighbours in a forest.")})
        .build();
}

Section<PlantSpec> foliageSection() {
    return SectionBuilder<PlantSpec, FoliageSpec>({"foliage", COPPICE_TR_NOOP("Foliage shading")}, &PlantSpec::foliage)
        .add(&FoliageSpec::clumpSize,
             {"clump_size",
              COPPICE_TR_NOOP("Clump size"),
              COPPICE_TR_NOOP("The size of the masses that the painterly and toon looks shade, against the crown."),
              "×",
              {0.1, 0.6},
              Range{0.05, 2}})
        .when([](const PlantSpec& plant) { return plant.look != Look::Natural; })
        .add(&FoliageSpec::normalBend, {"normal_bend", COPPICE_TR_NOOP("Soft volume"),
                                        COPPICE_TR_NOOP("Lights the crown as rounded masses instead of flat cards.")})
        .when([](const PlantSpec& plant) { return plant.look == Look::Natural; })
        .add(&FoliageSpec::normalsUp,
             {"normals_up", COPPICE_TR_NOOP("Upward normals"),
              COPPICE_TR_NOOP("Lights the cards as the ground is lit, so that grass blends into it.")})
        .add(&FoliageSpec::edgeFade,
             {"edge_fade", COPPICE_TR_NOOP("Edge fade"),
              COPPICE_TR_NOOP("Fades out the cards that are seen edge-on, which would show as streaks.")})
        .add(&FoliageSpec::occlusion, {"occlusion", COPPICE_TR_NOOP("Inner shade"),
                                       COPPICE_TR_NOOP("Darkens what lies deep in the crown, in the vertex colours.")})
        .add(&FoliageSpec::tintVariation, {"tint_variation", COPPICE_TR_NOOP("Light and dark"),
                                           COPPICE_TR_NOOP("How much the cards differ in brightness.")})
        .add(&FoliageSpec::hueVariation,
             {"hue_variation", COPPICE_TR_NOOP("Warm and cool"), COPPICE_TR_NOOP("How much the clumps differ in hue.")})
        .add(&FoliageSpec::lowTint,
             {"low_tint", COPPICE_TR_NOOP("Tint at the bottom"),
              COPPICE_TR_NOOP("Multiplies the leaves' colour at the crown's base, and less so higher up.")})
        .add(&FoliageSpec::highTint,
             {"high_tint", COPPICE_TR_NOOP("Tint at the top"),
              COPPICE_TR_NOOP("Multiplies the leaves' colour at the crown's top, and less so lower down.")})
        .add(&FoliageSpec::innerTint, {"inner_tint", COPPICE_TR_NOOP("Tint of shade leaves"),
                                       COPPICE_TR_NOOP("Multiplies the colour of the leaves deep in the crown.")})
        .add(&FoliageSpec::outerTint, {"outer_tint", COPPICE_TR_NOOP("Tint of sun leaves"),
                                       COPPICE_TR_NOOP("Multiplies the colour of the leaves under the open sky.")})
        .add(&FoliageSpec::translucency, {"translucency", COPPICE_TR_NOOP("Translucency"),
                                          COPPICE_TR_NOOP("How much sunlight glows through the leaves.")})
        .build();
}

/// Adds the sections of a material, as those of the first in `list`.
template <class Material>
void addForFirst(std::vector<Material> PlantSpec::*list, const Schema<Material>& schema, Schema<PlantSpec>& all) {
    for (const Section<Material>& section : schema) {
        all.push_back({section.info, {}});
        for (const Field<Material>& field : section.fields) {
            all.back().fields.push_back(
                {field.info, [list, get = field.get](const PlantSpec& plant) { return get((plant.*list).front()); },
                 [list, set = field.set](PlantSpec& plant, const Value& value) { set((plant.*list).front(), value); },
                 [list, holds = field.isEnabled](const PlantSpec& plant) { return holds((plant.*list).front()); }});
        }
    }
}

} // namespace

const Schema<PlantSpec>& plantSchema() {
    static const Schema<PlantSpec> schema = [] {
        Schema<PlantSpec> all{plantSection(), modelSection(), crownSection()};
        std::ranges::move(woodSchema(), std::back_inserter(all));
        all.push_back(growthSection());
        addForFirst(&PlantSpec::barks, barkSchema(), all);
        addForFirst(&PlantSpec::foliages, leafSchema(), all);
        addForFirst(&PlantSpec::foliages, {twigSection()}, all);
        all.push_back(foliageSection());
        addForFirst(&PlantSpec::foliages, yearlySchema(), all);
        all.push_back(responseSection());
        std::ranges::move(environmentSchema(), std::back_inserter(all));
        all.push_back(exportSection());
        std::ranges::move(viewSchema(), std::back_inserter(all));
        return all;
    }();
    return schema;
}

} // namespace coppice
