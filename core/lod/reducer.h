#pragma once

#include "core/lod/atlas.h"
#include "core/lod/sprigs.h"

namespace coppice {

/// A plant's wood, where a skeleton can make it anew.
struct WoodSource {
    CoarseWood& tubes;
    std::function<std::vector<Primitive>(Mesh)> dress; ///< Gives bare tubes their materials, and any snow.
};

/// Makes coarser LODs from a full one.
class Reducer {
public:
    /// The model, the palette and `wood` must outlive it. Without `wood`, the full LOD's wood is decimated. With it,
    /// parts of meshes are reduced by themselves, within what the wood leaves.
    Reducer(Model& model, Palette& palette, const Lod& full, WoodSource* wood);

    /// A LOD of at most `triangles` that covers as nearly `area` as it can. Any boughs get an image `imageSide` wide.
    Lod reduce(std::size_t triangles, float area, int imageSide);

private:
    std::vector<Primitive> reduceWood(std::size_t triangles);
    std::vector<Primitive> reduceBodies(std::size_t left, int imageSide);

    Model& m_model;
    Palette& m_palette;
    Lod m_whole;
    Lod m_full; // The same, less any parts of meshes that `m_bodies` has.
    WoodSource* m_wood;
    std::vector<Sprig> m_sprigs;
    Lod m_fullWood;
    float m_woodShare;
    std::unique_ptr<Reducer> m_bodies;
    float m_bodyArea = 0;
    float m_bodyShare = 0; // Of what the wood leaves.
    bool m_areSprigsAlike; // Not where a plant without a skeleton has several kinds, such as petals and leaves.
};

} // namespace coppice
