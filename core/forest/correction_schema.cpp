#include "core/base/limits.h"
#include "core/forest/forest_schema.h"

namespace coppice {

const Schema<Correction>& correctionSchema() {
    const auto stands = [](const Correction& correction) { return !correction.isRemoved; };
    const auto coordinate = [](const char* key, const char* label, const char* help) {
        return Declaration{key, label, help, "m", {0, 1024}, mapRange};
    };
    static const Schema<Correction> schema{
        SectionBuilder<Correction>({"", COPPICE_TR_NOOP("Corrected plant")})
            .addText(&Correction::layer, ParameterType::Text,
                     {"layer", COPPICE_TR_NOOP("Layer"), COPPICE_TR_NOOP("The layer that grew it.")})
            .add(&Correction::fromX,
                 coordinate("from_x", COPPICE_TR_NOOP("Grew at X"), COPPICE_TR_NOOP("Where the layer grew it.")))
            .add(&Correction::fromZ,
                 coordinate("from_z", COPPICE_TR_NOOP("Grew at Z"), COPPICE_TR_NOOP("Where the layer grew it.")))
            .add(&Correction::isRemoved,
                 {"removed", COPPICE_TR_NOOP("Removed"),
                  COPPICE_TR_NOOP("Otherwise it is pinned, and stands here whatever the rules say.")})
            .add(&Correction::x, coordinate("x", COPPICE_TR_NOOP("X"),
                                            COPPICE_TR_NOOP("Its place along X, from the terrain's corner.")))
            .when(stands)
            .add(&Correction::z, coordinate("z", COPPICE_TR_NOOP("Z"),
                                            COPPICE_TR_NOOP("Its place along Z, from the terrain's corner.")))
            .when(stands)
            .add(&Correction::yaw, {"yaw",
                                    COPPICE_TR_NOOP("Yaw"),
                                    COPPICE_TR_NOOP("Turns it counter-clockwise, seen from above."),
                                    "°",
                                    {-180, 180},
                                    Range{-36000, 36000}})
            .when(stands)
            .add(&Correction::scale, {"scale",
                                      COPPICE_TR_NOOP("Scale"),
                                      COPPICE_TR_NOOP("Multiplies its size."),
                                      "×",
                                      {0.2, 3},
                                      Range{0, 1000}})
            .when(stands)
            .add(&Correction::variation, {"variation",
                                          COPPICE_TR_NOOP("Variation"),
                                          COPPICE_TR_NOOP("Which of the layer's variations it is, counting from 0."),
                                          "",
                                          {0, 7},
                                          Range{0, limits::variations - 1}})
            .when(stands)
            .add(&Correction::variant,
                 {"variant",
                  COPPICE_TR_NOOP("Seed and form"),
                  COPPICE_TR_NOOP("Three times its seed variant, plus its form: 0 open, 1 edge, 2 stand."),
                  "",
                  {0, 11},
                  Range{0, 47}})
            .when(stands)
            .add(&Correction::rank, {"shade",
                                     COPPICE_TR_NOOP("Shade of green"),
                                     COPPICE_TR_NOOP("Each number tints its leaves a little otherwise."),
                                     "",
                                     {0, 255}})
            .when(stands)
            .build()};
    return schema;
}

} // namespace coppice
