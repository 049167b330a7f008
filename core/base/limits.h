#pragma once

#include <cstddef>

/// Past any of these comes a refusal that names it, before the memory is taken.
namespace coppice::limits {

constexpr std::size_t textFileBytes = std::size_t{64} << 20U;
constexpr int textNesting = 64;
constexpr std::size_t textValues = 1'000'000;
constexpr std::size_t curvePoints = 32;
constexpr std::size_t parts = 256;
constexpr std::size_t materials = 8; ///< Of each kind. The shaders have room for as many foliages.
constexpr int partLevels = 16;
constexpr std::size_t handEdits = 2000;
constexpr std::size_t strokePoints = 200;
constexpr std::size_t shapers = 64;
constexpr std::size_t instances = 2'000'000;
constexpr std::size_t shapeVertices = 200'000;
constexpr std::size_t animationPoses = 2'000'000; ///< A part's instances times its frames.
constexpr int scriptSeconds = 2;                  ///< For a mesh, or for one frame.
constexpr int animationSeconds = 20;              ///< For all of a part's frames.
constexpr std::size_t scriptBytes = std::size_t{1} << 30U;
constexpr std::size_t branches = 2'000'000;
constexpr std::size_t triangles = 20'000'000;
constexpr std::size_t modelMaterials = 48;
constexpr long long modelBytes = 2000LL << 20U; ///< Of a model's file, and of a glTF's buffers once they are unpacked.
constexpr long long modelTexels = 1LL << 27U;   ///< Past this, a model's images are shrunk.
constexpr std::size_t setModels = 128;          ///< In an export set, over all its targets.
constexpr std::size_t drawingNodes = 2'000'000;
constexpr std::size_t drawingShapes = 20'000;
constexpr std::size_t outlineNodes = 20'000;
constexpr std::size_t outlines = 64;
constexpr int imageSide = 16'385;
constexpr std::size_t forestPlants = 50'000'000;
constexpr std::size_t sectors = 262'144;
constexpr std::size_t layers = 64;
constexpr std::size_t variations = 64; ///< In one layer.
constexpr std::size_t grounds = 255;
constexpr std::size_t props = 60'000;
constexpr std::size_t corrections = 60'000;
constexpr std::size_t biomes = 32;        ///< In one forest, and within one biome.
constexpr std::size_t forestModels = 256; ///< Different meshes: each seed, age and form of a species is one.
constexpr int ownFellings = 32;           ///< The felled trees of an export that each have a model of their own.

} // namespace coppice::limits
