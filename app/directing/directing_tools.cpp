#include "app/directing/directing_tools.h"

#include "app/commands.h"
#include "app/documents/live_plant.h"
#include "app/documents/plant_document.h"
#include "app/shell/dialogs.h"
#include "app/theme.h"
#include "core/base/limits.h"
#include "core/formats/models/model_reader.h"
#include "core/plant/edit/hand_editing.h"
#include "core/project/plants/shaper_models.h"

#include "core/plant/grow/branch_ids.h"
#include "core/plant/wood/scars.h"
#include <QActionGroup>
#include <QMenu>
#include <QToolButton>

namespace coppice {

DirectingTools::DirectingTools(PlantDocument& document, const LivePlant& plant, Viewport& viewport, QMenu& menu)
    : m_document(document), m_plant(plant), m_viewport(viewport), m_selection(document),
      m_director(document, plant, viewport, m_selection) {
    setObjectName("directingTools");
    setAccessibleName(tr("Branch tools"));
    setOrientation(Qt::Vertical);
    setIconSize({20, 20});
    addTools(menu);
    addSeparator();
    menu.addSeparator();
    addShaperCommands(menu);
    m_woodOnly = command(this, "wood-only", "wood-only", tr("Show Wood &Only"), Qt::Key_O, [this] { showFoliage(); });
    m_woodOnly->setCheckable(true);
    addAction(m_woodOnly);
    menu.addActions({m_woodOnly, command(this, "select-parent", nullptr, tr("Pick the Pare&nt"), Qt::Key_U,
                                         [this] { selectParent(); })});
    setActive(true);
}

void DirectingTools::setActive(bool isActive) {
    m_isActive = isActive;
    m_director.setActive(isActive);
    showFoliage();
}

void DirectingTools::showFoliage() {
    View view = m_viewport.view();
    view.foliage = !m_isActive || !m_woodOnly->isChecked();
    m_viewport.setView(view);
}

void DirectingTools::addTools(QMenu& menu) {
    auto* choices = new QActionGroup(this);
    for (const BranchTool& tool : branchTools()) {
        QAction* action = command(this, tool.name, tool.iconName(), tool.text, tool.key, [this, tool] {
            if (tool.begin != nullptr && m_selection.shaper()) {
                m_selection.clear();
            }
            m_director.setTool(tool);
            m_viewport.setFocus();
        });
        action->setCheckable(true);
        choices->addAction(action);
        if (tool.family == nullptr) {
            addAction(action);
            menu.addAction(action);
        } else {
            addToFamily(*action, tool.family, menu);
        }
    }
    QAction* pick = choices->actions().constFirst();
    pick->setObjectName("pick-tool");
    pick->setChecked(true);
    connect(&m_director, &Director::toolDropped, pick, &QAction::trigger);
}

/// A family has one button, which is lit while any of its members is in hand.
void DirectingTools::addToFamily(QAction& tool, const QString& family, QMenu& menu) {
    auto* members = menu.findChild<QMenu*>(family);
    if (members == nullptr) {
        members = menu.addMenu(tool.icon(), family == u"scar-tool" ? tr("S&cars") : tr("&Weathering"));
        members->setObjectName(family);
        members->menuAction()->setCheckable(true);
        addAction(members->menuAction());
        qobject_cast<QToolButton*>(widgetForAction(members->menuAction()))->setPopupMode(QToolButton::InstantPopup);
    }
    members->addAction(&tool);
    connect(&tool, &QAction::toggled, members, [members] {
        members->menuAction()->setChecked(std::ranges::any_of(members->actions(), &QAction::isChecked));
    });
}

void DirectingTools::addShaperCommands(QMenu& menu) {
    QMenu* kinds = menu.addMenu(icon("add-shaper"), tr("&Add a Shaper"));
    const auto offer = [&](const char* name, const char* iconName, const QString& text, ShaperKind kind,
                           SolidShape shape, bool fills = false) {
        kinds->addAction(command(this, name, iconName, text, {}, [this, kind, shape, fills] {
            Shaper shaper =
                starterShaper(kind, shape, m_plant.asset().mesh ? m_plant.asset().mesh->bounds() : Bounds());
            shaper.fills = fills;
            addShaper(shaper);
        }));
    };
    using enum ShaperKind;
    offer("add-attractor", "attractor", tr("&Attractor"), Attractor, SolidShape::Box);
    offer("add-wind", "wind", tr("&Prevailing Wind"), Wind, SolidShape::Box);
    kinds->addSeparator();
    offer("add-wall", "obstacle", tr("&Wall"), Obstacle, SolidShape::Box);
    offer("add-rock", "obstacle", tr("&Rock"), Obstacle, SolidShape::Ball);
    kinds->addAction(
        command(this, "add-model", "obstacle", tr("Obstacle from a &Model…"), {}, [this] { addModel(false); }));
    kinds->addSeparator();
    offer("add-boulder", "obstacle", tr("&Boulder by the Roots"), Obstacle, SolidShape::Rock);
    kinds->addAction(command(this, "add-scan", "sprout-tool", tr("&Scanned Trunk…"), {}, [this] { addModel(true); }));
    kinds->addSeparator();
    offer("add-filled-volume", "volume", tr("Volume to &Fill"), Volume, SolidShape::Box, true);
    offer("add-bounding-volume", "volume", tr("Volume to &Keep Within"), Volume, SolidShape::Box);
    m_addShaper = kinds->menuAction();
    addAction(m_addShaper);
    qobject_cast<QToolButton*>(widgetForAction(m_addShaper))->setPopupMode(QToolButton::InstantPopup);
}

void DirectingTools::addShaper(const Shaper& shaper, bool isTrunk) {
    if (m_document.plant().shapers.size() >= limits::shapers) {
        emit m_director.refused(tr("the plant has the most shapers that it can, %1; delete some").arg(limits::shapers));
        return;
    }
    static_cast<void>(m_document.edit(tr("Add a Shaper"), [&](PlantSpec& plant) {
        if (isTrunk) {
            takeScannedTrunk(plant, shaper);
        } else {
            plant.shapers.push_back(shaper);
        }
        keepInRange(plant);
        return Status();
    }));
    if (isTrunk) {
        findChild<QAction*>("sprout-tool")->trigger();
        return;
    }
    emit m_director.toolDropped();
    m_selection.selectShaper(m_document.plant().shapers.size() - 1);
    emit m_director.itemTouched();
}

void DirectingTools::addModel(bool isTrunk) {
    const QStringList paths =
        askWhatToRead(*window(), isTrunk ? tr("Choose a Scanned Trunk") : tr("Choose an Obstacle"),
                      {tr("Models (%1)").arg(modelPatterns())}, Folder::Artwork);
    if (paths.empty()) {
        return;
    }
    Shaper shaper{.kind = ShaperKind::Obstacle, .shape = SolidShape::Model, .model = paths.front().toStdString()};
    const auto read = [&](const CancelToken& /*cancel*/) -> Status {
        const Result<std::shared_ptr<const DistanceField>> field = loadShaperModel(shaper);
        if (!field) {
            return field.error();
        }
        // At its own size, on the ground, and as an obstacle clear of the plant's foot.
        const Vec3 size = (*field)->bounds().size();
        setSize(shaper, size);
        setCentre(shaper, {isTrunk ? 0 : size.x / 2 + 0.1F * m_document.plant().height, size.y / 2, 0});
        return {};
    };
    if (runOrComplain(*window(), tr("Reading the model…"), tr("The model could not be read."), read)) {
        addShaper(shaper, isTrunk);
    }
}

Bounds DirectingTools::selectedBounds() const {
    const PlantAsset& plant = m_plant.asset();
    if (const std::optional<std::size_t> shaper = m_selection.shaper()) {
        return Solid(m_document.plant().shapers[*shaper]).bounds();
    }
    Bounds bounds;
    if (!plant.mesh) {
        return bounds;
    }
    const Skeleton& skeleton = plant.mesh->skeleton;
    if (const auto scar = m_selection.edit()
                              ? scarOf(plant.spec, skeleton, m_document.plant().edits[*m_selection.edit()])
                              : std::nullopt) {
        const Vec3 middle = barkPointOf(plant.spec, skeleton, scar->branch, scar->along, scar->turn).position;
        const float reach = glm::length(
            scar->radiiOn(sampleAxis(skeleton.nodesOf(skeleton.branches[scar->branch]), scar->along).radius));
        return {middle - reach, middle + reach};
    }
    if (const std::uint32_t branch = findBranch(plant.spec, skeleton, m_selection.branch()); branch != noBranch) {
        for (const Node& node : skeleton.nodesOf(skeleton.branches[branch])) {
            bounds.add({node.position - node.radius, node.position + node.radius});
        }
    }
    return bounds;
}

void DirectingTools::selectParent() {
    if (const std::size_t last = m_selection.branch().rfind('/'); last != std::string::npos) {
        m_selection.selectBranch(m_selection.branch().substr(0, last));
    }
}

} // namespace coppice
