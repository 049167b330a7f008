#pragma once

#include "app/documents/newest_job_thread.h"
#include "app/forest/rules/heat_picture.h"
#include "nodes/graph_model.h"

namespace coppice {

class ForestDocument;
class ForestViewport;
class LiveForest;
struct MapView;

/// Shows why the current layer grows where it does: a node's heat map, and a probe of one place. Both are worked out
/// off the interface's thread and follow each edit.
class RuleLens : public QObject {
    Q_OBJECT

public:
    RuleLens(const ForestDocument& document, const LiveForest& live, GraphModel& graph, ForestViewport& viewport,
             QObject* parent);
    ~RuleLens() override;

    /// Nothing takes the probe away.
    void probeAt(std::optional<Vec2> place);
    /// Call it once the graph shows the document as it is now.
    void refresh();

    [[nodiscard]] const std::optional<HeatPicture>& heat() const { return m_heat; }
    /// What the probe's card says, line by line. Empty without a probe.
    [[nodiscard]] const QStringList& verdict() const { return m_verdict; }
    [[nodiscard]] bool isBusy() const { return m_answered != m_asked; }

private:
    struct Subject {
        int layer = 0;
        std::optional<SocketName> socket;
        std::optional<Vec2> place;

        bool operator==(const Subject&) const = default;
    };
    struct Answer {
        std::optional<Result<HeatPicture>> heat;
        std::optional<Result<Probe>> probed;
    };

    void ask(const RuleSources& sources);
    void show(const Answer& answer);
    [[nodiscard]] QString heatTitle() const;
    void paint(QPainter& painter, const MapView& view) const;
    void paintCard(QPainter& painter, const QRect& area, QPointF at) const;

    const ForestDocument& m_document;
    const LiveForest& m_live;
    GraphModel& m_graph;
    ForestViewport& m_viewport;
    std::optional<Vec2> m_place;

    // What was asked last.
    Subject m_subject;
    ForestSpec m_forest;
    std::shared_ptr<const Terrain> m_terrain;
    decltype(RuleSources::images) m_images;
    int m_asked = 0;
    int m_answered = 0;

    std::optional<HeatPicture> m_heat;
    QString m_heatFailure;
    QStringList m_verdict;
    bool m_grows = false;
    CancelToken m_cancel;
    NewestJobThread m_thread;
};

} // namespace coppice
