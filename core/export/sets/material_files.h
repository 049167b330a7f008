#pragma once

#include "core/export/sets/set_plan.h"
#include "core/formats/models/material_maps.h"

#include <set>

namespace coppice {

/// Names the materials of one target's models, and encodes each different image once.
class MaterialFiles {
public:
    /// Both must outlive it.
    MaterialFiles(const SetTarget& target, ExportJob& job);

    /// Gives each material its label and its files, and adds those that lie beside the models to the job.
    Status add(const SetMember& member, Model& model);

private:
    struct Encoded {
        std::string name;
        std::shared_ptr<const std::string> bytes = {}; // Kept while the members go on holding it.
        bool isWritten = false;
    };

    /// One image of one material.
    struct Use {
        Material* material;
        MapKind kind;
        MapImage image = {};
        Encoded* encoded = nullptr;
    };

    [[nodiscard]] std::vector<Use> usesOf(Model& model) const;
    [[nodiscard]] bool isLoose(MapKind kind) const;
    [[nodiscard]] bool isHeld(MapKind kind) const;
    std::string nameFor(const Use& use, const SetMember& member);
    void label(Material& material, const Model& model, const SetMember& member);

    const SetTarget& m_target;
    ExportJob& m_job;
    bool m_isTga;
    std::map<QByteArray, Encoded> m_byDigest;
    /// Spares the digest for those that the members share. Holding the source keeps its address from being reused.
    std::map<std::tuple<std::shared_ptr<const SurfaceMaps>, MapKind, bool>, Encoded*> m_bySource;
    std::set<QString> m_imageNames;
    std::map<QString, std::string> m_labels; // What each stands for.
};

} // namespace coppice
