#pragma once

#include "engine/run/run.h"
#include "engine/run/words/record_text.h"

namespace shufflescope {

// The parts of a run as a sentence shows them, cut short where they are long.

QString keyText(const Run& run, RecordId record);
QString valueText(const Run& run, RecordId record);
/// Its key and its value together.
QString recordText(const Run& run, RecordId record);
QString fieldsText(const Run& run, const Names& fields, RecordId record);

/// Cells as a line of the run's output.
QString lineText(const Run& run, std::span<const Value> cells);
QString outputText(const Run& run, std::size_t line);
QStringList outputText(const Run& run, Range lines);

/// part-r-00000 and so on.
QString partName(PartitionId reducer);
/// The same, or part-m-00000 in a run without reducers.
QString partName(const Run& run, std::size_t part);

/// Such as "compare returns -1 on line 3".
QString decisionText(const char* method, const Decision& decision);

/// How a row was read, or why it could not be. It may parse the row again.
QString parseReason(const Run& run, RowId row);

/// The fields of a row that parseReason tells of.
inline constexpr std::size_t mostFieldsExplained = 12;

} // namespace shufflescope
