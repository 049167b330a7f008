#pragma once

#include "core/base/cache.h"
#include "core/base/cancel.h"
#include "core/base/result.h"
#include "core/model/material.h"
#include "core/model/mesh.h"
#include "core/plant/spec/plant_spec.h"

namespace coppice {

/// A bark or a plain surface.
struct BarkAsset {
    Material material;
    /// Linear, and never 0.
    Vec3 oldMean{1};
    Vec3 youngMean{1};

    bool operator==(const BarkAsset&) const = default;
};

struct FoliageAsset {
    std::shared_ptr<const TwigAtlas> twigs;
    std::shared_ptr<const TwigAtlas> blossom = {}; ///< Null for one that has none.
    std::shared_ptr<const SurfaceMaps> fruit = {}; ///< Likewise.

    bool operator==(const FoliageAsset&) const = default;
};

/// The images of all of a plant's materials, whether or not a part wears them.
struct PlantMaterials {
    std::vector<BarkAsset> barks; ///< As `barkNumberOf` numbers them.
    std::vector<FoliageAsset> foliages;
    std::array<BarkAsset, coatCount> coats; ///< Those that the plant cannot show have no images.
    std::size_t stemBark = 0;               ///< The bark that moss and lichen grow on.
    /// These join the foliages that cards wear. The flowers have no images on a plant without blossom.
    Material leaves;
    Material flowers;
    std::shared_ptr<const CardShapes> shapes;

    [[nodiscard]] Material fruitOf(const PlantSpec& plant, std::size_t foliage) const;
    /// For one leaf, or one flower, on its way to the ground.
    [[nodiscard]] Material looseOf(std::size_t foliage, Role role) const;

    bool operator==(const PlantMaterials&) const = default;
};

/// Gives `materials`, which has its foliages, their atlases and their shapes.
void joinFoliages(PlantMaterials& materials, const std::vector<bool>& areWorn);

/// Drafts are quick enough to follow a slider. They have smaller textures where settings have changed, and plainer
/// wood.
enum class TextureQuality { Full, Draft };

/// Paints the materials of one plant after another, and keeps each image for as long as its settings stay the same.
class MaterialBuilder {
public:
    struct Built {
        PlantMaterials materials;
        bool isDraft = false;
        std::vector<std::string> warnings;
    };

    Result<Built> build(const PlantSpec& plant, const CancelToken& cancel, TextureQuality quality);

private:
    /// Each key has the stamps of the files that are read.
    using BarkKey = std::tuple<BarkSpec, std::string>;
    using CoatKey = std::tuple<Coat, Color, std::shared_ptr<const SurfaceMaps>, Substance>;
    using SurfaceKey = std::tuple<SurfaceMaterial, std::string>;
    using TwigKey = std::tuple<TwigSpec, LeafSpec, Look, std::string>;
    using BlossomKey = std::tuple<TwigSpec, BlossomSpec, float, Look>;

    struct Job {
        const PlantSpec& plant;
        const CancelToken& cancel;
        TextureQuality quality;
        Built built = {};
    };

    template <class Key, class Value, class Paint>
    static Value paintOnce(Job& job, Cache<Key, Value>& cache, Key key, const Paint& paint);

    BarkAsset barkOf(const BarkSpec& bark, Job& job);
    BarkAsset surfaceOf(const SurfaceMaterial& surface, Job& job);
    FoliageAsset foliageOf(const FoliageMaterial& foliage, Job& job);
    void addCoats(Job& job);

    Cache<BarkKey, BarkAsset> m_barks;
    Cache<CoatKey, BarkAsset> m_coats;
    Cache<SurfaceKey, BarkAsset> m_surfaces;
    Cache<TwigKey, std::shared_ptr<const TwigAtlas>> m_twigs;
    Cache<BlossomKey, std::shared_ptr<const TwigAtlas>> m_blossoms;
    Cache<FruitSpec, std::shared_ptr<const SurfaceMaps>> m_fruit;
    PlantMaterials m_last;
    std::vector<bool> m_wereWorn;
};

} // namespace coppice
