#include "core/forest/forest_schema.h"

namespace coppice {
namespace {

Section<Bed> bedSection(const Bed& usual) {
    Section<Bed> section =
        SectionBuilder<Bed>({"", ""})
            .add(&Bed::depth, {"depth",
                               COPPICE_TR_NOOP("Water depth"),
                               COPPICE_TR_NOOP("How far its bed is cut below the water."),
                               "m",
                               {0.2, 8},
                               Range{0.05, 500}})
            .add(&Bed::bank, {"bank",
                              COPPICE_TR_NOOP("Bank width"),
                              COPPICE_TR_NOOP("The strip over which the shore rises to meet the land."),
                              "m",
                              {1, 40},
                              Range{0, 200}})
            .add(&Bed::ground, {"ground",
                                COPPICE_TR_NOOP("Ground"),
                                COPPICE_TR_NOOP("The ground texture of its bed and shore, counting from 0."),
                                "",
                                {0, 15},
                                Range{0, 254}})
            .build();
    for (Field<Bed>& field : section.fields) {
        field.info.defaultValue = field.get(usual);
    }
    return section;
}

} // namespace

const Schema<Area>& areaSchema() {
    const auto isLake = [](const Area& area) { return area.kind == AreaKind::Lake; };
    static const Schema<Area> schema{
        SectionBuilder<Area>({"", COPPICE_TR_NOOP("Area")})
            .add(&Area::kind,
                 {"kind", COPPICE_TR_NOOP("Kind"),
                  COPPICE_TR_NOOP("A clearing keeps plants out, and a lake holds water. A region does nothing until a "
                                  "layer or a biome names it.")},
                 {{"clearing", COPPICE_TR_NOOP("Clearing")},
                  {"region", COPPICE_TR_NOOP("Region")},
                  {"lake", COPPICE_TR_NOOP("Lake")}})
            .build(),
        SectionBuilder<Area>({"lake", COPPICE_TR_NOOP("Lake")})
            .appliesWhen(isLake)
            .add(&Area::rise, {"rise",
                               COPPICE_TR_NOOP("Water level"),
                               COPPICE_TR_NOOP("Above the lowest ground of its shore. A bank is raised to hold it."),
                               "m",
                               {-5, 10},
                               Range{-10000, 10000}})
            .when(isLake)
            .addAll(&Area::bed, bedSection(Area().bed))
            .when(isLake)
            .build()};
    return schema;
}

const Schema<River>& riverSchema() {
    static const Schema<River> schema{SectionBuilder<River>({"", COPPICE_TR_NOOP("River")})
                                          .add(&River::width, {"width",
                                                               COPPICE_TR_NOOP("Width"),
                                                               COPPICE_TR_NOOP("The width of its water."),
                                                               "m",
                                                               {1, 40},
                                                               Range{0.2, 300}})
                                          .addAll(&River::bed, bedSection(River().bed))
                                          .build()};
    return schema;
}

} // namespace coppice
