#pragma once

#include "app/directing/branch_picking.h"

#include <QKeySequence>
#include <QString>
#include <functional>

namespace coppice {

/// What was under the pointer when the button went down.
struct Grab {
    const PlantAsset& plant;
    Projection view;
    QPointF pointer;
    std::optional<BranchHit> hit;
    std::string id; ///< Of that branch.
    Qt::KeyboardModifiers keys;
};

/// Changes the plant as it was at the grab, for where the pointer is now.
using Gesture = std::function<void(PlantSpec& plant, QPointF pointer)>;

/// One way of working on a branch with the pointer.
struct BranchTool {
    enum class Use : std::uint8_t { Click, Drag, DragAnywhere };
    /// What lights up under the pointer.
    enum class Preview : std::uint8_t { Branch, LostBranch, LostEnd };

    const char* name; ///< Of its action and its icon.
    QString text;
    QKeySequence key;
    QString hint;
    Use use;
    Preview preview;
    /// Null for the tool that only picks. An error is told to the artist.
    Result<Gesture> (*begin)(const Grab& grab);
};

/// The first only picks.
std::vector<BranchTool> branchTools();

Result<Gesture> beginDrawing(const Grab& grab);

} // namespace coppice
