#pragma once

#include <QString>

class QMenu;
class QWidget;

namespace coppice {

/// Puts the editor into the language of the settings, or else the system's. Only windows made afterwards have it.
void applyLanguage();

/// The choice of that setting.
void addLanguageMenu(QMenu& menu, QWidget& window);

/// A preset or an outline by its file's name, such as "weeping-willow", in the user's language if it is one of ours.
QString titleOf(const QString& name);

} // namespace coppice
