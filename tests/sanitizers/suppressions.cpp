// What the sanitizers leave unsaid about libraries that were not built with them. It needs no library, so that a
// program built outside the tree can link it too.

// NOLINTBEGIN(readability-identifier-naming): the runtimes choose these names.
extern "C" {

/// Keeps the Vulkan driver loaded, so that a report can name it.
int dlclose(void* /*library*/) {
    return 0;
}

/// A command that succeeds prints nothing, not even a tally of suppressed leaks.
const char* __lsan_default_options() {
    return "print_suppressions=0";
}

/// Libraries that keep memory until the process ends.
const char* __lsan_default_suppressions() {
    return "leak:libdbus-1\nleak:libfontconfig\nleak:libLLVM\nleak:libvulkan_lvp\nleak:libVkLayer\n";
}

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
           "called_from_lib:libQt6XcbQpa.so\n"
           "race:tzset_internal\n"
           "race:QMetaObject::invokeMethodImpl\n";
}
}
// NOLINTEND(readability-identifier-naming)
