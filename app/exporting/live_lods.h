#pragma once

#include "app/documents/newest_job_thread.h"
#include "core/build/plant_model.h"

#include <QObject>
#include <QTimer>

namespace coppice {

class PlantDocument;

/// Keeps the LODs that an export would have, off the interface's thread, for as long as anything shows them.
class LiveLods : public QObject {
    Q_OBJECT

public:
    explicit LiveLods(const PlantDocument& document);
    ~LiveLods() override;

    void setWantedBy(const QObject* viewer, bool isWanted);
    /// A file that the plant is made from has changed.
    void reload();

    /// Has no model until the first build is done.
    [[nodiscard]] const PlantAsset& asset() const { return m_asset; }
    [[nodiscard]] const std::vector<LodFigures>& figures() const { return m_figures; }
    /// Why there are no LODs, if there are none.
    [[nodiscard]] const QString& failure() const { return m_failure; }
    [[nodiscard]] bool isBusy() const { return m_isBusy; }

signals:
    void changed();

private:
    void noteChange();
    void rebuild();

    const PlantDocument& m_document;
    QList<const QObject*> m_viewers;
    std::optional<PlantSpec> m_asked;
    PlantAsset m_asset;
    std::vector<LodFigures> m_figures;
    QString m_failure;
    bool m_isBusy = false;
    QTimer m_pause;
    CancelToken m_cancel;
    PlantAssetBuilder m_builder; // Only the thread touches it.
    NewestJobThread m_thread;
};

} // namespace coppice
