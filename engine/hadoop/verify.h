#pragma once

#include "engine/hadoop/submit.h"

namespace shufflescope::hadoop {

struct Verification {
    bool identical = false;
    QStringList sentences; ///< The verdict, then the first lines that differ and what explains them.
    HadoopCounters counters;
};

/// Holds a folder of Hadoop's part files against a trace that did not fail.
Verification compareParts(const Trace& trace, const QString& folder, Progress& progress);

/// Runs the trace's job on Hadoop in local mode, on the same input, and compares what the two write.
Verification verify(const Trace& trace, const QStringList& options,
                    const std::function<void(const QString&)>& log, Progress& progress);

} // namespace shufflescope::hadoop
