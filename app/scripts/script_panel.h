#pragma once

#include <QWidget>
#include <string>

class QPlainTextEdit;
class QTabBar;

namespace coppice {

class AnimationPlayer;
class LivePlant;
class PlantDocument;
class ScriptEditor;
struct Part;

/// The selected part's two scripts, with their log and the buttons that play its animation.
class ScriptPanel : public QWidget {
    Q_OBJECT

public:
    enum Kind : int { MeshScript, AnimationScript };

    ScriptPanel(PlantDocument& document, const LivePlant& plant, AnimationPlayer& player,
                const QList<QAction*>& ofAllParts);

    void setPart(const QString& name);
    void turnTo(Kind kind);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// Null unless the selected part is made of meshes.
    [[nodiscard]] const Part* part() const;
    /// Stores the text as one undo step. With `runs`, the part is also switched to use it.
    void store(bool runs);
    void refresh();
    void showFailure(const QString& message);

    PlantDocument& m_document;
    AnimationPlayer& m_player;
    std::string m_part;
    Kind m_kind = MeshScript;
    QString m_stored; // What the editor was last given.
    QTabBar* m_kinds;
    ScriptEditor* m_editor;
    QPlainTextEdit* m_log;
    QAction* m_run;
    QAction* m_play;
    QAction* m_reset;
};

} // namespace coppice
