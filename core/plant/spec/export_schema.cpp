#include "core/base/text.h"
#include "core/plant/spec/plant_schema.h"

namespace coppice {

Section<PlantSpec> exportSection() {
    const auto isCut = [](const PlantSpec& plant) {
        const PlantState state = plant.exporting.state;
        return state == PlantState::Notched || state == PlantState::Fallen || state == PlantState::Logs;
    };
    return SectionBuilder<PlantSpec, ExportSpec>({"export", COPPICE_TR_NOOP("Export")}, &PlantSpec::exporting)
        .add(&ExportSpec::profile,
             {"profile", COPPICE_TR_NOOP("Engine"),
              COPPICE_TR_NOOP("Generic is the finest LOD alone. An engine also gets LODs, an impostor, colliders "
                              "and a wind shader.")},
             {{"generic", COPPICE_TR_NOOP("Generic")},
              {"godot", COPPICE_TR_NOOP("Godot")},
              {"unity", COPPICE_TR_NOOP("Unity")},
              {"unreal", COPPICE_TR_NOOP("Unreal")},
              {"web", COPPICE_TR_NOOP("Web")}})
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
              COPPICE_TR_NOOP(
                  "Puts the five named seasons in one glTF file, as material variants. Not every engine reads those.")})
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
                 {"file", COPPICE_TR_NOOP("Last file"), COPPICE_TR_NOOP("Where Export Again writes.")})
        .build();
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
