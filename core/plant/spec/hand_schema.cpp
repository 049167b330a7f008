#include "core/plant/spec/hand_spec.h"

#include "core/plant/spec/plant_schema.h"

namespace coppice {
namespace {

auto isOneOf(std::vector<HandTool> tools) {
    return [tools = std::move(tools)](const HandEdit& edit) { return std::ranges::count(tools, edit.tool) > 0; };
}

bool isOnStem(const HandEdit& edit) {
    return edit.branch.find('/') == std::string::npos;
}

bool movesOnGround(const HandEdit& edit) {
    return edit.tool == HandTool::Bend ||
           ((edit.tool == HandTool::Slide || edit.tool == HandTool::Draw) && isOnStem(edit));
}

Section<HandEdit> editSection() {
    using enum HandTool;
    return SectionBuilder<HandEdit>({"", COPPICE_TR_NOOP("Hand edit")})
        .add(&HandEdit::tool, {"tool", COPPICE_TR_NOOP("Tool"), COPPICE_TR_NOOP("What was done to the branch.")},
             {{"prune", COPPICE_TR_NOOP("Prune")},
              {"bend", COPPICE_TR_NOOP("Bend")},
              {"lengthen", COPPICE_TR_NOOP("Lengthen")},
              {"thicken", COPPICE_TR_NOOP("Thicken")},
              {"slide", COPPICE_TR_NOOP("Slide and turn")},
              {"reroll", COPPICE_TR_NOOP("Re-roll")},
              {"draw", COPPICE_TR_NOOP("Draw")},
              {"scar", COPPICE_TR_NOOP("Scar")},
              {"paint", COPPICE_TR_NOOP("Paint")},
              {"sprout", COPPICE_TR_NOOP("Sprout")}})
        .add(&HandEdit::isOn, {"enabled", COPPICE_TR_NOOP("On"),
                               COPPICE_TR_NOOP("An edit that is off stays in the list and does nothing.")})
        .add(&HandEdit::scar, {"scar", COPPICE_TR_NOOP("Kind"), COPPICE_TR_NOOP("What marks the wood there.")},
             {{"knot", COPPICE_TR_NOOP("Knot")},
              {"eye", COPPICE_TR_NOOP("Branch eye")},
              {"burl", COPPICE_TR_NOOP("Burl")},
              {"split", COPPICE_TR_NOOP("Split")},
              {"hollow", COPPICE_TR_NOOP("Hollow")},
              {"peel", COPPICE_TR_NOOP("Peeled bark")},
              {"fungus", COPPICE_TR_NOOP("Bracket fungi")}})
        .when(isOneOf({Scar}))
        .add(&HandEdit::paint, {"paint", COPPICE_TR_NOOP("Kind"), COPPICE_TR_NOOP("What the stroke puts on the wood.")},
             {{"moss", COPPICE_TR_NOOP("Moss")},
              {"lichen", COPPICE_TR_NOOP("Lichen")},
              {"stain", COPPICE_TR_NOOP("Stain")},
              {"clean", COPPICE_TR_NOOP("Clean bark")}})
        .when(isOneOf({Paint}))
        .add(&HandEdit::at,
             {"at", COPPICE_TR_NOOP("Place"),
              COPPICE_TR_NOOP("From base to tip: where the branch is cut, held or scarred, or where a drawn one "
                              "leaves its parent. A cut at 0 takes the whole branch.")})
        .when([](const HandEdit& edit) {
            return edit.tool == Prune || edit.tool == Bend || edit.tool == Scar ||
                   (edit.tool == Draw && !isOnStem(edit));
        })
        .add(&HandEdit::regrows,
             {"regrow", COPPICE_TR_NOOP("Regrow"), COPPICE_TR_NOOP("New shoots grow from the cut into the gap.")})
        .when(isOneOf({Prune}))
        .add(&HandEdit::isSnapped, {"snapped", COPPICE_TR_NOOP("Snapped off"),
                                    COPPICE_TR_NOOP("The stub ends in splinters, and not in a saw cut.")})
        .when(isOneOf({Prune}))
        .add(&HandEdit::softness,
             {"softness", COPPICE_TR_NOOP("Softness"),
              COPPICE_TR_NOOP("How much of the wood behind the held place curves. At 0 the branch hinges there.")})
        .when(isOneOf({Bend}))
        .add(&HandEdit::x, {"x",
                            COPPICE_TR_NOOP("Along X"),
                            COPPICE_TR_NOOP("How far a bend pulls, in lengths of the branch, or where a stem's foot "
                                            "goes, in heights of the plant."),
                            "×",
                            {-1, 1},
                            Range{-100, 100}})
        .when(movesOnGround)
        .add(&HandEdit::y, {"y",
                            COPPICE_TR_NOOP("Up"),
                            COPPICE_TR_NOOP("How far a bend pulls up, in lengths of the branch."),
                            "×",
                            {-1, 1},
                            Range{-100, 100}})
        .when(isOneOf({Bend}))
        .add(&HandEdit::z,
             {"z", COPPICE_TR_NOOP("Along Z"), COPPICE_TR_NOOP("The same as along X."), "×", {-1, 1}, Range{-100, 100}})
        .when(movesOnGround)
        .add(&HandEdit::factor, {"factor",
                                 COPPICE_TR_NOOP("Amount"),
                                 COPPICE_TR_NOOP("Multiplies the length, the radius, or the size of a scar or a brush. "
                                                 "No branch grows thicker than its parent."),
                                 "×",
                                 {0.2, 3},
                                 Range{0.05, 20}})
        .when(isOneOf({Lengthen, Thicken, Scar, Paint}))
        .add(&HandEdit::stretch, {"stretch",
                                  COPPICE_TR_NOOP("Stretch"),
                                  COPPICE_TR_NOOP("Multiplies the scar's length along the wood."),
                                  "×",
                                  {0.4, 6},
                                  Range{0.2, 40}})
        .when(isOneOf({Scar}))
        .add(&HandEdit::slide, {"slide",
                                COPPICE_TR_NOOP("Slide"),
                                COPPICE_TR_NOOP("Toward the parent's tip, as a share of its length."),
                                "",
                                {-1, 1}})
        .when([](const HandEdit& edit) { return edit.tool == Slide && !isOnStem(edit); })
        .add(&HandEdit::turn, {"turn",
                               COPPICE_TR_NOOP("Turn"),
                               COPPICE_TR_NOOP("About the parent, or for a scar about its branch."),
                               "°",
                               {-180, 180}})
        .when(isOneOf({Slide, Scar}))
        .add(&HandEdit::seed,
             {"seed",
              COPPICE_TR_NOOP("Seed"),
              COPPICE_TR_NOOP("Each seed grows the scar, or the branch and all that it carries, another way."),
              "",
              {0, 1000},
              Range{0, 2147483647}})
        .when(isOneOf({Reroll, Scar}))
        .build();
}

Section<Shaper> shaperSection() {
    using enum ShaperKind;
    const auto is = [](ShaperKind kind) { return [kind](const Shaper& shaper) { return shaper.kind == kind; }; };
    const auto isSolid = [](const Shaper& shaper) { return shaper.isSolid(); };
    return SectionBuilder<Shaper>({"", COPPICE_TR_NOOP("Shaper")})
        .add(&Shaper::kind, {"kind", COPPICE_TR_NOOP("Kind"), COPPICE_TR_NOOP("What it does to the plant.")},
             {{"attractor", COPPICE_TR_NOOP("Attractor")},
              {"wind", COPPICE_TR_NOOP("Prevailing wind")},
              {"obstacle", COPPICE_TR_NOOP("Obstacle")},
              {"volume", COPPICE_TR_NOOP("Volume")}})
        .add(&Shaper::isOn, {"enabled", COPPICE_TR_NOOP("On"),
                             COPPICE_TR_NOOP("A shaper that is off stays in the list and does nothing.")})
        .add(&Shaper::shape,
             {"shape", COPPICE_TR_NOOP("Shape"), COPPICE_TR_NOOP("Each is stretched to the width, height and depth.")},
             {{"box", COPPICE_TR_NOOP("Box")},
              {"ball", COPPICE_TR_NOOP("Ball")},
              {"cylinder", COPPICE_TR_NOOP("Cylinder")},
              {"cone", COPPICE_TR_NOOP("Cone")},
              {"model", COPPICE_TR_NOOP("Model")},
              {"rock", COPPICE_TR_NOOP("Rock")}})
        .when(isSolid)
        .addText(&Shaper::model, ParameterType::File,
                 {"model", COPPICE_TR_NOOP("Model"), COPPICE_TR_NOOP("A glTF, OBJ or FBX file.")})
        .when([](const Shaper& shaper) { return shaper.isSolid() && shaper.shape == SolidShape::Model; })
        .add(&Shaper::upAxis,
             {"up", COPPICE_TR_NOOP("Up axis"), COPPICE_TR_NOOP("The model's axis that points to the sky.")}, upAxes())
        .when([](const Shaper& shaper) { return shaper.isSolid() && shaper.shape == SolidShape::Model; })
        .add(&Shaper::seed, {"seed",
                             COPPICE_TR_NOOP("Seed"),
                             COPPICE_TR_NOOP("Each seed gives another rock."),
                             "",
                             {0, 1000},
                             Range{0, 2147483647}})
        .when([](const Shaper& shaper) { return shaper.isSolid() && shaper.shape == SolidShape::Rock; })
        .add(&Shaper::fills,
             {"fill", COPPICE_TR_NOOP("Fill it"),
              COPPICE_TR_NOOP("The crown grows out to every face. Otherwise it is only clipped to them.")})
        .when(is(Volume))
        .add(&Shaper::fullness, {"fullness",
                                 COPPICE_TR_NOOP("Fullness"),
                                 COPPICE_TR_NOOP("How thickly leaves cover its faces."),
                                 "×",
                                 {0, 3},
                                 Range{0, 10}})
        .when([](const Shaper& shaper) { return shaper.kind == Volume && shaper.fills; })
        .add(&Shaper::shagginess, {"shagginess", COPPICE_TR_NOOP("Shagginess"),
                                   COPPICE_TR_NOOP("How far twigs may stick out. At 0 it is freshly sheared.")})
        .when(is(Volume))
        .add(&Shaper::strength,
             {"strength", COPPICE_TR_NOOP("Strength"), COPPICE_TR_NOOP("Below 0 it works the other way."), "", {-1, 1}})
        .when([](const Shaper& shaper) { return !shaper.isSolid(); })
        .add(&Shaper::range, {"range",
                              COPPICE_TR_NOOP("Range"),
                              COPPICE_TR_NOOP("Wood farther away is left alone."),
                              "m",
                              {0.5, 20},
                              Range{0.01, 1000}})
        .when(is(Attractor))
        .add(&Shaper::gap, {"gap",
                            COPPICE_TR_NOOP("Gap"),
                            COPPICE_TR_NOOP("The distance at which wood turns aside."),
                            "m",
                            {0, 2},
                            Range{0, 100}})
        .when(is(Obstacle))
        .add(&Shaper::isKept, {"kept", COPPICE_TR_NOOP("Part of the plant"),
                               COPPICE_TR_NOOP("It is exported with the plant: a model in its own materials, as for a "
                                               "scanned trunk, and any other shape in stone.")})
        .when(is(Obstacle))
        .add(&Shaper::isShown, {"shown", COPPICE_TR_NOOP("Shown"),
                                COPPICE_TR_NOOP("It is drawn as a plain grey shape in pictures of the plant.")})
        .when([](const Shaper& shaper) { return shaper.kind == Obstacle && !shaper.isKept; })
        .add(&Shaper::x, {"x",
                          COPPICE_TR_NOOP("X"),
                          COPPICE_TR_NOOP("Of its middle, from the plant's foot."),
                          "m",
                          {-15, 15},
                          Range{-1000, 1000}})
        .add(&Shaper::y, {"y",
                          COPPICE_TR_NOOP("Y"),
                          COPPICE_TR_NOOP("Of its middle, above the ground."),
                          "m",
                          {0, 30},
                          Range{-1000, 1000}})
        .add(&Shaper::z, {"z",
                          COPPICE_TR_NOOP("Z"),
                          COPPICE_TR_NOOP("Of its middle, from the plant's foot."),
                          "m",
                          {-15, 15},
                          Range{-1000, 1000}})
        .add(&Shaper::width, {"width",
                              COPPICE_TR_NOOP("Width"),
                              COPPICE_TR_NOOP("Along X, before it is turned."),
                              "m",
                              {0.1, 20},
                              Range{0.01, 1000}})
        .when(isSolid)
        .add(&Shaper::height, {"height",
                               COPPICE_TR_NOOP("Height"),
                               COPPICE_TR_NOOP("From its bottom to its top."),
                               "m",
                               {0.1, 20},
                               Range{0.01, 1000}})
        .when(isSolid)
        .add(&Shaper::depth, {"depth",
                              COPPICE_TR_NOOP("Depth"),
                              COPPICE_TR_NOOP("Along Z, before it is turned."),
                              "m",
                              {0.1, 20},
                              Range{0.01, 1000}})
        .when(isSolid)
        .add(&Shaper::yaw, {"yaw",
                            COPPICE_TR_NOOP("Direction"),
                            COPPICE_TR_NOOP("From +Z toward +X: how it is turned, or the way that the wind blows."),
                            "°",
                            {-180, 180},
                            Range{-360, 360}})
        .when([](const Shaper& shaper) { return shaper.kind != Attractor; })
        .build();
}

} // namespace

const Schema<HandEdit>& editSchema() {
    static const Schema<HandEdit> schema{editSection()};
    return schema;
}

const Schema<Shaper>& shaperSchema() {
    static const Schema<Shaper> schema{shaperSection()};
    return schema;
}

} // namespace coppice
