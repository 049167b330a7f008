#include "app/documents/plant_document.h"

#include "app/labels.h"
#include "core/io/leaf_import.h"
#include "core/io/plant_files.h"
#include "core/plant/part_tree.h"
#include "core/plant/plant_parameters.h"
#include <QFileInfo>
#include <QRegularExpression>

namespace coppice {

/// Swaps the whole plant, which is a few kilobytes, so that no edit needs an inverse of its own.
class PlantDocument::Edit final : public QUndoCommand {
public:
    Edit(PlantDocument& document, const QString& title, PlantSpec other, std::string path = {})
        : QUndoCommand(title), m_document(document), m_other(std::move(other)), m_path(std::move(path)),
          m_gesture(document.m_gesture) {}

    void undo() override { redo(); }
    void redo() override {
        std::swap(m_document.m_plant, m_other);
        emit m_document.changed();
    }

    [[nodiscard]] int id() const override { return m_path.empty() ? -1 : 0; }
    bool mergeWith(const QUndoCommand* later) override {
        const auto& next = *static_cast<const Edit*>(later);
        if (next.m_gesture != m_gesture || next.m_path != m_path) {
            return false;
        }
        setObsolete(m_other == m_document.m_plant);
        return true;
    }

private:
    PlantDocument& m_document;
    PlantSpec m_other;
    std::string m_path;
    int m_gesture;
};

void PlantDocument::replace(PlantSpec plant, const QString& filePath) {
    m_history.clear();
    m_opened = m_plant = std::move(plant);
    m_filePath = filePath;
    emit replaced();
    emit changed();
    emit filePathChanged();
}

QString PlantDocument::fileStem() const {
    const QString stem =
        m_filePath.isEmpty()
            ? QString::fromStdString(m_plant.name).toLower().replace(QRegularExpression(R"([\s./\\:*?"<>|]+)"), "-")
            : QFileInfo(m_filePath).completeBaseName();
    return stem.isEmpty() ? tr("plant") : stem;
}

Status PlantDocument::saveAs(const QString& filePath) {
    Status saved = savePlantFile(m_plant, filePath);
    if (saved) {
        m_history.setClean();
        m_filePath = filePath;
        emit filePathChanged();
    }
    return saved;
}

Status PlantDocument::edit(const QString& title, const std::function<Status(PlantSpec&)>& change) {
    PlantSpec edited = m_plant;
    Status outcome = change(edited);
    if (outcome && edited != m_plant) {
        m_history.push(new Edit(*this, title, std::move(edited)));
    }
    return outcome;
}

void PlantDocument::setParameter(const Parameter& parameter, const Value& value) {
    PlantSpec edited = m_plant;
    if (!coppice::setParameter(edited, parameter.path, value) || edited == m_plant) {
        return;
    }
    for (std::size_t i = 0; i < edited.parts.size(); ++i) {
        if (edited.parts[i].seedLocked && !m_plant.parts[i].seedLocked) {
            setSeedLocked(edited, edited.parts[i], true);
        }
    }
    if (edited.bark.scan != m_plant.bark.scan && !edited.bark.scan.empty()) {
        adoptBark(edited.bark, identifyScanFiles({QString::fromStdString(edited.bark.scan)}));
    }
    m_history.push(
        new Edit(*this, tr("Change %1").arg(translated(parameter.info->label)), std::move(edited), parameter.path));
}

void PlantDocument::editInGesture(const QString& title, const std::function<void(PlantSpec&)>& change) {
    PlantSpec edited = m_plant;
    change(edited);
    if (edited != m_plant) {
        m_history.push(new Edit(*this, title, std::move(edited), title.toStdString()));
    }
}

void PlantDocument::finishGesture() {
    ++m_gesture;
    emit gestureFinished();
}

} // namespace coppice
