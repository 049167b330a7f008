#pragma once

#include "core/export/formats.h"
#include "core/export/sets/name_template.h"

// Which files an export of a plant comes to. One plant in one file is a set of one.
namespace coppice {

struct SetMember {
    PlantSpec plant; ///< With its own age, seed, season, state and profile.
    QString path;
    std::string node;
    NameValues names;    ///< Those that its materials and images may take.
    std::size_t species; ///< 0 for the plant itself, and then those of its library.
    /// Endings that tell it from the members that look different, and from all others.
    std::string lookSuffix;
    std::string suffix;
};

struct SetTarget {
    const ExportFormat* format;
    std::vector<SetMember> members;
    bool linksImages; ///< They lie beside the models, which all share them.

    [[nodiscard]] const ExportSpec& settings() const { return members[0].plant.exporting; }
    /// Whether the engine's shaders and scripts can work with the format.
    [[nodiscard]] bool hasKit() const;
    /// A kit's, or Blender's add-on.
    [[nodiscard]] bool hasScripts() const;
};

/// Quick, though it reads the plants of the library.
Result<std::vector<SetTarget>> planSet(const PlantSpec& plant, const QString& path);

/// Whether more than the number of seeds multiplies its files.
bool isSet(const ExportSpec& settings);

} // namespace coppice
