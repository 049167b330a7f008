#pragma once

#include "core/model/up_axis.h"
#include <cstdint>
#include <string>

namespace coppice {

// export_schema.cpp declares each member.

enum class Profile : std::uint8_t { Generic, Godot, Unity, Unreal, Web };
enum class LodChoice : std::uint8_t { ByProfile, Lod0, Lod1, Lod2, Impostor };
enum class TextureBudget : std::uint8_t { Own, Pixels256, Pixels512, Pixels1024, Pixels2048, Pixels4096 };
enum class PlantState : std::uint8_t { Standing, Notched, Stump, Fallen, Logs, Burnt };

struct ExportSpec {
    Profile profile = Profile::Generic;
    PlantState state = PlantState::Standing;
    float fallDirection = 90;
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
    std::string file;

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
