#include "core/plant/spec/plant_schema.h"

namespace coppice {
namespace {

bool hasMesh(const Part& part) {
    return part.skin == Skin::Mesh;
}

/// A script makes its own petals.
bool hasOwnPetals(const Part& part) {
    return hasMesh(part) && part.petals.isOn && !part.hasMeshScript();
}

/// The sizes of a mesh go by its segment, and those of a petal are metres.
Section<Part> bodySection(SectionInfo info, BodySpec Part::*body, bool (*applies)(const Part&)) {
    using enum BodyShape;
    const bool isPetal = body == &Part::petalMesh;
    const auto isOneOf = [body](std::vector<BodyShape> shapes) {
        return [body, shapes = std::move(shapes)](const Part& part) {
            return std::ranges::count(shapes, (part.*body).shape) > 0;
        };
    };
    const auto isBuilt = [body](const Part& part) { return (part.*body).shape != Script; };
    const auto isPainted = [body](const Part& part) {
        return (part.*body).shape != Script && (part.*body).texture.empty();
    };
    const auto isMarked = [=](const Part& part) {
        return isPainted(part) && (part.*body).shape != Outline && (part.*body).shape != Rock &&
               (part.*body).marking != Marking::None;
    };
    std::vector<Option> shapes{{"cylinder", COPPICE_TR_NOOP("Cylinder")},
                               {"sphere", COPPICE_TR_NOOP("Sphere")},
                               {"torus", COPPICE_TR_NOOP("Torus")},
                               {"lathe", COPPICE_TR_NOOP("Lathe")},
                               {"disc", COPPICE_TR_NOOP("Disc")},
                               {"icosahedron", COPPICE_TR_NOOP("Icosahedron")},
                               {"outline", COPPICE_TR_NOOP("Leaf or petal outline")},
                               {"model", COPPICE_TR_NOOP("Model")},
                               {"rock", COPPICE_TR_NOOP("Rock")},
                               {"script", COPPICE_TR_NOOP("Script")}};
    shapes.resize(shapes.size() - (isPetal ? 1 : 0));
    const char* const unit = isPetal ? "m" : "×";
    return SectionBuilder<Part, BodySpec>(info, body)
        .appliesWhen(applies)
        .add(&BodySpec::shape, {"shape", COPPICE_TR_NOOP("Shape"), COPPICE_TR_NOOP("The mesh that is repeated.")},
             shapes)
        .addText(&BodySpec::outline, ParameterType::Outline,
                 {"outline", COPPICE_TR_NOOP("Outline"),
                  COPPICE_TR_NOOP("A name from the leaf library. Empty is the plant's own leaf.")})
        .when(isOneOf({Outline}))
        .addText(&BodySpec::model, ParameterType::File,
                 {"model", COPPICE_TR_NOOP("Model"),
                  COPPICE_TR_NOOP("A glTF, OBJ or FBX file, with +Y along the segment. A script finds it in GLTF.")})
        .when(isOneOf({Model, Script}))
        .addText(&BodySpec::script, ParameterType::Script,
                 {"script", COPPICE_TR_NOOP("Script"),
                  COPPICE_TR_NOOP("JavaScript that builds the mesh, its colours and its petals.")})
        .when(isOneOf({Script}))
        .add(&BodySpec::length, {"length",
                                 COPPICE_TR_NOOP("Length"),
                                 COPPICE_TR_NOOP("On a segment, above 1 it overlaps the next."),
                                 unit,
                                 {0.01, isPetal ? 0.3 : 3},
                                 Range{0.0001, 1000}})
        .when(isBuilt)
        .add(&BodySpec::radius, {"radius",
                                 COPPICE_TR_NOOP("Radius"),
                                 COPPICE_TR_NOOP("In metres; with uniform scale, in lengths of the segment."),
                                 "",
                                 {0.001, isPetal ? 0.1 : 1},
                                 Range{1e-05, 1000}})
        .when(isOneOf({Cylinder, Sphere, Torus, Lathe, Disc, Icosahedron, Rock}))
        .add(&BodySpec::width, {"width",
                                COPPICE_TR_NOOP("Width"),
                                COPPICE_TR_NOOP("Stretches it from side to side."),
                                "×",
                                {0.1, 3},
                                Range{0.001, 100}})
        .when(isBuilt)
        .add(&BodySpec::depth, {"depth",
                                COPPICE_TR_NOOP("Depth"),
                                COPPICE_TR_NOOP("Stretches it from front to back."),
                                "×",
                                {0.1, 3},
                                Range{0.001, 100}})
        .when(isBuilt)
        .add(&BodySpec::tube, {"tube",
                               COPPICE_TR_NOOP("Tube"),
                               COPPICE_TR_NOOP("The ring's thickness against its radius."),
                               "×",
                               {0.02, 1}})
        .when(isOneOf({Torus}))
        .add(&BodySpec::lathe, {"lathe", COPPICE_TR_NOOP("Lathe outline"),
                                COPPICE_TR_NOOP("Its radius from its base (left) to its tip (right).")})
        .when(isOneOf({Lathe}))
        .add(&BodySpec::sides, {"sides",
                                COPPICE_TR_NOOP("Sides"),
                                COPPICE_TR_NOOP("Faces around it, or across an outline."),
                                "",
                                {2, 32},
                                Range{2, 256}})
        .when(isOneOf({Cylinder, Sphere, Torus, Lathe, Disc, Outline}))
        .add(&BodySpec::rings,
             {"rings",
              COPPICE_TR_NOOP("Rings"),
              COPPICE_TR_NOOP("Faces along it. An icosahedron is divided once more for each above 1."),
              "",
              {1, 16},
              Range{1, 256}})
        .when(isOneOf({Cylinder, Sphere, Torus, Lathe, Icosahedron, Outline, Rock}))
        .add(&BodySpec::fold, {"fold",
                               COPPICE_TR_NOOP("Cup"),
                               COPPICE_TR_NOOP("Lifts the sides; below 0 it lowers them."),
                               "°",
                               {-80, 80}})
        .when(isOneOf({Outline}))
        .add(&BodySpec::curl, {"curl",
                               COPPICE_TR_NOOP("Curl"),
                               COPPICE_TR_NOOP("Bows the tip down, or up if below 0."),
                               "°",
                               {-180, 180},
                               Range{-720, 720}})
        .when(isOneOf({Outline}))
        .add(&BodySpec::twist, {"twist",
                                COPPICE_TR_NOOP("Twist"),
                                COPPICE_TR_NOOP("From its base to its tip."),
                                "°",
                                {-360, 360},
                                Range{-7200, 7200}})
        .when(isBuilt)
        .add(&BodySpec::profile,
             {"profile",
              COPPICE_TR_NOOP("Profile"),
              COPPICE_TR_NOOP("Multiplies its cross-section, from its base (left) to its tip (right)."),
              "",
              {0, 2},
              Range{0, 10}})
        .when(isBuilt)
        .add(&BodySpec::positionNoise, {"position_noise", COPPICE_TR_NOOP("Position noise"),
                                        COPPICE_TR_NOOP("Dents and bumps, which keep its seams closed.")})
        .when(isBuilt)
        .add(&BodySpec::normalNoise, {"normal_noise", COPPICE_TR_NOOP("Normal noise"),
                                      COPPICE_TR_NOOP("Uneven shading, with no change of shape.")})
        .when(isBuilt)
        .add(&BodySpec::isFaceted,
             {"faceted", COPPICE_TR_NOOP("Faceted"), COPPICE_TR_NOOP("Shades each face flat, for a low-poly look.")})
        .when(isBuilt)
        .add(&BodySpec::color, {"color", COPPICE_TR_NOOP("Colour"),
                                COPPICE_TR_NOOP("At its base. A model with an image of its own keeps that.")})
        .when(isPainted)
        .add(&BodySpec::tipColor,
             {"tip_color", COPPICE_TR_NOOP("Tip colour"), COPPICE_TR_NOOP("At its tip, or at the rim of a disc.")})
        .when(isPainted)
        .add(&BodySpec::colorChange, {"color_change", COPPICE_TR_NOOP("Change at"),
                                      COPPICE_TR_NOOP("Where the one colour gives way to the other.")})
        .when(isPainted)
        .add(&BodySpec::marking,
             {"marking", COPPICE_TR_NOOP("Marking"),
              COPPICE_TR_NOOP("A painted pattern, with its relief. An outline has its veins instead.")},
             {{"none", COPPICE_TR_NOOP("None")},
              {"ribs", COPPICE_TR_NOOP("Ribs")},
              {"spots", COPPICE_TR_NOOP("Spots")},
              {"seeds", COPPICE_TR_NOOP("Seed head")},
              {"grain", COPPICE_TR_NOOP("Grain")}})
        .when([=](const Part& part) { return isPainted(part) && (part.*body).shape != Outline; })
        .add(&BodySpec::markColor,
             {"mark_color", COPPICE_TR_NOOP("Marking colour"), COPPICE_TR_NOOP("Of the marking, or of the veins.")})
        .when([=](const Part& part) { return isMarked(part) || (isPainted(part) && (part.*body).shape == Outline); })
        .add(&BodySpec::marks, {"marks",
                                COPPICE_TR_NOOP("Marks around"),
                                COPPICE_TR_NOOP("How many there are side by side."),
                                "",
                                {2, 48},
                                Range{1, 128}})
        .when(isMarked)
        .addText(&BodySpec::texture, ParameterType::ImageFile,
                 {"texture", COPPICE_TR_NOOP("Texture"),
                  COPPICE_TR_NOOP("An image in place of the painted surface. Its clear texels are cut out.")})
        .add(&BodySpec::roughness,
             {"roughness", COPPICE_TR_NOOP("Roughness"), COPPICE_TR_NOOP("From wet and shiny to matt.")})
        .add(&BodySpec::translucency, {"translucency", COPPICE_TR_NOOP("Translucency"),
                                       COPPICE_TR_NOOP("How freely light passes through a sheet.")})
        .when(isOneOf({Outline, Disc, Model}))
        .add(&BodySpec::emission,
             {"emission", COPPICE_TR_NOOP("Emission"), COPPICE_TR_NOOP("Light of its own. Black is none.")})
        .when(isBuilt)
        .add(&BodySpec::lastTint, {"tint", COPPICE_TR_NOOP("Tint"),
                                   COPPICE_TR_NOOP("Each instance is multiplied by a colour between white and this.")})
        .when(isBuilt)
        .add(&BodySpec::tintOrder,
             {"tint_order", COPPICE_TR_NOOP("Tint by"), COPPICE_TR_NOOP("Which instances get most of the tint.")},
             {{"along", COPPICE_TR_NOOP("Place along the path")},
              {"across", COPPICE_TR_NOOP("Order in the part")},
              {"random", COPPICE_TR_NOOP("Chance")}})
        .when(isBuilt)
        .add(&BodySpec::role,
             {"role", COPPICE_TR_NOOP("Role"),
              COPPICE_TR_NOOP(
                  "What exports call it. Far LODs thin out foliage, flowers and fruit, and simplify the rest.")},
             {{"auto", COPPICE_TR_NOOP("By its shape")},
              {"wood", COPPICE_TR_NOOP("Wood")},
              {"foliage", COPPICE_TR_NOOP("Foliage")},
              {"flower", COPPICE_TR_NOOP("Flower")},
              {"fruit", COPPICE_TR_NOOP("Fruit")},
              {"other", COPPICE_TR_NOOP("Other")}})
        .add(&BodySpec::year,
             {"year", COPPICE_TR_NOOP("Through the year"),
              COPPICE_TR_NOOP("When it is on the plant. By its role, foliage, flowers and fruit come and go if the "
                              "plant sheds its leaves, and all else stays.")},
             {{"auto", COPPICE_TR_NOOP("By its role")},
              {"always", COPPICE_TR_NOOP("Always there")},
              {"leaf", COPPICE_TR_NOOP("Turns and falls")},
              {"summer", COPPICE_TR_NOOP("There with the leaves")},
              {"blossom", COPPICE_TR_NOOP("Blooms in spring")},
              {"fruit", COPPICE_TR_NOOP("Ripens and drops")}})
        .build();
}

Section<Part> instanceSection() {
    const auto isBuilt = [](const Part& part) { return !part.hasMeshScript(); };
    return SectionBuilder<Part, InstanceSpec>({"instances", COPPICE_TR_NOOP("On each segment")}, &Part::instances)
        .appliesWhen(hasMesh)
        .add(&InstanceSpec::height, {"height",
                                     COPPICE_TR_NOOP("Nominal height"),
                                     COPPICE_TR_NOOP("The length of the mesh that is fitted to a segment."),
                                     "",
                                     {0.1, 4},
                                     Range{0.0001, 10000}})
        .when(isBuilt)
        .add(&InstanceSpec::attenuation,
             {"attenuation",
              COPPICE_TR_NOOP("Attenuation"),
              COPPICE_TR_NOOP("How much thinner the last segment of a path is than the first."),
              "",
              {0, 1},
              Range{-10, 1}})
        .when(isBuilt)
        .add(&InstanceSpec::isUniform,
             {"uniform", COPPICE_TR_NOOP("Uniform scale"),
              COPPICE_TR_NOOP("Widens the mesh with its segment, so that it keeps its shape.")})
        .when(isBuilt)
        .add(&InstanceSpec::follows,
             {"follow", COPPICE_TR_NOOP("Follow"),
              COPPICE_TR_NOOP("Turns the front of each mesh to the sky, whichever way its segment points.")})
        .build();
}

Section<Part> petalSection() {
    return SectionBuilder<Part, PetalSpec>({"petals", COPPICE_TR_NOOP("Petals")}, &Part::petals)
        .appliesWhen(hasMesh)
        .add(&PetalSpec::isOn, {"enabled", COPPICE_TR_NOOP("Petals"),
                                COPPICE_TR_NOOP("A second mesh on the vertices of each segment's mesh.")})
        .when([](const Part& part) { return !part.hasMeshScript(); })
        .add(&PetalSpec::bloom,
             {"bloom", COPPICE_TR_NOOP("Bloom"), COPPICE_TR_NOOP("From a closed bud to the open flower.")})
        .when([](const Part& part) { return part.petals.isOn || part.hasMeshScript(); })
        .add(&PetalSpec::tiltFrom, {"tilt_from",
                                    COPPICE_TR_NOOP("Tilt from"),
                                    COPPICE_TR_NOOP("From the normals, below 0 is toward the tip."),
                                    "°",
                                    {-90, 90},
                                    Range{-360, 360}})
        .when(hasOwnPetals)
        .add(&PetalSpec::tiltTo, {"tilt_to",
                                  COPPICE_TR_NOOP("Tilt to"),
                                  COPPICE_TR_NOOP("Each petal takes a tilt between the two."),
                                  "°",
                                  {-90, 90},
                                  Range{-360, 360}})
        .when(hasOwnPetals)
        .add(&PetalSpec::usesNormals, {"normals", COPPICE_TR_NOOP("From the normals"),
                                       COPPICE_TR_NOOP("Otherwise all lean one way from the segment.")})
        .when(hasOwnPetals)
        .add(&PetalSpec::usesCentre,
             {"centre", COPPICE_TR_NOOP("Centre vertices"), COPPICE_TR_NOOP("Also uses the vertices on the axis.")})
        .when(hasOwnPetals)
        .add(&PetalSpec::skipFirst, {"skip_first",
                                     COPPICE_TR_NOOP("Skip first"),
                                     COPPICE_TR_NOOP("Vertices are counted in rings, from the tip down."),
                                     "",
                                     {0, 100},
                                     Range{0, 1000000}})
        .when(hasOwnPetals)
        .add(&PetalSpec::skipLast, {"skip_last",
                                    COPPICE_TR_NOOP("Skip last"),
                                    COPPICE_TR_NOOP("So many vertices at the base stay bare."),
                                    "",
                                    {0, 100},
                                    Range{0, 1000000}})
        .when(hasOwnPetals)
        .add(&PetalSpec::share,
             {"share", COPPICE_TR_NOOP("Share"), COPPICE_TR_NOOP("Of the remaining vertices, chosen by chance.")})
        .when(hasOwnPetals)
        .add(&PetalSpec::size,
             {"size",
              COPPICE_TR_NOOP("Size"),
              COPPICE_TR_NOOP("Multiplies each petal. Its curve runs from the first vertex to the last."),
              "×",
              {0.1, 3},
              Range{0.001, 100}})
        .when(hasOwnPetals)
        .add(&PetalSpec::thins,
             {"thin", COPPICE_TR_NOOP("Thin with the path"), COPPICE_TR_NOOP("Petals shrink with the attenuation.")})
        .when(hasOwnPetals)
        .build();
}

Section<Part> animationSection() {
    const auto isOn = [](const Part& part) { return part.animation.isOn; };
    return SectionBuilder<Part, AnimationSpec>({"animation", COPPICE_TR_NOOP("Animation")}, &Part::animation)
        .appliesWhen(hasMesh)
        .add(&AnimationSpec::isOn,
             {"enabled", COPPICE_TR_NOOP("Animate"), COPPICE_TR_NOOP("Runs the script once for each frame.")})
        .addText(&AnimationSpec::script, ParameterType::Script,
                 {"script", COPPICE_TR_NOOP("Script"),
                  COPPICE_TR_NOOP("JavaScript that moves the part's instances and petals.")})
        .when(isOn)
        .add(&AnimationSpec::frames, {"frames",
                                      COPPICE_TR_NOOP("Frames"),
                                      COPPICE_TR_NOOP("The animation loops after so many."),
                                      "",
                                      {2, 600},
                                      Range{1, 36000}})
        .when(isOn)
        .add(&AnimationSpec::framesPerSecond, {"fps",
                                               COPPICE_TR_NOOP("Frames a second"),
                                               COPPICE_TR_NOOP("How fast they play."),
                                               "",
                                               {10, 60},
                                               Range{1, 240}})
        .when(isOn)
        .build();
}

} // namespace

Schema<Part> bodySchema() {
    return {bodySection({"mesh", COPPICE_TR_NOOP("Mesh")}, &Part::mesh, hasMesh), instanceSection(), petalSection(),
            bodySection({"petal_mesh", COPPICE_TR_NOOP("Petal mesh")}, &Part::petalMesh, hasOwnPetals),
            animationSection()};
}

bool isBodySection(std::string_view key) {
    return key == "mesh" || key == "instances" || key == "petals" || key == "petal_mesh" || key == "animation";
}

} // namespace coppice
