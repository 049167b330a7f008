#include "core/base/text.h"
#include "core/plant/spec/plant_schema.h"

namespace coppice {

namespace {

using ExportBuilder = SectionBuilder<PlantSpec, ExportSpec>;

void addLodSettings(ExportBuilder& builder) {
    builder.add(&ExportSpec::lodCount,
                {"lod_count",
                 COPPICE_TR_NOOP("Mesh LODs"),
                 COPPICE_TR_NOOP("How many there are before the impostor. One that would save nothing is left out."),
                 "",
                 {1, 5}});
    int number = 0;
    for (const auto& [member, key, label] :
         {std::tuple{&ExportSpec::lod1Triangles, "lod1_triangles", COPPICE_TR_NOOP("LOD 1 limit")},
          {&ExportSpec::lod2Triangles, "lod2_triangles", COPPICE_TR_NOOP("LOD 2 limit")},
          {&ExportSpec::lod3Triangles, "lod3_triangles", COPPICE_TR_NOOP("LOD 3 limit")},
          {&ExportSpec::lod4Triangles, "lod4_triangles", COPPICE_TR_NOOP("LOD 4 limit")}}) {
        builder
            .add(member, {key,
                          label,
                          COPPICE_TR_NOOP("The most triangles that this LOD may have. At 0 it gets its usual share."),
                          "",
                          {0, 20000},
                          Range{0, 20000000}})
            .when([lod = ++number](const PlantSpec& plant) { return lod < plant.exporting.lodCount; });
    }
    builder
        .add(&ExportSpec::hasImpostor, {"impostor", COPPICE_TR_NOOP("Impostor"),
                                        COPPICE_TR_NOOP("Ends the LODs with pictures of the plant on a billboard.")})
        .add(&ExportSpec::shadowTriangles, {"shadow_triangles",
                                            COPPICE_TR_NOOP("Shadow LOD limit"),
                                            COPPICE_TR_NOOP("Adds a mesh of at most this many triangles, which casts "
                                                            "the shadows of the others. At 0 they cast their own."),
                                            "",
                                            {0, 5000},
                                            Range{0, 20000000}});
}

void addMeshSettings(ExportBuilder& builder) {
    builder
        .add(&ExportSpec::backFaces,
             {"back_faces", COPPICE_TR_NOOP("Backs of leaves"),
              COPPICE_TR_NOOP("Doubled cards are lit rightly by any material, for twice the triangles. Two-sided ones "
                              "need the shaders that come with an engine's export.")},
             {{"auto", COPPICE_TR_NOOP("As the engine needs")},
              {"doubled", COPPICE_TR_NOOP("Doubled")},
              {"two_sided", COPPICE_TR_NOOP("Two-sided")}})
        .add(&ExportSpec::isOneDraw,
             {"one_draw", COPPICE_TR_NOOP("One draw call"),
              COPPICE_TR_NOOP("Puts bark and foliage into one material, with one set of images.")})
        .add(&ExportSpec::hasLightmapUvs,
             {"lightmap_uvs", COPPICE_TR_NOOP("Lightmap UVs"),
              COPPICE_TR_NOOP("Lays each LOD out without overlaps, in the second UV set.")})
        .add(&ExportSpec::bones,
             {"bones",
              COPPICE_TR_NOOP("Bones"),
              COPPICE_TR_NOOP("Skins a glTF or USD file to at most this many. At 0 there are none, or 400 for Nanite."),
              "",
              {0, 1000},
              Range{0, 4000}})
        .when([](const PlantSpec& plant) { return !plant.exporting.hasKit() || !plant.exporting.targets.empty(); })
        .add(&ExportSpec::usesPivotPainter,
             {"pivot_painter", COPPICE_TR_NOOP("Pivot Painter 2"),
              COPPICE_TR_NOOP("Adds the two images and the UV set that Unreal's Pivot Painter materials read.")})
        .when([](const PlantSpec& plant) {
            return plant.exporting.profile == Profile::Unreal || !plant.exporting.targets.empty();
        });
}

void addTextureSettings(ExportBuilder& builder) {
    builder
        .add(&ExportSpec::texturePlace,
             {"textures", COPPICE_TR_NOOP("Images"),
              COPPICE_TR_NOOP("Loose images lie beside the models, and a whole set shares them. A glTF holds its own, "
                              "unless it is one of a set for an engine.")},
             {{"auto", COPPICE_TR_NOOP("As the format needs")},
              {"embedded", COPPICE_TR_NOOP("Embedded")},
              {"loose", COPPICE_TR_NOOP("Loose")}})
        .add(&ExportSpec::textureFormat,
             {"texture_format", COPPICE_TR_NOOP("Image format"),
              COPPICE_TR_NOOP("glTF cannot hold TGA, and always gets PNG.")},
             {{"png", COPPICE_TR_NOOP("PNG")}, {"tga", COPPICE_TR_NOOP("TGA")}})
        .add(&ExportSpec::packing,
             {"packing", COPPICE_TR_NOOP("Channel packing"),
              COPPICE_TR_NOOP("Any but glTF's adds a loose image to each material, for shaders of your own.")},
             {{"gltf", COPPICE_TR_NOOP("glTF")},
              {"unity", COPPICE_TR_NOOP("Unity's mask map")},
              {"unreal", COPPICE_TR_NOOP("Unreal's ORM")},
              {"custom", COPPICE_TR_NOOP("Custom")}});
    for (const auto& [member, key, label] : {std::tuple{&ExportSpec::red, "packed_red", COPPICE_TR_NOOP("Red")},
                                             {&ExportSpec::green, "packed_green", COPPICE_TR_NOOP("Green")},
                                             {&ExportSpec::blue, "packed_blue", COPPICE_TR_NOOP("Blue")},
                                             {&ExportSpec::alpha, "packed_alpha", COPPICE_TR_NOOP("Alpha")}}) {
        builder
            .add(member, {key, label, COPPICE_TR_NOOP("What this channel of the packed image holds.")},
                 {{"black", COPPICE_TR_NOOP("Black")},
                  {"white", COPPICE_TR_NOOP("White")},
                  {"occlusion", COPPICE_TR_NOOP("Occlusion")},
                  {"roughness", COPPICE_TR_NOOP("Roughness")},
                  {"smoothness", COPPICE_TR_NOOP("Smoothness")},
                  {"translucency", COPPICE_TR_NOOP("Translucency")},
                  {"opacity", COPPICE_TR_NOOP("Opacity")}})
            .when([](const PlantSpec& plant) { return plant.exporting.packing == ChannelPacking::Custom; });
    }
}

void addSetSettings(ExportBuilder& builder) {
    const auto addText = [&](std::string ExportSpec::*member, const Declaration& declaration) {
        builder.addText(member, ParameterType::Text, declaration);
    };
    addText(&ExportSpec::ages, {"ages", COPPICE_TR_NOOP("Ages"),
                                COPPICE_TR_NOOP("Writes the plant at each of these ages, as in 0.3, 0.6, 1.")});
    addText(&ExportSpec::seasons,
            {"seasons", COPPICE_TR_NOOP("Seasons"),
             COPPICE_TR_NOOP("Writes the plant in each of these seasons, as in summer, winter.")});
    addText(&ExportSpec::states, {"states", COPPICE_TR_NOOP("States"),
                                  COPPICE_TR_NOOP("Writes the plant in each of these states, as in standing, stump.")});
    addText(&ExportSpec::targets,
            {"targets", COPPICE_TR_NOOP("Targets"),
             COPPICE_TR_NOOP(
                 "Writes a folder for each of these engines, which may name a format, as in godot, unity.fbx.")});
    addText(&ExportSpec::library, {"library", COPPICE_TR_NOOP("Library"),
                                   COPPICE_TR_NOOP("Other plants to write with this one, whose leaves share its atlas: "
                                                   "presets or files, between semicolons.")});
    addText(
        &ExportSpec::fileName,
        {"file_name", COPPICE_TR_NOOP("File names"),
         COPPICE_TR_NOOP(
             "A template, with any of {name}, {plant}, {age}, {seed}, {variant}, {letter}, {season} and {state}.")});
    addText(&ExportSpec::nodeName, {"node_name", COPPICE_TR_NOOP("Node names"),
                                    COPPICE_TR_NOOP("A template like that for files, which also takes {file}.")});
    addText(&ExportSpec::materialName,
            {"material_name", COPPICE_TR_NOOP("Material names"),
             COPPICE_TR_NOOP("A template, with any of {name}, {plant}, {season}, {state} and {material}.")});
    addText(&ExportSpec::textureName, {"texture_name", COPPICE_TR_NOOP("Image names"),
                                       COPPICE_TR_NOOP("A template like that for materials, which also takes {map}.")});
}

} // namespace

Section<PlantSpec> exportSection() {
    const auto isCut = [](const PlantSpec& plant) {
        const PlantState state = plant.exporting.state;
        return state == PlantState::Notched || state == PlantState::Fallen || state == PlantState::Logs;
    };
    ExportBuilder builder({"export", COPPICE_TR_NOOP("Export")}, &PlantSpec::exporting);
    builder
        .add(&ExportSpec::profile,
             {"profile", COPPICE_TR_NOOP("Engine"),
              COPPICE_TR_NOOP("Generic is the finest LOD alone. An engine also gets LODs, an impostor, colliders "
                              "and shaders. Nanite gets bones and modelled twigs, in USD. Blender gets an add-on "
                              "that lets light through the leaves.")},
             {{"generic", COPPICE_TR_NOOP("Generic")},
              {"godot", COPPICE_TR_NOOP("Godot")},
              {"unity", COPPICE_TR_NOOP("Unity")},
              {"unreal", COPPICE_TR_NOOP("Unreal")},
              {"web", COPPICE_TR_NOOP("Web")},
              {"nanite", COPPICE_TR_NOOP("Unreal with Nanite")},
              {"blender", COPPICE_TR_NOOP("Blender")}})
        .add(&ExportSpec::state,
             {"state", COPPICE_TR_NOOP("State"),
              COPPICE_TR_NOOP("What has become of the plant. All states share its pivot, so that they fit together.")},
             {{"standing", COPPICE_TR_NOOP("Standing")},
              {"notched", COPPICE_TR_NOOP("Notched")},
              {"stump", COPPICE_TR_NOOP("Stump")},
              {"fallen", COPPICE_TR_NOOP("Fallen")},
              {"logs", COPPICE_TR_NOOP("Logs")},
              {"burnt", COPPICE_TR_NOOP("Burnt")}})
        .add(&ExportSpec::fallDirection, {"fall_direction",
                                          COPPICE_TR_NOOP("Fall direction"),
                                          COPPICE_TR_NOOP("The side of the notch and of the fall, from +Z toward +X."),
                                          "°",
                                          {-180, 180},
                                          Range{-360, 360}})
        .when(isCut)
        .add(&ExportSpec::notchDepth, {"notch_depth",
                                       COPPICE_TR_NOOP("Notch depth"),
                                       COPPICE_TR_NOOP("The share of the way through the trunk."),
                                       "",
                                       {0, 0.6},
                                       Range{0, 0.9}})
        .when(isCut)
        .add(&ExportSpec::burn, {"burn", COPPICE_TR_NOOP("Burn"),
                                 COPPICE_TR_NOOP("From scorched leaves and a black foot to charcoal all over.")})
        .when([](const PlantSpec& plant) { return plant.exporting.state == PlantState::Burnt; })
        .add(&ExportSpec::triangles, {"triangles",
                                      COPPICE_TR_NOOP("Triangle limit"),
                                      COPPICE_TR_NOOP("The most that the finest LOD may have. At 0 there is no limit."),
                                      "",
                                      {0, 40000},
                                      Range{0, 20000000}})
        .add(&ExportSpec::textureSize,
             {"texture_size", COPPICE_TR_NOOP("Textures"),
              COPPICE_TR_NOOP("The longest side of any image. Bark gets half of it, unless the plant has no leaves.")},
             {{"own", COPPICE_TR_NOOP("The plant's own")},
              {"256", COPPICE_TR_NOOP("256")},
              {"512", COPPICE_TR_NOOP("512")},
              {"1024", COPPICE_TR_NOOP("1024")},
              {"2048", COPPICE_TR_NOOP("2048")},
              {"4096", COPPICE_TR_NOOP("4096")}})
        .add(&ExportSpec::lod, {"lod", COPPICE_TR_NOOP("LODs"), COPPICE_TR_NOOP("Write one level of detail alone.")},
             {{"auto", COPPICE_TR_NOOP("As the engine needs")},
              {"0", COPPICE_TR_NOOP("LOD 0")},
              {"1", COPPICE_TR_NOOP("LOD 1")},
              {"2", COPPICE_TR_NOOP("LOD 2")},
              {"3", COPPICE_TR_NOOP("LOD 3")},
              {"4", COPPICE_TR_NOOP("LOD 4")},
              {"impostor", COPPICE_TR_NOOP("Impostor")}})
        .add(&ExportSpec::usesLodExtension,
             {"msft_lod", COPPICE_TR_NOOP("MSFT_lod"),
              COPPICE_TR_NOOP("Adds the lower LODs through this glTF extension. Blender shows them all at once.")})
        .when([](const PlantSpec& plant) {
            return (plant.exporting.profile == Profile::Generic || plant.exporting.profile == Profile::Web) &&
                   plant.exporting.lod == LodChoice::ByProfile;
        })
        .add(&ExportSpec::distance,
             {"distance",
              COPPICE_TR_NOOP("Switch distance"),
              COPPICE_TR_NOOP("Multiplies the distances at which the LODs change, which follow the plant's size."),
              "×",
              {0.25, 4},
              Range{0.01, 100}})
        .add(&ExportSpec::limbRadius, {"limb_radius",
                                       COPPICE_TR_NOOP("Limbs collide from"),
                                       COPPICE_TR_NOOP("A limb gets capsules where its radius is above this."),
                                       "m",
                                       {0.02, 0.5},
                                       Range{0.001, 50}})
        .add(&ExportSpec::hasAllSeasons,
             {"all_seasons", COPPICE_TR_NOOP("All seasons"),
              COPPICE_TR_NOOP("A generic glTF gets the five named seasons, as material variants. An engine gets "
                              "blossom and fruit too, for its shader to show in their time.")})
        .add(&ExportSpec::variants,
             {"variants",
              COPPICE_TR_NOOP("Seeds"),
              COPPICE_TR_NOOP("Writes this many seeds, from the present one on, as numbered files."),
              "",
              {1, 12},
              Range{1, 64}})
        .add(&ExportSpec::hasControls, {"page_controls", COPPICE_TR_NOOP("Camera in a page"),
                                        COPPICE_TR_NOOP("Lets the reader of an HTML page orbit and zoom.")})
        .addText(&ExportSpec::file, ParameterType::File,
                 {"file", COPPICE_TR_NOOP("Last file"), COPPICE_TR_NOOP("Where Export Again writes.")});
    addLodSettings(builder);
    addMeshSettings(builder);
    addTextureSettings(builder);
    addSetSettings(builder);
    return builder.build();
}

Section<PlantSpec> modelSection() {
    return SectionBuilder<PlantSpec, ModelSpec>({"model", COPPICE_TR_NOOP("Imported model")}, &PlantSpec::model)
        .addText(&ModelSpec::file, ParameterType::File,
                 {"file", COPPICE_TR_NOOP("Model"),
                  COPPICE_TR_NOOP("A glTF, OBJ or FBX file that stands in for the parts.")})
        .add(&ModelSpec::unit,
             {"unit", COPPICE_TR_NOOP("Unit"),
              COPPICE_TR_NOOP("What one unit of the model is. glTF and FBX files come in metres.")},
             {{"m", COPPICE_TR_NOOP("Metres")},
              {"cm", COPPICE_TR_NOOP("Centimetres")},
              {"mm", COPPICE_TR_NOOP("Millimetres")},
              {"in", COPPICE_TR_NOOP("Inches")},
              {"ft", COPPICE_TR_NOOP("Feet")}})
        .add(&ModelSpec::upAxis,
             {"up", COPPICE_TR_NOOP("Up axis"), COPPICE_TR_NOOP("The model's axis that points to the sky.")}, upAxes())
        .add(&ModelSpec::pivot,
             {"pivot", COPPICE_TR_NOOP("Pivot"),
              COPPICE_TR_NOOP("Stand the model on its lowest point, or keep its own origin.")},
             {{"auto", COPPICE_TR_NOOP("Its own, if that is near")},
              {"foot", COPPICE_TR_NOOP("At the foot")},
              {"origin", COPPICE_TR_NOOP("The file's origin")}})
        .add(&ModelSpec::woodShare, {"wood_share",
                                     COPPICE_TR_NOOP("Wood kept"),
                                     COPPICE_TR_NOOP("The share of the triangles of opaque materials to keep."),
                                     "",
                                     {0.02, 1},
                                     Range{0.001, 1}})
        .addText(&ModelSpec::materialShares, ParameterType::Text,
                 {"material_shares", COPPICE_TR_NOOP("For each material"),
                  COPPICE_TR_NOOP("Multiplies that share for single materials, as in Bark=0.1; Twigs=0.5.")})
        .add(&ModelSpec::leafShare,
             {"leaf_share",
              COPPICE_TR_NOOP("Leaves kept"),
              COPPICE_TR_NOOP("The share of the leaf clusters to keep. Those that stay are enlarged."),
              "",
              {0.05, 1},
              Range{0.001, 1}})
        .appliesWhen([](const PlantSpec& plant) { return !plant.model.file.empty(); })
        .build();
}

} // namespace coppice
