#include "app/play/play_page.h"

#include "app/commands.h"
#include "app/inspector/value_editor.h"
#include "app/labels.h"
#include "app/play/play_view.h"
#include "core/base/text.h"
#include "core/build/playground.h"
#include "core/play/keeping.h"

#include <QActionGroup>
#include <QLabel>
#include <QMenu>
#include <QToolBar>
#include <QToolButton>
#include <QVBoxLayout>

namespace coppice {
namespace {

const ParameterInfo windInfo{.key = "wind", .label = COPPICE_TR_NOOP("Wind")};

void showText(QToolBar& bar, QAction* action) {
    if (auto* button = qobject_cast<QToolButton*>(bar.widgetForAction(action))) {
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    }
}

} // namespace

PlayPage::PlayPage(QMenu& menu) : m_view(new PlayView), m_wind(ValueEditor::create(windInfo)) {
    setObjectName("playPage");
    auto* bar = new QToolBar;
    bar->setIconSize({20, 20});
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(bar);
    column->addWidget(m_view, 1);
    setFocusProxy(m_view);

    QList<QAction*> commands;
    addTools(commands);
    const QList<QAction*> tools = commands;
    addWeather(commands);
    bar->addActions(commands);
    bar->addSeparator();
    auto* windLabel = new QLabel(translated(windInfo.label));
    windLabel->setProperty("secondary", true);
    bar->addWidget(windLabel);
    m_wind->setObjectName("playWind");
    m_wind->setFixedWidth(fontMetrics().horizontalAdvance('n') * 20);
    bar->addWidget(m_wind);
    connect(m_wind, &ValueEditor::edited, this, [this](const Value& value) {
        m_view->editEnvironment([&](Environment& environment) { environment.wind = std::get<float>(value); });
        showWeather();
    });
    connect(m_wind, &ValueEditor::finished, m_view, qOverload<>(&QWidget::setFocus));

    auto* gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    bar->addWidget(gap);
    addBookmarks(commands);
    m_keep = command(this, "keep-play", "check", tr("&Keep"), tr("Ctrl+Return"), [this] { emit keepWanted(); });
    const QList<QAction*> endings{
        m_keep, command(this, "leave-play", "leave", tr("&Leave"), tr("Esc"), [this] { emit leaveWanted(); })};
    m_keep->setStatusTip(tr("Leaves play, and puts what you have done into the document"));
    endings[1]->setStatusTip(tr("Leaves play, and the document as it was"));
    bar->addActions(endings);
    for (QAction* action : tools + endings) {
        showText(*bar, action);
    }
    menu.addActions(commands << separator(this) << endings);
}

PlayPage::~PlayPage() {
    m_cancel.cancel();
}

void PlayPage::addTools(QList<QAction*>& commands) {
    auto* choices = new QActionGroup(this);
    const auto add = [&](const char* name, PlayAction tool, const QString& text, const QString& hint) {
        const auto key = static_cast<Qt::Key>(Qt::Key_1 + commands.size());
        QAction* action = command(this, name, name, text, key, [this, tool, hint] {
            m_view->setTool(tool, hint);
            m_view->setFocus();
        });
        action->setCheckable(true);
        commands << choices->addAction(action);
    };
    add("shake-tool", PlayAction::Shake, tr("&Shake"), tr("Click a plant to shake it"));
    add("pick-tool", PlayAction::Pick, tr("&Pick"),
        tr("Click a fruit to pick it, or to gather those that lie around it"));
    add("axe-tool", PlayAction::Axe, tr("&Axe"), tr("Click a tree to deepen its notch. The fourth blow fells it"));
    add("saw-tool", PlayAction::Saw, tr("Sa&w"), tr("Click a tree to fell it, or a fallen one to buck it into logs"));
    add("sow-tool", PlayAction::Sow, tr("S&ow"), tr("Click a stump or a plant to grow it again from seed"));
    add("blast-tool", PlayAction::Blast, tr("&Blast"), tr("Click to set off a blast there"));
    add("fire-tool", PlayAction::Ignite, tr("&Fire"), tr("Click near plants to light a fire"));
    add("water-tool", PlayAction::Douse, tr("Wat&er"), tr("Click to put out the fire there"));
    commands.front()->trigger();
}

void PlayPage::addWeather(QList<QAction*>& commands) {
    m_rain = command(this, "rain", "rain", tr("&Rain"), tr("R"), [this] {
        m_view->act(PlayAction::Rain);
        showWeather();
    });
    m_pause = command(this, "pause-play", "pause", tr("Pa&use"), tr("P"),
                      [this] { m_view->setPaused(m_pause->isChecked()); });
    m_rain->setCheckable(true);
    m_pause->setCheckable(true);
    commands << separator(this) << m_rain << command(this, "next-month", "month", tr("A &Month On"), tr("M"), [this] {
        m_view->act(PlayAction::Month);
    }) << command(this, "switch-person", "figure", tr("First or &Third Person"), tr("V"), [this] {
        m_view->act(PlayAction::View);
    }) << m_pause;
}

void PlayPage::addBookmarks(QList<QAction*>& commands) {
    const auto remember = [this] {
        if (world() != nullptr) {
            auto forest = std::make_shared<ForestAsset>(*m_forest);
            keep(*world(), forest->spec);
            m_bookmark = std::move(forest);
            m_view->tell(tr("F9 comes back to this moment"));
        }
    };
    const auto startOver = [this] {
        if (m_forest) {
            auto forest = std::make_shared<ForestAsset>(*m_forest);
            forest->spec.aftermath = {};
            begin(std::move(forest));
        }
    };
    commands << separator(this) << command(this, "remember-moment", {}, tr("Remember T&his Moment"), tr("F5"), remember)
             << command(this, "return-to-moment", {}, tr("&Go Back to That Moment"), tr("F9"),
                        [this] { begin(m_bookmark); })
             << command(this, "start-over", {}, tr("Start O&ver"), tr("Backspace"), startOver);
}

void PlayPage::start(const PlantSpec& plant) {
    const Playground ground(plant);
    start(ground.forest, ground.edited, nullptr);
}

void PlayPage::start(const ForestSpec& forest, const EditedPlants& edited, std::shared_ptr<const ForestAsset> built) {
    stop();
    m_view->setFocus();
    m_thread.post([this, forest, edited, built = std::move(built), cancel = m_cancel] {
        Result<ForestAsset> asset;
        try {
            asset = built ? *built : ForestAssetBuilder().build(forest, {.edited = edited}, cancel);
            if (asset) {
                ForestSpec spec = forest;
                std::tie(spec.layers, spec.grounds) =
                    std::tie(asset->spec.layers, asset->spec.grounds); // With its biomes'.
                asset->spec = std::move(spec);
                static_cast<void>(asset->stand->get());
            }
        } catch (const std::bad_alloc&) {
            asset = Error::failure(tr("there is not enough memory").toStdString());
        }
        QMetaObject::invokeMethod(this, [this, asset, cancel] {
            if (cancel.isCancelled()) {
                return;
            }
            m_view->setNotice(asset ? QString() : tr("Play cannot begin: %1.").arg(messageOf(asset.error())));
            m_bookmark = asset ? std::make_shared<const ForestAsset>(*asset) : nullptr;
            begin(m_bookmark);
        });
    });
}

void PlayPage::begin(std::shared_ptr<const ForestAsset> forest) {
    m_forest = std::move(forest);
    m_view->play(m_forest);
    m_keep->setEnabled(m_forest != nullptr);
    showWeather();
}

void PlayPage::stop() {
    std::exchange(m_cancel, {}).cancel();
    m_bookmark = nullptr;
    m_pause->setChecked(false);
    m_view->setPaused(false);
    m_view->setNotice({});
    begin(nullptr);
}

const World* PlayPage::world() const {
    return m_view->world();
}

void PlayPage::showWeather() {
    m_rain->setChecked(world() != nullptr && world()->now().isRaining);
    m_wind->showValue(world() == nullptr ? 0.0F : world()->environment().wind);
}

} // namespace coppice
