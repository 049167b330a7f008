#include "app/materials/material_actions.h"

#include "app/documents/plant_document.h"
#include "app/labels.h"
#include "app/materials/material_dialog.h"
#include "app/materials/material_list_view.h"
#include "app/parts/part_list.h"
#include "app/theme.h"
#include "core/base/try.h"
#include "core/plant/spec/material_mix.h"
#include "core/plant/spec/part_tree.h"
#include "core/project/plants/tree_format.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>
#include <QShortcut>
#include <QToolBar>

namespace coppice {

MaterialActions::MaterialActions(PlantDocument& document, MaterialListView& list, PartList& parts, QMenu& menu,
                                 QToolBar& toolBar)
    : QObject(&list), m_document(document), m_list(list) {
    const auto command = [&](const char* name, const char* picture, const QString& text,
                             const std::function<void()>& run) {
        QAction* action = menu.addAction(picture == nullptr ? QIcon() : icon(picture), text, this, run);
        action->setObjectName(name);
        return action;
    };
    toolBar.addActions(
        {command("add-bark", "add-bark", tr("Add a &Bark"), [this] { add(tr("Add a Bark"), MaterialKind::Bark); }),
         command("add-foliage", "add-leaves", tr("Add a &Foliage"),
                 [this] { add(tr("Add a Foliage"), MaterialKind::Foliage); }),
         command("add-surface", "add-surface", tr("Add a Plain &Surface"),
                 [this] { add(tr("Add a Plain Surface"), MaterialKind::Surface); }),
         command("borrow-material", "open", tr("Add from &Another Plant…"), [this] { borrow(); }),
         command("duplicate-material", "duplicate", tr("&Duplicate the Material"), [this] {
             const PlantSpec plant = m_document.plant();
             insertCopy(tr("Duplicate the Material"), plant, m_list.current(), nameOf(plant, m_list.current()));
         })});
    QAction* remove = command("remove-material", "remove", tr("Re&move the Material"), [this] {
        apply(tr("Remove the Material"), [this](PlantSpec& plant) { return removeMaterial(plant, m_list.current()); });
    });
    // Not the action's own key, since the Part menu shows it for removing a part.
    new QShortcut(QKeySequence::Delete, &list, remove, &QAction::trigger, Qt::WidgetShortcut);
    toolBar.addAction(remove);
    QAction* rename = command("rename-material", nullptr, tr("Re&name the Material"), [this] {
        m_list.parentWidget()->parentWidget()->raise();
        m_list.editItem(m_list.currentItem());
    });
    menu.addSeparator();
    command("copy-material", "copy", tr("&Copy the Material"), [this] { copy(); });
    command("paste-material", "paste", tr("&Paste a Material"), [this] { paste(); });
    menu.addSeparator();
    const auto dressSelected = [this, &parts](bool mixesIn) {
        dress(parts.currentPart(), m_list.currentItem()->text(), mixesIn);
    };
    const QList<QAction*> needPart{
        command("wear-material", nullptr, tr("Put It &on the Selected Part"), [=] { dressSelected(false); }),
        command("mix-material", nullptr, tr("Mi&x It into the Selected Part"), [=] { dressSelected(true); })};

    const auto updateEnabled = [this, remove, rename, needPart, &parts] {
        remove->setEnabled(!m_list.current().isDefault());
        rename->setEnabled(remove->isEnabled());
        for (QAction* action : needPart) {
            action->setEnabled(!parts.currentPart().isEmpty());
        }
    };
    updateEnabled();
    connect(&document, &PlantDocument::changed, this, updateEnabled);
    connect(&document, &PlantDocument::materialChosen, this, updateEnabled);
    connect(&parts, &PartList::partSelected, this, updateEnabled);
    connect(&parts, &PartList::materialDropped, this, &MaterialActions::dress);
    connect(&list, &MaterialListView::renameRequested, this, [this](MaterialId material, const QString& name) {
        apply(tr("Rename"), [&](PlantSpec& plant) { return renameMaterial(plant, material, name.toStdString()); });
    });
    list.setContextMenuPolicy(Qt::CustomContextMenu);
    connect(&list, &QWidget::customContextMenuRequested, &menu,
            [&](const QPoint& at) { menu.popup(list.viewport()->mapToGlobal(at)); });
}

bool MaterialActions::apply(const QString& title, const std::function<Status(PlantSpec&)>& change) {
    const Status outcome = m_document.edit(title, change);
    if (!outcome) {
        emit refused(messageOf(outcome.error()));
    }
    return static_cast<bool>(outcome);
}

void MaterialActions::insert(const QString& title, const std::function<Result<MaterialId>(PlantSpec&)>& add) {
    MaterialId material{};
    const auto change = [&](PlantSpec& plant) -> Status {
        const Result<MaterialId> outcome = add(plant);
        TRY(outcome);
        material = *outcome;
        return {};
    };
    if (apply(title, change)) {
        m_document.choose(material);
        emit added(material);
    }
}

void MaterialActions::add(const QString& title, MaterialKind kind) {
    insert(title, [kind](PlantSpec& plant) {
        Result<MaterialId> material =
            addMaterial(plant, kind, freeMaterialName(plant, materialKinds()[static_cast<std::size_t>(kind)].key));
        if (material && kind == MaterialKind::Foliage) { // In scale with the plant.
            FoliageMaterial& foliage = plant.foliages.back();
            foliage.twig.length = plant.foliages.front().twig.length;
            foliage.leaf.length = std::clamp(foliage.twig.length / 8, 0.01F, 0.5F);
        }
        return material;
    });
}

void MaterialActions::insertCopy(const QString& title, const PlantSpec& source, MaterialId material,
                                 const std::string& name) {
    insert(title,
           [&](PlantSpec& plant) { return copyMaterial(plant, source, material, freeMaterialName(plant, name)); });
}

void MaterialActions::borrow() {
    if (const std::optional<BorrowedMaterial> borrowed = askForMaterial(*m_list.window())) {
        insertCopy(tr("Add a Material"), borrowed->plant, borrowed->material, borrowed->name);
    }
}

// The clipboard holds a .tree text that is named after the material, so it passes between windows.
void MaterialActions::copy() {
    PlantSpec carrier;
    const MaterialId material = m_list.current();
    carrier.name = freeMaterialName(carrier, nameOf(m_document.plant(), material));
    static_cast<void>(
        copyMaterial(carrier, m_document.plant(), material, carrier.name)); // There is room, and the name is free.
    QGuiApplication::clipboard()->setText(QString::fromStdString(formatTree(carrier)));
}

void MaterialActions::paste() {
    const Result<PlantSpec> carrier =
        parseTree(QGuiApplication::clipboard()->text().toStdString(), tr("Clipboard").toStdString());
    if (const std::optional<MaterialId> material = carrier ? findMaterial(*carrier, carrier->name) : std::nullopt) {
        insertCopy(tr("Paste"), *carrier, *material, carrier->name);
    } else {
        emit refused(tr("There is no material to paste. Copy one first, from this plant or another."));
    }
}

void MaterialActions::dress(const QString& part, const QString& material, bool mixesIn) {
    apply(tr("Change the Materials of %1").arg(part), [&](PlantSpec& plant) -> Status {
        const std::optional<MaterialId> found = findMaterial(plant, material.toStdString());
        if (!found) { // It was dragged from another window.
            return noSuchMaterial(plant, material.toStdString());
        }
        return wear(plant, *findPart(plant, part.toStdString()), *found, mixesIn);
    });
}

} // namespace coppice
