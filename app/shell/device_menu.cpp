#include "app/shell/device_menu.h"

#include "app/viewport/rendered_view.h"
#include "core/base/text.h"

#include <QCoreApplication>
#include <QLabel>
#include <QMainWindow>
#include <QMenu>
#include <QSettings>
#include <QStatusBar>

namespace coppice {
namespace {

constexpr const char* deviceKey = "device";

void fillWithDevices(QMenu& menu, QMainWindow& window) {
    menu.clear();
    const auto add = [&](const QString& name, QString title) {
        QAction* action = menu.addAction(title.replace("&", "&&"), &window, [name, &window] {
            QSettings().setValue(deviceKey, name);
            chooseDevice(name.toStdString());
            for (RenderedView* view : window.findChildren<RenderedView*>()) {
                view->invalidate();
            }
        });
        action->setCheckable(true);
        action->setChecked(QSettings().value(deviceKey).toString() == name);
        return action;
    };
    add({}, QCoreApplication::translate("coppice", "The Best That Works"));
    const Result<std::vector<DeviceInfo>> devices = listDevices();
    if (!devices) { // The viewport says why.
        return;
    }
    for (const DeviceInfo& device : *devices) {
        const std::string title = device.problem.empty() ? device.name : device.name + ": " + device.problem;
        add(QString::fromStdString(device.name), QString::fromStdString(title))->setEnabled(device.problem.empty());
    }
}

} // namespace

void restoreDevice() {
    chooseDevice(QSettings().value(deviceKey).toString().toStdString());
}

void addDeviceMenu(QMenu& menu, QMainWindow& window, RenderedView& firstView) {
    QMenu* devices = menu.addMenu(QCoreApplication::translate("coppice", "&Graphics Device"));
    devices->setObjectName("deviceMenu");
    QObject::connect(devices, &QMenu::aboutToShow, &window, [devices, &window] { fillWithDevices(*devices, window); });

    auto* mark = new QLabel(QCoreApplication::translate("coppice", "Drawn in software"));
    mark->setObjectName("softwareMark");
    mark->setProperty("fault", true);
    window.statusBar()->addPermanentWidget(mark);
    mark->hide();
    QObject::connect(&firstView, &RenderedView::pictureShown, mark, [mark, &window] {
        const QString cause = QString::fromStdString(join(passedOverDevices(), "; "));
        if (cause != mark->accessibleDescription()) {
            mark->setAccessibleDescription(cause);
            mark->setToolTip("<p>" + cause.toHtmlEscaped() + "</p>");
            mark->setVisible(!cause.isEmpty());
            window.statusBar()->showMessage(cause, 20'000);
        }
    });
}

} // namespace coppice
