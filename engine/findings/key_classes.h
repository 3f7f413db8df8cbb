#pragma once

#include "engine/run/model/records.h"

namespace shufflescope::findings {

/// The records, gathered by their values in some fields. A class's leader is its earliest record. Code that
/// reads only those fields need be asked about the leaders only.
struct KeyClasses {
    Buffer<RecordId> leaderOf;
    std::vector<RecordId> leaders; ///< In the ascending order of the fields.
    std::vector<RecordId> leadersById;
};

KeyClasses classify(const Records& records, const Names& fields, Progress& progress);

/// At most `most` of the records, evenly spaced.
std::vector<RecordId> spreadOver(std::span<const RecordId> records, std::size_t most);

bool isSubset(const Names& some, const Names& all);

} // namespace shufflescope::findings
