#include "app/exporting/set_page.h"

#include "app/documents/plant_document.h"
#include "app/labels.h"
#include "app/shell/dialogs.h"
#include "core/export/sets/set_plan.h"
#include "core/plant/spec/plant_parameters.h"

#include <QDir>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QRegularExpression>
#include <QVBoxLayout>

namespace coppice {
namespace {

std::vector<Option> optionsAt(const PlantSpec& plant, std::string_view path) {
    const std::vector<Parameter> all = listParameters(plant);
    return std::ranges::find(all, path, &Parameter::path)->info->options;
}

QStringList entriesIn(const std::string& list, const char* separators) {
    QStringList entries;
    for (const std::string_view entry : split(list, separators)) {
        entries << QString::fromUtf8(entry);
    }
    return entries;
}

} // namespace

SetPage::SetPage(PlantDocument& document, QWidget& settings) : m_document(document), m_models(new QLabel) {
    std::vector<Option> seasons;
    std::ranges::transform(namedSeasons(), std::back_inserter(seasons), [](const NamedSeason& season) {
        return Option{season.key, season.label};
    });
    auto* plants = new QPushButton(tr("Add Plants…"));
    plants->setObjectName("addToLibrary");
    plants->setToolTip(tr("Adds other plants to the library"));
    auto* row = new QHBoxLayout;
    row->addWidget(menuFor(tr("Seasons"), "setSeasons", &ExportSpec::seasons, seasons));
    row->addWidget(
        menuFor(tr("States"), "setStates", &ExportSpec::states, optionsAt(document.plant(), "export.state")));
    row->addWidget(
        menuFor(tr("Targets"), "setTargets", &ExportSpec::targets, optionsAt(document.plant(), "export.profile")));
    row->addWidget(plants);
    m_models->setObjectName("setModels");
    m_models->setProperty("secondary", true);
    m_models->setTextFormat(Qt::PlainText);
    m_models->setWordWrap(true);
    m_models->setMinimumHeight(2 * fontMetrics().lineSpacing());
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(&settings);
    column->addLayout(row);
    column->addWidget(m_models, 1);
    connect(plants, &QPushButton::clicked, this, &SetPage::addPlants);
    connect(&document, &PlantDocument::changed, this, &SetPage::showModels);
}

void SetPage::showEvent(QShowEvent* /*event*/) {
    showModels();
}

QWidget* SetPage::menuFor(const QString& title, const char* name, std::string ExportSpec::*list,
                          const std::vector<Option>& options) {
    auto* button = new QPushButton(title);
    auto* menu = new QMenu(button);
    button->setObjectName(name);
    button->setMenu(menu);
    for (const Option& option : options) {
        const QRegularExpression isOwn(QString(R"(^%1(\..*)?$)").arg(option.key),
                                       QRegularExpression::CaseInsensitiveOption);
        const auto entries = [this, list] { return entriesIn(m_document.plant().exporting.*list, ",;"); };
        QAction* action = menu->addAction(translated(option.label), this, [=, this, key = option.key] {
            QStringList all = entries();
            if (all.removeIf([&](const QString& entry) { return entry.contains(isOwn); }) == 0) {
                all << key;
            }
            setList(list, all.join(", "));
        });
        action->setCheckable(true);
        connect(menu, &QMenu::aboutToShow, action, [=] { action->setChecked(entries().indexOf(isOwn) >= 0); });
    }
    return button;
}

void SetPage::setList(std::string ExportSpec::*list, const QString& text) {
    m_document.editInGesture(tr("Change the Set"),
                             [&](PlantSpec& plant) { plant.exporting.*list = text.toStdString(); });
    m_document.finishGesture();
}

void SetPage::addPlants() {
    const QStringList files =
        askWhatToRead(*this, tr("Add Plants to the Library"), {tr("Plants (*.tree)")}, Folder::Plants, true);
    if (!files.empty()) {
        QStringList all = entriesIn(m_document.plant().exporting.library, ";") + files;
        all.removeDuplicates();
        setList(&ExportSpec::library, all.join("; "));
    }
}

void SetPage::showModels() {
    if (!isVisible()) {
        return;
    }
    const QString path = likelyExportPath(m_document);
    const Result<std::vector<SetTarget>> targets = planSet(m_document.plant(), path);
    if (!targets) {
        m_models->setText(messageOf(targets.error()));
        return;
    }
    QStringList names;
    for (const SetTarget& target : *targets) {
        std::ranges::transform(target.members, std::back_inserter(names), [&](const SetMember& member) {
            return QFileInfo(path).dir().relativeFilePath(member.path);
        });
    }
    const QString some = names.size() > 3 ? names.first(2).join(", ") + " … " + names.back() : names.join(", ");
    m_models->setText(tr("Models: %1. %2").arg(locale().toString(names.size()), some));
}

QString likelyExportPath(const PlantDocument& document) {
    const ExportSpec& settings = document.plant().exporting;
    const QString last = QString::fromStdString(settings.file);
    return formatOf(last).writeScene != nullptr
               ? last
               : QDir(lastUsed(Folder::Exports))
                     .filePath(document.fileStem() + (settings.profile == Profile::Nanite ? ".usda" : ".glb"));
}

} // namespace coppice
