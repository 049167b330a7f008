#pragma once

#include "app/documents/newest_job_thread.h"
#include "app/documents/source_watch.h"
#include "core/build/plant_asset.h"

#include <QElapsedTimer>
#include <QTimer>

namespace coppice {

class PlantDocument;

/// Keeps a document's plant built, off the interface's thread. The newest edit wins, and the last good plant stays.
/// Edited textures come as drafts first, and in full once the edits pause.
class LivePlant : public QObject {
    Q_OBJECT

public:
    explicit LivePlant(const PlantDocument& document);
    ~LivePlant() override;

    /// Has no mesh until the first build is done.
    [[nodiscard]] const PlantAsset& asset() const { return m_asset; }
    [[nodiscard]] double buildMilliseconds() const { return m_buildMilliseconds; }
    [[nodiscard]] bool isBusy() const { return m_answered != m_asked || m_refine.isActive(); }
    /// Abandons the build under way; the next edit starts another.
    void cancel();

signals:
    /// `isNewPlant` is true for the first result after the document was replaced.
    void built(bool isNewPlant);
    void failed(const QString& message);
    void busyChanged(bool busy);
    /// An image or a model that the plant is made from has changed on disk.
    void filesChanged();

private:
    void rebuild(TextureQuality quality);
    void receive(int request, const Result<PlantAsset>& result, double milliseconds);

    const PlantDocument& m_document;
    PlantAsset m_asset;
    double m_buildMilliseconds = 0;
    int m_asked = 0;
    int m_answered = 0;
    int m_firstOfPlant = 0; // Earlier requests were for a plant that has been replaced.
    bool m_hasShownPlant = false;
    bool m_refining = false;
    bool m_gestureIsOver = false;
    QTimer m_refine;
    CancelToken m_cancel;
    QElapsedTimer m_sinceAnswer;
    SourceWatch m_sources;
    PlantAssetBuilder m_builder; // Only the thread touches it.
    NewestJobThread m_thread{NewestJobThread::Urgency::Plant};
};

} // namespace coppice
