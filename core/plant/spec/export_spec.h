#pragma once

#include "core/model/up_axis.h"
#include <array>
#include <cstdint>
#include <memory>
#include <string>

namespace coppice {

struct FallSite;

// export_schema.cpp declares each member.

enum class Profile : std::uint8_t { Generic, Godot, Unity, Unreal, Web, Nanite, Blender };
enum class LodChoice : std::uint8_t { ByProfile, Lod0, Lod1, Lod2, Lod3, Lod4, Impostor };
enum class BackFaces : std::uint8_t { ByProfile, Doubled, TwoSided };
enum class TexturePlace : std::uint8_t { ByFormat, Embedded, Loose };
enum class TextureFormat : std::uint8_t { Png, Tga };
enum class ChannelPacking : std::uint8_t { Gltf, UnityMask, UnrealOrm, Custom };
enum class Channel : std::uint8_t { Black, White, Occlusion, Roughness, Smoothness, Translucency, Opacity };
enum class TextureBudget : std::uint8_t { Own, Pixels256, Pixels512, Pixels1024, Pixels2048, Pixels4096 };
enum class PlantState : std::uint8_t { Standing, Notched, Stump, Fallen, Logs, Burnt };

struct ExportSpec {
    Profile profile = Profile::Generic;
    PlantState state = PlantState::Standing;
    float fallDirection = 90;
    /// Of one of a forest's felled trees. No file has it, and without it the ground is level.
    std::shared_ptr<const FallSite> fallSite = {};
    float notchDepth = 0.35F;
    float burn = 1;
    int triangles = 0;
    TextureBudget textureSize = TextureBudget::Own;
    LodChoice lod = LodChoice::ByProfile;
    bool usesLodExtension = false;
    float distance = 1;
    float limbRadius = 0.1F;
    bool hasAllSeasons = false;
    int variants = 1;
    bool hasControls = true;
    std::string file = {};

    int lodCount = 3;
    /// At 0 each takes its usual share.
    int lod1Triangles = 0;
    int lod2Triangles = 0;
    int lod3Triangles = 0;
    int lod4Triangles = 0;
    /// What a forest holds the usual shares of its middle LODs and of its last mesh to. No file has it, and 0 is no
    /// limit.
    std::array<int, 2> mostInLods{};
    /// Nor this. A forest's kit draws the impostor's billboard alone, so that it saves on the smallest plant too.
    bool drawsBillboardAlone = false;
    bool hasImpostor = true;
    int shadowTriangles = 0;

    BackFaces backFaces = BackFaces::ByProfile;
    bool isOneDraw = false;
    bool hasLightmapUvs = false;
    int bones = 0;
    bool usesPivotPainter = false;

    TexturePlace texturePlace = TexturePlace::ByFormat;
    TextureFormat textureFormat = TextureFormat::Png;
    ChannelPacking packing = ChannelPacking::Gltf;
    Channel red = Channel::Occlusion;
    Channel green = Channel::Roughness;
    Channel blue = Channel::Translucency;
    Channel alpha = Channel::White;

    /// Lists, as they were typed. An empty one stands for the plant's own setting.
    std::string ages = {};
    std::string seasons = {};
    std::string states = {};
    std::string targets = {};
    std::string library = {}; ///< Presets' names and files, between semicolons.
    /// Templates. An empty one gives the usual names.
    std::string fileName = {};
    std::string nodeName = {};
    std::string materialName = {};
    std::string textureName = {};

    /// Whether the model is for ordinary materials, with no rules for its names or its draw calls.
    [[nodiscard]] bool isPlain() const { return profile == Profile::Generic || profile == Profile::Blender; }
    /// Whether shaders and scripts for its wind, seasons and LODs go with the model.
    [[nodiscard]] bool hasKit() const { return !isPlain() && profile != Profile::Nanite; }

    bool operator==(const ExportSpec&) const = default;
};

enum class ModelUnit : std::uint8_t { Metres, Centimetres, Millimetres, Inches, Feet };
enum class Pivot : std::uint8_t { Auto, Foot, Origin };

/// A model from another program, which stands in for the plant's parts.
struct ModelSpec {
    std::string file;
    ModelUnit unit = ModelUnit::Metres;
    UpAxis upAxis = UpAxis::AsFile;
    Pivot pivot = Pivot::Auto;
    float woodShare = 1;
    std::string materialShares;
    float leafShare = 1;

    bool operator==(const ModelSpec&) const = default;
};

} // namespace coppice
