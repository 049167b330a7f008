#pragma once

#include "core/build/plant_asset.h"
#include "core/model/model.h"
#include "core/play/remains.h"

#include <map>

// The states that a plant is exported in, other than standing.
namespace coppice {

/// Notches, fells or bucks each LOD of a model, on level ground unless its export settings have a site.
class StateCutter {
public:
    /// `model` holds the standing plant as its one LOD, and must outlive it.
    StateCutter(const PlantAsset& asset, Model& model);
    StateCutter(const StateCutter&) = delete;
    StateCutter& operator=(const StateCutter&) = delete;
    ~StateCutter() = default;

    static bool cuts(PlantState state) { return state != PlantState::Standing && state != PlantState::Burnt; }

    [[nodiscard]] bool hasWood() const { return !m_timber.boles.empty(); }
    [[nodiscard]] Lod cut(const Lod& standing) const;
    /// Gives the model the colliders and the wind of its state.
    void describe() const;

private:
    [[nodiscard]] CutWood cutWood(const Mesh& wood) const;

    PlantState m_state;
    Model& m_model;
    Timber m_timber;
    FallSite m_site;
    Cut m_cut;
    Fall m_fall;
    Alteration m_alteration;
    Remains m_remains;
    std::size_t m_endGrain;
};

/// Bakes fire into primitives and their materials.
class Charrer {
public:
    /// `model` must outlive it.
    Charrer(Model& model, float burn) : m_model(model), m_burn(burn) {}

    std::vector<Primitive> charred(const std::vector<Primitive>& primitives);

private:
    std::vector<std::size_t> charredMaterials(const Primitive& primitive);

    Model& m_model;
    float m_burn;
    std::map<std::size_t, std::size_t> m_materials;
};

} // namespace coppice
