#include "app/forest/tools/tool_box.h"

#include "app/commands.h"
#include "app/forest/forest_document.h"
#include "app/forest/forest_viewport.h"
#include "app/forest/tools/brush_tool.h"
#include "app/forest/tools/curve_tool.h"
#include "app/forest/tools/prop_tool.h"
#include "app/forest/tools/select_tool.h"

#include "app/forest/tools/correction_tool.h"
#include "app/inspector/plant_chooser.h"
#include <QActionGroup>
#include <QMenu>

namespace coppice {

ToolBox::ToolBox(ForestDocument& document, ForestViewport& viewport, ToolOptions& options)
    : m_viewport(viewport), m_options(options), m_choices(new QActionGroup(this)) {
    setObjectName("toolBox");
    setOrientation(Qt::Vertical);
    setIconSize({20, 20});
    using enum ToolOptions::Option;
    using Shape = CurveTool::Shape;

    const auto brush = [&](Brush kind) { return std::make_unique<BrushTool>(document, settings(), kind); };
    const auto prop = [&](bool isMarker) { return std::make_unique<PropTool>(document, settings(), isMarker); };
    const auto curve = [&](Shape shape) { return std::make_unique<CurveTool>(document, settings(), shape); };

    add("select-tool", tr("&Select"), tr("V"), std::make_unique<SelectTool>(document, settings()), {});
    auto corrections = std::make_unique<CorrectionTool>(document, settings());
    addCommandsOf(*corrections);
    add("correct-tool", tr("Correct S&ingle Plants"), tr("Y"), std::move(corrections), {Shortest, PlantCommands});
    addSeparator();
    add("raise-tool", tr("&Raise"), tr("R"), brush(Brush::Raise), {Radius, Strength});
    add("smooth-tool", tr("Sm&ooth"), tr("O"), brush(Brush::Smooth), {Radius, Strength});
    add("flatten-tool", tr("F&latten"), tr("L"), brush(Brush::Flatten), {Radius, Strength});
    add("cut-tool", tr("Cut &Holes"), tr("H"), brush(Brush::Hole), {Radius});
    addSeparator();
    add("ground-tool", tr("Paint &Ground"), tr("G"), brush(Brush::Ground), {Ground, Radius, Strength});
    add("density-tool", tr("Paint &Density"), tr("B"), brush(Brush::Density), {Layer, Radius, Density, Strength});
    add("burn-tool", tr("Paint an Old B&urn"), tr("U"), brush(Brush::Burn), {Radius, Strength});
    addSeparator();
    add("tree-tool", tr("Place a &Tree or Model"), tr("T"), prop(false), {Plant});
    add("marker-tool", tr("Place a &Marker"), tr("M"), prop(true), {ClassName});
    addSeparator();
    add("road-tool", tr("Draw a Ro&ad"), tr("P"), curve(Shape::Road), {Ground, Width});
    add("river-tool", tr("Draw a Ri&ver"), tr("J"), curve(Shape::River), {RiverWidth});
    add("lake-tool", tr("Draw a La&ke"), tr("K"), curve(Shape::Lake), {});
    add("clearing-tool", tr("Draw a &Clearing"), tr("C"), curve(Shape::Clearing), {});
    add("region-tool", tr("Draw a Regio&n"), tr("N"), curve(Shape::Region), {});
    m_choices->actions().constFirst()->trigger();

    constexpr float step = 1.25F;
    m_sizeCommands = {
        separator(this),
        command(this, "smaller-brush", {}, tr("Small&er Brush"), tr("["),
                [&options] { options.scaleRadius(1 / step); }),
        command(this, "larger-brush", {}, tr("Larger &Brush"), tr("]"), [&options] { options.scaleRadius(step); })};
    connect(&options, &ToolOptions::changed, &viewport, &ForestViewport::followPaintedLayer);
    connect(&document, &Document::replaced, this, [this] {
        for (const std::unique_ptr<ForestTool>& tool : m_tools) {
            tool->forget();
        }
    });
}

void ToolBox::addCommandsOf(CorrectionTool& tool) {
    const auto offer = [this](const char* name, const char* iconName, const QString& text,
                              const std::function<void()>& act) {
        QAction* action = command(this, name, iconName, text, {}, [this, act] {
            act();
            m_viewport.update();
        });
        m_options.addCommand(ToolOptions::Option::PlantCommands, action);
    };
    offer("remove-plants", "remove", tr("Remove Plants"), [&tool] { tool.remove(); });
    offer("pin-plants", "pin-plant", tr("Pin Plants"), [&tool] { tool.pin(); });
    offer("turn-plants-left", "turn-left", tr("Turn Left"), [&tool] { tool.turn(CorrectionTool::turnStep); });
    offer("turn-plants-right", "turn-right", tr("Turn Right"), [&tool] { tool.turn(-CorrectionTool::turnStep); });
    offer("shrink-plants", "smaller-plant", tr("Make Smaller"), [&tool] { tool.scale(1 / CorrectionTool::scaleStep); });
    offer("enlarge-plants", "larger-plant", tr("Make Larger"), [&tool] { tool.scale(CorrectionTool::scaleStep); });
    offer("swap-plants", "swap-plant", tr("Swap for Another Variation"), [this, &tool] {
        auto* menu = new QMenu(this);
        menu->setObjectName("swapMenu");
        menu->setAttribute(Qt::WA_DeleteOnClose);
        int number = 0;
        for (const std::string& plant : tool.swaps()) {
            menu->addAction(plantIcon(plant), plantTitle(plant).replace("&", "&&"),
                            [&tool, own = number++] { tool.swapFor(own); });
        }
        menu->isEmpty() ? menu->deleteLater() : menu->popup(QCursor::pos());
    });
    offer("restore-plants", "undo", tr("Restore Plants"), [&tool] { tool.restore(); });
}

void ToolBox::paintMask(const std::string& mask) {
    m_options.chooseMask(mask);
    findChild<QAction*>("density-tool")->trigger();
}

QAction* ToolBox::add(const char* name, const QString& text, const QKeySequence& key, std::unique_ptr<ForestTool> tool,
                      const QList<ToolOptions::Option>& options) {
    ForestTool* const chosen = m_tools.emplace_back(std::move(tool)).get();
    QAction* action = command(this, name, name, text, key, [this, chosen, text, options] {
        m_viewport.setTool(*chosen);
        m_viewport.setFocus();
        m_options.showOptions(QString(text).remove('&'), options);
    });
    action->setCheckable(true);
    m_choices->addAction(action);
    addAction(action);
    return action;
}

} // namespace coppice
