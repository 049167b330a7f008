#pragma once

#include "core/base/math.h"

#include <Qt>

namespace coppice {

/// Where a key leads: to the right, up and forward.
inline Vec3 travelOf(int key) {
    switch (key) {
    case Qt::Key_W:
    case Qt::Key_Up:
        return {0, 0, 1};
    case Qt::Key_S:
    case Qt::Key_Down:
        return {0, 0, -1};
    case Qt::Key_A:
    case Qt::Key_Left:
        return {-1, 0, 0};
    case Qt::Key_D:
    case Qt::Key_Right:
        return {1, 0, 0};
    case Qt::Key_E:
        return up;
    case Qt::Key_Q:
        return -up;
    default:
        return Vec3(0);
    }
}

} // namespace coppice
