#include "ui/session/input_watcher.h"

#include "engine/base/text.h"

#include <QFileInfo>

namespace shufflescope {

InputWatcher::InputWatcher(const Session& session) {
    connect(&session, &Session::runChanged, this, [this, &session] { follow(session.run()->trace()); });
    connect(&watcher_, &QFileSystemWatcher::fileChanged, this, &InputWatcher::report);
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, this, &InputWatcher::report);
}

void InputWatcher::follow(const Trace& trace) {
    if (trace.source && trace.source == source_.lock())
        return;
    source_ = trace.source;
    notice_.clear();
    if (const QStringList watched = watcher_.files() + watcher_.directories(); !watched.empty())
        watcher_.removePaths(watched);
    if (!trace.source || trace.job.source.paths.empty())
        return;
    QStringList paths(trace.job.source.paths.begin(), trace.job.source.paths.end());
    for (const SourceFile& file : trace.source->files)
        paths += file.path;
    paths.removeDuplicates();
    constexpr qsizetype mostWatched = 2000; // The system allows each user only so many.
    watcher_.addPaths(paths.mid(0, mostWatched));
}

void InputWatcher::report(const QString& path) {
    const QString notice =
        fill(QFileInfo::exists(path) ? Tr::tr("%1 has changed. The records here are from before that.")
                                     : Tr::tr("%1 is gone. Its records are still here, and can be exported."),
             QFileInfo(path).fileName());
    if (std::exchange(notice_, notice) != notice)
        Q_EMIT changed();
}

} // namespace shufflescope
