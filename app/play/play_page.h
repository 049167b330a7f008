#pragma once

#include "app/documents/newest_job_thread.h"
#include "core/build/forest_asset.h"

#include <QWidget>

class QMenu;

namespace coppice {

class PlayView;
class ValueEditor;
class World;

/// All of the Play tab: the view, and the bar with its tools. It plays a copy, and never touches a document.
class PlayPage : public QWidget {
    Q_OBJECT

public:
    explicit PlayPage(QMenu& menu);
    ~PlayPage() override;

    void start(const PlantSpec& plant);
    /// `built` saves building it again, and may be null.
    void start(const ForestSpec& forest, const EditedPlants& edited, std::shared_ptr<const ForestAsset> built);
    void stop();
    /// Null until it is ready.
    [[nodiscard]] const World* world() const;
    [[nodiscard]] PlayView& view() const { return *m_view; }

signals:
    void keepWanted();
    void leaveWanted();

private:
    void addTools(QList<QAction*>& commands);
    void addWeather(QList<QAction*>& commands);
    void addBookmarks(QList<QAction*>& commands);
    void begin(std::shared_ptr<const ForestAsset> forest);
    void showWeather();

    PlayView* m_view;
    std::shared_ptr<const ForestAsset> m_forest;
    std::shared_ptr<const ForestAsset> m_bookmark;
    QAction* m_rain = nullptr;
    QAction* m_pause = nullptr;
    QAction* m_keep = nullptr;
    ValueEditor* m_wind = nullptr;
    CancelToken m_cancel;
    NewestJobThread m_thread{NewestJobThread::Urgency::Plant};
};

} // namespace coppice
