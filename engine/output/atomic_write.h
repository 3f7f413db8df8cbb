#pragma once

#include <QString>

#include <functional>
#include <string_view>

/// The one place that writes files. Whatever goes wrong, what was there before stays whole.
namespace shufflescope {

using Sink = std::function<void(std::string_view)>;

enum class Existing { Refuse, Replace };

/// Throws unless a result may be written to `path`. An empty folder counts as free.
void checkTarget(const QString& path, Existing existing);

/// Writes a file that appears only once `write` has returned and all of it is on disk.
void writeFile(const QString& path, const std::function<void(const Sink&)>& write);

/// Writes the named files and `_SUCCESS` as a folder. Of an existing folder, only earlier results are removed.
void writeResultFolder(const QString& path, const QStringList& names,
                       const std::function<void(std::size_t, const Sink&)>& write);

} // namespace shufflescope
