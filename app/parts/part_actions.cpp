#include "app/parts/part_actions.h"

#include "app/documents/plant_document.h"
#include "app/labels.h"
#include "app/parts/part_list.h"
#include "app/theme.h"
#include "core/base/try.h"
#include "core/plant/spec/material_list.h"
#include "core/plant/spec/part_tree.h"
#include "core/project/plants/tree_format.h"

#include "core/plant/edit/hand_editing.h"
#include "core/project/plants/plant_files.h"
#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>
#include <QRandomGenerator>
#include <QToolBar>

namespace coppice {
namespace {

/// Cards carry nothing, so what is added on them goes beside them.
std::string bearerAt(const Part* selected) {
    return selected == nullptr ? "" : (selected->hasPaths() ? selected->name : selected->parent);
}

} // namespace

PartActions::PartActions(PlantDocument& document, PartList& list, QMenu& menu, QToolBar& toolBar)
    : QObject(&list), m_document(document), m_list(list) {
    const auto command = [&](const char* name, const QString& text, const QKeySequence& keys,
                             const std::function<void()>& run) {
        QAction* action = menu.addAction(icon(name), text, keys, this, run);
        action->setObjectName(name);
        return action;
    };
    QAction* addBranches = command("add-branches", tr("Add &Branches"), tr("Ctrl+B"), [this] { add(Skin::Wood); });
    QAction* addLeaves = command("add-leaves", tr("Add &Leaves"), tr("Ctrl+L"), [this] { add(Skin::Cards); });
    QAction* addMeshes = command("add-meshes", tr("Add M&eshes"), tr("Ctrl+M"), [this] { add(Skin::Mesh); });
    QMenu* ready = menu.addMenu(tr("Add Ready-made &Growth"));
    const auto offer = [&](const char* name, const QString& text, const char* part) {
        ready->addAction(text, this, [this, text, part] { addReadyMade(QString(text).remove('&'), part); })
            ->setObjectName(name);
    };
    offer("add-roots", tr("Add &Roots"), "roots");
    offer("add-ivy", tr("Add &Ivy"), "ivy");
    offer("add-dead-twigs", tr("Add &Dead Twigs"), "dead twigs");
    QAction* duplicatePart = command("duplicate", tr("&Duplicate"), tr("Ctrl+D"), [this] { duplicate(); });
    QAction* removePart = command("remove", tr("Re&move"), QKeySequence::Delete, [this] { remove(); });
    // Elsewhere the key seems to mean something smaller, such as the one branch that was picked.
    removePart->setShortcutContext(Qt::WidgetShortcut);
    list.addAction(removePart);
    menu.addAction(tr("Re&name"), Qt::Key_F2, this, [this] { m_list.editItem(m_list.currentItem()); })
        ->setObjectName("rename");
    menu.addSeparator();
    QAction* copyPart = command("copy", tr("&Copy"), QKeySequence::Copy, [this] { copy(); });
    command("paste", tr("&Paste"), QKeySequence::Paste, [this] { paste(); });
    menu.addSeparator();
    QAction* reroll = command("dice", tr("&Re-roll This Part"), tr("Ctrl+R"), [this] {
        changeSelected(tr("Re-roll %1"), [](PlantSpec&, Part& part) {
            part.seed = (part.seed % 1000 + QRandomGenerator::global()->bounded(1, 1000)) % 1000;
        });
    });
    m_lock = command("lock", tr("Loc&k Seed"), {}, [this] {
        changeSelected(m_lock->isChecked() ? tr("Lock %1") : tr("Unlock %1"),
                       [](PlantSpec& plant, Part& part) { setSeedLocked(plant, part, !part.seedLocked); });
    });
    m_hide = command("hidden", tr("&Hide"), Qt::Key_H, [this] {
        changeSelected(m_hide->isChecked() ? tr("Hide %1") : tr("Show %1"),
                       [](PlantSpec&, Part& part) { part.visible = !part.visible; });
    });
    m_lock->setCheckable(true);
    m_hide->setCheckable(true);
    m_needSelection = {addLeaves, duplicatePart, removePart, copyPart, reroll, m_lock, m_hide};
    toolBar.addActions({addBranches, addLeaves, addMeshes, duplicatePart, reroll, removePart});

    list.setContextMenuPolicy(Qt::CustomContextMenu);
    connect(&list, &QWidget::customContextMenuRequested, &menu,
            [&](const QPoint& at) { menu.popup(list.viewport()->mapToGlobal(at)); });
    connect(&list, &PartList::lockClicked, m_lock, &QAction::trigger);
    connect(&list, &PartList::eyeClicked, m_hide, &QAction::trigger);
    connect(
        &list, &PartList::partDropped, this,
        [this](const QString& part, const QString& parent) {
            apply(tr("Move %1").arg(part),
                  [&](PlantSpec& plant) { return reparentPart(plant, part.toStdString(), parent.toStdString()); });
        },
        Qt::QueuedConnection); // The list is rebuilt, and its row is still being dragged.
    connect(&list, &PartList::renameRequested, this, &PartActions::rename);
    connect(&list, &PartList::partSelected, this, &PartActions::updateEnabled);
    connect(&document, &PlantDocument::changed, this, &PartActions::updateEnabled);
}

const Part* PartActions::selected() const {
    return findPart(m_document.plant(), m_list.currentPart().toStdString());
}

void PartActions::updateEnabled() {
    const Part* const part = selected();
    for (QAction* action : std::as_const(m_needSelection)) {
        action->setEnabled(part != nullptr);
    }
    m_lock->setChecked(part != nullptr && part->seedLocked);
    m_hide->setChecked(part != nullptr && !part->visible);
}

bool PartActions::apply(const QString& title, const std::function<Status(PlantSpec&)>& change) {
    const Status outcome = m_document.edit(title, change);
    if (!outcome) {
        emit refused(messageOf(outcome.error()));
    }
    return static_cast<bool>(outcome);
}

void PartActions::changeSelected(const QString& title, const std::function<void(PlantSpec&, Part&)>& change) {
    const QString name = m_list.currentPart();
    apply(title.arg(name), [&](PlantSpec& plant) {
        if (Part* part = findPart(plant, name.toStdString())) {
            change(plant, *part);
        }
        return Status();
    });
}

void PartActions::insert(const QString& title, const std::string& parent, std::vector<Part> parts,
                         const PlantSpec& source) {
    Result<std::string> added;
    if (apply(title, [&](PlantSpec& plant) -> Status {
            TRY(adoptMaterials(plant, source, parts));

            added = insertSubtree(plant, parent, parts);
            return added ? Status() : added.error();
        })) {
        m_list.selectPart(QString::fromStdString(*added));
    }
}

void PartActions::add(Skin skin) {
    const std::string parent = bearerAt(selected());
    insert(skin == Skin::Cards ? tr("Add Leaves") : (skin == Skin::Mesh ? tr("Add Meshes") : tr("Add Branches")),
           parent, {starterPart(skin, findPart(m_document.plant(), parent))}, m_document.plant());
}

// They are the ancient oak's, at this plant's scale.
void PartActions::addReadyMade(const QString& title, const std::string& name) {
    const Result<PlantSpec> source = loadPlantFile(":/presets/hero/ancient-oak.tree");
    if (!source) {
        emit refused(messageOf(source.error()));
        return;
    }
    const PlantSpec& plant = m_document.plant();
    std::vector<Part> parts = copySubtree(*source, name);
    for (Part& part : parts) {
        const float scale = findPart(*source, name)->style == PathStyle::Vine && &part != parts.data()
                                ? 1
                                : plant.height / source->height;
        part.path.length.value = std::max(tidied(part.path.length.value * scale), 0.001F);
        part.path.radius = tidied(part.path.radius * scale);
        part.path.segmentLength = std::max(tidied(part.path.segmentLength * std::min(scale, 1.0F)), 0.005F);
    }
    // It goes on wood of the level that it came from, as far as the plant has that.
    std::string parent;
    for (int level = levelOf(*source, *findPart(*source, name)); level > 1; --level) {
        const auto bearer = std::ranges::find_if(plant.parts, [&](const Part& part) {
            return part.parent == parent && part.skin == Skin::Wood && !part.clings();
        });
        parent = bearer == plant.parts.end() ? parent : bearer->name;
    }
    insert(title, parent, std::move(parts), *source);
}

void PartActions::duplicate() {
    const Part part = *selected();
    insert(tr("Duplicate %1").arg(m_list.currentPart()), part.parent, copySubtree(m_document.plant(), part.name),
           m_document.plant());
}

// The clipboard holds a whole .tree text, so parts pass between windows, and a file's text can be pasted too.
void PartActions::copy() {
    PlantSpec carrier;
    carrier.name = selected()->name;
    std::vector<Part> parts = copySubtree(m_document.plant(), carrier.name);
    static_cast<void>(adoptMaterials(carrier, m_document.plant(), parts)); // They fitted into this plant.
    carrier.parts = std::move(parts);
    QGuiApplication::clipboard()->setText(QString::fromStdString(formatTree(carrier)));
}

void PartActions::paste() {
    const Result<PlantSpec> carrier =
        parseTree(QGuiApplication::clipboard()->text().toStdString(), tr("Clipboard").toStdString());
    if (carrier) {
        insert(tr("Paste"), bearerAt(selected()), carrier->parts, *carrier);
    } else {
        emit refused(tr("There is no part to paste. Copy one first, from this plant or another.") + "\n\n" +
                     messageOf(carrier.error()));
    }
}

void PartActions::remove() {
    const QString parent = QString::fromStdString(selected()->parent);
    changeSelected(tr("Remove %1"), [](PlantSpec& plant, const Part& part) { removeSubtree(plant, part.name); });
    m_list.selectPart(parent);
}

void PartActions::rename(const QString& name, const QString& newName) {
    const bool renamed = apply(tr("Rename"), [&](PlantSpec& plant) {
        if (name.isEmpty()) {
            plant.name = newName.toStdString();
            return Status();
        }
        return renamePart(plant, name.toStdString(), newName.toStdString());
    });
    if (renamed && !name.isEmpty()) {
        m_list.selectPart(newName);
    }
}

} // namespace coppice
