#include "app/forest/rules/rules_panel.h"

#include "app/commands.h"
#include "app/forest/forest_document.h"
#include "app/forest/live_forest.h"
#include "app/forest/rules/rule_lens.h"
#include "app/forest/tools/probe_tool.h"
#include "app/forest/tools/tool_box.h"
#include "app/inspector/text_editors.h"
#include "app/shell/dialogs.h"
#include "core/forest/rules/graph_editing.h"
#include "nodes/node_editor.h"

#include "app/forest/rules/group_menu.h"
#include <QComboBox>
#include <QLabel>
#include <QSettings>
#include <QVBoxLayout>

namespace coppice {
namespace {

constexpr const char* shownKey = "window/rulesShown";

} // namespace

RulesPanel::RulesPanel(ForestDocument& document, LiveForest& live, ForestViewport& viewport, ToolBox& tools)
    : m_document(document), m_live(live), m_layers(new QComboBox),
      m_noLayer(new QLabel(tr("Add a layer to give it rules."))) {
    const GraphHost host{
        .names = [this](Named kind) { return choicesFor(m_document.forest(), m_layer, kind); },
        .chooseImage =
            [this] {
                const QStringList filters{FileEditor::filterFor(ParameterType::ImageFile)};
                return askWhatToRead(*this, tr("Image Mask"), filters, Folder::Artwork).value(0).toStdString();
            },
        .paintMask = [&tools](const std::string& mask) { tools.paintMask(mask); }};
    m_editor = new NodeEditor(
        host, [this] { return m_live.asset() ? readyGraphs(m_live.asset()->terrain->heightRange()) : readyGraphs(); });
    GraphModel& model = m_editor->model();
    m_lens = new RuleLens(document, live, model, viewport, this);
    m_noLayer->setAlignment(Qt::AlignCenter);
    m_noLayer->setProperty("secondary", true);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_editor);
    column->addWidget(m_noLayer);

    m_show = command(this, "show-rules", {}, tr("R&ules"), tr("Shift+R"), [this] { m_editor->setFocus(); });
    m_show->setToolTip(tr("The rules that place the selected layer's plants (Shift+R)"));
    m_show->setCheckable(true);
    m_show->setChecked(QSettings().value(shownKey).toBool());
    setHidden(!m_show->isChecked());
    connect(m_show, &QAction::toggled, this, [this, &model](bool isShown) {
        QSettings().setValue(shownKey, isShown);
        setVisible(isShown);
        model.mark([](GraphMarks& marks) { marks.watched.reset(); });
    });
    QAction* probe = tools.add("probe-tool", tr("Pro&be the Rules"), tr("I"),
                               std::make_unique<ProbeTool>(document, tools.settings(), *m_lens), {});
    connect(probe, &QAction::triggered, this, [this] { m_show->setChecked(true); });
    fillBar(probe);

    connect(&model, &GraphModel::edited, this, [this, &model](const QString& title) {
        m_document.editInGesture(title, [&](ForestSpec& forest) { forest.layers[m_layer].rules = model.graph(); });
    });
    connect(&model, &GraphModel::gestureFinished, &document, &Document::finishGesture);
    connect(&document, &Document::replaced, this, [this] {
        m_layer = ForestItem::none;
        m_layerName.clear();
    });
    connect(&document, &Document::changed, this, &RulesPanel::followDocument);
    connect(&document, &ForestDocument::selected, this, &RulesPanel::followDocument);
    connect(&live, &LiveForest::changed, this, &RulesPanel::followForest);
    followDocument();
}

RulesPanel::~RulesPanel() {
    delete m_lens; // It refers to the editor's model.
}

void RulesPanel::fillBar(QAction* probe) {
    m_manual = command(this, "manual-update", {}, tr("Manual"), {}, [this] {
        const bool isManual = m_manual->isChecked();
        m_document.editInGesture(tr("Change the Update Mode"),
                                 [isManual](ForestSpec& forest) { forest.updatesManually = isManual; });
        m_document.finishGesture();
    });
    m_manual->setCheckable(true);
    m_manual->setToolTip(tr("Leave the plants as they are until Update Vegetation is chosen. For huge worlds."));
    m_update = command(this, "update-vegetation", {}, tr("Update &Vegetation"), tr("F7"),
                       [this] { m_live.updatePlacements(); });
    m_update->setIconText(tr("Update"));

    m_layers->setObjectName("rulesLayer");
    m_layers->setAccessibleName(tr("Layer"));
    m_layers->setFocusPolicy(Qt::TabFocus);
    m_layers->setMinimumContentsLength(10);
    m_layers->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    connect(m_layers, &QComboBox::activated, this, [this](int index) {
        m_document.select({ForestItem::Kind::Layer, index});
        m_editor->setFocus();
    });
    auto* title = new QLabel(tr("Rules"));
    title->setObjectName("rulesTitle");
    auto* gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    QToolBar& bar = m_editor->bar();
    QAction* first = bar.actions().constFirst();
    bar.insertWidget(first, title);
    bar.insertWidget(first, m_layers);
    bar.insertSeparator(first);
    auto* groups = new GroupMenu(m_editor->model(), *this);
    connect(groups, &GroupMenu::added, m_editor, &NodeEditor::frameAll);
    m_editor->readyMenu().addSeparator();
    m_editor->readyMenu().addMenu(groups);
    bar.addWidget(gap);
    bar.addActions({probe, m_manual, m_update});
}

void RulesPanel::listLayers() {
    QStringList names;
    QStringList listed;
    for (const ForestLayer& layer : m_document.forest().layers) {
        names << QString::fromStdString(layer.name);
    }
    for (int i = 0; i < m_layers->count(); ++i) {
        listed << m_layers->itemText(i);
    }
    if (names != listed) {
        m_layers->clear();
        m_layers->addItems(names);
    }
    m_layers->setCurrentIndex(m_layer);
}

void RulesPanel::followDocument() {
    static const ForestLayer nothing;
    const int index = m_document.currentLayer();
    const ForestLayer& layer = index == ForestItem::none ? nothing : m_document.forest().layers[index];
    GraphModel& model = m_editor->model();
    // A layer that was moved keeps its name, and one that was renamed its place and its rules.
    const bool isSame = layer.name == m_layerName || (index == m_layer && layer.rules == model.graph());
    m_layer = index;
    m_layerName = layer.name;
    if (isSame) {
        model.follow(layer.rules);
    } else {
        model.open(layer.rules);
        followForest();
    }
    listLayers();
    m_editor->setHidden(index == ForestItem::none);
    m_noLayer->setHidden(index != ForestItem::none);
    m_manual->setChecked(m_document.forest().updatesManually);
    m_update->setEnabled(m_document.forest().updatesManually);
    m_lens->refresh();
}

void RulesPanel::followForest() {
    std::set<std::string> faulty;
    if (const std::shared_ptr<const ForestAsset>& asset = m_live.asset(); asset && asset->placements) {
        for (const FaultyNode& fault : asset->placements->faults) {
            if (std::cmp_equal(fault.layer, m_layer)) {
                faulty.insert(fault.node);
            }
        }
    }
    if (faulty != m_editor->model().marks().faulty) {
        m_editor->model().mark([&](GraphMarks& marks) { marks.faulty = faulty; });
    }
}

} // namespace coppice
