#include "app/variations/lock_list.h"

#include "app/documents/plant_document.h"
#include "app/labels.h"
#include "core/base/text.h"
#include "core/plant/edit/mutation.h"

namespace coppice {

LockList::LockList(PlantDocument& document) : m_document(document) {
    setObjectName("locks");
    setAccessibleName(tr("What may change"));
    setHeaderLabel(tr("What may change"));
    setFrameShape(QFrame::NoFrame);
    // Later, so that the ticks which a group passes to its rows make one step.
    connect(this, &QTreeWidget::itemChanged, this, &LockList::store, Qt::QueuedConnection);
}

void LockList::refresh() {
    const QSignalBlocker quiet(this);
    const PlantSpec& plant = m_document.plant();
    const std::vector<Parameter> parameters = mutableParameters(plant);
    QStringList paths;
    for (const Parameter& parameter : parameters) {
        paths << QString::fromStdString(parameter.path);
    }
    if (paths != m_paths) {
        clear();
        m_paths = paths;
        m_rows.clear();
        QHash<QString, QTreeWidgetItem*> groups;
        for (qsizetype i = 0; i < paths.size(); ++i) {
            const QString part = paths[i].startsWith("parts.") ? paths[i].section('.', 1, 1) : QString();
            QTreeWidgetItem*& group = groups[part];
            if (group == nullptr) {
                group = new QTreeWidgetItem(this, {part.isEmpty() ? tr("The whole plant") : part});
                group->setFlags(group->flags() | Qt::ItemIsAutoTristate);
            }
            const Parameter& parameter = parameters[i];
            const QString label = translated(parameter.info->label);
            m_rows << new QTreeWidgetItem(
                group, {part.isEmpty() ? label : tr("%1: %2").arg(translated(parameter.section->label), label)});
        }
        expandItem(topLevelItem(0));
    }
    PlantSpec unlocked = plant;
    unlocked.locks.clear();
    for (qsizetype i = 0; i < paths.size(); ++i) {
        m_rows[i]->setCheckState(0, isLocked(plant, parameters[i].path) ? Qt::Unchecked : Qt::Checked);
        m_rows[i]->parent()->setDisabled(isLocked(unlocked, parameters[i].path)); // Its seed is locked.
    }
}

void LockList::store() {
    static_cast<void>(m_document.edit(tr("Change the Locks"), [this](PlantSpec& plant) {
        for (qsizetype i = 0; i < m_paths.size(); ++i) {
            const std::string path = m_paths[i].toStdString();
            const bool locks = m_rows[i]->checkState(0) == Qt::Unchecked;
            if (locks && !isLocked(plant, path)) {
                plant.locks.push_back(path);
            } else if (!locks) {
                std::erase_if(plant.locks, [&](const std::string& lock) { return sameKey(lock, path); });
            }
        }
        return Status();
    }));
}

} // namespace coppice
