#pragma once

#include <QString>

#include <functional>
#include <string_view>

/// The one place that writes files. Whatever goes wrong, what was there before stays whole.
namespace shufflescope {

using Sink = std::function<void(std::string_view)>;
/// Hands all the bytes of one file to a sink.
using Producer = std::function<void(const Sink&)>;

enum class Existing { Refuse, Replace };

/// Throws unless a result may be written to `path`. An empty folder counts as free.
void checkTarget(const QString& path, Existing existing);

/// Whether `path` is a pipe, or a device such as /dev/null or a terminal, which holds nothing to replace.
bool isStream(const QString& path);

/// Writes a file that appears only once `write` has returned and all of it is on disk. A stream is written to
/// as it is.
void writeFile(const QString& path, const Producer& write);

/// Writes the named files and `_SUCCESS` as a folder. Of an existing folder, only earlier results are removed,
/// once the new ones are on disk, and the new ones take their permissions.
void writeResultFolder(const QString& path, const QStringList& names,
                       const std::function<void(std::size_t, const Sink&)>& write);

} // namespace shufflescope
