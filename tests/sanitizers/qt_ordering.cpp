// Shows the thread sanitizer what Qt does where it cannot see.

#include <QCoreApplication>

#ifdef COPPICE_FINDS_RACES
#include <sanitizer/tsan_interface.h>
#include <sched.h>

#include <cstdarg>

// NOLINTBEGIN(readability-identifier-naming): the runtimes choose these names.
extern "C" {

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
}
// NOLINTEND(readability-identifier-naming)
#endif
