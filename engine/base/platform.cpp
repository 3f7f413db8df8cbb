#include "engine/base/platform.h"

#include <QFile>

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <limits>

#ifdef Q_OS_LINUX
#include <fcntl.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>
#endif

namespace shufflescope::platform {

#ifdef Q_OS_LINUX

namespace {

constexpr std::size_t hugePage = std::size_t{2} << 20;

std::size_t containerLimit() {
    for (const char* path : {"/sys/fs/cgroup/memory.max", "/sys/fs/cgroup/memory/memory.limit_in_bytes"}) {
        QFile file(path);
        if (const std::size_t bytes = file.open(QFile::ReadOnly) ? file.readAll().trimmed().toULongLong() : 0)
            return bytes;
    }
    return std::numeric_limits<std::size_t>::max();
}

} // namespace

void* allocateZeroed(std::size_t bytes) {
    if (bytes < hugePage)
        return std::calloc(bytes, 1);
    void* memory = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (memory == MAP_FAILED)
        return nullptr;
    madvise(memory, bytes, MADV_HUGEPAGE);
    return memory;
}

void release(void* memory, std::size_t bytes) {
    if (bytes < hugePage)
        std::free(memory);
    else
        munmap(memory, bytes);
}

std::size_t memoryLimit() {
    static const std::size_t machine =
        std::min(containerLimit(), static_cast<std::size_t>(sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE)));
    rlimit addressSpace{};
    getrlimit(RLIMIT_AS, &addressSpace);
    return std::min<std::size_t>(machine, addressSpace.rlim_cur);
}

void startWriteback(int fileHandle) {
    sync_file_range(fileHandle, 0, 0, SYNC_FILE_RANGE_WRITE);
}

std::error_code syncToDisk(int fileHandle) {
    const bool failed = fdatasync(fileHandle) != 0 && errno != EINVAL; // EINVAL: the file system has no sync.
    return {failed ? errno : 0, std::generic_category()};
}

bool exchangePaths(const QString& a, const QString& b) {
    return renameat2(AT_FDCWD, QFile::encodeName(a).constData(), AT_FDCWD, QFile::encodeName(b).constData(),
                     RENAME_EXCHANGE) == 0;
}

bool standardErrorIsTerminal() {
    return isatty(STDERR_FILENO) != 0;
}

#else

void* allocateZeroed(std::size_t bytes) {
    return std::calloc(bytes, 1);
}
void release(void* memory, std::size_t) {
    std::free(memory);
}
std::size_t memoryLimit() {
    return std::numeric_limits<std::size_t>::max();
}
void startWriteback(int) {}
std::error_code syncToDisk(int) {
    return {};
}
bool exchangePaths(const QString&, const QString&) {
    return false;
}
bool standardErrorIsTerminal() {
    return false;
}

#endif

} // namespace shufflescope::platform
