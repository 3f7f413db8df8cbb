#pragma once

#include "engine/trace/trace.h"

/// The working behind each stage's decision, with its real values. Sentences and "Why is it here?" share it.
namespace shufflescope {

/// Such as "1991 % 2 = 1". The job must have several reducers.
QString partitionReason(const Trace& trace, RecordId record);

/// Such as "year is equal, then temp decides: -3 < 18", for `a` sorted before `b`.
QString sortReason(const Trace& trace, RecordId a, RecordId b);

/// Such as "year differs: 1990 ≠ 1992".
QString groupReason(const Trace& trace, RecordId previous, RecordId next);

/// One line of output as it would be written, cut short where it is long.
QString lineText(const Job& job, std::span<const Value> line);

/// Some lines of output as they are written, cut short where they are long.
QStringList outputText(const Trace& trace, Range lines);

} // namespace shufflescope
