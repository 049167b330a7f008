#pragma once

#include "core/base/result.h"

#include <map>
#include <vector>

// Which of the machine's Vulkan devices draws. All renderers share it. For any thread.
namespace coppice {

struct DeviceInfo {
    enum class Kind : std::uint8_t { Discrete, Integrated, Software }; ///< From the best.

    std::string name;
    Kind kind;
    std::string problem; ///< Why it cannot draw. Empty if it can.
};

/// From the best. Where there is no Vulkan at all, the error says how to get it.
Result<std::vector<DeviceInfo>> listDevices();

/// Renderers that are made from now on get a new connection to the best device whose name contains `name`, in any
/// letter case. If none of those can draw, they get the best of the others.
void chooseDevice(const std::string& name);
/// The same, but it refuses a name that no device has, or none that can draw.
Status requireDevice(const std::string& name);
/// Counts the calls of `chooseDevice`, so that a view knows when to make its renderer anew.
int deviceChoices();

/// Names each card that was passed over for the software device, with the reason. Empty until a renderer is made.
std::vector<std::string> passedOverDevices();

/// The device's own milliseconds for the last picture, by pass.
using PassTimes = std::map<std::string, double>;

} // namespace coppice
