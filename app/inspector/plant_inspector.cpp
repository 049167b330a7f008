#include "app/inspector/plant_inspector.h"

#include "app/documents/plant_document.h"
#include "app/inspector/parameter_panel.h"
#include "app/inspector/section_entries.h"
#include "app/inspector/texture_preview.h"
#include "app/labels.h"
#include "app/theme.h"
#include "core/plant/spec/plant_parameters.h"

#include <QLabel>
#include <QLineEdit>
#include <QScrollArea>
#include <QScrollBar>
#include <QTabBar>
#include <QVBoxLayout>

#include "app/inspector/bark_chooser.h"
#include "app/materials/mix_editor.h"
#include "core/plant/spec/plant_schema.h"

#include "core/plant/grow/true_sizes.h"
#include <QComboBox>
#include <QPushButton>
#include <map>

using namespace Qt::StringLiterals;

namespace coppice {
namespace {

constexpr std::array<std::string_view, 4> essentialPaths{"seed", "height", "crown.width", "density"};
constexpr std::size_t mostFound = 90;

/// The name of the part or material that a parameter belongs to. Empty unless its path begins with `list`.
QString ownerOf(const Parameter& parameter, const char* list) {
    const QString path = QString::fromStdString(parameter.path);
    return path.section('.', 0, 0) == list ? path.section('.', 1, 1) : QString();
}

} // namespace

PlantInspector::PlantInspector(PlantDocument& document)
    : m_document(document), m_essentials(new ParameterPanel), m_sizes(new QLabel), m_search(new QLineEdit),
      m_pages(new QTabBar), m_material(new QComboBox), m_mix(new MixEditor(document)), m_preview(new TexturePreview),
      m_drawLeaf(new QPushButton(icon("pen-tool"), tr("Draw or Choose the Leaf"))),
      m_chooseBark(new BarkChooser(document)), m_emptyNote(new QLabel), m_details(new ParameterPanel),
      m_scroller(new QScrollArea) {
    m_essentials->setObjectName("essentials");
    m_essentials->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    m_sizes->setObjectName("trueSizes");
    m_sizes->setProperty("secondary", true);
    m_sizes->setContentsMargins(10, 0, 10, 0);
    m_sizes->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_search->setObjectName("search");
    m_search->setPlaceholderText(tr("Search all settings"));
    m_search->setAccessibleName(m_search->placeholderText());
    m_search->setClearButtonEnabled(true);
    m_search->addAction(icon("search"), QLineEdit::LeadingPosition);
    for (const QString& title : {tr("Shape"), tr("Bark"), tr("Leaf"), tr("Twig"), tr("Year"), tr("Part")}) {
        m_pages->addTab(title);
    }
    m_pages->setObjectName("pages");
    m_pages->setDrawBase(false);
    m_pages->setElideMode(Qt::ElideRight);
    m_material->setObjectName("chosenMaterial");
    m_material->setAccessibleName(tr("Material"));
    m_drawLeaf->setObjectName("drawLeaf");
    m_emptyNote->setAlignment(Qt::AlignCenter);
    m_emptyNote->setMargin(16);
    m_emptyNote->setWordWrap(true);
    m_emptyNote->setProperty("secondary", true);
    auto* scrolled = new QWidget;
    auto* rows = new QVBoxLayout(scrolled);
    rows->setContentsMargins({});
    rows->setSpacing(0);
    rows->addWidget(m_mix);
    rows->addWidget(m_details, 1);
    m_material->hide();
    m_mix->hide();
    m_scroller->setWidget(scrolled);
    m_scroller->setWidgetResizable(true);
    m_scroller->setFrameShape(QFrame::NoFrame);
    m_scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_scroller->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    // Lines the top rows up with those beside the scroll bar.
    m_essentials->setContentsMargins(0, 6, 10, 2);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    auto* searchRow = new QHBoxLayout;
    searchRow->setContentsMargins(10, 3, 10, 3);
    searchRow->addWidget(m_search);
    column->addWidget(m_essentials);
    column->addWidget(m_sizes);
    column->addLayout(searchRow);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_pages, m_material, m_preview, m_drawLeaf, m_chooseBark,
                                                           m_emptyNote, m_scroller}) {
        column->addWidget(widget);
    }

    for (const ParameterPanel* panel : {m_essentials, m_details}) {
        connect(panel, &ParameterPanel::edited, &document, &PlantDocument::setParameter);
        connect(panel, &ParameterPanel::finished, &document, &PlantDocument::finishGesture);
    }
    const auto turnPage = [this] {
        refresh();
        m_scroller->verticalScrollBar()->setValue(0);
    };
    connect(&document, &PlantDocument::changed, this, &PlantInspector::refresh);
    connect(&document, &PlantDocument::materialChosen, this, &PlantInspector::refresh);
    connect(m_material, &QComboBox::textActivated, this,
            [&document](const QString& name) { document.choose(*findMaterial(document.plant(), name.toStdString())); });
    connect(m_drawLeaf, &QPushButton::clicked, this, &PlantInspector::leafEditorWanted);
    connect(m_search, &QLineEdit::textChanged, this, turnPage);
    connect(m_pages, &QTabBar::currentChanged, this, turnPage);
}

