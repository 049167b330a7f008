#pragma once

#include <QCoreApplication>

namespace coppice {

// Translates for the node editor's code outside its widgets.
inline QString tr(const char* text) {
    return QCoreApplication::translate("coppice::NodeEditor", text);
}

} // namespace coppice
