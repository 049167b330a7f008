#include "render/gpu/device.h"

#include "core/base/text.h"

#include <QtGlobal>

#include <vector>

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

int preferenceFor(VkPhysicalDeviceType type) {
    return type == VK_PHYSICAL_DEVICE_TYPE_DISCRETE_GPU ? 3 : (type == VK_PHYSICAL_DEVICE_TYPE_CPU ? 1 : 2);
}

} // namespace

void check(VkResult result, const char* call) {
    if (result == VK_ERROR_OUT_OF_DEVICE_MEMORY || result == VK_ERROR_OUT_OF_HOST_MEMORY) {
        throw Failure(translate("coppice", "the graphics device is out of memory"));
    }
    if (result < 0) {
        throw Failure(fill(translate("coppice", "%1 failed with Vulkan error %2"), {call, std::to_string(result)}));
    }
}

Device::Device() {
    createInstance();
    chooseDevice();
    createDevice();
}

void Device::createInstance() {
    const bool validate = qEnvironmentVariableIsSet("COPPICE_VALIDATE");
    const char* const layer = "VK_LAYER_KHRONOS_validation";
    const char* const extension = VK_EXT_DEBUG_UTILS_EXTENSION_NAME;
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
                                    .pApplicationInfo = &application,
                                    .enabledLayerCount = validate ? 1U : 0U,
                                    .ppEnabledLayerNames = &layer,
                                    .enabledExtensionCount = validate ? 1U : 0U,
                                    .ppEnabledExtensionNames = &extension};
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

void Device::chooseDevice() {
    std::uint32_t count = 0;
    check(vkEnumeratePhysicalDevices(m_instance.get(), &count, nullptr), "vkEnumeratePhysicalDevices");
    std::vector<VkPhysicalDevice> devices(count);
    check(vkEnumeratePhysicalDevices(m_instance.get(), &count, devices.data()), "vkEnumeratePhysicalDevices");
    int best = 0;
    for (VkPhysicalDevice device : devices) {
        VkPhysicalDeviceProperties properties{};
        vkGetPhysicalDeviceProperties(device, &properties);
        vkGetPhysicalDeviceQueueFamilyProperties(device, &count, nullptr);
        std::vector<VkQueueFamilyProperties> families(count);
        vkGetPhysicalDeviceQueueFamilyProperties(device, &count, families.data());
        for (std::uint32_t family = 0; family < count; ++family) {
            if ((families[family].queueFlags & VK_QUEUE_GRAPHICS_BIT) != 0 &&
                properties.apiVersion >= VK_API_VERSION_1_3 && preferenceFor(properties.deviceType) > best) {
                best = preferenceFor(properties.deviceType);
                m_physical = device;
                m_properties = properties;
                m_queueFamily = family;
            }
        }
    }
    if (best == 0) {
        throw Failure(translate("coppice", "no device supports Vulkan 1.3"));
    }
}

void Device::createDevice() {
    VkPhysicalDeviceFeatures offered{};
    vkGetPhysicalDeviceFeatures(m_physical, &offered);
    // Software renderers offer anisotropy too, at many times the cost of a frame.
    m_features.samplerAnisotropy =
        m_properties.deviceType == VK_PHYSICAL_DEVICE_TYPE_CPU ? VK_FALSE : offered.samplerAnisotropy;
    m_features.wideLines = offered.wideLines;
    const VkPhysicalDeviceVulkan13Features modern{.sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_3_FEATURES,
                                                  .synchronization2 = VK_TRUE,
                                                  .dynamicRendering = VK_TRUE,
                                                  .maintenance4 = VK_TRUE};
    const float priority = 1;
    const VkDeviceQueueCreateInfo queue{.sType = VK_STRUCTURE_TYPE_DEVICE_QUEUE_CREATE_INFO,
                                        .queueFamilyIndex = m_queueFamily,
                                        .queueCount = 1,
                                        .pQueuePriorities = &priority};
    const VkDeviceCreateInfo info{.sType = VK_STRUCTURE_TYPE_DEVICE_CREATE_INFO,
                                  .pNext = &modern,
                                  .queueCreateInfoCount = 1,
                                  .pQueueCreateInfos = &queue,
                                  .pEnabledFeatures = &m_features};
    VkDevice device = VK_NULL_HANDLE;
    check(vkCreateDevice(m_physical, &info, nullptr, &device), "vkCreateDevice");
    m_device = {device, [](VkDevice owned) { vkDestroyDevice(owned, nullptr); }};
    vkGetDeviceQueue(device, m_queueFamily, 0, &m_queue);

    m_pool = create(device, vkCreateCommandPool, vkDestroyCommandPool,
                    {.sType = VK_STRUCTURE_TYPE_COMMAND_POOL_CREATE_INFO, .queueFamilyIndex = m_queueFamily},
                    "vkCreateCommandPool");
    const VkCommandBufferAllocateInfo commands{
        .sType = VK_STRUCTURE_TYPE_COMMAND_BUFFER_ALLOCATE_INFO, .commandPool = m_pool.get(), .commandBufferCount = 1};
    check(vkAllocateCommandBuffers(device, &commands, &m_commands), "vkAllocateCommandBuffers");
}

Handle<VkDeviceMemory> Device::allocate(const VkMemoryRequirements& needs, VkMemoryPropertyFlags required,
                                        VkMemoryPropertyFlags preferred) const {
    VkPhysicalDeviceMemoryProperties memory{};
    vkGetPhysicalDeviceMemoryProperties(m_physical, &memory);
    // The preferred heap may be small, so a refusal there is not the end.
    for (const VkMemoryPropertyFlags flags : {required | preferred, required}) {
        for (std::uint32_t type = 0; type < memory.memoryTypeCount; ++type) {
            const VkMemoryAllocateInfo info{
                .sType = VK_STRUCTURE_TYPE_MEMORY_ALLOCATE_INFO, .allocationSize = needs.size, .memoryTypeIndex = type};
            VkDeviceMemory block = VK_NULL_HANDLE;
            if ((needs.memoryTypeBits & (1U << type)) != 0 &&
                (memory.memoryTypes[type].propertyFlags & flags) == flags &&
                vkAllocateMemory(handle(), &info, nullptr, &block) == VK_SUCCESS) {
                return {block, [device = handle()](VkDeviceMemory owned) { vkFreeMemory(device, owned, nullptr); }};
            }
        }
    }
    throw Failure(translate("coppice", "the graphics device is out of memory"));
}

void Device::run(const std::function<void(VkCommandBuffer)>& record) const {
    check(vkResetCommandPool(handle(), m_pool.get(), 0), "vkResetCommandPool");
    const VkCommandBufferBeginInfo begin{.sType = VK_STRUCTURE_TYPE_COMMAND_BUFFER_BEGIN_INFO,
                                         .flags = VK_COMMAND_BUFFER_USAGE_ONE_TIME_SUBMIT_BIT};
    check(vkBeginCommandBuffer(m_commands, &begin), "vkBeginCommandBuffer");
    record(m_commands);
    check(vkEndCommandBuffer(m_commands), "vkEndCommandBuffer");
    const VkSubmitInfo submit{
        .sType = VK_STRUCTURE_TYPE_SUBMIT_INFO, .commandBufferCount = 1, .pCommandBuffers = &m_commands};
    check(vkQueueSubmit(m_queue, 1, &submit, VK_NULL_HANDLE), "vkQueueSubmit");
    check(vkQueueWaitIdle(m_queue), "vkQueueWaitIdle");
}

} // namespace coppice::gpu
