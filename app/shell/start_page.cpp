#include "app/shell/start_page.h"

#include "app/shell/file_actions.h"
#include "app/shell/preset_browser.h"
#include "app/theme.h"
#include "core/formats/files.h"
#include "core/project/forests/forest_files.h"
#include "core/project/plants/user_presets.h"

#include "app/shell/preset_filters.h"
#include <QAction>
#include <QBoxLayout>
#include <QCheckBox>
#include <QDir>
#include <QFileInfo>
#include <QKeyEvent>
#include <QLabel>
#include <QMainWindow>
#include <QMenuBar>
#include <QPushButton>
#include <QSettings>

namespace coppice {
namespace {

constexpr const char* showsAtStartKey = "window/startPage";

QLabel* namedLabel(const QString& text, const char* name) {
    auto* label = new QLabel(text);
    label->setObjectName(name);
    label->setWordWrap(true);
    return label;
}

} // namespace

StartPage::StartPage(QMainWindow& window, FileActions& files)
    : QWidget(&window), m_window(window), m_files(files), m_recent(new QListWidget),
      m_plants(new PresetBrowser({}, tr("Start a new plant from this preset"))) {
    setAccessibleName(tr("Start Page"));
    setAutoFillBackground(true);
    auto* columns = new QHBoxLayout(this);
    columns->setContentsMargins({});
    columns->setSpacing(0);
    columns->addWidget(createSide());
    columns->addWidget(createGalleries(), 1);
    hide();

    window.installEventFilter(this);
    connect(&files, &FileActions::plantOpened, this, &QWidget::hide);
    connect(&files, &FileActions::forestOpened, this, &QWidget::hide);
    // All menus but File and Help act on what the page hides.
    const QList<QAction*> menus = window.menuBar()->actions();
    for (const QAction* menu : menus.mid(1, menus.size() - 2)) {
        connect(QMenu::menuInAction(menu), &QMenu::aboutToShow, this, &QWidget::hide);
    }
}

bool StartPage::isWantedAtStart() {
    return QSettings().value(showsAtStartKey, true).toBool();
}

QWidget* StartPage::createSide() {
    auto* side = new QWidget;
    side->setObjectName("startSide");
    side->setFixedWidth(290);
    auto* rows = new QVBoxLayout(side);
    rows->setContentsMargins(24, 24, 24, 18);
    auto* logo = new QLabel;
    logo->setPixmap(icon("coppice").pixmap({44, 44}, devicePixelRatioF()));
    auto* heading = new QHBoxLayout;
    heading->addWidget(logo);
    heading->addWidget(namedLabel("Coppice", "startTitle"), 1);
    rows->addLayout(heading);
    rows->addSpacing(16);

    const auto addButton = [&](const char* name, const char* iconName, const QString& text, const auto& run) {
        auto* button = new QPushButton(icon(iconName), "  " + text);
        button->setObjectName(name);
        button->setAutoDefault(true); // So that Return presses it.
        connect(button, &QPushButton::clicked, this, run);
        rows->addWidget(button);
    };
    const auto trigger = [this](const char* name) {
        return [this, name] { m_window.findChild<QAction*>(name)->trigger(); };
    };
    addButton("startPlant", "plant-workspace", tr("New Plant"), [this] { m_files.openNewPlant(); });
    addButton("startForest", "forest-workspace", tr("New Forest"), trigger("new-forest"));
    addButton("startOpen", "open", tr("Open…"), trigger("open"));
    addButton("startTutorial", "leaf-workspace", tr("A First Tree in Five Minutes"), trigger("tutorial"));
    addButton("startEditor", "leave", tr("Go to the Editor (Esc)"), &QWidget::hide);

    rows->addSpacing(16);
    rows->addWidget(namedLabel(tr("Recent files"), "startHeading"));
    m_recent->setObjectName("startRecent");
    m_recent->setAccessibleName(tr("Recent files"));
    m_recent->setFrameShape(QFrame::NoFrame);
    m_recent->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    const auto openItem = [this](const QListWidgetItem* item) {
        if (isVisible() && item->flags().testFlag(Qt::ItemIsEnabled)) {
            m_files.open(item->data(Qt::UserRole).toString());
        }
    };
    connect(m_recent, &QListWidget::itemClicked, this, openItem);
    connect(m_recent, &QListWidget::itemActivated, this, openItem);
    rows->addWidget(m_recent, 1);

    auto* atStart = new QCheckBox(tr("Show this page at start"));
    atStart->setChecked(isWantedAtStart());
    connect(atStart, &QCheckBox::toggled, this, [](bool shows) { QSettings().setValue(showsAtStartKey, shows); });
    rows->addWidget(atStart);
    return side;
}

QWidget* StartPage::createGalleries() {
    auto* galleries = new QWidget;
    auto* rows = new QVBoxLayout(galleries);
    rows->setContentsMargins(24, 24, 8, 0);
    auto* forests = new PresetBrowser(forestPresets(), tr("Start a new forest from this preset"));
    m_plants->setObjectName("startPlants");
    forests->setObjectName("startForests");
    for (const auto& [title, browser] :
         {std::pair{tr("Start from a plant"), m_plants}, {tr("Start from a forest"), forests}}) {
        browser->setAccessibleName(title);
        browser->setIconSize({112, 112});
        connect(browser, &PresetBrowser::presetChosen, &m_files, &FileActions::open);
        rows->addWidget(namedLabel(title, "startHeading"));
        rows->addWidget(browser == m_plants ? static_cast<QWidget*>(new PresetFilters(*browser, true)) : browser);
        rows->addSpacing(8);
    }
    forests->setFixedHeight(forests->sizeHintForRow(0) + 3 * forests->spacing());
    return galleries;
}

void StartPage::listRecent() {
    QFileInfoList files;
    for (const QString& path : m_files.plantFiles().recentFiles() + m_files.forestFiles().recentFiles()) {
        files << QFileInfo(path);
    }
    files.removeIf([](const QFileInfo& file) { return !file.exists(); });
    m_recent->clear();
    for (const QFileInfo& file : newestFirst(files)) {
        auto* item = new QListWidgetItem(
            icon(FileActions::isForestFile(file.filePath()) ? "forest-workspace" : "plant-workspace"), file.fileName(),
            m_recent);
        item->setData(Qt::UserRole, file.filePath());
        item->setToolTip("<nobr>" + QDir::toNativeSeparators(file.filePath()).toHtmlEscaped());
    }
    if (files.empty()) {
        (new QListWidgetItem(tr("No recent files"), m_recent))->setFlags({});
    }
}

void StartPage::cover() {
    setGeometry(m_window.rect().adjusted(0, m_window.menuBar()->height(), 0, 0));
    raise();
}

bool StartPage::event(QEvent* event) {
    const auto* const key = dynamic_cast<QKeyEvent*>(event);
    if (event->type() == QEvent::Show) {
        std::vector<Preset> all = userPresets();
        std::ranges::move(presets(), std::back_inserter(all));
        m_plants->setPresets(all);
        listRecent();
        cover();
        m_plants->setFocus();
    } else if (event->type() == QEvent::ShortcutOverride) {
        // Plain keys would edit the plant behind the page.
        event->setAccepted(!key->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier) &&
                           key->key() != Qt::Key_F1);
        return true;
    } else if (event->type() == QEvent::KeyPress && key->key() == Qt::Key_Escape) {
        hide();
        return true;
    }
    return QWidget::event(event);
}

bool StartPage::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (isVisible() && (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest)) {
        cover();
    }
    return false;
}

bool StartPage::focusNextPrevChild(bool next) {
    QWidget* const first = focusWidget();
    if (!isVisible() || first == nullptr) {
        return QWidget::focusNextPrevChild(next);
    }
    QWidget* widget = first;
    do {
        widget = next ? widget->nextInFocusChain() : widget->previousInFocusChain();
    } while (widget != first &&
             !(isAncestorOf(widget) && (widget->focusPolicy() & Qt::TabFocus) != 0 && widget->focusProxy() == nullptr));
    widget->setFocus(next ? Qt::TabFocusReason : Qt::BacktabFocusReason);
    return true;
}

} // namespace coppice
