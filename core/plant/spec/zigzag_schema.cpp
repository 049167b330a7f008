#include "core/plant/spec/plant_schema.h"

namespace coppice {

Section<Part> zigzagSection() {
    const auto onGround = [](const Part& part) { return part.onGround(); };
    const auto onParent = [](const Part& part) { return !part.onGround(); };
    const auto onVertices = [](const Part& part) { return !part.onGround() && !part.zigzag.isAtTip; };
    const auto spreads = [](const Part& part) { return !part.onGround() || part.zigzag.total > 1; };
    return SectionBuilder<Part, ZigzagSpec>({"zigzag", COPPICE_TR_NOOP("Zigzag paths")}, &Part::zigzag)
        .appliesWhen(&Part::zigzags)
        .add(&ZigzagSpec::total, {"total",
                                  COPPICE_TR_NOOP("Total"),
                                  COPPICE_TR_NOOP("How many paths the whole part has."),
                                  "",
                                  {0, 200},
                                  Range{0, 2000000}})
        .add(&ZigzagSpec::length, {"length",
                                   COPPICE_TR_NOOP("Length"),
                                   COPPICE_TR_NOOP("Of the box that holds each path. Most end a little short of it."),
                                   "m",
                                   {0.01, 10},
                                   Range{0.0001, 10000}})
        .add(&ZigzagSpec::width, {"width",
                                  COPPICE_TR_NOOP("Width"),
                                  COPPICE_TR_NOOP("How far a vertex may stray to each side."),
                                  "m",
                                  {0, 0.5},
                                  Range{0, 10000}})
        .add(&ZigzagSpec::vertices, {"vertices",
                                     COPPICE_TR_NOOP("Candidate vertices"),
                                     COPPICE_TR_NOOP("More give shorter and more even segments."),
                                     "",
                                     {1, 50},
                                     Range{0, 1000}})
        .add(&ZigzagSpec::leastSegment,
             {"least_segment",
              COPPICE_TR_NOOP("Least segment"),
              COPPICE_TR_NOOP(
                  "A vertex nearer than this to the last is dropped. Above the length, a path has one segment."),
              "m",
              {0, 2},
              Range{0, 10000}})
        .add(&ZigzagSpec::gravity, {"gravity",
                                    COPPICE_TR_NOOP("Gravity"),
                                    COPPICE_TR_NOOP("Bends each segment down, or up if below 0."),
                                    "°",
                                    {-30, 30},
                                    Range{-360, 360}})
        .add(&ZigzagSpec::tiltX, {"tilt_x",
                                  COPPICE_TR_NOOP("Tilt along X"),
                                  COPPICE_TR_NOOP("How far the top of the box leans."),
                                  "m",
                                  {-5, 5},
                                  Range{-10000, 10000}})
        .when(onGround)
        .add(&ZigzagSpec::tiltZ, {"tilt_z",
                                  COPPICE_TR_NOOP("Tilt along Z"),
                                  COPPICE_TR_NOOP("How far the top of the box leans."),
                                  "m",
                                  {-5, 5},
                                  Range{-10000, 10000}})
        .when(onGround)
        .add(&ZigzagSpec::isAtTip,
             {"tip", COPPICE_TR_NOOP("At the trunk's tip"),
              COPPICE_TR_NOOP("Every path begins at the trunk's last vertex, whatever its parent.")})
        .when(onParent)
        .add(&ZigzagSpec::startOffset,
             {"start_offset",
              COPPICE_TR_NOOP("Start offset"),
              COPPICE_TR_NOOP("Spares so many vertices at the parent's base. With either offset below 0 only the ends "
                              "are used: -2 allows the first three."),
              "",
              {-10, 10},
              Range{-100000, 100000}})
        .when(onVertices)
        .add(&ZigzagSpec::endOffset,
             {"end_offset",
              COPPICE_TR_NOOP("End offset"),
              COPPICE_TR_NOOP("Spares so many vertices at the parent's tip. At -2, only the last two are allowed."),
              "",
              {-10, 10},
              Range{-100000, 100000}})
        .when(onVertices)
        .add(&ZigzagSpec::isOnlyAtEnds,
             {"only_ends", COPPICE_TR_NOOP("Only the ends"),
              COPPICE_TR_NOOP("Reads the offsets as if one were below 0, so that 0 and 0 allow the base alone.")})
        .when(onVertices)
        .add(&ZigzagSpec::angleFrom, {"angle_from",
                                      COPPICE_TR_NOOP("Angle from"),
                                      COPPICE_TR_NOOP("The least angle from the parent."),
                                      "°",
                                      {0, 180},
                                      Range{-360, 360}})
        .when(spreads)
        .add(&ZigzagSpec::angleTo, {"angle_to",
                                    COPPICE_TR_NOOP("Angle to"),
                                    COPPICE_TR_NOOP("The greatest angle from the parent."),
                                    "°",
                                    {0, 180},
                                    Range{-360, 360}})
        .when(spreads)
        .add(&ZigzagSpec::azimuthFrom,
             {"azimuth_from",
              COPPICE_TR_NOOP("Azimuth from"),
              COPPICE_TR_NOOP("Half of the paths leave between this and the next, around the parent."),
              "°",
              {-180, 360},
              Range{-720, 720}})
        .when(spreads)
        .add(&ZigzagSpec::azimuthTo, {"azimuth_to",
                                      COPPICE_TR_NOOP("Azimuth to"),
                                      COPPICE_TR_NOOP("The end of the first range."),
                                      "°",
                                      {-180, 360},
                                      Range{-720, 720}})
        .when(spreads)
        .add(&ZigzagSpec::otherAzimuthFrom, {"other_azimuth_from",
                                             COPPICE_TR_NOOP("Second azimuth from"),
                                             COPPICE_TR_NOOP("The other half leave between this and the next."),
                                             "°",
                                             {-180, 360},
                                             Range{-720, 720}})
        .when(spreads)
        .add(&ZigzagSpec::otherAzimuthTo, {"other_azimuth_to",
                                           COPPICE_TR_NOOP("Second azimuth to"),
                                           COPPICE_TR_NOOP("The end of the second range."),
                                           "°",
                                           {-180, 360},
                                           Range{-720, 720}})
        .when(spreads)
        .add(&ZigzagSpec::isRelative, {"relative", COPPICE_TR_NOOP("Relative azimuth"),
                                       COPPICE_TR_NOOP("Measures the azimuths from the parent's own heading.")})
        .when(onParent)
        .addText(&ZigzagSpec::shapeState, ParameterType::RandomState,
                 {"shape_state", COPPICE_TR_NOOP("State of the shapes"),
                  COPPICE_TR_NOOP("An imported plant's random state. Empty takes it from the seeds.")})
        .addText(&ZigzagSpec::siteState, ParameterType::RandomState,
                 {"site_state", COPPICE_TR_NOOP("State of the sites"),
                  COPPICE_TR_NOOP("The same, for the choice of vertices.")})
        .when(onParent)
        .addText(&ZigzagSpec::meshState, ParameterType::RandomState,
                 {"mesh_state", COPPICE_TR_NOOP("State of the meshes"),
                  COPPICE_TR_NOOP("The same, for scripts and petals.")})
        .when([](const Part& part) { return part.skin == Skin::Mesh; })
        .build();
}

Section<Part> lineSection() {
    return SectionBuilder<Part, LineSpec>({"lines", COPPICE_TR_NOOP("Lines")}, &Part::lines)
        .appliesWhen(&Part::hasPaths)
        .add(&LineSpec::areShown,
             {"shown", COPPICE_TR_NOOP("Paths as lines"), COPPICE_TR_NOOP("Draws and exports the paths as lines.")})
        .add(&LineSpec::hasOwnColor, {"own_color", COPPICE_TR_NOOP("Own colour"),
                                      COPPICE_TR_NOOP("Otherwise they have the colour of the part in the list.")})
        .when([](const Part& part) { return part.lines.areShown; })
        .add(&LineSpec::color, {"color", COPPICE_TR_NOOP("Line colour"), COPPICE_TR_NOOP("Lines take no light.")})
        .when([](const Part& part) { return part.lines.areShown && part.lines.hasOwnColor; })
        .add(&LineSpec::opacity,
             {"opacity", COPPICE_TR_NOOP("Line opacity"), COPPICE_TR_NOOP("Below 1, what is behind shows through.")})
        .when([](const Part& part) { return part.lines.areShown; })
        .build();
}

} // namespace coppice
