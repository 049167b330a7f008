#include "core/forest/forest_schema.h"
#include "core/forest/rules/node_declaration.h"

namespace coppice {
namespace {

using Node = NodeDeclaration;
constexpr SocketType vectorSocket = SocketType::Vector;

constexpr Declaration searchRadius{
    "radius",
    COPPICE_TR_NOOP("Search radius"),
    COPPICE_TR_NOOP("How far it looks. With nothing that near, the distance is this radius."),
    "m",
    {0, 50},
    Range{0, 500}};
constexpr Declaration className{"class", COPPICE_TR_NOOP("Class"),
                                COPPICE_TR_NOOP("The class of the props, letter for letter. Empty for all.")};
constexpr Declaration patternSeed{
    "seed",  COPPICE_TR_NOOP("Seed"), COPPICE_TR_NOOP("Each number gives another pattern."), "",
    {0, 99}, Range{0, 2147483647}};
constexpr Declaration patchSize{"size",   COPPICE_TR_NOOP("Size"), COPPICE_TR_NOOP("How wide a patch is."), "m",
                                {2, 200}, Range{0.1, 100000}};
constexpr Declaration mapBearing{"bearing",
                                 COPPICE_TR_NOOP("Bearing"),
                                 COPPICE_TR_NOOP("A direction on the map, from +Z toward +X."),
                                 "°",
                                 {-180, 180},
                                 Range{-360, 360}};
constexpr Declaration unlinkedValue{"value", COPPICE_TR_NOOP("Value"),
                                    COPPICE_TR_NOOP("What it works on while nothing is linked.")};

std::vector<NodeType> terrainNodes() {
    return {
        Node(NodeKind::Geometry, NodeCategory::Terrain, "geometry", COPPICE_TR_NOOP("Geometry"),
             COPPICE_TR_NOOP(
                 "The height of the ground, its normal, and the number of the texture that covers most of it."))
            .output("height", COPPICE_TR_NOOP("Height"))
            .output("normal", COPPICE_TR_NOOP("Normal"), vectorSocket)
            .output("terrain_type", COPPICE_TR_NOOP("Terrain type")),
        Node(NodeKind::Position, NodeCategory::Terrain, "position", COPPICE_TR_NOOP("Position"),
             COPPICE_TR_NOOP("The place, in metres from the terrain's first sample."))
            .output("position", COPPICE_TR_NOOP("Position"), vectorSocket)
            .output("x", "X")
            .output("y", "Y")
            .output("z", "Z"),
        Node(NodeKind::Slope, NodeCategory::Terrain, "slope", COPPICE_TR_NOOP("Slope"),
             COPPICE_TR_NOOP("How steep the ground is, from 0 degrees to 90."))
            .output("slope", COPPICE_TR_NOOP("Degrees")),
        Node(NodeKind::Aspect, NodeCategory::Terrain, "aspect", COPPICE_TR_NOOP("Aspect"),
             COPPICE_TR_NOOP("The bearing that a slope faces, from -180 degrees to 180; and how far it faces a chosen "
                             "one, from -1 to 1. Level ground gives 0 for both."))
            .number(mapBearing, 0)
            .output("aspect", COPPICE_TR_NOOP("Degrees"))
            .output("facing", COPPICE_TR_NOOP("Facing")),
        Node(NodeKind::Curvature, NodeCategory::Terrain, "curvature", COPPICE_TR_NOOP("Curvature"),
             COPPICE_TR_NOOP(
                 "How many metres the ground stands above its surroundings: positive on ridges, negative in hollows."))
            .number({"radius",
                     COPPICE_TR_NOOP("Radius"),
                     COPPICE_TR_NOOP("How far away the surroundings are measured."),
                     "m",
                     {1, 100},
                     Range{0.1, 10000}},
                    15)
            .output("curvature", COPPICE_TR_NOOP("Curvature")),
        Node(NodeKind::Sunlight, NodeCategory::Terrain, "sunlight", COPPICE_TR_NOOP("Sunlight"),
             COPPICE_TR_NOOP("A day's sun, from 0 to 1: what slopes and the shadows of hills leave, what the crowns of "
                             "earlier layers and props let through, and their product."))
            .number({"bearing",
                     COPPICE_TR_NOOP("Noon bearing"),
                     COPPICE_TR_NOOP("Where the sun stands at noon, from +Z toward +X."),
                     "°",
                     {-180, 180},
                     Range{-360, 360}},
                    0)
            .number({"elevation",
                     COPPICE_TR_NOOP("Noon height"),
                     COPPICE_TR_NOOP("How high the sun stands at noon."),
                     "°",
                     {5, 90}},
                    50)
            .number({"shade", COPPICE_TR_NOOP("Crown shade"),
                     COPPICE_TR_NOOP("The share of the light that one crown takes, under its middle.")},
                    0.7F)
            .output("light", COPPICE_TR_NOOP("Light"))
            .output("terrain", COPPICE_TR_NOOP("Terrain only"))
            .output("canopy", COPPICE_TR_NOOP("Canopy only")),
        Node(NodeKind::Moisture, NodeCategory::Terrain, "moisture", COPPICE_TR_NOOP("Moisture"),
             COPPICE_TR_NOOP("Where rain gathers as it drains: from 0 on steep ridges to 1 on valley floors, and "
                             "beside rivers and lakes."))
            .output("moisture", COPPICE_TR_NOOP("Moisture")),
        Node(NodeKind::Water, NodeCategory::Terrain, "water", COPPICE_TR_NOOP("Water"),
             COPPICE_TR_NOOP("The distance to the nearest river, lake or sea, and the height above it, which is "
                             "negative in the water."))
            .output("distance", COPPICE_TR_NOOP("Distance"))
            .output("height", COPPICE_TR_NOOP("Height")),
        Node(NodeKind::RelativeHeight, NodeCategory::Terrain, "relative_height", COPPICE_TR_NOOP("Relative Height"),
             COPPICE_TR_NOOP("From 0 at the terrain's lowest place to 1 at its highest."))
            .output("height", COPPICE_TR_NOOP("Height")),
        Node(NodeKind::Ground, NodeCategory::Terrain, "ground", COPPICE_TR_NOOP("Ground Texture"),
             COPPICE_TR_NOOP("The share of the ground that one texture covers, from 0 to 1."))
            .name({"ground", COPPICE_TR_NOOP("Ground"), COPPICE_TR_NOOP("The texture's name, or its number from 0.")},
                  Named::Ground, "0")
            .output("weight", COPPICE_TR_NOOP("Weight")),
    };
}

std::vector<NodeType> nearbyNodes() {
    return {
        Node(NodeKind::ClosestProp, NodeCategory::Nearby, "closest_prop", COPPICE_TR_NOOP("Closest Prop"),
             COPPICE_TR_NOOP("The distance and the direction to the nearest prop placed by hand."))
            .name(className, Named::Class)
            .number(searchRadius, 20)
            .output("distance", COPPICE_TR_NOOP("Distance"))
            .output("direction", COPPICE_TR_NOOP("Direction"), vectorSocket),
        Node(NodeKind::PropCount, NodeCategory::Nearby, "prop_count", COPPICE_TR_NOOP("Prop Count"),
             COPPICE_TR_NOOP("How many props placed by hand lie within the radius."))
            .name(className, Named::Class)
            .number({"radius", COPPICE_TR_NOOP("Search radius"), COPPICE_TR_NOOP("How far it looks."), "m",
                     searchRadius.slider, searchRadius.hard},
                    20)
            .output("count", COPPICE_TR_NOOP("Count")),
        Node(NodeKind::ClosestVegetation, NodeCategory::Nearby, "closest_vegetation",
             COPPICE_TR_NOOP("Closest Vegetation"),
             COPPICE_TR_NOOP("The distance and the direction to the nearest plant of an earlier layer."))
            .name({"layer", COPPICE_TR_NOOP("Layer"), COPPICE_TR_NOOP("An earlier layer. Empty for all of them.")},
                  Named::Layer)
            .name({"plant", COPPICE_TR_NOOP("Plant"),
                   COPPICE_TR_NOOP("A variation's preset, or its file's name. Empty for all of them.")},
                  Named::Plant)
            .number({searchRadius.key, searchRadius.label, searchRadius.help, "m", {0, 30}, Range{0, 100}}, 10)
            .output("distance", COPPICE_TR_NOOP("Distance"))
            .output("direction", COPPICE_TR_NOOP("Direction"), vectorSocket),
        Node(NodeKind::Distance, NodeCategory::Nearby, "distance", COPPICE_TR_NOOP("Road or Area"),
             COPPICE_TR_NOOP("The distance on the map to the edge of a road or an area. It is negative inside."))
            .name({"shape", COPPICE_TR_NOOP("Name"), COPPICE_TR_NOOP("A road or an area. Empty for all roads.")},
                  Named::Shape)
            .number(searchRadius, 30)
            .output("distance", COPPICE_TR_NOOP("Distance")),
    };
}

std::vector<NodeType> patternNodes() {
    return {
        Node(NodeKind::Random, NodeCategory::Pattern, "random", COPPICE_TR_NOOP("Random"),
             COPPICE_TR_NOOP("A number from 0 to 1 for each plant, the same on all of this node's links."))
            .setting(patternSeed, ParameterType::Integer, 0)
            .output("random", COPPICE_TR_NOOP("Random")),
        Node(NodeKind::Noise, NodeCategory::Pattern, "noise", COPPICE_TR_NOOP("Noise"),
             COPPICE_TR_NOOP("Smooth patches from 0 to 1. The same settings give the same patches in every layer."))
            .number(patchSize, 40)
            .setting({"detail",
                      COPPICE_TR_NOOP("Detail"),
                      COPPICE_TR_NOOP("How many ever finer noises are added up."),
                      "",
                      {1, 6}},
                     ParameterType::Integer, 1)
            .setting(patternSeed, ParameterType::Integer, 0)
            .output("value", COPPICE_TR_NOOP("Value")),
        Node(NodeKind::Cells, NodeCategory::Pattern, "cells", COPPICE_TR_NOOP("Cells"),
             COPPICE_TR_NOOP("Parts the ground into cells. Gives each cell's own number from 0 to 1, and the metres to "
                             "its centre and to its edge."))
            .number(patchSize, 40)
            .setting(patternSeed, ParameterType::Integer, 0)
            .output("value", COPPICE_TR_NOOP("Value"))
            .output("distance", COPPICE_TR_NOOP("To centre"))
            .output("edge", COPPICE_TR_NOOP("To edge")),
        Node(NodeKind::PaintedMask, NodeCategory::Pattern, "painted_mask", COPPICE_TR_NOOP("Painted Mask"),
             COPPICE_TR_NOOP("What the density brush has painted under a name, from 0 to 1. Any layer can read it."))
            .name({"mask", COPPICE_TR_NOOP("Mask"), COPPICE_TR_NOOP("The name that the brush paints under.")},
                  Named::MaskImage, "mask")
            .number({"unpainted", COPPICE_TR_NOOP("Unpainted"), COPPICE_TR_NOOP("The value where there is no paint.")},
                    0)
            .output("value", COPPICE_TR_NOOP("Value")),
        Node(NodeKind::ImageMask, NodeCategory::Pattern, "image_mask", COPPICE_TR_NOOP("Image Mask"),
             COPPICE_TR_NOOP("The brightness of an image stretched over the terrain, from 0 to 1."))
            .setting({"image", COPPICE_TR_NOOP("Image"),
                      COPPICE_TR_NOOP("It lies as a heightmap does. What is transparent counts as black.")},
                     ParameterType::ImageFile, std::string())
            .choice({"flip", COPPICE_TR_NOOP("Flip"),
                     COPPICE_TR_NOOP(
                         "As the terrain follows its Flip and Transpose. On reads the rows from last to first.")},
                    imageFlipOptions())
            .choice({"channel", COPPICE_TR_NOOP("Channel"), COPPICE_TR_NOOP("One image can hold four masks.")},
                    {{"brightness", COPPICE_TR_NOOP("Brightness")},
                     {"red", COPPICE_TR_NOOP("Red")},
                     {"green", COPPICE_TR_NOOP("Green")},
                     {"blue", COPPICE_TR_NOOP("Blue")},
                     {"alpha", COPPICE_TR_NOOP("Alpha")}})
            .output("value", COPPICE_TR_NOOP("Value")),
    };
}

std::vector<NodeType> mathsNodes() {
    constexpr Declaration operation{"operator", COPPICE_TR_NOOP("Operator"), COPPICE_TR_NOOP("What it works out.")};
    constexpr Option add{"add", COPPICE_TR_NOOP("Add")};
    constexpr Option subtract{"subtract", COPPICE_TR_NOOP("Subtract")};
    constexpr Option multiply{"multiply", COPPICE_TR_NOOP("Multiply")};
    constexpr Option minimum{"minimum", COPPICE_TR_NOOP("Minimum")};
    constexpr Option maximum{"maximum", COPPICE_TR_NOOP("Maximum")};
    constexpr Option average{"average", COPPICE_TR_NOOP("Average")};
    constexpr const char* component = COPPICE_TR_NOOP("One component of the vector.");
    constexpr Declaration x{"x", "X", component, "", {0, 1}, Node::anyNumber};
    constexpr Declaration y{"y", "Y", component, "", {0, 1}, Node::anyNumber};
    constexpr Declaration z{"z", "Z", component, "", {0, 1}, Node::anyNumber};
    return {
        Node(NodeKind::Mapping, NodeCategory::Maths, "mapping", COPPICE_TR_NOOP("Mapping"),
             COPPICE_TR_NOOP("Rises evenly from 0 at the lower bound to 1 at the upper. It gives 0 unless the upper is "
                             "the greater."))
            .input(unlinkedValue, 0.5F)
            .input({"lower", COPPICE_TR_NOOP("Lower bound"), COPPICE_TR_NOOP("The value that gives 0.")}, 0)
            .input({"upper", COPPICE_TR_NOOP("Upper bound"), COPPICE_TR_NOOP("The value that gives 1.")}, 1)
            .setting({"inversed", COPPICE_TR_NOOP("Inverted"), COPPICE_TR_NOOP("Falls from 1 to 0 instead.")},
                     ParameterType::Boolean, false)
            .output("value", COPPICE_TR_NOOP("Value")),
        Node(NodeKind::SoftRange, NodeCategory::Maths, "soft_range", COPPICE_TR_NOOP("Soft Range"),
             COPPICE_TR_NOOP("Gives 1 from low to high, and fades smoothly to 0 outside."))
            .input(unlinkedValue, 0.5F)
            .input({"low", COPPICE_TR_NOOP("Low"), COPPICE_TR_NOOP("The least value that gives 1.")}, 0)
            .input({"high", COPPICE_TR_NOOP("High"), COPPICE_TR_NOOP("The greatest value that gives 1.")}, 1)
            .input(
                {"softness", COPPICE_TR_NOOP("Softness"), COPPICE_TR_NOOP("How far outside the range it reaches 0.")},
                0.1F)
            .output("value", COPPICE_TR_NOOP("Value")),
        Node(NodeKind::Curve, NodeCategory::Maths, "curve", COPPICE_TR_NOOP("Curve"),
             COPPICE_TR_NOOP("The height of a curve at the value. It is level beyond its ends."))
            .input(unlinkedValue, 0)
            .withCurve()
            .choice({"interpolation", COPPICE_TR_NOOP("Interpolation"),
                     COPPICE_TR_NOOP("How it runs from one point to the next.")},
                    {{"constant", COPPICE_TR_NOOP("Steps")},
                     {"linear", COPPICE_TR_NOOP("Linear")},
                     {"bezier", COPPICE_TR_NOOP("Bezier")}},
                    static_cast<int>(Interpolation::Linear))
            .output("value", COPPICE_TR_NOOP("Value")),
        Node(NodeKind::Math, NodeCategory::Maths, "math", COPPICE_TR_NOOP("Math"),
             COPPICE_TR_NOOP("One operation on A, or on A and B. Angles are in degrees, a comparison gives 1 or 0, and "
                             "division by zero gives 0."))
            .choice(operation, {add,
                                subtract,
                                multiply,
                                {"divide", COPPICE_TR_NOOP("Divide")},
                                minimum,
                                maximum,
                                average,
                                {"power", COPPICE_TR_NOOP("Power")},
                                {"sine", COPPICE_TR_NOOP("Sine")},
                                {"cosine", COPPICE_TR_NOOP("Cosine")},
                                {"tangent", COPPICE_TR_NOOP("Tangent")},
                                {"arcsine", COPPICE_TR_NOOP("Arcsine")},
                                {"arccosine", COPPICE_TR_NOOP("Arccosine")},
                                {"arctangent", COPPICE_TR_NOOP("Arctangent")},
                                {"exponential", COPPICE_TR_NOOP("Exponential")},
                                {"logarithm", COPPICE_TR_NOOP("Logarithm")},
                                {"round", COPPICE_TR_NOOP("Round to a multiple")},
                                {"less_than", COPPICE_TR_NOOP("Less or equal")},
                                {"greater_than", COPPICE_TR_NOOP("Greater or equal")},
                                {"equal", COPPICE_TR_NOOP("Equal")},
                                {"not_equal", COPPICE_TR_NOOP("Not equal")}})
            .input({"a", "A", unlinkedValue.help}, 0.5F)
            .input({"b", "B", unlinkedValue.help}, 0.5F)
            .output("result", COPPICE_TR_NOOP("Result")),
        Node(NodeKind::MultiMath, NodeCategory::Maths, "multi_math", COPPICE_TR_NOOP("Multi Math"),
             COPPICE_TR_NOOP("One operation on any number of links. With none it gives 0."))
            .choice(operation, {add, multiply, minimum, maximum, average})
            .bareInput("values", COPPICE_TR_NOOP("Values"))
            .takingMany()
            .output("result", COPPICE_TR_NOOP("Result")),
        Node(NodeKind::Constant, NodeCategory::Vectors, "constant", COPPICE_TR_NOOP("Constant"),
             COPPICE_TR_NOOP("A fixed vector, or three fixed numbers."))
            .number(x, 0)
            .number(y, 0)
            .number(z, 0)
            .output("vector", COPPICE_TR_NOOP("Vector"), vectorSocket)
            .output("x", "X")
            .output("y", "Y")
            .output("z", "Z"),
        Node(NodeKind::Combine, NodeCategory::Vectors, "combine", COPPICE_TR_NOOP("Combine"),
             COPPICE_TR_NOOP("Makes a vector of three numbers."))
            .input(x, 0)
            .input(y, 0)
            .input(z, 0)
            .output("vector", COPPICE_TR_NOOP("Vector"), vectorSocket),
        Node(NodeKind::Components, NodeCategory::Vectors, "components", COPPICE_TR_NOOP("Components"),
             COPPICE_TR_NOOP("Takes a vector apart."))
            .vectorInput("vector", COPPICE_TR_NOOP("Vector"), 0)
            .output("x", "X")
            .output("y", "Y")
            .output("z", "Z"),
        Node(NodeKind::VectorMath, NodeCategory::Vectors, "vector_math", COPPICE_TR_NOOP("Vector Math"),
             COPPICE_TR_NOOP("One operation on vectors. Only the dot product gives a value, which its vector repeats."))
            .choice(operation, {add,
                                subtract,
                                average,
                                {"cross", COPPICE_TR_NOOP("Cross product")},
                                {"normalize", COPPICE_TR_NOOP("Normalize A")},
                                {"dot", COPPICE_TR_NOOP("Dot product")}})
            .vectorInput("a", "A", 0.5F)
            .vectorInput("b", "B", 0.5F)
            .output("vector", COPPICE_TR_NOOP("Vector"), vectorSocket)
            .output("value", COPPICE_TR_NOOP("Value")),
    };
}

NodeType resultNode() {
    return Node(NodeKind::Result, NodeCategory::Output, "result", COPPICE_TR_NOOP("Result"),
                COPPICE_TR_NOOP("Decides on each plant. The links to Probability are each held within 0 and 1, and "
                                "multiplied. Variation runs from the first at 0 to the last at 1; unlinked, weights "
                                "and groves choose. Age picks the seed variant that is nearest in age."))
        .input({"probability",
                COPPICE_TR_NOOP("Probability"),
                COPPICE_TR_NOOP("The share of the layer's plants that grow."),
                "",
                {0, 1},
                Range{0, 1}},
               1)
        .takingMany()
        .bareInput("variation", COPPICE_TR_NOOP("Variation"))
        .input({"scale",
                COPPICE_TR_NOOP("Scale"),
                COPPICE_TR_NOOP("Multiplies a plant's size, by 0.01 to 4."),
                "×",
                {0.2, 2},
                Range{0.01, 4}},
               1)
        .bareInput("age", COPPICE_TR_NOOP("Age"));
}

} // namespace

std::span<const NodeType> nodeTypes() {
    static const std::vector<NodeType> types = [] {
        std::vector<NodeType> all;
        for (const auto& some : {terrainNodes(), nearbyNodes(), patternNodes(), mathsNodes(), {resultNode()}}) {
            all.insert(all.end(), some.begin(), some.end());
        }
        return all;
    }();
    return types;
}

} // namespace coppice