void PlantInspector::setPart(const QString& name, bool bringForward) {
    m_part = name;
    m_pages->setTabText(PartPage, name.isEmpty() ? tr("Part") : tr("Part: %1").arg(QString(name).replace("&", "&&")));
    if (bringForward) {
        turnTo(name.isEmpty() ? ShapePage : PartPage);
    }
    refresh();
}

void PlantInspector::turnTo(Page page) {
    m_search->clear();
    m_pages->setCurrentIndex(page);
}

void PlantInspector::showMaterial(MaterialId material) {
    const int page = m_pages->currentIndex();
    if (material.kind != MaterialKind::Foliage) {
        turnTo(BarkPage);
    } else if (page != TwigPage && page != YearPage) {
        turnTo(LeafPage);
    }
}

MaterialId PlantInspector::materialOfPage() const {
    return m_pages->currentIndex() == BarkPage ? m_document.chosenBark()
                                               : MaterialId{MaterialKind::Foliage, m_document.chosenFoliage()};
}

void PlantInspector::refreshMaterialChoice(bool isSearching) {
    const PlantSpec& plant = m_document.plant();
    const MaterialId chosen = materialOfPage();
    m_material->clear();
    for (const MaterialId material : materialsOf(plant)) {
        if ((material.kind == MaterialKind::Foliage) == (chosen.kind == MaterialKind::Foliage)) {
            m_material->addItem(QString::fromStdString(nameOf(plant, material)));
        }
    }
    m_material->setCurrentText(QString::fromStdString(nameOf(plant, chosen)));
    const int page = m_pages->currentIndex();
    m_material->setVisible(!isSearching && m_material->count() > 1 && page != ShapePage && page != PartPage);
    m_preview->setSubject(chosen);
    m_mix->setPart(!isSearching && page == PartPage ? m_part : QString());
}

void PlantInspector::setLeafEditorShown(bool isShown) {
    m_leafEditorIsShown = isShown;
    m_essentials->setVisible(!isShown);
    turnTo(isShown ? LeafPage : ShapePage);
    refresh();
}

void PlantInspector::showTextures(const PlantAsset& asset) {
    m_preview->setAsset(asset);
    const TrueSizes sizes = asset.mesh ? trueSizesOf(asset.spec, asset.mesh->skeleton) : TrueSizes();
    QStringList texts;
    for (const auto& [text, metres] : {std::pair(tr("Trunk %1 cm across"), sizes.trunkDiameter),
                                       std::pair(tr("Leaves %1 cm long"), sizes.leafLength)}) {
        if (metres > 0) {
            texts << text.arg(locale().toString(100 * static_cast<double>(metres), 'f', metres < 0.1F ? 1 : 0));
        }
    }
    m_sizes->setText(texts.join(u"   ·   "_s));
}

void PlantInspector::addCard(QWidget* card) {
    static_cast<QBoxLayout*>(layout())->insertWidget(layout()->indexOf(m_pages), card);
}

void PlantInspector::focusSearch() {
    m_search->setFocus();
    m_search->selectAll();
}

