#pragma once

#include "core/plant/spec/leaf_spec.h"
#include "core/plant/spec/surface_spec.h"
#include "core/plant/spec/yearly_spec.h"

// What a plant's parts wear. material_schema.cpp gathers the declarations of the members.
namespace coppice {

enum class MaterialKind : std::uint8_t { Bark, Foliage, Surface };

struct BarkMaterial {
    static constexpr MaterialKind kind = MaterialKind::Bark;

    std::string name = "bark";
    BarkSpec bark;

    bool operator==(const BarkMaterial&) const = default;
};

/// A leaf, the twig card that shows it, and its year.
struct FoliageMaterial {
    static constexpr MaterialKind kind = MaterialKind::Foliage;

    std::string name = "foliage";
    LeafSpec leaf;
    TwigSpec twig;
    AutumnSpec autumn;
    BlossomSpec blossom;
    FruitSpec fruit;

    /// Metres from the base of a card to its tip.
    [[nodiscard]] float cardLength() const { return twig.showsTwig() ? twig.length : leaf.length * (1 + leaf.stalk); }

    /// How much paler a card's back is drawn. A twig card has its undersides painted in.
    [[nodiscard]] float undersideOfCards() const { return twig.content == CardContent::Blade ? leaf.underside : 0; }

    bool operator==(const FoliageMaterial&) const = default;
};

/// One colour or one image, for a green stem, a painted stake or a glowing root.
struct SurfaceMaterial {
    static constexpr MaterialKind kind = MaterialKind::Surface;

    std::string name = "surface";
    Color color = Color::fromHex(0x6b8a3e);
    std::string texture;
    float roughness = 0.6F;
    Color emission;

    bool operator==(const SurfaceMaterial&) const = default;
};

} // namespace coppice
