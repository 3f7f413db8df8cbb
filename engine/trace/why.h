#pragma once

#include "engine/trace/lineage.h"

namespace shufflescope {

struct Reason {
    Stage stage;
    QString text;
};

/// "Why is it here?": what each stage that ran did with a record.
std::vector<Reason> whyHere(const Trace& trace, const Lineage& lineage, RecordId record);

/// How a row was read, or why it could not be.
QString parseReason(const Trace& trace, RowId row);

/// part-r-00000 and so on.
QString partName(PartitionId reducer);

} // namespace shufflescope
