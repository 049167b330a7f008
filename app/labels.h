#pragma once

#include "core/base/result.h"

#include <QCoreApplication>
#include <QString>

namespace coppice {

/// A label that `core` declared with COPPICE_TR_NOOP, in the user's language.
inline QString translated(const char* label) {
    return QCoreApplication::translate("coppice", label);
}

inline QString messageOf(const Error& error) {
    return QString::fromStdString(error.message);
}

} // namespace coppice
