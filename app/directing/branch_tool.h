#pragma once

#include "app/directing/branch_picking.h"

#include <QKeySequence>
#include <QString>
#include <functional>

namespace coppice {

constexpr float brushPixels = 26; ///< A radius, so that zooming sizes the brush.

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
    /// A stroke acts on a click too, and follows a drag.
    enum class Use : std::uint8_t { Click, ClickAnywhere, Drag, DragAnywhere, Stroke };
    /// What lights up under the pointer.
    enum class Preview : std::uint8_t { Branch, LostBranch, LostEnd, Brush, None };

    const char* name; ///< Of its action, and of its icon unless it has a family.
    QString text;
    QKeySequence key;
    QString hint;
    Use use;
    Preview preview;
    /// Null for the tool that only picks. An error is told to the artist.
    Result<Gesture> (*begin)(const Grab& grab);
    /// The tools of a family share one button, and its icon.
    const char* family = nullptr;

    [[nodiscard]] const char* iconName() const { return family == nullptr ? name : family; }
};

/// The first only picks.
std::vector<BranchTool> branchTools();

Result<Gesture> beginDrawing(const Grab& grab);
/// Scars, paint and sprouts.
std::vector<BranchTool> barkTools();

} // namespace coppice
