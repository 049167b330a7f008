#include "app/forest/tools/tool_options.h"

#include "app/forest/forest_document.h"
#include "app/forest/ground_swatch.h"
#include "app/inspector/plant_chooser.h"
#include "app/labels.h"
#include "core/base/text.h"

#include "core/forest/rules/graph_editing.h"
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>

namespace coppice {
namespace {

const ParameterInfo radiusInfo{
    .key = "radius", .label = COPPICE_TR_NOOP("Radius"), .unit = "m", .slider = {1, 100}, .hard = {0.25, 2000}};
const ParameterInfo strengthInfo{.key = "strength", .label = COPPICE_TR_NOOP("Strength")};
const ParameterInfo densityInfo{.key = "density", .label = COPPICE_TR_NOOP("Density")};
const ParameterInfo widthInfo{
    .key = "width", .label = COPPICE_TR_NOOP("Width"), .unit = "m", .slider = {0.5, 15}, .hard = {0.1, 200}};

const ParameterInfo riverWidthInfo{
    .key = "river_width", .label = COPPICE_TR_NOOP("Width"), .unit = "m", .slider = {1, 40}, .hard = {0.2, 300}};
const ParameterInfo shortestInfo{
    .key = "shortest", .label = COPPICE_TR_NOOP("Lasso those over"), .unit = "m", .slider = {0, 10}, .hard = {0, 200}};

/// What the first node that reads the mask gives where there is no paint.
float unpaintedValueOf(const ForestSpec& forest, const std::string& mask) {
    if (const auto biome = std::ranges::find(forest.biomes, mask, &BiomeLink::name); biome != forest.biomes.end()) {
        return biome->needsPaint ? 0 : 1;
    }
    for (const ForestLayer& layer : forest.layers) {
        for (const RuleNode& node : layer.rules.nodes) {
            if (typeOf(node).kind == NodeKind::PaintedMask && settingOf<std::string>(node, "mask") == mask) {
                return settingOf<float>(node, "unpainted");
            }
        }
    }
    return 0;
}

} // namespace

ToolOptions::ToolOptions(ForestDocument& document)
    : m_document(document), m_title(new QLabel), m_grounds(new QComboBox), m_layers(new QComboBox) {
    setObjectName("toolOptions");
    setFixedHeight(fontMetrics().height() + 22); // The same for every tool, so that the picture keeps its size.
    m_title->setObjectName("toolTitle");
    addWidget(m_title);

    add(Layer, "layer", {}, m_layers, 13);
    add(Ground, "ground", {}, m_grounds, 13);
    m_radius = addNumber(Radius, radiusInfo, m_settings.radius);
    addNumber(Width, widthInfo, m_settings.roadWidth);
    addNumber(RiverWidth, riverWidthInfo, m_settings.riverWidth);
    addNumber(Shortest, shortestInfo, m_settings.shortest);
    m_density = addNumber(Density, densityInfo, m_settings.density);
    addNumber(Strength, strengthInfo, m_settings.strength);
    auto* plant = new PlantChooser;
    plant->showValue(m_settings.plant);
    add(Plant, "plant", {}, plant, 24);
    auto* className = new QLineEdit(QString::fromStdString(m_settings.className));
    add(ClassName, "class", tr("Class"), className, 24);
    m_layers->setAccessibleName(tr("Layer"));
    m_grounds->setAccessibleName(tr("Ground"));

    connect(plant, &ValueEditor::edited, this, [this, plant](const Value& value) {
        m_settings.plant = std::get<std::string>(value);
        plant->showValue(value);
    });
    connect(className, &QLineEdit::textChanged, this,
            [this](const QString& text) { m_settings.className = text.simplified().toStdString(); });
    connect(m_grounds, &QComboBox::currentIndexChanged, this, [this](int index) { m_settings.ground = index; });
    connect(m_layers, &QComboBox::activated, this, [this](int index) {
        if (const QVariant mask = m_layers->itemData(index); mask.isValid()) {
            chooseMask(mask.toString().toStdString());
        } else {
            m_document.select({ForestItem::Kind::Layer, index});
        }
    });
    connect(&document, &Document::changed, this, &ToolOptions::followLayers);
    connect(&document, &ForestDocument::selected, this, [this] {
        const ForestItem item = m_document.selection();
        chooseMask(item.kind == ForestItem::Kind::Biome && item.isMember() ? m_document.forest().biomes[item.index].name
                                                                           : "");
        if (item.kind == ForestItem::Kind::Ground && item.isMember() && item.index < m_grounds->count()) {
            m_grounds->setCurrentIndex(item.index);
        }
    });
    followLayers();
}

void ToolOptions::add(Option option, const char* name, const QString& label, QWidget* control, int width) {
    if (!label.isEmpty()) {
        auto* text = new QLabel(label);
        text->setProperty("secondary", true);
        text->setBuddy(control);
        m_widgets.insert(option, addWidget(text));
    }
    control->setObjectName(name);
    control->setMaximumWidth(fontMetrics().horizontalAdvance('n') * width);
    control->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    m_widgets.insert(option, addWidget(control));
}

ValueEditor* ToolOptions::addNumber(Option option, const ParameterInfo& info, float& number) {
    ValueEditor* editor = ValueEditor::create(info);
    editor->showValue(number);
    add(option, info.key.c_str(), translated(info.label), editor, 24);
    connect(editor, &ValueEditor::edited, this, [this, editor, &number](const Value& value) {
        number = std::get<float>(value);
        editor->showValue(value);
        emit changed();
    });
    return editor;
}

void ToolOptions::addCommand(Option option, QAction* command) {
    addAction(command);
    m_widgets.insert(option, command);
}

void ToolOptions::showOptions(const QString& title, const QList<Option>& options) {
    m_title->setText(title);
    for (auto widget = m_widgets.begin(); widget != m_widgets.end(); ++widget) {
        (*widget)->setVisible(options.contains(widget.key()));
    }
}

void ToolOptions::scaleRadius(float factor) {
    const float steps = m_settings.radius < 8 ? 20 : 1;
    const double radius = static_cast<double>(std::round(m_settings.radius * factor * steps) / steps);
    emit m_radius->edited(static_cast<float>(std::clamp(radius, radiusInfo.hard.min, radiusInfo.hard.max)));
}

void ToolOptions::chooseMask(const std::string& mask) {
    m_settings.mask = mask;
    followLayers();
    emit changed();
}

void ToolOptions::followLayers() {
    const std::vector<ForestLayer>& layers = m_document.forest().layers;
    m_layers->clear();
    for (const ForestLayer& layer : layers) {
        m_layers->addItem(QString::fromStdString(layer.name));
    }
    for (const std::string& mask : choicesFor(m_document.forest(), 0, Named::MaskImage)) {
        const QString name = QString::fromStdString(mask);
        const bool isBiome = std::ranges::count(m_document.forest().biomes, mask, &BiomeLink::name) > 0;
        m_layers->addItem((isBiome ? tr("Biome: %1") : tr("Mask: %1")).arg(name), name);
    }
    const int maskRow = m_layers->findData(QString::fromStdString(m_settings.mask));
    if (maskRow < 0) {
        m_settings.mask.clear();
    }
    m_layers->setCurrentIndex(m_settings.mask.empty() ? m_document.currentLayer() : maskRow);
    // The first stroke should show: it sows a layer that starts bare, and thins one that starts full.
    const bool needsPaint = !m_settings.mask.empty() ? unpaintedValueOf(m_document.forest(), m_settings.mask) < 0.5F
                                                     : !layers.empty() && layers[m_document.currentLayer()].needsPaint;
    if (std::exchange(m_layerNeedsPaint, needsPaint) != needsPaint) {
        emit m_density->edited(needsPaint ? 1.0F : 0.0F);
    }
}

void ToolOptions::showForest(const ForestAsset& forest) {
    // A biome's grounds come and go with it, so no stroke may name them.
    const auto count = static_cast<int>(forest.spec.cover.stack.empty()
                                            ? std::min(forest.grounds->size(), m_document.forest().grounds.size())
                                            : forest.grounds->size());
    const int chosen = std::min(m_settings.ground, count - 1);
    if (std::exchange(m_textures, forest.grounds) != forest.grounds || count != m_grounds->count()) {
        const QSignalBlocker quiet(m_grounds);
        m_grounds->clear();
        for (const GroundTexture& texture : std::span(*forest.grounds).first(count)) {
            m_grounds->addItem(groundSwatch(texture), {});
        }
    }
    for (int i = 0; i < count; ++i) {
        const bool isListed = forest.spec.cover.stack.empty() && i < std::ssize(forest.spec.grounds);
        m_grounds->setItemText(i,
                               isListed ? QString::fromStdString(forest.spec.grounds[i].name) : locale().toString(i));
    }
    m_grounds->setCurrentIndex(chosen);
    m_settings.ground = chosen;
}

} // namespace coppice
