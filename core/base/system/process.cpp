#include "core/base/system/process.h"

#include <cstdint>
#include <cstdio>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <psapi.h>
#else
#include <ctime>
#include <sys/resource.h>
#endif

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace coppice {

void returnFreedMemory() {
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}

#ifdef _WIN32

std::chrono::duration<double> processorTime() {
    FILETIME unused{};
    FILETIME kernel{};
    FILETIME user{};
    GetProcessTimes(GetCurrentProcess(), &unused, &unused, &kernel, &user);
    const auto durationOf = [](const FILETIME& time) {
        return std::chrono::duration<std::uint64_t, std::ratio<1, 10'000'000>>(
            std::uint64_t{time.dwHighDateTime} << 32U | time.dwLowDateTime);
    };
    return durationOf(kernel) + durationOf(user);
}

std::chrono::duration<double> benchTime() {
    return std::chrono::steady_clock::now().time_since_epoch();
}

bool hasOutgrown(std::size_t bytes) {
    PROCESS_MEMORY_COUNTERS counters{};
    GetProcessMemoryInfo(GetCurrentProcess(), &counters, sizeof(counters));
    return counters.PeakWorkingSetSize > bytes;
}

void confineProcess(std::size_t /*bytes*/) {
    SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);
}

bool loadLibrary(const char* name) {
    return LoadLibraryExA(name, nullptr, LOAD_LIBRARY_SEARCH_DEFAULT_DIRS) != nullptr;
}

PlainStreams::PlainStreams() : m_codePage(GetConsoleOutputCP()) {
    for (std::FILE* stream : {stdin, stdout, stderr}) {
        if (_fileno(stream) >= 0) { // A program with windows may have none.
            _setmode(_fileno(stream), _O_BINARY);
        }
    }
    SetConsoleOutputCP(CP_UTF8);
}

PlainStreams::~PlainStreams() {
    std::fflush(nullptr);
    SetConsoleOutputCP(m_codePage);
}

#else

std::chrono::duration<double> processorTime() {
    return std::chrono::duration<double>(static_cast<double>(std::clock()) / CLOCKS_PER_SEC);
}

std::chrono::duration<double> benchTime() {
    return processorTime();
}

bool hasOutgrown([[maybe_unused]] std::size_t bytes) {
#ifdef __APPLE__ // Its limit on data leaves out mapped memory.
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return static_cast<std::size_t>(usage.ru_maxrss) > bytes;
#else
    return false;
#endif
}

void confineProcess(std::size_t bytes) {
    const rlimit memory{bytes, bytes};
    const rlimit noCoreFile{0, 0};
    setrlimit(RLIMIT_DATA, &memory);
    setrlimit(RLIMIT_CORE, &noCoreFile);
}

PlainStreams::PlainStreams() = default;

PlainStreams::~PlainStreams() {
    std::fflush(nullptr);
}

#endif

} // namespace coppice
