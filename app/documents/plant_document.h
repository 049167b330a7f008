#pragma once

#include "core/base/parameter.h"
#include "core/plant/plant_spec.h"

#include <QObject>
#include <QUndoStack>

namespace coppice {

/// The plant being edited, its file and its history. Every change goes through here, and views only observe.
class PlantDocument : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    [[nodiscard]] const PlantSpec& plant() const { return m_plant; }
    /// The plant as it was opened, which a parameter's reset goes back to.
    [[nodiscard]] const PlantSpec& opened() const { return m_opened; }
    /// Empty until the plant has a file of its own.
    [[nodiscard]] const QString& filePath() const { return m_filePath; }
    /// What to call the files that are made from this plant.
    [[nodiscard]] QString fileStem() const;
    [[nodiscard]] bool isModified() const { return !m_history.isClean(); }
    QUndoStack& history() { return m_history; }

    /// Starts afresh with another plant, and forgets the history.
    void replace(PlantSpec plant, const QString& filePath);
    Status saveAs(const QString& filePath);

    /// One undo step named `title`. If `change` fails or changes nothing, the document stays as it was.
    Status edit(const QString& title, const std::function<Status(PlantSpec&)>& change);

    /// Changes to one parameter merge into one step until `finishGesture`.
    void setParameter(const Parameter& parameter, const Value& value);
    /// So do the changes of a drag, or of typing, that share a title.
    void editInGesture(const QString& title, const std::function<void(PlantSpec&)>& change);
    void finishGesture();

signals:
    /// Comes before `changed` when another plant takes the old one's place.
    void replaced();
    void changed();
    void gestureFinished();
    void filePathChanged();

private:
    class Edit;

    PlantSpec m_plant;
    PlantSpec m_opened;
    QString m_filePath;
    QUndoStack m_history;
    int m_gesture = 0;
};

} // namespace coppice