bool PlantInspector::isOnPage(const Parameter& parameter, const QString& part) const {
    if (!part.isEmpty()) {
        // Most of a mesh's settings belong to one shape or another, and would bury the rest in grey.
        const bool isInMixEditor = std::string_view(parameter.section->key) == "material";
        const bool isIdle = isBodySection(parameter.section->key) && !parameter.enabled;
        return m_pages->currentIndex() == PartPage && part == m_part && !isIdle && !isInMixEditor;
    }
    const std::string_view section = parameter.section->key;
    if (isEnvironmentSection(section) || section == "export" || section == "camera") {
        return false; // They have a panel or a dialog of their own.
    }
    if (!m_document.plant().model.file.empty() && !parameter.enabled) {
        return false; // An imported model has no use for most.
    }
    if (const std::optional<MaterialKind> kind = kindOfSection(section)) {
        const QString name = ownerOf(parameter, "materials");
        if ((name.isEmpty() ? MaterialId{*kind} : findMaterial(m_document.plant(), name.toStdString())) !=
            materialOfPage()) {
            return false;
        }
    }
    const Page page = isLeafSection(section)                                                    ? LeafPage
                      : section == "twig" || section == "foliage"                               ? TwigPage
                      : isYearlySection(section)                                                ? YearPage
                      : kindOfSection(section) || section == "scars" || section == "weathering" ? BarkPage
                                                                                                : ShapePage;
    return m_pages->currentIndex() == page;
}

void PlantInspector::refresh() {
    std::map<std::string, Value> originals;
    for (Parameter& parameter : listParameters(m_document.opened())) {
        originals.emplace(std::move(parameter.path), std::move(parameter.value));
    }
    const QStringList words = m_search->text().split(' ', Qt::SkipEmptyParts);
    std::vector<ParameterPanel::Entry> essentials(essentialPaths.size());
    std::vector<ParameterPanel::Entry> details;
    bool wanted = false;
    bool tooMany = false;
    for (const Parameter& parameter : listParameters(m_document.plant())) {
        const Value& original = originals.try_emplace(parameter.path, parameter.info->defaultValue).first->second;
        const auto* const essential = std::ranges::find(essentialPaths, parameter.path);
        if (essential != essentialPaths.end()) {
            essentials[essential - essentialPaths.begin()] = {parameter, original, {}};
            continue;
        }
        if (parameter.path == "export.file") {
            continue; // Exporting sets it.
        }
        const QString part = ownerOf(parameter, "parts");
        const QString owner = part + ownerOf(parameter, "materials");
        // A spread and a curve go wherever their main parameter does.
        if (parameter.info->role == ParameterInfo::Role::Main) {
            wanted = words.isEmpty() ? isOnPage(parameter, part) : matchesSearch(parameter, words);
            tooMany = tooMany || (wanted && !words.isEmpty() && details.size() >= mostFound);
        }
        if (wanted && !tooMany) {
            const QString heading = translated(parameter.section->label);
            details.push_back(
                {parameter, original, owner.isEmpty() || words.isEmpty() ? heading : tr("%1: %2").arg(owner, heading)});
        }
    }
    m_essentials->showEntries(essentials);
    m_details->showEntries(details);
    m_pages->setVisible(words.isEmpty());
    const int page = m_pages->currentIndex();
    const bool offersLeaves = !m_leafEditorIsShown && (page == LeafPage || page == TwigPage);
    m_preview->setVisible(words.isEmpty() && (page == BarkPage || offersLeaves));
    m_chooseBark->setVisible(words.isEmpty() && page == BarkPage && m_document.chosenBark().kind == MaterialKind::Bark);
    m_drawLeaf->setVisible(words.isEmpty() && offersLeaves && page == LeafPage);
    refreshMaterialChoice(!words.isEmpty());
    m_emptyNote->setVisible(details.empty() || tooMany);
    m_emptyNote->setText(tooMany           ? tr("These are the first matches. Type more to narrow them.")
                         : words.isEmpty() ? tr("Select a part in the list of parts to shape it.")
                                           : tr("No other setting matches."));
}

} // namespace coppice
