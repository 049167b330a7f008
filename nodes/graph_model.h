#pragma once

#include "nodes/node_fields.h"

#include <QObject>

#include <functional>
#include <optional>

namespace coppice {

/// A node's id and a socket's key.
using SocketName = std::pair<std::string, std::string>;

struct GraphSelection {
    std::set<std::string> nodes;
    std::set<std::size_t> frames;

    [[nodiscard]] bool isEmpty() const { return nodes.empty() && frames.empty(); }
    bool operator==(const GraphSelection&) const = default;
};

/// What is drawn on the nodes, and is no part of the graph.
struct GraphMarks {
    std::optional<SocketName> watched;
    std::map<SocketName, Vec3> readings;
    std::set<std::string> blamed;
    std::set<std::string> faulty;
    std::map<std::string, std::size_t> chosenKnots;
    std::map<std::string, CurvePlot> heldPlots; ///< A curve keeps its scale while a point is dragged.
};

/// The graph that an editor shows, with its selection. Its owner keeps the history.
class GraphModel : public QObject {
    Q_OBJECT

public:
    using Change = std::function<void(RuleGraph&)>;
    using QObject::QObject;

    [[nodiscard]] const RuleGraph& graph() const { return m_shown; }
    [[nodiscard]] const GraphLayout& layout() const { return m_layout; }
    [[nodiscard]] const GraphSelection& selection() const { return m_selection; }
    [[nodiscard]] const GraphMarks& marks() const { return m_marks; }
    [[nodiscard]] NodeField fieldOf(const NodeBox& box, const NodeRow& row) const;
    /// The selection, and whatever its frames hold.
    [[nodiscard]] GraphSelection carried() const;

    /// Another graph altogether.
    void open(const RuleGraph& graph);
    /// The owner's graph as it is now, after an undo for instance.
    void follow(const RuleGraph& graph);
    void select(GraphSelection selection);
    void mark(const std::function<void(GraphMarks&)>& change);

    /// Shows a change that the owner does not hear of until `store`.
    void preview(const Change& change);
    void dropPreview();
    /// Hands over what is shown. The stores of one gesture make one undo step.
    void store(const QString& title);
    void finishGesture() { emit gestureFinished(); }
    /// All of that at once.
    void edit(const QString& title, const Change& change);

signals:
    void edited(const QString& title);
    void gestureFinished();
    /// The graph was changed from outside, so whatever was under way must end.
    void interrupted();
    void opened();
    /// Anything that is drawn.
    void changed();
    void watchedChanged();
    void refused(const QString& reason);

private:
    void refresh();

    RuleGraph m_shown;
    RuleGraph m_stored;
    GraphLayout m_layout;
    GraphSelection m_selection;
    GraphMarks m_marks;
};

} // namespace coppice
