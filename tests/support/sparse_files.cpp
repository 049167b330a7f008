// Preloaded into the tests that fill the disk with a limit on file size. A full disk still lets a file be lengthened
// without being written, and the limit does not. Mesa 25's software device keeps its memory in such a file.

#include <cerrno>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): the C library's own names are reserved.
extern "C" int ftruncate64(int file, off64_t length) noexcept {
    if (const long result = syscall(SYS_ftruncate, file, length); result == 0 || errno != EFBIG) {
        return static_cast<int>(result);
    }
    const pid_t child = fork(); // So that the limit holds for the other threads meanwhile.
    if (child == 0) {
        rlimit limit{};
        getrlimit(RLIMIT_FSIZE, &limit);
        limit.rlim_cur = limit.rlim_max;
        setrlimit(RLIMIT_FSIZE, &limit);
        _exit(syscall(SYS_ftruncate, file, length) == 0 ? 0 : 1);
    }
    int status = 0;
    return child > 0 && TEMP_FAILURE_RETRY(waitpid(child, &status, 0)) == child && status == 0 ? 0 : -1;
}
