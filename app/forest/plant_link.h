#pragma once

#include "core/build/prototypes.h"

#include <QObject>

namespace coppice {

class FileActions;
class ForestDocument;
class PlantDocument;

/// Lets the plant that is open in the Plant tab stand in for the one that the forest names.
class PlantLink : public QObject {
    Q_OBJECT

public:
    PlantLink(ForestDocument& forest, PlantDocument& plant, FileActions& files);

    /// Opens what a variation or a thing calls `plant`, unless it is open. False if it could not be, or the user
    /// kept the other one.
    bool open(const std::string& plant);

    /// The open plant, if the forest uses it and it has unsaved changes.
    [[nodiscard]] EditedPlants edited() const;

signals:
    /// What `edited` gives may have.
    void changed();
    void failed(const QString& cause);

private:
    void followFile();

    ForestDocument& m_forest;
    PlantDocument& m_plant;
    FileActions& m_files;
    std::string m_name; // The forest's name for the open plant, if it could have one.
};

} // namespace coppice
