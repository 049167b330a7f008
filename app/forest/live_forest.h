#pragma once

#include "app/documents/newest_job_thread.h"
#include "app/documents/source_watch.h"
#include "core/build/forest_asset.h"

#include <QElapsedTimer>
#include <QTimer>

#include <deque>

namespace coppice {

class ForestDocument;

/// Keeps a document's forest built, off the interface's thread. The newest edit wins, and the last good forest stays.
class LiveForest : public QObject {
    Q_OBJECT

public:
    explicit LiveForest(const ForestDocument& document);
    ~LiveForest() override;

    /// Null until some of the document's forest can be drawn. While it is busy, plants may be missing.
    [[nodiscard]] const std::shared_ptr<const ForestAsset>& asset() const { return m_asset; }
    /// Why the asset is out of date, if a build failed or was cancelled.
    [[nodiscard]] const QString& failure() const { return m_failure; }
    [[nodiscard]] bool isBusy() const { return !m_pending.empty(); }

    /// Nothing is built until it is active, and then it catches up.
    void setActive(bool isActive);
    void setEditedPlants(EditedPlants plants);

    void rebuild();
    /// Places the plants anew, even where the forest is updated manually.
    void updatePlacements();
    /// `focus` tells where the artist is, so that the plants there are placed first.
    void setFocus(std::function<Vec2()> focus) { m_focus = std::move(focus); }
    /// The ground cover that is only near the camera follows it.
    void setEye(const Vec3& eye);
    /// Abandons the build under way; the next edit starts another.
    void cancel();

signals:
    /// The asset or the failure.
    void changed();
    void progressed(float share);
    void busyChanged(bool busy);

private:
    struct Request {
        int number;
        CancelToken cancel;
    };

    void followDocument();
    void followEye();
    void watchFiles();
    void cancelSuperseded();
    void take(int request, ForestAsset asset);
    void receive(int request, const Result<ForestAsset>& result);

    const ForestDocument& m_document;
    std::shared_ptr<const ForestAsset> m_asset;
    QString m_failure;
    EditedPlants m_edited;
    std::optional<ForestSpec> m_requested; // What the newest build is of. Nothing while another is owed.
    std::deque<Request> m_pending;
    int m_asked = 0;
    int m_firstOfForest = 0; // Earlier requests were for a forest that has been replaced.
    bool m_isActive = false;
    int m_firstToPlace = 1; // No request holds the old plants until this one, or a later one, has been built.
    int m_built = 0;
    std::function<Vec2()> m_focus;
    std::optional<Vec3> m_eye;
    std::optional<Vec2> m_coverPlace;
    QElapsedTimer m_sinceStart;
    QTimer m_patience;
    SourceWatch m_sources;
    ForestAssetBuilder m_builder; // Only the thread touches it.
    NewestJobThread m_thread{NewestJobThread::Urgency::Plant};
};

} // namespace coppice
