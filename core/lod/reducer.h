#pragma once

#include "core/lod/sheet.h"
#include "core/lod/sprigs.h"

namespace coppice {

/// A plant's wood, where a skeleton can make it anew.
struct WoodSource {
    CoarseWood& tubes;
    std::function<std::vector<Piece>(Mesh)> dress; ///< Gives bare tubes their materials, and any snow.
};

/// Makes coarser levels from a full one.
class Reducer {
public:
    /// The model, the palette and `wood` must outlive it. Without `wood`, the full level's wood is decimated. With it,
    /// parts of meshes are reduced by themselves, within what the wood leaves.
    Reducer(Model& model, Palette& palette, const Level& full, WoodSource* wood);

    /// A level of at most `triangles` that covers as nearly `area` as it can. Any boughs get an image `imageSide` wide.
    Level reduce(std::size_t triangles, float area, int imageSide);

private:
    std::vector<Piece> reduceWood(std::size_t triangles);
    std::vector<Piece> reduceBodies(std::size_t left, int imageSide);

    Model& m_model;
    Palette& m_palette;
    Level m_whole;
    Level m_full; // The same, less any parts of meshes that `m_bodies` has.
    WoodSource* m_wood;
    std::vector<Sprig> m_sprigs;
    Level m_fullWood;
    float m_woodShare;
    std::unique_ptr<Reducer> m_bodies;
    float m_bodyArea = 0;
    float m_bodyShare = 0; // Of what the wood leaves.
    bool m_areSprigsAlike; // Not where a plant without a skeleton has several kinds, such as petals and leaves.
};

} // namespace coppice
