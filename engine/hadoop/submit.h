#pragma once

#include "engine/hadoop/project.h"

#include <QStringList>

namespace shufflescope::hadoop {

struct Submission {
    /// URIs pass through, and any other path is one of this machine. With none, the job's own input is read.
    QStringList inputs;
    QString output;
    QStringList options;    ///< Each is name=value, for -D.
    bool localMode = false; ///< Even where a cluster is configured.
};

/// Hadoop's counters, with its own names and in its own order.
using HadoopCounters = std::vector<std::pair<QString, qint64>>;

/// The job itself failed on Hadoop, as opposed to not getting there.
struct JobFailed : Error {
    using Error::Error;
};

/// Compiles the project and runs it: through the `hadoop` command if there is one, and otherwise in local mode
/// from HADOOP_CLASSPATH. `log` gets each line that Hadoop prints, on this thread.
HadoopCounters submit(const Project& project, const Job& job, const Submission& submission,
                      const std::function<void(const QString&)>& log, Progress& progress);

} // namespace shufflescope::hadoop
