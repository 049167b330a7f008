#pragma once

#include "core/build/plant_asset.h"
#include "core/model/model.h"

namespace coppice {

/// `plant` with the texture sizes that its export settings give to bark and to foliage.
PlantSpec withExportTextures(PlantSpec plant);

/// Whether an export of the plant needs more than the finest LOD.
bool exportsLods(const ExportSpec& settings);

/// The one LOD that the settings name, or else the finest. `model` is from `modelOf` with `exportsLods`.
const Lod& chosenLod(const Model& model, const ExportSpec& settings);
std::size_t chosenLodNumber(const Model& model, const ExportSpec& settings);

/// Who makes the mip levels of a model's images. Ours keep coverage; for an engine's, the alpha is shaped to keep it.
/// That would show as grey squares where it is `Blended`, in a format with no cutoff. Only an engine's model has its
/// cards doubled, since our views light both sides alike.
enum class Mips : std::uint8_t { Ours, Plain, Blended };

/// The plant as its export settings ask for it: in its state, within its budget, and in its own season or all of them.
Result<Model> modelOf(const PlantAsset& asset, bool withLods, const CancelToken& cancel = {}, Mips mips = Mips::Ours);

struct SharedBakes;
/// Its two steps, for models that are to share their images.
Result<Model> unpackedModelOf(const PlantAsset& asset, bool withLods, SharedBakes& shared, const CancelToken& cancel);
void packModels(std::span<Model> models, const ExportSpec& settings, Mips mips);

/// False for a plant that could not be exported under any budget: it is unborn, bare, or burnt away.
bool showsAnything(PlantAsset asset, const CancelToken& cancel);

/// Carries the grown wood of each LOD on below the ground, to meet a slope. `plant` is no import.
void sinkFeet(Model& model, const PlantAsset& plant);

/// One of a forest's plants, whose trunk goes on below the ground, within the forest's budget. 0 is none.
Result<Model> shippedModelOf(PlantAsset asset, int triangles, const CancelToken& cancel, Mips mips);

/// Has `model`, which `modelOf` gave, drawn in the asset's place.
void showModel(PlantAsset& asset, std::shared_ptr<const Model> model);

enum class LodKind : std::uint8_t { Mesh, Impostor, Shadow };

struct LodFigures {
    std::size_t triangles;
    std::size_t drawCalls;
    std::size_t textureBytes; ///< Uncompressed, with mip levels.
    float overdraw;           ///< Of what is not culled. An impostor's is that of its billboard.
    /// In area, against the plant with no budget: -0.1 is a tenth less. It is the trunk's own if that has lost over
    /// 30%.
    float silhouetteChange;
    float from;
    LodKind kind;
};

/// In the order of `Model::allLods`.
std::vector<LodFigures> figuresOf(const Model& model);

} // namespace coppice
