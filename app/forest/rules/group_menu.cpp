#include "app/forest/rules/group_menu.h"

#include "app/labels.h"
#include "app/shell/dialogs.h"
#include "core/formats/file_batch.h"
#include "core/formats/linked_files.h"
#include "core/project/forests/biome_files.h"
#include "nodes/graph_commands.h"

#include <QDir>
#include <QInputDialog>

namespace coppice {
namespace {

/// Each file there is a biome of one layer, whose rules are the group.
QString groupFolder() {
    return userFolder("node-groups");
}

} // namespace

GroupMenu::GroupMenu(GraphModel& model, QWidget& parent)
    : QMenu(tr("Groups"), &parent), m_model(model), m_parent(parent) {
    setObjectName("nodeGroups");
    connect(this, &QMenu::aboutToShow, this, &GroupMenu::list);
}

void GroupMenu::list() {
    clear();
    const std::vector<Preset> groups = presetsIn(groupFolder(), "*.biome");
    for (const Preset& group : groups) {
        addAction(QString(group.name).replace("&", "&&"), this, [this, path = group.path] { add(path); });
    }
    addSeparator();
    QAction* save = addAction(tr("Save the Selection as a Group…"), this, &GroupMenu::saveSelection);
    save->setObjectName("save-group");
    save->setEnabled(!m_model.selection().isEmpty());
    if (!groups.empty()) {
        addAction(tr("Delete a Group…"), this, [this, groups] {
            QStringList names;
            std::ranges::transform(groups, std::back_inserter(names), &Preset::name);
            bool isAccepted = false;
            const QString name =
                QInputDialog::getItem(&m_parent, tr("Delete a Group"), tr("Name:"), names, 0, false, &isAccepted);
            if (QFile file(groups[std::max<qsizetype>(names.indexOf(name), 0)].path); isAccepted && !file.remove()) {
                showProblem(m_parent, tr("The group could not be deleted."), file.errorString());
            }
        })->setObjectName("delete-group");
    }
}

void GroupMenu::saveSelection() {
    bool isAccepted = false;
    const QString name = asFileStem(QInputDialog::getText(&m_parent, tr("Save as a Group"), tr("Name:"),
                                                          QLineEdit::Normal, tr("My group"), &isAccepted));
    const QString path = QDir(groupFolder()).filePath(name + ".biome");
    if (!isAccepted ||
        (QFileInfo::exists(path) && !confirm(m_parent, tr("Replace your group %1?").arg(name), tr("&Replace")))) {
        return;
    }
    Biome group;
    group.contents.name = name.toStdString();
    group.contents.layers = {{.name = "group", .rules = copyOfSelection(m_model)}};
    QDir().mkpath(groupFolder());
    if (const Status written = writeFile(path, formatBiomeFor(group, path)); !written) {
        showProblem(m_parent, tr("The group could not be saved."), messageOf(written.error()));
    }
}

void GroupMenu::add(const QString& path) {
    const Result<Biome> group = loadBiomeFile(path.toStdString());
    if (!group) {
        showProblem(m_parent, tr("The group could not be opened."), messageOf(group.error()));
        return;
    }
    for (const ForestLayer& layer : group->contents.layers) {
        addGroup(m_model, layer.rules, QFileInfo(path).completeBaseName());
    }
    emit added();
}

} // namespace coppice
