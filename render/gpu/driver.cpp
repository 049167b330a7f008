#include "render/gpu/driver.h"

#include "core/base/system/process.h"
#include "core/base/text.h"

#include <QString>
#include <algorithm>

namespace coppice::gpu {
namespace {

VKAPI_ATTR VkBool32 VKAPI_CALL reportValidation(VkDebugUtilsMessageSeverityFlagBitsEXT /*severity*/,
                                                VkDebugUtilsMessageTypeFlagsEXT /*types*/,
                                                const VkDebugUtilsMessengerCallbackDataEXT* data, void* /*user*/) {
    qWarning("Vulkan validation: %s", data->pMessage);
    return VK_FALSE;
}

template <class Function>
Function instanceFunction(VkInstance instance, const char* name) {
    return reinterpret_cast<Function>(vkGetInstanceProcAddr(instance, name));
}

DeviceInfo::Kind kindOf(VkPhysicalDeviceType type) {
    if (type == VK_PHYSICAL_DEVICE_TYPE_CPU) {
        return DeviceInfo::Kind::Software;
    }
    return type == VK_PHYSICAL_DEVICE_TYPE_DISCRETE_GPU ? DeviceInfo::Kind::Discrete : DeviceInfo::Kind::Integrated;
}

Candidate candidateOf(VkPhysicalDevice physical) {
    Candidate candidate{.physical = physical};
    vkGetPhysicalDeviceProperties(physical, &candidate.properties);
    candidate.info = {candidate.properties.deviceName, kindOf(candidate.properties.deviceType), {}};
    std::uint32_t count = 0;
    vkGetPhysicalDeviceQueueFamilyProperties(physical, &count, nullptr);
    std::vector<VkQueueFamilyProperties> families(count);
    vkGetPhysicalDeviceQueueFamilyProperties(physical, &count, families.data());
    // Vulkan promises that a device which draws has a family that computes too.
    constexpr VkQueueFlags both = VK_QUEUE_GRAPHICS_BIT | VK_QUEUE_COMPUTE_BIT;
    const auto family = std::ranges::find_if(
        families, [](const VkQueueFamilyProperties& each) { return (each.queueFlags & both) == both; });
    if (const std::uint32_t version = candidate.properties.apiVersion; version < VK_API_VERSION_1_3) {
        candidate.info.problem =
            fill(translate("coppice", "its driver has Vulkan %1.%2, and 1.3 is needed; update the driver"),
                 {std::to_string(VK_API_VERSION_MAJOR(version)), std::to_string(VK_API_VERSION_MINOR(version))});
    } else if (family == families.end()) {
        candidate.info.problem = translate("coppice", "it computes, but cannot draw");
    } else {
        candidate.queueFamily = static_cast<std::uint32_t>(family - families.begin());
        candidate.timestampBits = family->timestampValidBits;
    }
    return candidate;
}

} // namespace

bool isNamed(const DeviceInfo& device, const std::string& part) {
    return QString::fromStdString(device.name).contains(QString::fromStdString(part), Qt::CaseInsensitive);
}

std::vector<const char*> requiredExtensions(VkPhysicalDevice physical) {
    constexpr const char* subset = "VK_KHR_portability_subset";
    std::uint32_t count = 0;
    vkEnumerateDeviceExtensionProperties(physical, nullptr, &count, nullptr);
    std::vector<VkExtensionProperties> offered(count);
    vkEnumerateDeviceExtensionProperties(physical, nullptr, &count, offered.data());
    const bool isSubset = std::ranges::any_of(
        offered, [&](const VkExtensionProperties& each) { return std::string_view(each.extensionName) == subset; });
    return isSubset ? std::vector{subset} : std::vector<const char*>();
}

Driver::Driver() {
#ifdef Q_OS_WIN
    if (!loadLibrary("vulkan-1.dll")) {
        throw Failure(translate("coppice", "no device supports Vulkan 1.3"));
    }
#endif
    const bool validate = qEnvironmentVariableIsSet("COPPICE_VALIDATE");
    const char* const layer = "VK_LAYER_KHRONOS_validation";
    std::vector<const char*> extensions;
    if (validate) {
        extensions.push_back(VK_EXT_DEBUG_UTILS_EXTENSION_NAME);
    }
    VkInstanceCreateFlags flags = 0;
#ifdef Q_OS_MACOS // The loader hides MoltenVK otherwise.
    extensions.push_back(VK_KHR_PORTABILITY_ENUMERATION_EXTENSION_NAME);
    flags |= VK_INSTANCE_CREATE_ENUMERATE_PORTABILITY_BIT_KHR;
#endif
    const VkValidationFeatureEnableEXT synchronisation = VK_VALIDATION_FEATURE_ENABLE_SYNCHRONIZATION_VALIDATION_EXT;
    const VkValidationFeaturesEXT features{.sType = VK_STRUCTURE_TYPE_VALIDATION_FEATURES_EXT,
                                           .enabledValidationFeatureCount = 1,
                                           .pEnabledValidationFeatures = &synchronisation};
    VkDebugUtilsMessengerCreateInfoEXT messenger{.sType = VK_STRUCTURE_TYPE_DEBUG_UTILS_MESSENGER_CREATE_INFO_EXT,
                                                 .pNext = &features,
                                                 .messageSeverity = VK_DEBUG_UTILS_MESSAGE_SEVERITY_WARNING_BIT_EXT |
                                                                    VK_DEBUG_UTILS_MESSAGE_SEVERITY_ERROR_BIT_EXT,
                                                 .messageType = VK_DEBUG_UTILS_MESSAGE_TYPE_VALIDATION_BIT_EXT |
                                                                VK_DEBUG_UTILS_MESSAGE_TYPE_PERFORMANCE_BIT_EXT,
                                                 .pfnUserCallback = reportValidation};
    const VkApplicationInfo application{
        .sType = VK_STRUCTURE_TYPE_APPLICATION_INFO, .pApplicationName = "Coppice", .apiVersion = VK_API_VERSION_1_3};
    const VkInstanceCreateInfo info{.sType = VK_STRUCTURE_TYPE_INSTANCE_CREATE_INFO,
                                    .pNext = validate ? &messenger : nullptr,
                                    .flags = flags,
                                    .pApplicationInfo = &application,
                                    .enabledLayerCount = validate ? 1U : 0U,
                                    .ppEnabledLayerNames = &layer,
                                    .enabledExtensionCount = static_cast<std::uint32_t>(extensions.size()),
                                    .ppEnabledExtensionNames = extensions.data()};
    VkInstance instance = VK_NULL_HANDLE;
    check(vkCreateInstance(&info, nullptr, &instance), "vkCreateInstance");
    m_instance = {instance, [](VkInstance owned) { vkDestroyInstance(owned, nullptr); }};
    if (validate) {
        messenger.pNext = nullptr;
        VkDebugUtilsMessengerEXT created = VK_NULL_HANDLE;
        check(instanceFunction<PFN_vkCreateDebugUtilsMessengerEXT>(instance, "vkCreateDebugUtilsMessengerEXT")(
                  instance, &messenger, nullptr, &created),
              "vkCreateDebugUtilsMessengerEXT");
        m_messenger = {created, [instance](VkDebugUtilsMessengerEXT owned) {
                           instanceFunction<PFN_vkDestroyDebugUtilsMessengerEXT>(
                               instance, "vkDestroyDebugUtilsMessengerEXT")(instance, owned, nullptr);
                       }};
    }
}

std::vector<Candidate> Driver::candidates() const {
    std::uint32_t count = 0;
    check(vkEnumeratePhysicalDevices(m_instance.get(), &count, nullptr), "vkEnumeratePhysicalDevices");
    std::vector<VkPhysicalDevice> devices(count);
    check(vkEnumeratePhysicalDevices(m_instance.get(), &count, devices.data()), "vkEnumeratePhysicalDevices");
    std::vector<Candidate> candidates(count);
    std::ranges::transform(devices, candidates.begin(), candidateOf);
    std::ranges::stable_sort(candidates, {}, [](const Candidate& candidate) { return candidate.info.kind; });
    return candidates;
}

} // namespace coppice::gpu
