#include "app/cli/commands.h"
#include "app/cli/printing.h"
#include "core/base/try.h"

#include <QJsonArray>

namespace coppice::cli {

Status printDevices(const Options& options) {
    constexpr std::array kinds{"discrete", "integrated", "software"};
    const Result<std::vector<DeviceInfo>> devices = listDevices();
    TRY(devices);
    QJsonArray list;
    for (const DeviceInfo& device : *devices) {
        const char* const kind = kinds[static_cast<std::size_t>(device.kind)];
        list.append(QJsonObject{{"name", QString::fromStdString(device.name)},
                                {"kind", kind},
                                {"problem", QString::fromStdString(device.problem)}});
        if (!options.json) {
            printRow(kind, device.problem.empty() ? device.name : device.name + ": " + device.problem);
        }
    }
    if (options.json) {
        printJson(QJsonDocument(list));
    }
    return {};
}

} // namespace coppice::cli
