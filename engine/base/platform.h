#pragma once

#include <QString>

#include <cstddef>
#include <system_error>

/// Every call that differs between operating systems. Each has a portable path.
namespace shufflescope::platform {

/// Zeroed memory, or null. Pages that are never written cost nothing.
void* allocateZeroed(std::size_t bytes);
void release(void* memory, std::size_t bytes);

/// The most memory that this process can use: the machine's, or less under a cap.
std::size_t memoryLimit();

/// Asks the system to start writing a file's data to disk, so that the final sync has less to wait for.
void startWriteback(int fileHandle);

/// Waits until a file's data is on disk. A full or failing disk may show only here.
std::error_code syncToDisk(int fileHandle);

/// Swaps two folders in one step. False where the system cannot.
bool exchangePaths(const QString& a, const QString& b);

bool standardErrorIsTerminal();

} // namespace shufflescope::platform
