#include "app/forest/item_actions.h"

#include "app/commands.h"
#include "app/forest/forest_document.h"
#include "app/forest/forest_editing.h"
#include "app/forest/outliner.h"
#include "core/forest/lost_strokes.h"

#include "app/forest/biome_menu.h"
#include "app/forest/layer_clipboard.h"
#include <QMenu>
#include <QToolBar>
#include <QToolButton>

namespace coppice {
namespace {

using Kind = ForestItem::Kind;

/// A plant that will show as new, if the forest leaves one.
std::string unusedPlant(const ForestSpec& forest) {
    for (const char* plant : {"oak", "birch", "spruce", "maple", "pine"}) {
        if (!usesPlant(forest, plant)) {
            return plant;
        }
    }
    return Variation().plant;
}

int placeOf(ForestItem item) {
    return item.kind == Kind::Variation ? item.part : item.index;
}

bool hasPlants(ForestItem item) {
    return item.isMember() && (item.kind == Kind::Layer || item.kind == Kind::Variation || item.kind == Kind::Biome);
}

} // namespace

ItemActions::ItemActions(ForestDocument& document, Outliner& outliner, QToolBar& toolBar)
    : QObject(&outliner), m_document(document) {
    const auto always = [](ForestItem) { return true; };
    const auto isMember = [](ForestItem item) { return item.isMember(); };
    const ForestSpec& now = document.forest();

    toolBar.addActions(
        {add(
             "add-layer", "add-layer", tr("Add a &Layer"), tr("Ctrl+L"),
             [](ForestSpec& forest, ForestItem) { return addLayer(forest, unusedPlant(forest)); }, always),
         add(
             "add-variation", "tree-tool", tr("Add a &Variation"), tr("Ctrl+B"),
             [this](ForestSpec& forest, ForestItem) {
                 return addVariation(forest, m_document.currentLayer(), unusedPlant(forest));
             },
             [&now](ForestItem) { return !now.layers.empty(); }),
         add(
             "add-ground", "add-ground", tr("Add a &Ground"), {},
             [](ForestSpec& forest, ForestItem) { return addGround(forest); }, always)});
    add(
        "add-ground-layer", "ground-tool", tr("Add a Layer That Paints Ground"), {},
        [](ForestSpec& forest, ForestItem item) {
            return addGroundLayer(forest, item.kind == Kind::Ground && item.isMember()
                                              ? item.index
                                              : std::min<int>(1, static_cast<int>(forest.grounds.size()) - 1));
        },
        [&now](ForestItem) { return now.cover.stack.empty(); });
    QAction* biomes = (new BiomeMenu(document, outliner))->menuAction();
    m_commands << biomes;
    toolBar.addAction(biomes);
    qobject_cast<QToolButton*>(toolBar.widgetForAction(biomes))->setPopupMode(QToolButton::InstantPopup);
    m_commands << separator(this);
    m_editPlant = command(this, "edit-plant", "plant-workspace", tr("&Edit This Plant"), tr("Ctrl+Return"),
                          [this, &now] { emit plantWanted(plantOf(now, m_document.selection())); });
    keep(m_editPlant, [&now](ForestItem item) { return !plantOf(now, item).empty(); });
    keep(command(this, "rename-item", {}, tr("Re&name"), tr("F2"), [&outliner] { outliner.renameSelection(); }),
         [&outliner](ForestItem) { return outliner.canRenameSelection(); });
    toolBar.addActions(
        {add("duplicate-item", "duplicate", tr("D&uplicate"), tr("Ctrl+D"), duplicateItem,
             [](ForestItem item) { return item.isMember() && item.kind != Kind::Correction; }),
         add(
             "move-up", "move-up", tr("Move U&p"), tr("Ctrl+Up"),
             [](ForestSpec& forest, ForestItem item) { return moveItem(forest, item, -1); },
             [](ForestItem item) { return placeOf(item) > 0; }),
         add(
             "move-down", "move-down", tr("Move Do&wn"), tr("Ctrl+Down"),
             [](ForestSpec& forest, ForestItem item) { return moveItem(forest, item, 1); },
             [&now](ForestItem item) { return item.isMember() && placeOf(item) + 1 < siblingCount(now, item); })});
    m_delete = add("delete-item", "remove", tr("&Delete"), tr("Del"), removeItem, isMember);
    // Elsewhere the key seems to mean something smaller, such as the one plant that was clicked.
    m_delete->setShortcutContext(Qt::WidgetShortcut);
    outliner.addAction(m_delete);
    toolBar.addAction(m_delete);
    QAction* copy =
        command(this, "copy-layers", {}, tr("Copy Layers"), QKeySequence::Copy, [this] { copyLayers(m_document); });
    keep(copy, [](ForestItem item) { return item.kind == Kind::Layer || hasPlants(item); });
    QAction* paste = add(
        "paste-layers", {}, tr("Paste Layers"), QKeySequence::Paste,
        [](ForestSpec& forest, ForestItem) { return pasteLayers(forest); }, always);
    for (QAction* action : {copy, paste}) {
        action->setShortcutContext(Qt::WidgetShortcut);
        outliner.addAction(action);
    }
    m_commands << separator(this);
    QAction* hide = command(this, "hide-layer", "eye", tr("&Hide or Show the Layer"), {}, [this, &now] {
        const ForestItem item = m_document.selection();
        m_document.toggleHidden(item.kind == Kind::Biome ? now.biomes[item.index].name : now.layers[item.index].name);
    });
    keep(hide, hasPlants);
    const QAction* toggle = add(
        "switch-layer", "power", tr("&Switch the Layer On or Off"), {},
        [](ForestSpec& forest, ForestItem item) {
            bool& isEnabled =
                item.kind == Kind::Biome ? forest.biomes[item.index].isEnabled : forest.layers[item.index].isEnabled;
            isEnabled = !isEnabled;
            return item;
        },
        hasPlants);
    add(
        "reverse-river", "river-tool", tr("Reverse the River"), {},
        [](ForestSpec& forest, ForestItem item) {
            std::ranges::reverse(forest.rivers[item.index].points);
            return item.whole();
        },
        [](ForestItem item) { return item.kind == Kind::River && item.isMember(); });
    m_confine = add(
        "confine-layer", "region-tool", tr("Keep the Layer to This Area"), {},
        [this](ForestSpec& forest, ForestItem item) {
            return confineLayer(forest, m_document.currentLayer(), item.index);
        },
        [&now](ForestItem item) { return item.kind == Kind::Area && item.isMember() && !now.layers.empty(); });
    add(
        "clear-strokes", {}, tr("&Clear Its Strokes"), {},
        [](ForestSpec& forest, ForestItem item) {
            std::erase_if(forest.strokes, [&](const Stroke& stroke) { return isStrokeOf(forest, item, stroke); });
            return item;
        },
        [&now](ForestItem item) {
            return std::ranges::any_of(now.strokes,
                                       [&](const Stroke& stroke) { return isStrokeOf(now, item, stroke); });
        });
    add(
        "clear-lost-strokes", {}, tr("Clear L&ost Strokes"), {},
        [](ForestSpec& forest, ForestItem item) {
            clearLostStrokes(forest);
            return item;
        },
        [&now](ForestItem /*item*/) { return !describeLostStrokes(now).empty(); });

    outliner.setContextMenuPolicy(Qt::CustomContextMenu);
    connect(&outliner, &QWidget::customContextMenuRequested, this, [this, &outliner](QPoint at) {
        QList<QAction*> useful = m_commands;
        useful.removeIf([](const QAction* action) { return !action->isEnabled(); });
        QMenu::exec(useful, outliner.viewport()->mapToGlobal(at), nullptr, &outliner);
    });
    connect(&outliner, &Outliner::eyeClicked, hide, &QAction::trigger, Qt::QueuedConnection);
    connect(&outliner, &Outliner::switchClicked, toggle, &QAction::trigger, Qt::QueuedConnection);
    connect(&document, &Document::changed, this, &ItemActions::refresh);
    connect(&document, &ForestDocument::selected, this, &ItemActions::refresh);
    refresh();
}

QAction* ItemActions::add(const char* name, const char* iconName, const QString& text, const QKeySequence& key,
                          const Edit& edit, std::function<bool(ForestItem)> applies) {
    QAction* action = command(this, name, iconName, text, key, [this, text, edit] {
        m_document.editItems(QString(text).remove('&'),
                             [&](ForestSpec& forest) { return edit(forest, m_document.selection()); });
    });
    keep(action, std::move(applies));
    return action;
}

void ItemActions::keep(QAction* action, std::function<bool(ForestItem)> applies) {
    m_commands << action;
    m_conditions.emplace_back(action, std::move(applies));
}

void ItemActions::refresh() {
    if (const int layer = m_document.currentLayer(); layer != ForestItem::none) {
        m_confine->setText(
            tr("&Keep “%1” to This Area").arg(titleOf(m_document.forest(), {Kind::Layer, layer}).replace("&", "&&")));
    }
    for (const auto& [action, applies] : m_conditions) {
        action->setEnabled(applies(m_document.selection()));
    }
}

} // namespace coppice
