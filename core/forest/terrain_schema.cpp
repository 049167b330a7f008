#include "core/base/scan_schema.h"
#include "core/forest/forest_schema.h"

namespace coppice {
namespace {

bool isGenerated(const ForestSpec& forest) {
    return forest.terrain.file.empty();
}

bool isImported(const ForestSpec& forest) {
    return !isGenerated(forest);
}

bool hasRelief(const ForestSpec& forest) {
    return isGenerated(forest) && forest.terrain.landform != Landform::Flat;
}

Section<Ground> groundSection() {
    return SectionBuilder<Ground>({"", COPPICE_TR_NOOP("Ground texture")})
        .addText(&Ground::name, ParameterType::Text,
                 {"name", COPPICE_TR_NOOP("Name"), COPPICE_TR_NOOP("What the ground brush calls it.")})
        .add(&Ground::kind, {"kind", COPPICE_TR_NOOP("Kind"), COPPICE_TR_NOOP("The texture to synthesise.")},
             {{"grass", COPPICE_TR_NOOP("Grass")},
              {"soil", COPPICE_TR_NOOP("Soil")},
              {"rock", COPPICE_TR_NOOP("Rock")},
              {"sand", COPPICE_TR_NOOP("Sand")},
              {"snow", COPPICE_TR_NOOP("Snow")},
              {"leaves", COPPICE_TR_NOOP("Fallen leaves")},
              {"needles", COPPICE_TR_NOOP("Fallen needles")},
              {"moss", COPPICE_TR_NOOP("Moss")},
              {"pebbles", COPPICE_TR_NOOP("Pebbles")}})
        .add(&Ground::tint,
             {"tint", COPPICE_TR_NOOP("Tint"), COPPICE_TR_NOOP("Multiplies its colour. White leaves it as it is.")})
        .addAll(&Ground::scan,
                scanColorSection({"image", COPPICE_TR_NOOP("Image"),
                                  COPPICE_TR_NOOP("A tiling image of your own, in place of the synthesised one.")}))
        .addAll(&Ground::scan, scanMapsSection(ScanOf::Ground))
        .when([](const Ground& ground) { return !ground.scan.color.empty(); })
        .add(&Ground::size, {"size",
                             COPPICE_TR_NOOP("Size"),
                             COPPICE_TR_NOOP("How much ground one repeat of the texture covers."),
                             "m",
                             {0.5, 30},
                             Range{0.01, 10000}})
        .build();
}

Section<Road> roadSection() {
    return SectionBuilder<Road>({"", COPPICE_TR_NOOP("Road")})
        .add(&Road::width, {"width",
                            COPPICE_TR_NOOP("Width"),
                            COPPICE_TR_NOOP("The width of its surface."),
                            "m",
                            {0.5, 15},
                            Range{0.05, 200}})
        .add(&Road::verge, {"verge",
                            COPPICE_TR_NOOP("Verge"),
                            COPPICE_TR_NOOP("The strip on each side that stays free of plants."),
                            "m",
                            {0, 10},
                            Range{0, 200}})
        .add(&Road::ground, {"ground",
                             COPPICE_TR_NOOP("Ground"),
                             COPPICE_TR_NOOP("The ground texture of its surface, counting from 0."),
                             "",
                             {0, 15},
                             Range{0, 254}})
        .add(&Road::levelling, {"levelling", COPPICE_TR_NOOP("Levelling"),
                                COPPICE_TR_NOOP("How fully it is cut level from side to side.")})
        .build();
}

Section<Stroke> strokeSection() {
    return SectionBuilder<Stroke>({"", COPPICE_TR_NOOP("Brush stroke")})
        .add(&Stroke::brush, {"brush", COPPICE_TR_NOOP("Brush"), COPPICE_TR_NOOP("What the stroke does.")},
             {{"raise", COPPICE_TR_NOOP("Raise")},
              {"lower", COPPICE_TR_NOOP("Lower")},
              {"smooth", COPPICE_TR_NOOP("Smooth")},
              {"flatten", COPPICE_TR_NOOP("Flatten")},
              {"ground", COPPICE_TR_NOOP("Ground")},
              {"hole", COPPICE_TR_NOOP("Hole")},
              {"fill", COPPICE_TR_NOOP("Fill")},
              {"density", COPPICE_TR_NOOP("Density")},
              {"burn", COPPICE_TR_NOOP("Burn")}})
        .add(&Stroke::radius, {"radius",
                               COPPICE_TR_NOOP("Radius"),
                               COPPICE_TR_NOOP("How far each dab reaches."),
                               "m",
                               {1, 100},
                               Range{0.001, 100000}})
        .add(&Stroke::strength, {"strength", COPPICE_TR_NOOP("Strength"), COPPICE_TR_NOOP("How much each dab does.")})
        .add(&Stroke::value,
             {"value",
              COPPICE_TR_NOOP("Value"),
              COPPICE_TR_NOOP("The height to flatten to, the ground's index, or the density from 0 to 1."),
              "",
              {0, 1},
              Range{-1e6, 1e6}})
        .addText(&Stroke::layer, ParameterType::Text,
                 {"layer", COPPICE_TR_NOOP("Layer"), COPPICE_TR_NOOP("The layer whose density it paints.")})
        .build();
}

} // namespace

std::vector<Option> imageFlipOptions() {
    return {
        {"terrain", COPPICE_TR_NOOP("As the terrain")}, {"off", COPPICE_TR_NOOP("Off")}, {"on", COPPICE_TR_NOOP("On")}};
}

std::vector<Option> heightEncodings() {
    return {{"guess", COPPICE_TR_NOOP("Guess")},
            {"grey", COPPICE_TR_NOOP("Brightness")},
            {"terrain_rgb", COPPICE_TR_NOOP("Terrain-RGB")},
            {"terrarium", COPPICE_TR_NOOP("Terrarium")}};
}

Section<ForestSpec> terrainSection() {
    return SectionBuilder<ForestSpec, TerrainSpec>({"terrain", COPPICE_TR_NOOP("Terrain")}, &ForestSpec::terrain)
        .addText(&TerrainSpec::file, ParameterType::TerrainFile,
                 {"file", COPPICE_TR_NOOP("File"),
                  COPPICE_TR_NOOP("A heightmap, or the terrain_config.ron of a bevy_mesh_terrain folder. With none, "
                                  "the ground is generated.")})
        .add(&TerrainSpec::extent,
             {"extent",
              COPPICE_TR_NOOP("Extent"),
              COPPICE_TR_NOOP("From the first column of samples to the last. For a file, 0 keeps its own."),
              "m",
              {64, 4096},
              Range{0, 200000}})
        .add(&TerrainSpec::low, {"low",
                                 COPPICE_TR_NOOP("Lowest height"),
                                 COPPICE_TR_NOOP("The height of the lowest ground, or of black in a heightmap."),
                                 "m",
                                 {-100, 500},
                                 Range{-100000, 100000}})
        .add(&TerrainSpec::high, {"high",
                                  COPPICE_TR_NOOP("Highest height"),
                                  COPPICE_TR_NOOP("The height of the highest ground, or of white in a heightmap. Equal "
                                                  "to the lowest, a file keeps its own heights."),
                                  "m",
                                  {0, 1000},
                                  Range{-100000, 100000}})
        .add(&TerrainSpec::landform,
             {"landform", COPPICE_TR_NOOP("Landform"), COPPICE_TR_NOOP("The kind of land to generate.")},
             {{"hills", COPPICE_TR_NOOP("Hills")},
              {"mountain", COPPICE_TR_NOOP("Mountain")},
              {"coast", COPPICE_TR_NOOP("Coast")},
              {"flat", COPPICE_TR_NOOP("Flat")}})
        .when(isGenerated)
        .add(&TerrainSpec::hillSize, {"hill_size",
                                      COPPICE_TR_NOOP("Hill size"),
                                      COPPICE_TR_NOOP("The distance from one hilltop to the next."),
                                      "m",
                                      {40, 1000},
                                      Range{1, 100000}})
        .when(hasRelief)
        .add(&TerrainSpec::roughness, {"roughness", COPPICE_TR_NOOP("Roughness"),
                                       COPPICE_TR_NOOP("From smooth downs at 0 to broken ground at 1.")})
        .when(hasRelief)
        .add(&TerrainSpec::samples, {"samples",
                                     COPPICE_TR_NOOP("Samples"),
                                     COPPICE_TR_NOOP("Heights along each side. More of them take finer brushes."),
                                     "",
                                     {65, 2049},
                                     Range{2, 4097}})
        .when(isGenerated)
        .add(&TerrainSpec::sampleType,
             {"sample_type", COPPICE_TR_NOOP("Sample type"), COPPICE_TR_NOOP("How a raw file stores each height.")},
             {{"guess", COPPICE_TR_NOOP("Guess")},
              {"uint8", COPPICE_TR_NOOP("8 bits")},
              {"uint16", COPPICE_TR_NOOP("16 bits")},
              {"float32", COPPICE_TR_NOOP("32-bit float")}})
        .when(isImported)
        .add(&TerrainSpec::byteOrder,
             {"byte_order", COPPICE_TR_NOOP("Byte order"),
              COPPICE_TR_NOOP("The order of the bytes in a raw file. The wrong one looks like noise.")},
             {{"guess", COPPICE_TR_NOOP("Guess")},
              {"little", COPPICE_TR_NOOP("Little-endian (Windows)")},
              {"big", COPPICE_TR_NOOP("Big-endian (Mac)")}})
        .when(isImported)
        .add(&TerrainSpec::columns, {"columns",
                                     COPPICE_TR_NOOP("Columns"),
                                     COPPICE_TR_NOOP("The samples in each row of a raw file. At 0 it is square."),
                                     "",
                                     {0, 4097},
                                     Range{0, 16385}})
        .when(isImported)
        .add(&TerrainSpec::isSquare,
             {"square", COPPICE_TR_NOOP("Always square"),
              COPPICE_TR_NOOP("Reads a raw file without columns as a square, even if it looks oblong.")})
        .when(isImported)
        .add(&TerrainSpec::encoding,
             {"encoding", COPPICE_TR_NOOP("Encoding"),
              COPPICE_TR_NOOP("How the colours of a picture hold its heights.")},
             heightEncodings())
        .when(isImported)
        .add(&TerrainSpec::usesGeoTags, {"geotiff", COPPICE_TR_NOOP("GeoTIFF's scale"),
                                         COPPICE_TR_NOOP("Takes a GeoTIFF's own size and heights from its tags.")})
        .when(isImported)
        .add(&TerrainSpec::isFlipped,
             {"flipped", COPPICE_TR_NOOP("Flip"), COPPICE_TR_NOOP("Reads the rows from last to first.")})
        .when(isImported)
        .add(&TerrainSpec::isTransposed,
             {"transposed", COPPICE_TR_NOOP("Transpose"), COPPICE_TR_NOOP("Swaps rows and columns.")})
        .when(isImported)
        .add(&TerrainSpec::zeroIsHole, {"zero_is_hole", COPPICE_TR_NOOP("Zero is a hole"),
                                        COPPICE_TR_NOOP("Cuts a hole wherever the heightmap is pure black.")})
        .when(isImported)
        .add(&TerrainSpec::cropLeft, {"crop_left",
                                      COPPICE_TR_NOOP("Crop left"),
                                      COPPICE_TR_NOOP("The share of the heightmap to cut off at that side."),
                                      "",
                                      {0, 0.9},
                                      Range{0, 1}})
        .when(isImported)
        .add(&TerrainSpec::cropRight, {"crop_right",
                                       COPPICE_TR_NOOP("Crop right"),
                                       COPPICE_TR_NOOP("The share of the heightmap to cut off at that side."),
                                       "",
                                       {0, 0.9},
                                       Range{0, 1}})
        .when(isImported)
        .add(&TerrainSpec::cropTop, {"crop_top",
                                     COPPICE_TR_NOOP("Crop top"),
                                     COPPICE_TR_NOOP("The share of the heightmap to cut off at that side."),
                                     "",
                                     {0, 0.9},
                                     Range{0, 1}})
        .when(isImported)
        .add(&TerrainSpec::cropBottom, {"crop_bottom",
                                        COPPICE_TR_NOOP("Crop bottom"),
                                        COPPICE_TR_NOOP("The share of the heightmap to cut off at that side."),
                                        "",
                                        {0, 0.9},
                                        Range{0, 1}})
        .when(isImported)
        .add(&TerrainSpec::resampled, {"resample",
                                       COPPICE_TR_NOOP("Resample"),
                                       COPPICE_TR_NOOP("The samples that each row has in the end. 0 keeps the file's."),
                                       "",
                                       {0, 4097},
                                       Range{0, 8193}})
        .when(isImported)
        .addText(&TerrainSpec::splatFile, ParameterType::ImageFile,
                 {"splat_file", COPPICE_TR_NOOP("Splat map"),
                  COPPICE_TR_NOOP("An image that says which ground texture lies where.")})
        .add(&TerrainSpec::splatType,
             {"splat_type", COPPICE_TR_NOOP("The splat map holds"),
              COPPICE_TR_NOOP("Indices: red and green name two grounds, and blue blends them. Weights: each channel is "
                              "the share of one ground.")},
             {{"guess", COPPICE_TR_NOOP("Guess")},
              {"indices", COPPICE_TR_NOOP("Indices")},
              {"weights", COPPICE_TR_NOOP("Weights")}})
        .when([](const ForestSpec& forest) { return !forest.terrain.splatFile.empty(); })
        .add(&TerrainSpec::splatFlip,
             {"splat_flip", COPPICE_TR_NOOP("Flip the splat map"),
              COPPICE_TR_NOOP("As the terrain follows its Flip and Transpose. On reads the rows from last to first.")},
             imageFlipOptions())
        .when([](const ForestSpec& forest) { return !forest.terrain.splatFile.empty(); })
        .build();
}

Section<ForestSpec> coverSection() {
    const auto hasNoSplats = [](const ForestSpec& forest) { return forest.terrain.splatFile.empty(); };
    const auto hasWater = [](const ForestSpec& forest) { return forest.cover.hasWater; };
    const auto hasStack = [](const ForestSpec& forest) { return !forest.cover.stack.empty(); };
    return SectionBuilder<ForestSpec, CoverSpec>({"cover", COPPICE_TR_NOOP("Ground cover")}, &ForestSpec::cover)
        .add(&CoverSpec::rockSlope, {"rock_slope",
                                     COPPICE_TR_NOOP("Rock from"),
                                     COPPICE_TR_NOOP("Slopes steeper than this are bare rock."),
                                     "°",
                                     {10, 90},
                                     Range{0, 90}})
        .when(hasNoSplats)
        .add(&CoverSpec::snowLine, {"snow_line",
                                    COPPICE_TR_NOOP("Snow line"),
                                    COPPICE_TR_NOOP("Ground above this height lies under snow all year."),
                                    "m",
                                    {0, 1000},
                                    Range{-100000, 100000}})
        .when(hasNoSplats)
        .add(&CoverSpec::hasWater,
             {"water", COPPICE_TR_NOOP("Water"), COPPICE_TR_NOOP("Floods the low ground with a sea or a lake.")})
        .add(&CoverSpec::waterLevel, {"water_level",
                                      COPPICE_TR_NOOP("Water level"),
                                      COPPICE_TR_NOOP("The height of the water's surface."),
                                      "m",
                                      {-10, 100},
                                      Range{-100000, 100000}})
        .when(hasWater)
        .add(&CoverSpec::beach, {"beach",
                                 COPPICE_TR_NOOP("Beach"),
                                 COPPICE_TR_NOOP("How far above the water the sand reaches."),
                                 "m",
                                 {0, 10},
                                 Range{0, 1000}})
        .when(hasWater)
        .addText(&CoverSpec::stack, ParameterType::ImageFile,
                 {"stack", COPPICE_TR_NOOP("Stacked textures"),
                  COPPICE_TR_NOOP(
                      "One image that holds ground textures from top to bottom. They replace the list of grounds.")})
        .add(&CoverSpec::stackCount, {"stack_count",
                                      COPPICE_TR_NOOP("Textures in the stack"),
                                      COPPICE_TR_NOOP("How many the image holds. At 0 each is square."),
                                      "",
                                      {0, 64},
                                      Range{0, 255}})
        .when(hasStack)
        .add(&CoverSpec::stackSize, {"stack_size",
                                     COPPICE_TR_NOOP("Stacked size"),
                                     COPPICE_TR_NOOP("How much ground one repeat of each covers."),
                                     "m",
                                     {0.5, 30},
                                     Range{0.01, 10000}})
        .when(hasStack)
        .build();
}

const Schema<Ground>& groundSchema() {
    static const Schema<Ground> schema{groundSection()};
    return schema;
}

const Schema<Road>& roadSchema() {
    static const Schema<Road> schema{roadSection()};
    return schema;
}

const Schema<Stroke>& strokeSchema() {
    static const Schema<Stroke> schema{strokeSection()};
    return schema;
}

} // namespace coppice
