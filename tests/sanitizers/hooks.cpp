// What the sanitizers must be told about libraries that were not built with them. Every sanitized program links it.

#include <QCoreApplication>

#ifdef COPPICE_FINDS_RACES
#include <sanitizer/tsan_interface.h>
#include <sched.h>

#include <cstdarg>
#endif

// NOLINTBEGIN(readability-identifier-naming): the runtimes choose these names.
extern "C" {

/// Keeps the Vulkan driver loaded, so that a report can name it.
int dlclose(void* /*library*/) {
    return 0;
}

/// Libraries that keep memory until the process ends.
const char* __lsan_default_suppressions() {
    return "leak:libfontconfig\nleak:libLLVM\nleak:libvulkan_lvp\nleak:libVkLayer\n";
}

#ifdef COPPICE_FINDS_RACES
/// The check of lock order overflows its list of held locks inside the software driver, and then hangs.
const char* __tsan_default_options() {
    return "halt_on_error=1:detect_deadlocks=0";
}

/// Their own allocations and copies would look like races, since their locks are unseen. Our code stays checked, even
/// where they call it. Qt also counts unseen who holds a queued call, whose sender may be the one to destroy it.
const char* __tsan_default_suppressions() {
    return "called_from_lib:libtbb.so\n"
           "called_from_lib:libvulkan_lvp.so\n"
           "called_from_lib:libglib-2.0.so\n"
           "called_from_lib:libQt6Core.so\n"
           "called_from_lib:libQt6Gui.so\n"
           "called_from_lib:libQt6Test.so\n"
           "race:tzset_internal\n"
           "race:QMetaObject::invokeMethodImpl\n";
}

int __interceptor_clone(int (*start)(void*), void* stack, int flags, void* argument, ...);

/// QProcess's child shares our memory until it starts its program, but the sanitizer needs it to have a copy.
int clone(int (*start)(void*), void* stack, int flags, void* argument, ...) noexcept {
    std::va_list rest;
    va_start(rest, argument);
    int* const processHandle = va_arg(rest, int*);
    va_end(rest);
    return __interceptor_clone(start, stack, flags & ~CLONE_VM, argument, processHandle, nullptr, nullptr);
}

// A queued call comes after whatever its sender did, but Qt's queue is locked where the sanitizer cannot see.
#define INVOKE_METHOD(prefix)                                                                                          \
    prefix##_ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv

bool INVOKE_METHOD(__real_)(QObject* receiver, void* call, Qt::ConnectionType type, void* result);

bool INVOKE_METHOD(__wrap_)(QObject* receiver, void* call, Qt::ConnectionType type, void* result) {
    __tsan_release(receiver);
    return INVOKE_METHOD(__real_)(receiver, call, type, result);
}

[[gnu::constructor]] static void followQueuedCalls() {
    QInternal::registerCallback(QInternal::EventNotifyCallback, [](void** receiverAndEvent) {
        if (static_cast<QEvent*>(receiverAndEvent[1])->type() == QEvent::MetaCall) {
            __tsan_acquire(receiverAndEvent[0]);
        }
        return false;
    });
}
#endif
}
// NOLINTEND(readability-identifier-naming)
