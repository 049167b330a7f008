#include "app/scripts/script_panel.h"

#include "app/commands.h"
#include "app/documents/live_plant.h"
#include "app/documents/plant_document.h"
#include "app/scripts/animation_player.h"
#include "app/scripts/script_editor.h"
#include "app/theme.h"
#include "core/base/text.h"
#include "core/plant/instancer/instanced.h"
#include "core/plant/spec/part_tree.h"

#include <QRegularExpression>
#include <QSplitter>
#include <QTabBar>
#include <QToolBar>
#include <QVBoxLayout>

namespace coppice {
namespace {

constexpr std::array starters{"mesh = {\n"
                              "  geo: new THREE.SphereGeometry(0.5, 12, 8),\n"
                              "  mat: new THREE.MeshLambertMaterial({color: 0xffffff}),\n"
                              "  uniscale: true,\n"
                              "};\n"
                              "for (let i = 0; i < color.length; i++) {\n"
                              "  color[i] = new THREE.Color(...hsvRgb(rand(), 0.6, 0.9));\n"
                              "}\n",
                              "const closed = 0.5 - 0.5 * Math.cos(2 * Math.PI * frame / frames);\n"
                              "G.axes = G.axes || getBloomDirs();\n"
                              "for (let i = 0; i < petals.count; i++) {\n"
                              "  setPetal(i, {rot: quaternFromETh(G.axes[i], closed * half_PI)});\n"
                              "}\n"};

} // namespace

ScriptPanel::ScriptPanel(PlantDocument& document, const LivePlant& plant, AnimationPlayer& player,
                         const QList<QAction*>& ofAllParts)
    : m_document(document), m_player(player), m_kinds(new QTabBar), m_editor(new ScriptEditor),
      m_log(new QPlainTextEdit),
      m_run(command(this, "run-script", "check", tr("Run"), tr("Ctrl+Return"), [this] { store(true); })),
      m_play(command(this, "play-part", "play", tr("Play or Pause This Part"), {},
                     [this] { m_player.setPlaying(m_part, !m_player.isPlaying(m_part)); })),
      m_reset(command(this, "reset-part", "reset", tr("Reset This Part"), {}, [this] { m_player.reset(m_part); })) {
    m_kinds->setObjectName("scriptKinds");
    m_kinds->setDrawBase(false);
    m_kinds->addTab(tr("Mesh"));
    m_kinds->addTab(tr("Animation"));
    m_play->setIconText(tr("Part"));
    m_reset->setIconText(tr("Part"));
    m_log->setObjectName("scriptLog");
    m_log->setAccessibleName(tr("Log"));
    m_log->setPlaceholderText(tr("Errors, and what log() prints"));
    m_log->setReadOnly(true);
    m_log->setFrameShape(QFrame::NoFrame);
    m_editor->setPlaceholderText(tr("Select a part that is made of meshes."));
    m_editor->installEventFilter(this);
    auto* tools = new QToolBar;
    tools->setIconSize({16, 16});
    tools->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    tools->addWidget(m_kinds);
    tools->addActions({separator(this), m_run, separator(this), m_play, m_reset, separator(this)});
    tools->addActions(ofAllParts);
    for (QAction* action : {m_play, m_reset}) {
        tools->widgetForAction(action)->setFocusPolicy(Qt::TabFocus); // They are in no menu.
    }
    auto* sides = new QSplitter;
    sides->addWidget(m_editor);
    sides->addWidget(m_log);
    sides->setSizes({7000, 3000});
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(tools);
    column->addWidget(sides);

    connect(m_kinds, &QTabBar::currentChanged, this, [this](int kind) {
        store(false);
        m_kind = static_cast<Kind>(kind);
        refresh();
    });
    connect(&document, &Document::changed, this, &ScriptPanel::refresh);
    connect(&player, &AnimationPlayer::changed, this, &ScriptPanel::refresh);
    connect(&plant, &LivePlant::failed, this, &ScriptPanel::showFailure);
    connect(&plant, &LivePlant::built, this, [this, &plant] {
        m_editor->markLine(0);
        m_log->setPlainText(plant.asset().mesh->instanced
                                ? QString::fromStdString(join(plant.asset().mesh->instanced->log, "\n"))
                                : QString());
    });
    refresh();
}

const Part* ScriptPanel::part() const {
    const Part* const found = findPart(m_document.plant(), m_part);
    return found != nullptr && found->skin == Skin::Mesh ? found : nullptr;
}

void ScriptPanel::setPart(const QString& name) {
    store(false);
    m_part = name.toStdString();
    refresh();
}

void ScriptPanel::turnTo(Kind kind) {
    m_kinds->setCurrentIndex(kind);
    m_editor->setFocus();
}

void ScriptPanel::refresh() {
    const Part* const shown = part();
    QString text;
    if (shown != nullptr) {
        text = QString::fromStdString(m_kind == MeshScript ? shown->mesh.script : shown->animation.script);
        text = text.isEmpty() ? starters[m_kind] : text;
    }
    // What is being typed stays, unless the script itself has changed.
    if (std::exchange(m_stored, text) != text && m_editor->toPlainText() != text) {
        m_editor->setPlainText(text);
        m_editor->markLine(0);
    }
    m_editor->setEnabled(shown != nullptr);
    m_run->setEnabled(shown != nullptr);
    const bool isAnimated = shown != nullptr && m_player.isAnimated(m_part);
    m_play->setEnabled(isAnimated);
    m_reset->setEnabled(isAnimated);
    if (const bool plays = isAnimated && m_player.isPlaying(m_part); m_play->data() != plays) {
        m_play->setData(plays);
        m_play->setIcon(icon(plays ? "pause" : "play"));
    }
}

void ScriptPanel::store(bool runs) {
    const QString text = m_editor->toPlainText();
    if (part() == nullptr || (!runs && text == m_stored)) {
        return;
    }
    static_cast<void>(m_document.edit(tr("Edit a Script"), [&](PlantSpec& plant) {
        Part& edited = *findPart(plant, m_part);
        (m_kind == MeshScript ? edited.mesh.script : edited.animation.script) = text.toStdString();
        edited.mesh.shape = runs && m_kind == MeshScript ? BodyShape::Script : edited.mesh.shape;
        edited.animation.isOn = edited.animation.isOn || (runs && m_kind == AnimationScript);
        return Status();
    }));
}

void ScriptPanel::showFailure(const QString& message) {
    m_log->setPlainText(message);
    const QString place =
        QString("parts.%1.%2.script").arg(QString::fromStdString(m_part), m_kind == MeshScript ? "mesh" : "animation");
    m_editor->markLine(
        QRegularExpression('^' + QRegularExpression::escape(place) + ":(\\d+):").match(message).captured(1).toInt());
}

bool ScriptPanel::eventFilter(QObject* /*watched*/, QEvent* event) {
    // No typing is lost to a click elsewhere, or to saving.
    const auto* const key = event->type() == QEvent::ShortcutOverride ? static_cast<QKeyEvent*>(event) : nullptr;
    if (event->type() == QEvent::FocusOut ||
        (key != nullptr && key->key() == Qt::Key_S && key->modifiers().testFlag(Qt::ControlModifier))) {
        store(false);
    }
    return false;
}

} // namespace coppice
