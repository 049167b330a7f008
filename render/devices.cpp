#include "render/devices.h"

#include "core/base/try.h"
#include "render/device_errors.h"

namespace coppice {

Result<std::vector<DeviceInfo>> listDevices() {
    try {
        std::vector<DeviceInfo> devices;
        for (const gpu::Candidate& candidate : gpu::Driver().candidates()) {
            devices.push_back(candidate.info);
        }
        return devices;
    } catch (const gpu::Failure& failure) {
        return noDevice(failure);
    }
}

void chooseDevice(const std::string& name) {
    gpu::SharedDevice::choose(name);
}

Status requireDevice(const std::string& name) {
    const Result<std::vector<DeviceInfo>> devices = listDevices();
    TRY(devices);
    std::vector<std::string> names;
    std::optional<Error> refusal;
    for (const DeviceInfo& device : *devices) {
        names.push_back(inQuotes(device.name));
        if (!gpu::isNamed(device, name)) {
            continue;
        }
        if (device.problem.empty()) {
            chooseDevice(name);
            return {};
        }
        refusal = Error::badInput(device.problem).at(device.name);
    }
    return refusal.value_or(Error::badInput(
        fill(translate("coppice", "no device is named %1; this machine has %2"), {inQuotes(name), join(names)})));
}

int deviceChoices() {
    return gpu::SharedDevice::choices();
}

std::vector<std::string> passedOverDevices() {
    return gpu::SharedDevice::passedOver();
}

} // namespace coppice
