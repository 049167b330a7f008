#include "core/plant/spec/plant_schema.h"

namespace coppice {
namespace {

constexpr Range anySeed{0, 2147483647};

bool onParent(const Part& part) {
    return !part.onGround();
}

bool inZone(const Part& part) {
    return onParent(part) && part.attach.pattern != Pattern::Tip;
}

bool hasGrownPaths(const Part& part) {
    return part.hasPaths() && !part.zigzags();
}

bool growsFreely(const Part& part) {
    return hasGrownPaths(part) && !part.clings();
}

Section<Part> generalSection() {
    return SectionBuilder<Part>({"", COPPICE_TR_NOOP("Part")})
        .add(&Part::skin,
             {"skin", COPPICE_TR_NOOP("Made of"),
              COPPICE_TR_NOOP("Wood is a branch with bark. Cards are leafy twigs. Nothing is an unseen branch that "
                              "still carries other parts. Meshes repeats a shape on each segment.")},
             {{"wood", COPPICE_TR_NOOP("Wood")},
              {"cards", COPPICE_TR_NOOP("Foliage cards")},
              {"none", COPPICE_TR_NOOP("Nothing")},
              {"mesh", COPPICE_TR_NOOP("Meshes")}})
        .add(&Part::style,
             {"paths", COPPICE_TR_NOOP("Paths"),
              COPPICE_TR_NOOP("Grown paths answer to the crown, to light and to their weight. Zigzag ones run through "
                              "random points. Vines climb wood and obstacles, and roots follow the ground.")},
             {{"grown", COPPICE_TR_NOOP("Grown")},
              {"zigzag", COPPICE_TR_NOOP("Zigzag")},
              {"vine", COPPICE_TR_NOOP("Vine")},
              {"root", COPPICE_TR_NOOP("Root")}})
        .when(&Part::hasPaths)

        .add(&Part::visible, {"visible", COPPICE_TR_NOOP("Visible"),
                              COPPICE_TR_NOOP("A hidden part, and all that it carries, is neither drawn nor exported. "
                                              "The rest of the plant keeps its shape.")})
        .add(&Part::seed, {"seed",
                           COPPICE_TR_NOOP("Part seed"),
                           COPPICE_TR_NOOP("Re-rolls this part alone. What it grows from stays put."),
                           "",
                           {0, 1000},
                           anySeed})
        .add(&Part::seedLocked, {"seed_locked", COPPICE_TR_NOOP("Lock seed"),
                                 COPPICE_TR_NOOP("Keeps this part's chance choices when the plant's seed changes.")})
        .add(&Part::lockedSeed, {"locked_seed",
                                 COPPICE_TR_NOOP("Locked to"),
                                 COPPICE_TR_NOOP("The plant seed that this part uses while it is locked."),
                                 "",
                                 {0, 1000},
                                 anySeed})
        .when([](const Part& part) { return part.seedLocked; })
        .build();
}

Section<Part> attachSection() {
    return SectionBuilder<Part, AttachSpec>({"attach", COPPICE_TR_NOOP("Placement")}, &Part::attach)
        .appliesWhen([](const Part& part) { return !part.zigzags(); })
        .add(&AttachSpec::pattern,
             {"pattern", COPPICE_TR_NOOP("Pattern"), COPPICE_TR_NOOP("How the part is arranged around its parent.")},
             {{"spiral", COPPICE_TR_NOOP("Spiral")},
              {"alternate", COPPICE_TR_NOOP("Alternate")},
              {"opposite", COPPICE_TR_NOOP("Opposite")},
              {"whorled", COPPICE_TR_NOOP("Whorled")},
              {"random", COPPICE_TR_NOOP("Random")},
              {"tip", COPPICE_TR_NOOP("At the tip")}})
        .when(onParent)
        .add(&AttachSpec::count,
             {"count",
              COPPICE_TR_NOOP("Count"),
              COPPICE_TR_NOOP("How many each parent carries, whatever its length. A pair or a whorl counts as one."),
              "",
              {0, 20},
              Range{0, 1000000}})
        .add(&AttachSpec::density,
             {"density",
              COPPICE_TR_NOOP("Per metre"),
              COPPICE_TR_NOOP("How many more for each metre of the parent's zone. Raising it leaves the old ones in "
                              "place."),
              "/m",
              {0, 10},
              Range{0, 10000}})
        .when(inZone)
        .add(&AttachSpec::start,
             {"start", COPPICE_TR_NOOP("Zone start"),
              COPPICE_TR_NOOP("Where on the parent this part begins: 0 is its base and 1 its tip.")})
        .when(inZone)
        .add(&AttachSpec::end, {"end", COPPICE_TR_NOOP("Zone end"),
                                COPPICE_TR_NOOP("Where on the parent this part ends. At 1, one sits on the very tip.")})
        .when(inZone)
        .add(&AttachSpec::whorlSize, {"whorl_size",
                                      COPPICE_TR_NOOP("In a whorl"),
                                      COPPICE_TR_NOOP("How many stand in each ring."),
                                      "",
                                      {2, 10},
                                      Range{1, 64}})
        .when([](const Part& part) { return onParent(part) && part.attach.pattern == Pattern::Whorled; })
        .add(&AttachSpec::angle,
             {"angle",
              COPPICE_TR_NOOP("Angle"),
              COPPICE_TR_NOOP("How far it turns from its parent's direction, or leans from the vertical."),
              "°",
              {0, 130},
              Range{0, 180}})
        .add(&AttachSpec::divergence,
             {"divergence",
              COPPICE_TR_NOOP("Turn between"),
              COPPICE_TR_NOOP("The turn around the parent from one to the next. 137.5 spreads them most evenly."),
              "°",
              {0, 180},
              Range{-360, 360}})
        .when([](const Part& part) {
            const Pattern pattern = part.attach.pattern;
            return part.onGround() ? part.attach.count > 1
                                   : pattern != Pattern::Alternate && pattern != Pattern::Random;
        })
        .add(&AttachSpec::rotation, {"rotation",
                                     COPPICE_TR_NOOP("Rotation"),
                                     COPPICE_TR_NOOP("Turns the whole arrangement around the parent."),
                                     "°",
                                     {-180, 180},
                                     Range{-360, 360}})
        .add(&AttachSpec::jitter, {"jitter", COPPICE_TR_NOOP("Irregularity"),
                                   COPPICE_TR_NOOP("Nudges each one out of its exact place in the pattern.")})
        .add(&AttachSpec::flatten, {"flatten", COPPICE_TR_NOOP("Flatness"),
                                    COPPICE_TR_NOOP("Presses the directions toward level, into layers or sprays.")})
        .when(onParent)
        .add(&AttachSpec::outward,
             {"outward", COPPICE_TR_NOOP("Keep outward"),
              COPPICE_TR_NOOP("Turns aside those that would head back through the middle of the crown.")})
        .when(onParent)
        .add(&AttachSpec::ridesTip,
             {"rides_tip", COPPICE_TR_NOOP("Rides the tip"),
              COPPICE_TR_NOOP("It stays at the top of its stem at every age, as a palm's fronds do. It must carry only "
                              "cards, on a stem that does not fork.")})
        .when(onParent)
        .add(&AttachSpec::footSpread, {"foot_spread",
                                       COPPICE_TR_NOOP("Foot spread"),
                                       COPPICE_TR_NOOP("How far from the centre the further stems stand."),
                                       "m",
                                       {0, 3},
                                       Range{0, 100}})
        .when([](const Part& part) { return part.onGround() && (part.attach.count > 1 || part.clings()); })
        .add(&AttachSpec::startsAtBark, {"from_bark", COPPICE_TR_NOOP("Start at the bark"),
                                         COPPICE_TR_NOOP("Measures its length from its parent's bark and not from its "
                                                         "axis, so that thick wood does not swallow it.")})
        .when([](const Part& part) { return onParent(part) && !part.clings(); })
        .build();
}

Section<Part> pathSection() {
    return SectionBuilder<Part, PathSpec>({"path", COPPICE_TR_NOOP("Shape")}, &Part::path)
        .appliesWhen(hasGrownPaths)
        .add(&PathSpec::length, {"length",
                                 COPPICE_TR_NOOP("Length"),
                                 COPPICE_TR_NOOP("The length, as a multiple of the measure below."),
                                 "×",
                                 {0.05, 2},
                                 Range{0.001, 500}})
        .add(&PathSpec::basis,
             {"length_basis", COPPICE_TR_NOOP("Measured by"),
              COPPICE_TR_NOOP("What a length of 1 means: the parent's length, the way out to the crown's edge, the "
                              "plant's height, or one metre.")},
             {{"parent", COPPICE_TR_NOOP("Parent's length")},
              {"crown", COPPICE_TR_NOOP("Way to the crown's edge")},
              {"height", COPPICE_TR_NOOP("Plant's height")},
              {"metres", COPPICE_TR_NOOP("Metres")}})
        .add(&PathSpec::dominance, {"dominance", COPPICE_TR_NOOP("Apical dominance"),
                                    COPPICE_TR_NOOP("Shortens those that stand nearer to the parent's tip.")})
        .when(inZone)
        .add(&PathSpec::crownLimit, {"crown_limit", COPPICE_TR_NOOP("Keep in crown"),
                                     COPPICE_TR_NOOP("Shortens whatever would stick out of the crown's outline.")})
        .when([](const Part& part) { return onParent(part) && part.path.basis != LengthBasis::Crown; })
        .when(growsFreely)
        .add(&PathSpec::longShoots,
             {"long_shoots",
              COPPICE_TR_NOOP("Long shoots"),
              COPPICE_TR_NOOP("The share that grow far longer than the rest, and break the crown's outline."),
              "",
              {0, 0.4},
              Range{0, 1}})
        .when(onParent)
        .when(growsFreely)
        .add(&PathSpec::thickness,
             {"thickness",
              COPPICE_TR_NOOP("Thickness"),
              COPPICE_TR_NOOP("Multiplies the thickness that its load gives it. It never exceeds its parent's."),
              "×",
              {0.2, 2},
              Range{0.01, 20}})
        .add(&PathSpec::radius,
             {"radius",
              COPPICE_TR_NOOP("Fixed radius"),
              COPPICE_TR_NOOP(
                  "The radius at its base, whatever it carries. At 0 its load sets it. It never exceeds its parent's."),
              "m",
              {0, 0.5},
              Range{0, 50}})
        .add(&PathSpec::profile,
             {"profile",
              COPPICE_TR_NOOP("Girth along it"),
              COPPICE_TR_NOOP(
                  "Multiplies the thickness from its own base (left) to its tip (right), as for a bottle trunk."),
              "",
              {0, 1.5},
              Range{0, 8}})
        .add(&PathSpec::curvature,
             {"curvature",
              COPPICE_TR_NOOP("Curvature"),
              COPPICE_TR_NOOP("An even bend toward the parent's direction, or away from it if negative."),
              "°",
              {-120, 120},
              Range{-720, 720}})
        .when(growsFreely)
        .add(&PathSpec::gravity,
             {"gravity",
              COPPICE_TR_NOOP("Sag"),
              COPPICE_TR_NOOP("How much it bows under its load. Long ones sag more; high values hang straight down."),
              "",
              {0, 6},
              Range{0, 50}})
        .add(&PathSpec::stiffness,
             {"stiffness", COPPICE_TR_NOOP("Stiffness"),
              COPPICE_TR_NOOP("Holds the base against the sag, so that only the outer end droops.")})
        .when([](const Part& part) { return part.path.gravity.value > 0; })
        .when(growsFreely)
        .add(&PathSpec::rise, {"rise",
                               COPPICE_TR_NOOP("Tip rise"),
                               COPPICE_TR_NOOP("How much the outer end turns up."),
                               "",
                               {0, 4},
                               Range{0, 50}})
        .when(growsFreely)
        .add(
            &PathSpec::clearance,
            {"clearance",
             COPPICE_TR_NOOP("Ground clearance"),
             COPPICE_TR_NOOP(
                 "How near to the ground it may sink, against the plant's height. At 0 it runs along it, like a root."),
             "×",
             {0, 1}})
        .when([](const Part& part) {
            return onParent(part) || part.path.gravity.value > 0 || part.attach.angle.value > 25;
        })
        .when(growsFreely)
        .add(&PathSpec::gnarl, {"gnarl",
                                COPPICE_TR_NOOP("Gnarl"),
                                COPPICE_TR_NOOP("How crookedly it wanders."),
                                "",
                                {0, 1.2},
                                Range{0, 3}})
        .add(&PathSpec::gnarlSize, {"gnarl_size",
                                    COPPICE_TR_NOOP("Gnarl size"),
                                    COPPICE_TR_NOOP("The distance from one crook to the next."),
                                    "m",
                                    {0.2, 6},
                                    Range{0.005, 100}})
        .when([](const Part& part) { return part.path.gnarl > 0; })
        .add(&PathSpec::zigzag, {"zigzag",
                                 COPPICE_TR_NOOP("Zigzag"),
                                 COPPICE_TR_NOOP("A kink to left and right at each segment."),
                                 "°",
                                 {0, 45},
                                 Range{0, 80}})
        .when(growsFreely)
        .add(&PathSpec::snake, {"snake",
                                COPPICE_TR_NOOP("S-curve"),
                                COPPICE_TR_NOOP("Swings it regularly from side to side."),
                                "°",
                                {0, 60},
                                Range{0, 80}})
        .when(growsFreely)
        .add(&PathSpec::snakeBends, {"snake_bends",
                                     COPPICE_TR_NOOP("Bends"),
                                     COPPICE_TR_NOOP("How many swings there are from base to tip."),
                                     "",
                                     {1, 8},
                                     Range{0.5, 32}})
        .when([](const Part& part) { return part.path.snake > 0; })
        .add(&PathSpec::twist, {"twist",
                                COPPICE_TR_NOOP("Twist"),
                                COPPICE_TR_NOOP("Winds the grain, and what it carries, about its axis."),
                                "°",
                                {-540, 540},
                                Range{-7200, 7200}})
        .when(growsFreely)
        .add(&PathSpec::smoothing, {"smoothing", COPPICE_TR_NOOP("Smoothing"),
                                    COPPICE_TR_NOOP("Irons out kinks without shrinking its curves.")})
        .when(growsFreely)
        .add(&PathSpec::segmentLength, {"segment_length",
                                        COPPICE_TR_NOOP("Segment length"),
                                        COPPICE_TR_NOOP("Shorter segments bend more smoothly and cost more triangles."),
                                        "m",
                                        {0.2, 3},
                                        Range{0.005, 100}})
        .add(&PathSpec::ending,
             {"ending", COPPICE_TR_NOOP("Ending"),
              COPPICE_TR_NOOP("A leader runs on into what grows from its tip. A point tapers to nothing, and a flat "
                              "end is sawn off.")},
             {{"leader", COPPICE_TR_NOOP("Leader")},
              {"pointed", COPPICE_TR_NOOP("Point")},
              {"flat", COPPICE_TR_NOOP("Flat")}})
        .when(growsFreely)
        .add(&PathSpec::breakage,
             {"breakage", COPPICE_TR_NOOP("Broken"), COPPICE_TR_NOOP("The share that have snapped off.")})
        .when(growsFreely)
        .add(&PathSpec::stub, {"stub",
                               COPPICE_TR_NOOP("Stub length"),
                               COPPICE_TR_NOOP("How much is left of a broken one."),
                               "×",
                               {0.05, 0.9}})
        .when([](const Part& part) { return part.path.breakage.value > 0; })
        .build();
}

Section<Part> forkSection() {
    const auto forks = [](const Part& part) { return part.forks.count > 0; };
    return SectionBuilder<Part, ForkSpec>({"forks", COPPICE_TR_NOOP("Forks")}, &Part::forks)
        .appliesWhen(growsFreely)
        .add(&ForkSpec::count, {"count",
                                COPPICE_TR_NOOP("Forks"),
                                COPPICE_TR_NOOP("How often each one divides. 0.5 means that half of them do."),
                                "",
                                {0, 4},
                                Range{0, 8}})
        .add(&ForkSpec::areEven,
             {"even", COPPICE_TR_NOOP("Even forks"),
              COPPICE_TR_NOOP("It ends at the fork and goes on as equal arms, instead of passing a side arm.")})
        .when(forks)
        .add(&ForkSpec::levels, {"levels",
                                 COPPICE_TR_NOOP("Fork levels"),
                                 COPPICE_TR_NOOP("Above 1, the new arms fork in their turn."),
                                 "",
                                 {1, 4},
                                 Range{1, 8}})
        .when(forks)
        .add(&ForkSpec::angle, {"angle",
                                COPPICE_TR_NOOP("Fork angle"),
                                COPPICE_TR_NOOP("The angle between the two arms."),
                                "°",
                                {5, 100},
                                Range{0, 180}})
        .when(forks)
        .add(&ForkSpec::start, {"start", COPPICE_TR_NOOP("First fork"),
                                COPPICE_TR_NOOP("The lowest place for a fork: 0 is the base and 1 the tip.")})
        .when(forks)
        .add(&ForkSpec::end, {"end", COPPICE_TR_NOOP("Last fork"), COPPICE_TR_NOOP("The highest place for a fork.")})
        .when(forks)
        .build();
}

Section<Part> cardSection() {
    return SectionBuilder<Part, CardSpec>({"cards", COPPICE_TR_NOOP("Cards")}, &Part::cards)
        .appliesWhen([](const Part& part) { return !part.hasPaths(); })
        .add(&CardSpec::style,
             {"style", COPPICE_TR_NOOP("Style"),
              COPPICE_TR_NOOP("How many cards stand at each place. More are fuller from all sides, and cost more.")},
             {{"single", COPPICE_TR_NOOP("One card")},
              {"crossed", COPPICE_TR_NOOP("Two, crossed")},
              {"star", COPPICE_TR_NOOP("Three, in a star")},
              {"ball", COPPICE_TR_NOOP("Four, in a ball")},
              {"tuft", COPPICE_TR_NOOP("Six, in a tuft")}})
        .add(&CardSpec::orientation,
             {"orientation", COPPICE_TR_NOOP("Pointing"),
              COPPICE_TR_NOOP("Which way the cards point, before they droop.")},
             {{"branch", COPPICE_TR_NOOP("Along the branch")},
              {"outward", COPPICE_TR_NOOP("Out of the crown")},
              {"upward", COPPICE_TR_NOOP("Upward")},
              {"level", COPPICE_TR_NOOP("Level")}})
        .add(&CardSpec::onOlderWood,
             {"on_older_wood", COPPICE_TR_NOOP("On older wood too"),
              COPPICE_TR_NOOP("Also clothes the branches that its parent grows from, all but the stem.")})
        .when(onParent)
        .add(&CardSpec::size, {"size",
                               COPPICE_TR_NOOP("Size"),
                               COPPICE_TR_NOOP("At 1 the leaves have their true size."),
                               "×",
                               {0.3, 2},
                               Range{0.01, 20}})
        .add(&CardSpec::fit, {"fit", COPPICE_TR_NOOP("Fit to parent"),
                              COPPICE_TR_NOOP("Shrinks the cards on short branches, as at the top of a conifer.")})
        .add(&CardSpec::droop, {"droop",
                                COPPICE_TR_NOOP("Droop"),
                                COPPICE_TR_NOOP("Pulls the twigs down; below 0 they reach up."),
                                "",
                                {-1, 3},
                                Range{-20, 20}})
        .add(&CardSpec::faceOut, {"face_out", COPPICE_TR_NOOP("Face outward"),
                                  COPPICE_TR_NOOP("At 0 the cards face the sky, at 1 out of the crown.")})
        .add(&CardSpec::roll, {"roll", COPPICE_TR_NOOP("Random roll"),
                               COPPICE_TR_NOOP("Turns each card about its stem, so that the crown is full from all "
                                               "sides.")})
        .add(&CardSpec::fold, {"fold",
                               COPPICE_TR_NOOP("Fold"),
                               COPPICE_TR_NOOP("Lowers the card's sides like a roof; below 0 it lifts them."),
                               "",
                               {-1, 1}})
        .add(&CardSpec::curl, {"curl",
                               COPPICE_TR_NOOP("Curl"),
                               COPPICE_TR_NOOP("Bows the card's tip down, or up if below 0."),
                               "",
                               {-1, 1}})
        .add(&CardSpec::crumple,
             {"crumple", COPPICE_TR_NOOP("Crumple"),
              COPPICE_TR_NOOP("Twists and folds each card its own way, so that none is flat or like the next.")})
        .add(
            &CardSpec::arch,
            {"arch",
             COPPICE_TR_NOOP("Arch"),
             COPPICE_TR_NOOP(
                 "Bends the card toward the ground, like a frond. It needs the twig card's segments to bend smoothly."),
             "°",
             {0, 150},
             Range{0, 180}})
        .add(
            &CardSpec::load,
            {"load",
             COPPICE_TR_NOOP("Load on the wood"),
             COPPICE_TR_NOOP("How much these leaves thicken the wood that carries them. The style has no say in that."),
             "×",
             {0, 6},
             Range{0, 100}})
        .build();
}

Section<Part> clingSection() {
    const auto isVine = [](const Part& part) { return part.style == PathStyle::Vine; };
    return SectionBuilder<Part, ClingSpec>({"cling", COPPICE_TR_NOOP("Clinging")}, &Part::cling)
        .appliesWhen(&Part::clings)
        .add(&ClingSpec::climb, {"climb",
                                 COPPICE_TR_NOOP("Climb"),
                                 COPPICE_TR_NOOP("How keenly it heads upward. Below 0 it trails down."),
                                 "",
                                 {-1, 1}})
        .when(isVine)
        .add(&ClingSpec::twine, {"twine",
                                 COPPICE_TR_NOOP("Twine"),
                                 COPPICE_TR_NOOP("How tightly it winds around wood, to one hand or the other."),
                                 "",
                                 {-1, 1}})
        .when(isVine)
        .add(&ClingSpec::hang, {"hang", COPPICE_TR_NOOP("Hang between limbs"),
                                COPPICE_TR_NOOP("How often it lets go of a limb and swings across to another.")})
        .when(isVine)
        .add(&ClingSpec::exposure, {"exposure", COPPICE_TR_NOOP("Above the ground"),
                                    COPPICE_TR_NOOP("The share of its run that shows, before it goes under.")})
        .when(std::not_fn(isVine))
        .build();
}

Section<Part> lightSection() {
    return SectionBuilder<Part, LightSpec>({"light", COPPICE_TR_NOOP("Light")}, &Part::light)
        .appliesWhen([](const Part& part) { return onParent(part) && !part.zigzags() && !part.clings(); })
        .add(&LightSpec::pruning,
             {"pruning", COPPICE_TR_NOOP("Shade pruning"),
              COPPICE_TR_NOOP("Starves whatever grows in shade, which opens the inside of the crown.")})
        .add(&LightSpec::deadWood,
             {"dead_wood", COPPICE_TR_NOOP("Dead wood"),
              COPPICE_TR_NOOP("The share of the starved branches that stay on the plant, bare and withered.")})
        .when([](const Part& part) { return part.skin == Skin::Wood && part.light.pruning > 0; })
        .add(&LightSpec::pull, {"pull",
                                COPPICE_TR_NOOP("Turn to light"),
                                COPPICE_TR_NOOP("How strongly it turns toward the open sky."),
                                "",
                                {0, 2}})
        .build();
}

} // namespace

const Schema<Part>& partSchema() {
    static const Schema<Part> schema = [] {
        Schema<Part> all{generalSection(), mixSection(),   attachSection(), zigzagSection(),
                         pathSection(),    clingSection(), forkSection(),   cardSection()};
        std::ranges::move(bodySchema(), std::back_inserter(all));
        all.insert(all.end(), {lightSection(), lineSection()});
        return all;
    }();
    return schema;
}

} // namespace coppice
