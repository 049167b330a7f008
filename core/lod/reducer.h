#pragma once

#include "core/lod/boughs.h"

namespace coppice {

/// A plant's wood, where a skeleton can make it anew.
struct WoodSource {
    CoarseWood& tubes;
    std::function<std::vector<Primitive>(Mesh)> dress; ///< Gives bare tubes their materials, and any snow.
};

/// Where the reducer keeps its pictures of boughs. The seeds and ages of one plant can share one.
struct BoughStore {
    std::optional<BoughPictures> ofCards = {};
    std::optional<BoughPictures> ofBodies = {};
};

/// What all the LODs of one plant have in common.
struct Reduction {
    BoughStore& boughs;
    int imageSide;
    std::size_t fewestTriangles; ///< That any of them is to have.
};

/// Makes coarser LODs from a full one.
class Reducer {
public:
    /// The model, the palette and `wood` must outlive it. Without `wood`, the full LOD's wood is decimated. With it,
    /// parts of meshes are reduced by themselves, within what the wood leaves.
    Reducer(Model& model, Palette& palette, const Lod& full, WoodSource* wood, const Reduction& reduction);

    /// A LOD of at most `triangles` that covers as nearly `area` as it can.
    Lod reduce(std::size_t triangles, float area);

private:
    std::vector<Primitive> reduceWood(std::size_t triangles);
    std::vector<Primitive> reduceBodies(std::size_t left);
    [[nodiscard]] std::vector<Primitive> reduceClimbers(std::size_t left) const;
    [[nodiscard]] std::size_t boughsWithin(std::size_t triangles) const;
    Boughs boughsFor(std::size_t left, std::size_t triangles);

    Model& m_model;
    Palette& m_palette;
    Lod m_whole;
    Lod m_full; // The same, less any parts of meshes that `m_bodies` has.
    WoodSource* m_wood;
    Reduction m_reduction;
    std::optional<BoughPictures>* m_pictures;
    std::vector<Sprig> m_sprigs;
    std::vector<Sprig>
        m_climbers; // Those of vines. As boughs they would sink into the bark, and take its tree's leaves.
    Lod m_fullWood;
    float m_woodShare;
    std::unique_ptr<Reducer> m_bodies;
    float m_bodyArea = 0;
    float m_bodyShare = 0; // Of what the wood leaves.
    bool m_areSprigsAlike; // Not where a plant without a skeleton has several kinds, such as petals and leaves.
};

} // namespace coppice
