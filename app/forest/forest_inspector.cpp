#include "app/forest/forest_inspector.h"

#include "app/forest/forest_document.h"
#include "app/forest/outliner.h"
#include "app/inspector/section_entries.h"
#include "app/labels.h"
#include "app/theme.h"
#include "core/forest/forest_parameters.h"
#include "core/plant/spec/plant_schema.h"

#include "core/forest/ground_layers.h"
#include <QLabel>
#include <QLineEdit>
#include <QScrollArea>
#include <QScrollBar>
#include <QToolButton>
#include <QVBoxLayout>

namespace coppice {
namespace {

using Kind = ForestItem::Kind;

constexpr std::size_t mostFound = 90;

bool isTerrainSection(std::string_view key) {
    return key == "terrain" || key == "cover";
}

/// The weather and the export have a panel and a dialog of their own.
bool isForestSection(std::string_view key) {
    return !isTerrainSection(key) && !isEnvironmentSection(key) && key != "export";
}

QString noteOn(ForestItem item) {
    switch (item.isMember() ? Kind::Forest : item.kind) {
    case Kind::Ground:
        return ForestInspector::tr("Grounds are the terrain's textures. Select one to change it, and paint it with G.");
    case Kind::Layer:
        return ForestInspector::tr(
            "Each layer scatters its variations by its own rules. Upper layers claim their ground first.");
    case Kind::Road:
        return ForestInspector::tr("A road levels and paints its way, and keeps plants off it. Draw one with P.");
    case Kind::Area:
        return ForestInspector::tr("A clearing (C) keeps plants out, and a lake (K) holds water. A region (N) confines "
                                   "the layers and biomes that name it.");
    case Kind::River:
        return ForestInspector::tr("A river cuts its bed and runs downhill. Draw one with J, from its source.");
    case Kind::Biome:
        return ForestInspector::tr(
            "A biome brings a whole wood from a file of its own. Lower ones lie over those above.");
    case Kind::Correction:
        return ForestInspector::tr("Pick scattered plants with Y, and remove, move, turn, scale, swap or pin them.");
    case Kind::Prop:
        return ForestInspector::tr("Props are placed by hand: trees and models with T, markers for the game with M.");
    default:
        return {};
    }
}

QToolButton* actionButton(QAction& action) {
    auto* button = new QToolButton;
    button->setDefaultAction(&action);
    button->setProperty("wide", true);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    return button;
}

} // namespace

ForestInspector::ForestInspector(ForestDocument& document, QAction& editPlant, QAction& importTerrain,
                                 QAction& confineLayer)
    : m_document(document), m_title(new QLabel), m_search(new QLineEdit), m_editPlant(actionButton(editPlant)),
      m_importTerrain(actionButton(importTerrain)), m_confineLayer(actionButton(confineLayer)), m_note(new QLabel),
      m_rows(new ParameterPanel) {
    m_title->setObjectName("inspectorTitle");
    m_title->setTextFormat(Qt::PlainText);
    m_title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_title->setMinimumHeight(fontMetrics().height() + 14);
    m_search->setObjectName("search");
    m_search->setPlaceholderText(tr("Search all settings"));
    m_search->setAccessibleName(m_search->placeholderText());
    m_search->setClearButtonEnabled(true);
    m_search->addAction(icon("search"), QLineEdit::LeadingPosition);
    m_note->setAlignment(Qt::AlignCenter);
    m_note->setMargin(16);
    m_note->setWordWrap(true);
    m_note->setProperty("secondary", true);
    auto* scroller = new QScrollArea;
    scroller->setWidget(m_rows);
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroller->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);

    auto* titleRow = new QHBoxLayout;
    titleRow->addWidget(m_title, 1);
    titleRow->addWidget(m_editPlant);
    titleRow->addWidget(m_importTerrain);
    titleRow->addWidget(m_confineLayer);
    auto* top = new QVBoxLayout;
    top->setContentsMargins(10, 8, 10, 4);
    top->setSpacing(6);
    top->addWidget(m_search);
    top->addLayout(titleRow);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(top);
    column->addWidget(m_note);
    column->addWidget(scroller);

    connect(m_rows, &ParameterPanel::edited, this, &ForestInspector::edit);
    connect(m_rows, &ParameterPanel::finished, &document, &Document::finishGesture);
    connect(&document, &Document::changed, this, &ForestInspector::refresh);
    connect(&document, &ForestDocument::selected, this, [this] {
        m_search->clear();
        refresh();
    });
    connect(m_search, &QLineEdit::textChanged, this, [this, scroller] {
        refresh();
        scroller->verticalScrollBar()->setValue(0);
    });
    refresh();
}

void ForestInspector::focusSearch() {
    m_search->setFocus();
    m_search->selectAll();
}

void ForestInspector::edit(const Parameter& parameter, const Value& value) {
    const auto* const path =
        parameter.info->type == ParameterType::TerrainFile ? &std::get<std::string>(value) : nullptr;
    if (path != nullptr && !path->empty() && *path != m_document.opened().terrain.file) {
        emit terrainChosen(QString::fromStdString(*path));
    } else if (parameter.info == &m_paintChoice) {
        const int choice = std::get<int>(value);
        m_document.setParameter(parameter, choice == 0 ? std::string() : m_groundNames[choice - 1]);
    } else {
        m_document.setParameter(parameter, value);
    }
}

