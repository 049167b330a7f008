#pragma once

#include <QListWidget>

namespace coppice {

struct Preset;

/// Built-in plants or forests, as pictures.
class PresetBrowser : public QListWidget {
    Q_OBJECT

public:
    PresetBrowser(const std::vector<Preset>& presets, const QString& toolTip);

    void setPresets(const std::vector<Preset>& presets);
    /// Hides those whose name lacks one of `words`, or that are of another group or climate. Empty ones match all.
    void showOnly(const QStringList& words, const QString& group, const QString& climate);
    /// Empty between the pictures.
    [[nodiscard]] QString pathAt(QPoint place) const;
    /// Highlights the preset at `path`, or none.
    void markCurrent(const QString& path);

signals:
    void presetChosen(const QString& path);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    QString m_itemTip;
    QString m_currentPath;
    QStringList m_words;
    QString m_group;
    QString m_climate;
};

} // namespace coppice
