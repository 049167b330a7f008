#include "app/commands.h"

#include "app/theme.h"

namespace coppice {

QAction* command(QObject* owner, const char* name, const char* iconName, const QString& text, const QKeySequence& key,
                 const std::function<void()>& run) {
    auto* action = new QAction(iconName == nullptr ? QIcon() : icon(iconName), text, owner);
    action->setObjectName(name);
    action->setShortcut(key);
    if (!key.isEmpty()) {
        action->setToolTip(QString("%1 (%2)").arg(action->toolTip(), key.toString(QKeySequence::NativeText)));
    }
    QObject::connect(action, &QAction::triggered, owner, run);
    return action;
}

QAction* separator(QObject* owner) {
    auto* action = new QAction(owner);
    action->setSeparator(true);
    return action;
}

} // namespace coppice