ForestInspector::Entries ForestInspector::entriesOf(ForestItem item) const {
    const ForestSpec& forest = m_document.forest();
    if (item.kind == Kind::Forest || item.kind == Kind::Terrain) {
        Entries entries = entriesOfSections(forest, m_document.opened(),
                                            item.kind == Kind::Forest ? isForestSection : isTerrainSection);
        // A file has no use for the generator's settings, nor generated ground for a file's.
        std::erase_if(entries, [](const ParameterPanel::Entry& entry) {
            return !entry.parameter.enabled && entry.parameter.path.starts_with("terrain.");
        });
        return entries;
    }
    if (!item.isMember()) {
        return {};
    }
    const std::string prefix = prefixOf(forest, item);
    const std::vector<Parameter> originals = listParameters(m_document.opened(), prefix);
    Entries entries;
    for (Parameter& parameter : listParameters(forest, prefix)) {
        // A layer's variations have pages of their own, and its rules the node editor.
        const auto isUnder = [&](const char* list) { return parameter.path.starts_with(prefix + list); };
        const bool isElsewhere = item.kind == Kind::Layer && (isUnder("variations.") || isUnder("rules."));
        const bool isIdentity = item.kind == Kind::Correction &&
                                (parameter.info->key == "layer" || parameter.info->key.starts_with("from_"));
        if (!isElsewhere && !isIdentity && (item.kind != Kind::Area || parameter.enabled)) {
            const auto original = std::ranges::find(originals, parameter.path, &Parameter::path);
            // Where an item is, and what it is, have no default to go back to.
            const bool isOwn = item.kind == Kind::Prop || item.kind == Kind::Correction ||
                               (item.kind == Kind::Area && parameter.info->key == "kind") ||
                               parameter.info->key == "biome" || parameter.info->type == ParameterType::Plant ||
                               parameter.info->key == "name";
            const Value fallback = isOwn ? parameter.value : parameter.info->defaultValue;
            entries.push_back(
                {parameter, original == originals.end() || item.kind == Kind::Correction ? fallback : original->value,
                 translated(parameter.section->label)});
        }
    }
    return entries;
}

QString ForestInspector::headingOf(ForestItem item) const {
    const QString title = titleOf(m_document.forest(), item);
    return item.kind == Kind::Variation
               ? tr("%1 in %2").arg(title, titleOf(m_document.forest(), {Kind::Layer, item.index}))
               : title;
}

ForestInspector::Entries ForestInspector::search(const QStringList& words) const {
    const ForestSpec& forest = m_document.forest();
    std::vector<ForestItem> items{{Kind::Forest}, {Kind::Terrain}};
    if (m_document.selection().kind == Kind::Prop) { // There may be thousands of others.
        items.push_back(m_document.selection());
    }
    for (const Kind kind : {Kind::Layer, Kind::Biome, Kind::Road, Kind::River, Kind::Area, Kind::Ground}) {
        for (int i = 0; i < siblingCount(forest, {kind}); ++i) {
            items.push_back({kind, i});
            for (int part = 0; kind == Kind::Layer && part < std::ssize(forest.layers[i].variations); ++part) {
                items.push_back({Kind::Variation, i, part});
            }
        }
    }
    Entries found;
    const auto look = [&](const Entries& entries, const QString& heading) {
        for (const ParameterPanel::Entry& entry : entries) {
            if (found.size() < mostFound && matchesSearch(entry.parameter, words)) {
                found.push_back({entry.parameter, entry.original, heading});
            }
        }
    };
    for (std::size_t i = 0; i < items.size() && found.size() < mostFound; ++i) {
        look(entriesOf(items[i]), headingOf(items[i]));
    }
    look(entriesOfSections(forest, m_document.opened(), isEnvironmentSection), tr("Environment"));
    return found;
}

/// A road or a bed holds its ground's number, and a layer its name. The artist chooses from the names.
void ForestInspector::nameGrounds(Entries& entries) {
    const ForestSpec& forest = m_document.forest();
    m_groundNames.clear();
    std::ranges::transform(forest.grounds, std::back_inserter(m_groundNames), &Ground::name);
    for (ParameterPanel::Entry& entry : entries) {
        Parameter& parameter = entry.parameter;
        if (!forest.cover.stack.empty() || parameter.info->key != "ground") {
            continue;
        }
        const bool isName = parameter.info->type == ParameterType::Text;
        ParameterInfo& choice = isName ? m_paintChoice : m_groundChoice;
        choice = *parameter.info;
        choice.type = ParameterType::Choice;
        if (isName) {
            choice.options.push_back({"", COPPICE_TR_NOOP("None")});
            for (Value* value : {&parameter.value, &entry.original, &choice.defaultValue}) {
                *value = groundNamed(forest, std::get<std::string>(*value)) + 1;
            }
        }
        for (const std::string& name : m_groundNames) {
            choice.options.push_back({name.c_str(), name.c_str()});
        }
        parameter.info = &choice;
    }
}

void ForestInspector::refresh() {
    const ForestItem item = m_document.selection();
    const QStringList words = m_search->text().split(' ', Qt::SkipEmptyParts);
    Entries entries = words.empty() ? entriesOf(item) : search(words);
    nameGrounds(entries);
    m_rows->showEntries(entries);
    m_title->setText(headingOf(item));
    m_title->setVisible(words.empty());
    m_editPlant->setVisible(words.empty() && !plantOf(m_document.forest(), item).empty());
    m_importTerrain->setVisible(words.empty() && item.kind == Kind::Terrain);
    m_confineLayer->setVisible(words.empty() && !m_document.forest().layers.empty() && item.kind == Kind::Area &&
                               item.isMember() && m_document.forest().areas[item.index].kind == AreaKind::Region);
    m_note->setText(words.empty()                 ? noteOn(item)
                    : entries.empty()             ? tr("No setting matches.")
                    : entries.size() == mostFound ? tr("These are the first matches. Type more to narrow them.")
                                                  : QString());
    m_note->setVisible(!m_note->text().isEmpty());
}

} // namespace coppice
