#pragma once

#include <chrono>
#include <cstddef>

// What standard C++ and Qt cannot say about the running process. The system's headers stay in this folder.

namespace coppice {

/// Spent by all threads since the start. On Windows, `std::clock` is the time on the wall.
std::chrono::duration<double> processorTime();

/// For timing short work on one thread: processor time, but on Windows, which counts that in steps of 16 ms, the
/// wall's.
std::chrono::duration<double> benchTime();

/// Makes a crash end the process with no core file and no dialog. On Linux, allocations also fail past `bytes`.
void confineProcess(std::size_t bytes);

/// Whether a confined process has had more than `bytes` in memory, on a system that does not prevent it.
bool hasOutgrown(std::size_t bytes);

/// glibc keeps what is freed below anything still in use, in each thread's heap, which can come to gigabytes.
void returnFreedMemory();

#ifdef _WIN32
/// Never from the working folder, which may be anyone's download.
bool loadLibrary(const char* name);
#endif

/// While it lives, the standard streams pass bytes unchanged, and a console shows them as UTF-8.
class PlainStreams {
public:
    PlainStreams();
    PlainStreams(const PlainStreams&) = delete;
    PlainStreams& operator=(const PlainStreams&) = delete;
    ~PlainStreams();

private:
    [[maybe_unused]] unsigned m_codePage = 0; ///< The console outlives us, and gets its own back.
};

} // namespace coppice
